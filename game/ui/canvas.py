"""The frame being drawn, in units that do not depend on the window's size."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import pygame
from pygame import FRect, Surface

from game.intents import Target
from game.ui import plates
from game.ui.easing import Point
from game.ui.palette import CREAM, INK, NIGHT, PANEL, RAISED, WHITE
from game.ui.pictures import LARGE_AREA, load_picture, loads_slowly, picture_size
from game.ui.sprite_cache import SpriteCache
from game.ui.vector import icon_elements, rasterise

DESIGN_SIZE = (1920, 1080)
Hotspot: TypeAlias = tuple[FRect, Target | Callable[[Point], Target]]


@dataclass(frozen=True, slots=True)
class Accessibility:
    high_contrast: bool = False
    large_text: bool = False
    reduced_motion: bool = False


class Outfit(NamedTuple):
    """The looks that the bubble wears."""

    body: str = "soap"
    trail: str = "rainbow"


class DrawnText(NamedTuple):
    """A line of text in the last frame, so that its legibility can be checked."""

    text: str
    box: FRect
    size: float
    colour: str
    outline: str  # its own ground, if it has one
    cut: bool  # it did not fit
    floating: bool  # it follows something that moves, and may pass over other text


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.look = Accessibility()
        self.cast: tuple[int, ...] = ()  # which of the looks for players each one has
        self.outfit = Outfit()
        self.time = 0.0  # seconds of ticks, with the lag
        self.lag = 0.0  # seconds since the last tick
        self.written: list[DrawnText] = []
        self.hotspots: list[Hotspot] = []
        self.use(surface)

    def use(self, surface: Surface) -> None:
        """Draw on this surface from now on."""
        self.surface = surface
        width, height = self.pixels = surface.size
        self.scale = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        # Screens are laid out in the middle; a wider or taller window shows more backdrop.
        self.page = FRect((0, 0), DESIGN_SIZE).move_to(center=self.area.center)
        self.sprites = SpriteCache(budget=(32 << 20) + 6 * 4 * width * height)

    @property
    def ambient_time(self) -> float:
        """The time for motion that is only decoration. It stands still for those who ask."""
        return 0.0 if self.look.reduced_motion else self.time

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def on_page(self, point: Point) -> Point:
        """Return where a point of the page is in this window."""
        return self.page.x + point[0], self.page.y + point[1]

    def forget_layout(self) -> None:
        """Begin a frame, or a layer that covers what has been drawn so far."""
        self.written, self.hotspots = [], []

    def hotspot(self, box: FRect, target: Target | Callable[[Point], Target]) -> None:
        """Say what a click here means. Whatever draws a thing does this, so the two cannot drift apart."""
        self.hotspots.append((box, target))

    def target_at(self, pixel: Point) -> Target | None:
        point = pixel[0] / self.scale, pixel[1] / self.scale
        for box, target in reversed(self.hotspots):
            if box.collidepoint(point):
                return target(point) if callable(target) else target
        return None

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip([self.px(side) for side in box]))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def drawing_on(self, sprite: Surface) -> Iterator[None]:
        before, self.surface = self.surface, sprite
        try:
            yield
        finally:
            self.surface = before

    def put(self, sprite: Surface, centre: Point, alpha: float = 1, zoom: Point = (1, 1)) -> None:
        """`zoom` is for passing squashes and flights; anything at rest is rasterised at its own size."""
        if alpha <= 0:
            return
        if zoom != (1, 1):
            size = max(1, round(sprite.width * zoom[0])), max(1, round(sprite.height * zoom[1]))
            sprite = pygame.transform.smoothscale(sprite, size)
        corner = (
            round(centre[0] * self.scale - sprite.width / 2),
            round(centre[1] * self.scale - sprite.height / 2),
        )
        if alpha >= 1:
            self.surface.blit(sprite, corner)
            return
        sprite.set_alpha(round(alpha * 255))
        self.surface.blit(sprite, corner)
        sprite.set_alpha(255)

    def shape(self, body: str, size: float) -> Surface:
        """Return SVG elements drawn in a 100×100 box, as a sprite this many units wide."""
        side = self.px(size)
        return self.sprites.get((body, side), lambda: rasterise(body, (100, 100), (side, side)))

    def picture(
        self, name: str, width: float = 0, *, height: float = 0, angle: int = 0, flip: bool = False
    ) -> Surface:
        """Return a baked picture, by default at its own size and in its own proportions."""
        key = name, width, height, angle, flip
        if (sprite := self.sprites.find(key)) is not None:  # nearly always, and a hundred times a frame
            return sprite
        own = picture_size(name)
        width = width or own[0]
        pixels = max(1, self.px(width)), max(1, self.px(height or width * own[1] / own[0]))
        slow = self.sprites.working_ahead or self.sprites.is_loading(key) or loads_slowly(name)
        get = self.sprites.get_slowly if slow else self.sprites.get
        return get(key, lambda: load_picture(name, pixels, angle, flip))

    def icon(self, name: str, centre: Point, size: float, colour: str = WHITE, angle: int = 0) -> None:
        pixels = self.px(size)

        def make() -> Surface:
            body = icon_elements(name).replace('"#fff"', f'"{colour}"')
            return rasterise(f'<g transform="rotate({angle} 50 50)">{body}</g>', (100, 100), (pixels, pixels))

        self.put(self.sprites.get(("icon", name, pixels, angle, colour), make), centre)

    def plate(self, box: FRect, shape: Callable[..., str], *details: Hashable, alpha: float = 1) -> None:
        """Fill a box with one of the shapes of `plates`, which is given its size and the details."""
        if alpha <= 0:
            return
        pixels, size = (self.px(box.w), self.px(box.h)), (max(box.w, 5), max(box.h, 5))
        get = self.sprites.get_slowly if box.w * box.h > LARGE_AREA else self.sprites.get
        sprite = get((shape, pixels, details), lambda: rasterise(shape(size, *details), size, pixels))
        self.put(sprite, box.center, alpha)

    def panel(
        self,
        box: FRect,
        fill: str = PANEL,
        *,
        opacity: float = 1,
        radius: float = 26,
        edge: str = "",
        lip: float = 0,
        alpha: float = 1,
    ) -> None:
        """Draw an enamel sign; with a `lip`, a thick button; with another fill, a plain rounded plate."""
        if self.look.high_contrast and fill in (PANEL, RAISED):
            ground = NIGHT if fill == PANEL else INK
            self.plate(box, plates.flat, ground, 1, radius, edge or WHITE, alpha=alpha)
        elif lip:
            self.plate(box, plates.glossy, fill, radius, edge, lip, alpha=alpha)
        elif fill == PANEL and opacity > 0.8 and min(box.size) > 40:
            self.plate(box, plates.enamel, fill, radius, edge or CREAM, alpha=alpha)
        else:
            self.plate(box, plates.flat, fill, opacity, radius, edge, alpha=alpha)

    def balloon(self, box: FRect, edge: str) -> None:
        """Draw a sign over other things. Text under it no longer counts as written."""
        self.panel(box, edge=edge)
        self.written = [line for line in self.written if not line.box.colliderect(box)]

    def veil(self) -> None:
        """Put everything drawn so far in violet shade, and take it out of reach of the mouse."""
        shade = (10, 11, 38, 240) if self.look.high_contrast else (58, 32, 146, 138)

        def make() -> Surface:
            sprite = Surface(self.pixels, pygame.SRCALPHA)
            sprite.fill(shade)
            return sprite

        self.surface.blit(self.sprites.get(shade, make))
        self.forget_layout()
