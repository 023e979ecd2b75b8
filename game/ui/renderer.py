"""The only calls that write to a frame or read it back, in pixels. `card.py` has the same for a card."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import ColorLike

from game.ui.easing import Point
from game.ui.sprite import Sprite
from game.ui.vector import TRANSLUCENT


class Lens(NamedTuple):
    """Magnifies what is drawn about the frame's top left corner, and then shifts it.

    A shift of under half a pixel changes how things are sampled and not which pixels they cover, so tiles
    that are laid in whole pixels show no seams.
    """

    zoom: float = 1
    x: float = 0
    y: float = 0

    def source_of(self, box: Rect | FRect) -> FRect:
        """Return what is seen in a box."""
        zoom, x, y = self
        return FRect((box.x - x) / zoom, (box.y - y) / zoom, box.w / zoom, box.h / zoom)


NO_LENS = Lens()


class Premultiplied(dict[Sprite, Surface]):
    """Copies of sprites with their colours multiplied by their alpha, which blend in 60% of the time."""

    def __init__(self, budget: int) -> None:
        self._room = budget

    def __missing__(self, sprite: Sprite) -> Surface:
        self._room -= 4 * sprite.width * sprite.height
        while self._room < 0 and self:
            oldest = self.pop(next(iter(self)))
            self._room += 4 * oldest.width * oldest.height
        copy = self[sprite] = sprite.surface.convert(TRANSLUCENT).premul_alpha_ip()
        return copy


class SurfaceRenderer:
    smooth = False  # whether it draws between pixels, at any angle and through a lens

    def __init__(self, surface: Surface, copies: Premultiplied | None = None) -> None:
        """`copies` can be used only on an opaque surface."""
        self.surface = surface
        self.size = surface.size
        self._copies = copies
        # One large sprite must not push out the copies of all the others.
        self._largest_copied = 0 if copies is None else surface.width * surface.height // 4

    @property
    def clip(self) -> Rect:
        return self.surface.get_clip()

    @clip.setter
    def clip(self, box: Rect) -> None:
        self.surface.set_clip(box)

    def through(self, _lens: Lens) -> AbstractContextManager[None]:
        return nullcontext()

    def copy(
        self,
        sprite: Sprite,
        corner: Point,
        alpha: float = 1,
        size: Point | None = None,
        part: Rect | None = None,
        additive: bool = False,
    ) -> None:
        """Draw a sprite, either stretched to `size` or cut to `part`."""
        plain = alpha >= 1 and not (size or additive)
        if plain and 0 < sprite.blended_area <= self._largest_copied and self._copies is not None:
            self.surface.blit(self._copies[sprite], corner, part, pygame.BLEND_PREMULTIPLIED)
            return
        source = pygame.transform.smoothscale(sprite.surface, size) if size else sprite.surface
        if alpha < 1:
            source.set_alpha(round(alpha * 255))
        self.surface.blit(source, corner, part, pygame.BLEND_RGB_ADD if additive else 0)
        if alpha < 1:
            source.set_alpha(255)

    def copy_many(self, batch: Iterable[tuple[Sprite, Point]]) -> None:
        if (copies := self._copies) is None:
            self.surface.fblits([(sprite.surface, corner) for sprite, corner in batch])
        else:
            self.surface.fblits(
                [(copies[each], corner) for each, corner in batch], pygame.BLEND_PREMULTIPLIED
            )

    def fill(self, colour: ColorLike, box: Rect, additive: bool = False) -> None:
        self.surface.fill(colour, box.clip(self.clip), pygame.BLEND_RGB_ADD if additive else 0)

    def retain(self, box: Rect) -> Sprite:
        # The window may have shrunk since the frame began.
        return Sprite(self.surface.subsurface(box.clip(self.surface.get_rect())).copy())
