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


class SurfaceRenderer:
    smooth = False  # whether it draws between pixels, at any angle and through a lens

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = surface.size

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
        source = pygame.transform.smoothscale(sprite.surface, size) if size else sprite.surface
        if alpha < 1:
            source.set_alpha(round(alpha * 255))
        self.surface.blit(source, corner, part, pygame.BLEND_RGB_ADD if additive else 0)
        if alpha < 1:
            source.set_alpha(255)

    def copy_many(self, batch: Iterable[tuple[Sprite, Point]]) -> None:
        self.surface.fblits([(sprite.surface, corner) for sprite, corner in batch])

    def fill(self, colour: ColorLike, box: Rect, additive: bool = False) -> None:
        self.surface.fill(colour, box.clip(self.clip), pygame.BLEND_RGB_ADD if additive else 0)

    def retain(self, box: Rect) -> Sprite:
        # The window may have shrunk since the frame began.
        return Sprite(self.surface.subsurface(box.clip(self.surface.get_rect())).copy())
