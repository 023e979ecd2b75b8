"""An image in pixels, and the ways to derive one from another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import pygame
from pygame import Color, Rect, Surface
from pygame.typing import ColorLike

from game.ui.easing import Point
from game.ui.pictures import Picture, load_picture
from game.ui.vector import OPAQUE, rasterise

_LARGEST_RELOADED = 160  # pixels; turning a larger picture from its source would drop a frame


class Sprite:
    """Only `game.ui` may use `surface`. A sprite must not be changed once it has been drawn."""

    __slots__ = (
        "__weakref__",
        "_solid",
        "blended_area",
        "height",
        "picture",
        "size",
        "surface",
        "texture",
        "width",
    )

    def __init__(self, surface: Surface, picture: Picture | None = None) -> None:
        self.surface = surface
        self.picture = picture  # what it was loaded from, which turns more sharply than it does itself
        self.texture: Any = None  # its copy on the graphics card
        self.width, self.height = self.size = surface.size
        self.blended_area = self.width * self.height if surface.get_masks()[3] else 0
        self._solid: Rect | None = None

    @staticmethod
    def blank(size: tuple[int, int], colour: ColorLike = (0, 0, 0, 0), *, opaque: bool = False) -> Sprite:
        """An opaque sprite has no alpha channel, and is faster to draw."""
        surface = Surface(size, 0, OPAQUE) if opaque else Surface(size, pygame.SRCALPHA)
        surface.fill(colour)
        return Sprite(surface)

    @staticmethod
    def from_picture(name: str, size: tuple[int, int]) -> Sprite:
        return Sprite(load_picture(name, size))

    @staticmethod
    def from_svg(elements: str, box: tuple[float, float], size: tuple[int, int]) -> Sprite:
        """The elements' coordinates span `box`."""
        return Sprite(rasterise(elements, box, size))

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def solid_rect(self) -> Rect:
        """The part that is not transparent."""
        self._solid = self._solid or self.surface.get_bounding_rect(128)
        return self._solid.copy()

    def average_colour(self, part: Rect) -> Color:
        return Color(pygame.transform.average_color(self.surface, part))

    def copy(self) -> Sprite:
        return Sprite(self.surface.copy())

    def cropped(self, part: Rect) -> Sprite:
        return Sprite(self.surface.subsurface(part).copy())

    def scaled(self, size: tuple[int, int]) -> Sprite:
        return Sprite(pygame.transform.smoothscale(self.surface, size))

    def flipped(self, horizontally: bool, vertically: bool) -> Sprite:
        return Sprite(pygame.transform.flip(self.surface, horizontally, vertically))

    def rotated(self, degrees: float) -> Sprite:
        """Return a copy turned clockwise about its middle, and just large enough for what shows."""
        if (picture := self.picture) and not picture.angle and max(self.size) <= _LARGEST_RELOADED:
            turned = load_picture(picture.name, self.size, degrees, picture.flip)
        else:
            turned = pygame.transform.rotozoom(self.surface, -degrees, 1)
        return Sprite(turned).trimmed()

    def trimmed(self) -> Sprite:
        """Return a copy with the same middle, and just large enough for what shows."""
        whole, shown = self.rect, self.surface.get_bounding_rect()
        across, down = min(shown.left, whole.w - shown.right), min(shown.top, whole.h - shown.bottom)
        return self.cropped(whole.inflate(-2 * across, -2 * down))

    def widened(self, width: int) -> Sprite:
        """Return a wider copy, made by repeating the middle column."""
        half, wide = self.width // 2, pygame.transform.scale(self.surface, (width, self.height))
        middle = wide.subsurface(half, 0, width - self.width, self.height)
        pygame.transform.scale(self.surface.subsurface(half, 0, 1, self.height), middle.size, middle)
        for source, x in ((Rect(0, 0, half, self.height), 0), (self.rect.move(half, 0), half + middle.width)):
            end = self.surface.subsurface(source.clip(self.rect))
            pygame.transform.scale(end, end.size, wide.subsurface((x, 0), end.size))  # copies alpha too
        return Sprite(wide)

    def overlaid(self, *layers: Sprite) -> Sprite:
        """Return a copy with other sprites centred on it."""
        surface = self.surface.copy()
        for layer in layers:
            surface.blit(layer.surface, layer.rect.move_to(center=self.rect.center))
        return Sprite(surface)

    def masked(self, mask: Sprite, corner: tuple[int, int] = (0, 0)) -> Sprite:
        """Return the part that a white `mask` covers when its top left is at `corner`."""
        surface = mask.surface.copy()
        surface.blit(self.surface, (-corner[0], -corner[1]), special_flags=pygame.BLEND_RGBA_MIN)
        return Sprite(surface)

    def as_light(self, colour: str) -> Sprite:
        """Return an opaque copy on black, multiplied by a colour, for additive drawing."""
        light = Sprite.blank(self.size, opaque=True)
        light.surface.blit(self.surface)
        light.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        return light

    def mark_sparse(self) -> None:
        """Make a mostly transparent sprite faster to draw."""
        self.surface.set_alpha(255, pygame.RLEACCEL)
        self.blended_area = 0

    def paint_circle(self, colour: str, centre: Point, radius: int, *, top_half: bool = False) -> None:
        pygame.draw.circle(self.surface, colour, centre, radius, 0, top_half, top_half)

    def paint_polygon(self, colour: str, points: Sequence[Point], outline: str = "") -> None:
        pygame.draw.polygon(self.surface, colour, points)
        if outline:
            pygame.draw.aalines(self.surface, outline, True, points)

    def paint_rect(self, colour: str, box: Rect, radii: Sequence[int]) -> None:
        """`radii` are those of the top left, top right, bottom left and bottom right corners."""
        pygame.draw.rect(self.surface, colour, box, 0, 0, *radii)
