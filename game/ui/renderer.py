"""The only calls that write to a frame or read it back. Everything here is in pixels."""

from __future__ import annotations

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface
from pygame.typing import ColorLike

from game.ui.easing import Point
from game.ui.sprite import Sprite


class SurfaceRenderer:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    @property
    def clip(self) -> Rect:
        return self.surface.get_clip()

    @clip.setter
    def clip(self, box: Rect) -> None:
        self.surface.set_clip(box)

    def copy(
        self,
        sprite: Sprite,
        corner: Point,
        alpha: float = 1,
        size: tuple[int, int] | None = None,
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

    def snapshot(self, box: Rect) -> Sprite:
        # The window may have shrunk since the frame began.
        return Sprite(self.surface.subsurface(box.clip(self.surface.get_rect())).copy())
