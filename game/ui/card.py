"""The calls of `renderer.py` on a graphics card, through SDL's renderer. Main thread only."""

from __future__ import annotations

import ctypes
import math
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter

import pygame
from pygame import Rect, Surface
from pygame._sdl2.sdl2 import error as sdl_error
from pygame._sdl2.video import Renderer, Texture
from pygame.typing import ColorLike

from game.ui.easing import Point
from game.ui.renderer import NO_LENS, Lens
from game.ui.sprite import Sprite
from game.ui.vector import OPAQUE

CARD_ERRORS = sdl_error, pygame.error
_REPLACE, _ADD = pygame.BLENDMODE_NONE, pygame.BLENDMODE_ADD
# Colours are premultiplied by their alpha, or filtering would mix in those of clear pixels as a fringe.
_OVER = Renderer.compose_custom_blend_mode((2, 6, 1), (2, 6, 1))
_Box = ctypes.c_int * 4


class CardRenderer:
    """Draws on a texture, since a window's own picture is undefined once it has been shown.

    Only making one raises. After any later error it draws nothing, and `fault` says why.
    """

    smooth = True

    def __init__(self, window: pygame.Window, sdl: ctypes.CDLL, handle: ctypes.c_void_p) -> None:
        self._renderer = Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self._sdl = sdl
        sdl.SDL_GetRenderer.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(sdl.SDL_GetRenderer(handle))
        # This one keeps the GIL. Getting that back from a busy thread would take far longer than the call.
        self._set_clip = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p, _Box)(
            ("SDL_RenderSetClipRect", sdl)
        )
        self.fault = ""
        self.bytes = 0  # of all textures
        self.losses = 0  # how often the textures have been lost
        self.upload_seconds = math.inf  # when these have been spent, new sprites are left out
        # Any thread may drop a sprite, so its texture is also held here until the next frame.
        self._textures: dict[weakref.ref[Sprite], Texture] = {}
        self._dropped: list[weakref.ref[Sprite]] = []
        self._zoom, self._x, self._y = NO_LENS
        self._frame = self._target((1, 1))
        self.size = self._frame.size
        self._clip = self._limit = self._frame.rect
        self._idle = False  # whether nothing can be drawn

    def begin(self) -> None:
        """Begin a frame, at the window's present size."""
        while self._dropped:
            if (texture := self._textures.pop(self._dropped.pop(), None)) is not None:
                self.bytes -= 4 * texture.width * texture.height
        with self._guarded():
            self._renderer.target = None
            width, height = self._renderer.get_viewport().size
            self.size = max(1, width), max(1, height)
            if self._frame.size != self.size or self._frame.texture is None:
                self._frame = self._target(self.size)
            self._renderer.target = self._frame.texture
        self.clip = self._limit = self._frame.rect

    def show(self) -> None:
        """Show the frame. pygame's own calls would keep the GIL while they wait for the card."""
        with self._guarded():
            self._sdl.SDL_RenderFlush(self._handle)
            self._copy_frame(None, self._frame.rect)
            self._sdl.SDL_RenderPresent(self._handle)

    def forget_textures(self) -> None:
        """Each is made again when its sprite is next drawn."""
        for reference in self._textures:
            if sprite := reference():
                sprite.texture = None
        with self._guarded():
            self._renderer.target = None
        self._textures.clear()
        self.bytes, self._idle = 0, True
        self.losses += 1

    def close(self) -> None:
        self.forget_textures()
        del self._renderer  # which must go before its window

    @property
    def clip(self) -> Rect:
        return self._clip

    @clip.setter
    def clip(self, box: Rect) -> None:
        self._clip = box
        seen = self._seen(box).clip(self._limit)
        self._idle = not seen or bool(self.fault)
        self._set_clip(self._handle, _Box(*seen))

    @contextmanager
    def through(self, lens: Lens) -> Iterator[None]:
        before = Lens(self._zoom, self._x, self._y), self._limit, self._clip
        self._limit = self._seen(self._clip).clip(self._limit)
        self._zoom, self._x, self._y = lens
        self.clip = Rect(lens.source_of(self._limit)).inflate(4, 4)
        try:
            yield
        finally:
            (self._zoom, self._x, self._y), self._limit, self.clip = before

    def copy(
        self,
        sprite: Sprite,
        corner: Point,
        alpha: float = 1,
        size: Point | None = None,
        part: Rect | None = None,
        additive: bool = False,
        angle: float = 0,
    ) -> None:
        if self._idle:
            return
        if part is not None:
            part = part.clip(sprite.rect)
            size = part.size
        zoom, (width, height) = self._zoom, size or sprite.size
        box = corner[0] * zoom + self._x, corner[1] * zoom + self._y, width * zoom, height * zoom
        try:
            if (texture := sprite.texture or self._upload(sprite)) is None:
                return
            if alpha >= 1 and not additive:
                texture.draw(part, box, angle)
                return
            level = max(0, min(255, round(alpha * 255)))
            texture.color, texture.alpha = (level, level, level), 255 if additive else level
            texture.blend_mode = _ADD if additive else _OVER
            texture.draw(part, box, angle)
            texture.color, texture.alpha, texture.blend_mode = (255, 255, 255), 255, _OVER
        except CARD_ERRORS as error:
            self._fail(error)

    def copy_many(self, batch: Iterable[tuple[Sprite, Point]]) -> None:
        if self._idle:
            return
        zoom, left, top = self._zoom, self._x, self._y
        try:
            for sprite, (x, y) in batch:
                if texture := sprite.texture or self._upload(sprite):
                    texture.draw(
                        None, (x * zoom + left, y * zoom + top, sprite.width * zoom, sprite.height * zoom)
                    )
        except CARD_ERRORS as error:
            self._fail(error)

    def fill(self, colour: ColorLike, box: Rect, additive: bool = False) -> None:
        if self._idle or box.w <= 0 or box.h <= 0:
            return
        with self._guarded():
            self._renderer.draw_color = pygame.Color(colour)
            self._renderer.draw_blend_mode = _ADD if additive else _REPLACE
            self._renderer.fill_rect(self._seen(box))

    @property
    def surface(self) -> Surface:
        """The frame, read back. This is slow."""
        copy = Surface(self._frame.size, 0, OPAQUE)
        if self._frame.texture:
            with self._aside():
                self._renderer.target = self._frame.texture
                self._renderer.to_surface(copy)
        return copy

    def retain(self, box: Rect) -> Sprite:
        box, copy = box.clip(self._frame.rect), Sprite.blank((1, 1))
        if box:
            with self._aside():
                copy = self._target(box.size)
                self._copy_frame(copy.texture, box)
        return copy

    def _seen(self, box: Rect) -> Rect:
        """Return the pixels that a box covers through the lens: those with their middles in it."""
        zoom, x, y = self._zoom, self._x - 0.5, self._y - 0.5
        left, top = math.ceil(box.left * zoom + x), math.ceil(box.top * zoom + y)
        return Rect(left, top, math.ceil(box.right * zoom + x) - left, math.ceil(box.bottom * zoom + y) - top)

    def _upload(self, sprite: Sprite) -> Texture | None:
        if self.upload_seconds <= 0 or not (sprite.width and sprite.height):
            return None
        began, surface = perf_counter(), sprite.surface
        if surface.get_masks()[3]:
            surface = surface.copy().premul_alpha_ip()  # a sparse one has no pixels until it is copied
        texture = self._keep(sprite, Texture.from_surface(self._renderer, surface))
        self.upload_seconds -= perf_counter() - began
        return texture

    def _target(self, size: tuple[int, int]) -> Sprite:
        """Return a black sprite that has pixels only on the card, and is clear once those are lost."""
        sprite = Sprite.blank((1, 1))
        sprite.width, sprite.height = sprite.size = size
        self._renderer.target = self._keep(sprite, Texture(self._renderer, size, target=True))
        self._renderer.draw_color = 0, 0, 0, 255
        self._renderer.clear()
        return sprite

    def _keep(self, sprite: Sprite, texture: Texture) -> Texture:
        texture.blend_mode = _OVER  # SDL's software renderer refuses this
        sprite.texture = self._textures[weakref.ref(sprite, self._dropped.append)] = texture
        self.bytes += 4 * texture.width * texture.height
        return texture

    def _copy_frame(self, target: Texture | None, part: Rect) -> None:
        self._renderer.target = target
        if frame := self._frame.texture:
            frame.blend_mode = _REPLACE
            frame.draw(part)

    @contextmanager
    def _aside(self) -> Iterator[None]:
        """Let the target be changed for a moment, which also clears the clip."""
        with self._guarded():
            yield
            self._renderer.target = self._frame.texture
        self.clip = self._clip

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except CARD_ERRORS as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.fault, self._idle = self.fault or repr(error), True
