"""The frame being drawn, in units that do not depend on the window's size."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import NamedTuple, TypeAlias

from pygame import FRect, Rect, Surface
from pygame.typing import ColorLike

from game.intents import Target
from game.ui import text_backgrounds
from game.ui.card import CardRenderer
from game.ui.clearance import Clearance
from game.ui.easing import Point
from game.ui.palette import CREAM, INK, NIGHT, PANEL, RAISED, WHITE
from game.ui.pictures import LARGE_AREA, Picture, load_picture, picture_size
from game.ui.renderer import Lens as Lens
from game.ui.renderer import Premultiplied, SurfaceRenderer
from game.ui.sprite import Sprite
from game.ui.sprite_cache import SpriteCache
from game.ui.vector import icon_elements

DESIGN_SIZE = (1920, 1080)
_NARROW_PLATE = 200  # units; wide enough for both rounded ends
# Sprites and their textures may take this many bytes, and as much again as so many screens.
# The most that one frame needs is 13 screens on a card, in Rush's climb, and the frame itself is another.
_BUDGET, _SCREENS, _CARD_SCREENS = 32 << 20, 4, 15
_COPIED_SCREENS = 2  # for premultiplied copies, on Surfaces
_VEIL_TILE = 512, 512
_BLANK = Sprite.blank((1, 1))
Hotspot: TypeAlias = tuple[FRect, Target | Callable[[Point], Target]]


class Accessibility(NamedTuple):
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
    """An `FRect` or a centre is in units. A `Rect`, a corner or a sprite's size is in pixels."""

    def __init__(self, frame: Surface | CardRenderer) -> None:
        self.look = Accessibility()
        self.cast: tuple[int, ...] = ()  # each player's character
        self.outfit = Outfit()
        self.time = 0.0  # seconds of ticks, with the lag
        self.lag = 0.0  # seconds since the last tick
        self.written: list[DrawnText] = []
        self.hotspots: list[Hotspot] = []
        self.slow_sprites_left = math.inf  # how many more `cached_soon` may make in this frame
        self.pixels = 0, 0
        self.use(frame)
        self.clearance = Clearance(self.area)

    def use(self, frame: Surface | CardRenderer) -> None:
        """Draw on this surface or card from now on. A new size empties the sprite cache."""
        self._card = card = frame if isinstance(frame, CardRenderer) else None
        if frame.size != self.pixels:
            self._resize(*frame.size)
        self._renderer = SurfaceRenderer(frame, self._copies) if isinstance(frame, Surface) else frame
        screen = 4 * frame.size[0] * frame.size[1]
        self.sprites.budget = _BUDGET + (_CARD_SCREENS * screen - card.bytes if card else _SCREENS * screen)

    def _resize(self, width: int, height: int) -> None:
        self.pixels = width, height
        self.scale = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        # Screens are laid out in the middle; a wider or taller window shows more backdrop.
        self.page = FRect((0, 0), DESIGN_SIZE).move_to(center=self.area.center)
        self.sprites = SpriteCache(_BUDGET)
        self._copies = Premultiplied(_COPIED_SCREENS * 4 * width * height)

    @property
    def surface(self) -> Surface:
        """The surface being drawn on, or a copy of the card's frame, for tests and tools."""
        return self._renderer.surface

    @property
    def smooth(self) -> bool:
        """Whether a lens has any effect."""
        return self._renderer.smooth

    @property
    def generation(self) -> object:
        """Changes whenever what `retain` has returned is no longer of use."""
        return self.pixels, self._card and (self._card, self._card.losses)

    @property
    def ambient_time(self) -> float:
        """The time for motion that is only decoration. It stops under reduced motion."""
        return 0.0 if self.look.reduced_motion else self.time

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixel_rect(self, box: FRect) -> Rect:
        return Rect([round(side * self.scale) for side in box])

    def on_page(self, point: Point) -> Point:
        """Return where a point of the page is in this window."""
        return self.page.x + point[0], self.page.y + point[1]

    def forget_layout(self) -> None:
        """Begin a frame, or a layer that covers what has been drawn so far."""
        self.written, self.hotspots, self.clearance = [], [], Clearance(self.area)

    def hotspot(self, box: FRect, target: Target | Callable[[Point], Target]) -> None:
        """Register a click target. The code that draws a thing does this, so the two always agree."""
        self.hotspots.append((box, target))

    def target_at(self, pixel: Point) -> Target | None:
        point = pixel[0] / self.scale, pixel[1] / self.scale
        for box, target in reversed(self.hotspots):
            if box.collidepoint(point):
                return target(point) if callable(target) else target
        return None

    @property
    def clip(self) -> Rect:
        """The pixels that can be drawn on."""
        return self._renderer.clip

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        renderer, kept, first = self._renderer, self.clearance.boxes, len(self.clearance.boxes)
        before = renderer.clip
        renderer.clip = before.clip(self.pixel_rect(box))
        try:
            yield
        finally:
            renderer.clip = before
        kept[first:] = [each.clip(box) for each in kept[first:]]  # what does not show needs no room

    def through(self, lens: Lens | None) -> AbstractContextManager[None]:
        """On a graphics card, draw through a lens instead of any other. Surfaces take no notice."""
        return self._renderer.through(lens) if lens else nullcontext()

    @contextmanager
    def drawing_on(self, sprite: Sprite) -> Iterator[None]:
        """Draw on a new sprite instead of the frame, at time 0, recording no layout."""
        before = self._renderer, self.time, self.written, self.hotspots, self.clearance
        self._renderer, self.time = SurfaceRenderer(sprite.surface), 0
        self.forget_layout()
        try:
            yield
        finally:
            self._renderer, self.time, self.written, self.hotspots, self.clearance = before

    def put(
        self,
        sprite: Sprite,
        centre: Point,
        alpha: float = 1,
        zoom: Point = (1, 1),
        angle: float = 0,
        step: int = 3,
        moving: bool = False,
    ) -> None:
        """`zoom` is for brief animations; anything at rest is rasterised at its own size.

        `angle` is clockwise. Surfaces keep a sprite for every `step` degrees, so pass no more than its
        symmetry needs. On a card, what is zoomed, turned or `moving` may lie between pixels.
        """
        if alpha <= 0:
            return
        renderer, x, y = self._renderer, centre[0] * self.scale, centre[1] * self.scale
        if zoom == (1, 1) and not angle and not (moving and renderer.smooth):  # as most are
            renderer.copy(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), alpha)
            return
        if angle and (renderer is not self._card or zoom[0] != zoom[1]):  # a card would squash it first
            if turn := round(angle / step) * step % 360:
                key = sprite, turn
                sprite = self.sprites.find(key) or self.sprites.get(key, partial(sprite.rotated, turn))
            angle = 0
        (width, height), pixels = sprite.size, None
        if zoom != (1, 1):
            pixels = max(1, round(width * zoom[0])), max(1, round(height * zoom[1]))
            pixels = None if pixels == sprite.size else pixels  # so that a spring ends sharp
        if (moving or angle or pixels) and renderer is self._card:
            size = max(0, width * zoom[0]), max(0, height * zoom[1])
            renderer.copy(sprite, (x - size[0] / 2, y - size[1] / 2), alpha, size, None, False, angle)
        else:
            width, height = pixels or sprite.size
            renderer.copy(sprite, (round(x - width / 2), round(y - height / 2)), alpha, pixels)

    def put_clear(self, sprite: Sprite, centre: Point, alpha: float = 1, zoom: Point = (1, 1)) -> None:
        """Put a label as near to `centre` as it can be without covering anything that is kept clear."""
        solid = FRect(sprite.solid_rect).move(-sprite.width / 2, -sprite.height / 2)
        wanted = FRect([side / self.scale for side in solid]).move(centre)
        box = self.clearance.place(wanted)
        self.put(sprite, (centre[0] + box.x - wanted.x, centre[1] + box.y - wanted.y), alpha, zoom)

    def blit(
        self,
        sprite: Sprite,
        corner: Point = (0, 0),
        alpha: float = 1,
        *,
        part: Rect | None = None,
        additive: bool = False,
    ) -> None:
        """Draw a sprite, or a `part` of it, with its top left at an exact pixel."""
        self._renderer.copy(sprite, corner, alpha, None, part, additive)

    def blit_many(self, batch: Iterable[tuple[Sprite, Point]]) -> None:
        """Draw sprites at their corners, faster than one by one. A card heeds fractions of a pixel."""
        self._renderer.copy_many(batch)

    def tile(self, sprite: Sprite, box: Rect, part: Rect | None = None) -> None:
        """Fill a box with copies of a sprite, or of a `part` of it, from its lower left corner."""
        part = sprite.rect if part is None else part
        shown, source = box.clip(self.clip), part.clip(sprite.rect)
        for x in range(box.left, shown.right, part.w):
            for bottom in range(box.bottom, shown.top, -part.h):
                if seen := shown.clip(x, bottom - part.h, source.w, source.h):
                    within = seen.move(source.x - x, source.y - bottom + part.h)
                    self._renderer.copy(sprite, seen.topleft, 1, None, within)

    def fill(self, colour: ColorLike, box: Rect | None = None, *, additive: bool = False) -> None:
        self._renderer.fill(colour, self.clip if box is None else box, additive)

    def retain(self, box: Rect | None = None) -> Sprite:
        """Return a copy of the frame so far, or of a part. It can only be drawn, within this `generation`."""
        return self._renderer.retain(Rect((0, 0), self.pixels) if box is None else box)

    def cached(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return the sprite kept under a key, which must hold all that `make` depends on but the scale."""
        return self.sprites.find(key) or self.sprites.get(key, make)

    def cached_soon(
        self, key: Hashable, make: Callable[[], Sprite], needs: Callable[[], Sequence[Picture]] = tuple
    ) -> Sprite:
        """Like `cached`, for slow sprites of which many may come into view.

        Each is blank until the pictures that it `needs` have loaded, and its turn has come.
        """
        if sprite := self.sprites.find(key):
            return sprite
        if self.slow_sprites_left < math.inf and not self.preload(needs()):
            return _BLANK
        self.slow_sprites_left -= 1
        return self.sprites.get(key, make) if self.slow_sprites_left >= 0 else _BLANK

    def preload(self, pictures: Sequence[Picture]) -> bool:
        """Load pictures in the background, and say whether all are ready. Call it until they are."""
        return self.sprites.preload(pictures, self._load)

    def warm_up(self, draw: Callable[[], None], seconds: float) -> bool:
        """Draw with a limit on the time for making sprites, and say whether the picture is whole."""
        if card := self._card:
            card.upload_seconds = seconds
        whole = self.sprites.warm_up(draw, seconds)
        if card:
            whole, card.upload_seconds = whole and card.upload_seconds > 0, math.inf
        if not whole:
            self.forget_layout()
        return whole

    def cancel_preloading(self) -> None:
        self.sprites.cancel_loading()

    def picture(
        self, name: str, width: float = 0, *, height: float = 0, angle: int = 0, flip: bool = False
    ) -> Sprite:
        """Return a baked picture, by default at its own size and in its own proportions."""
        key = name, width, height, angle, flip  # equal to a `Picture`, and faster to make
        return self.sprites.find(key) or self.sprites.get(key, lambda: self._load(Picture(*key)))

    def _load(self, picture: Picture) -> Sprite:
        own = picture_size(picture.name)
        width = picture.width or own[0]
        pixels = max(1, self.px(width)), max(1, self.px(picture.height or width * own[1] / own[0]))
        return Sprite(load_picture(picture.name, pixels, picture.angle, picture.flip), picture)

    def shape(self, body: str, size: float) -> Sprite:
        """Return SVG elements drawn in a 100×100 box, as a sprite this many units wide."""
        key = body, (side := round(size * self.scale))
        return self.sprites.find(key) or self.sprites.get(
            key, partial(Sprite.from_svg, body, (100, 100), (side, side))
        )

    def icon(self, name: str, centre: Point, size: float, colour: str = WHITE, angle: int = 0) -> None:
        pixels = self.px(size)

        def make() -> Sprite:
            body = icon_elements(name).replace('"#fff"', f'"{colour}"')
            turned = f'<g transform="rotate({angle} 50 50)">{body}</g>'
            return Sprite.from_svg(turned, (100, 100), (pixels, pixels))

        self.put(self.sprites.get(("icon", name, pixels, angle, colour), make), centre)

    def plate(self, box: FRect, shape: Callable[..., str], *details: Hashable, alpha: float = 1) -> None:
        """Fill a box with a shape of `text_backgrounds`, which is given its size and the details."""
        if alpha <= 0:
            return
        pixels = self.px(box.w), self.px(box.h)

        def make() -> Sprite:
            size = max(box.w, 5), max(box.h, 5)
            if (
                shape not in text_backgrounds.STRETCHABLE
                or box.w * box.h < LARGE_AREA / 2
                or box.w < 2 * _NARROW_PLATE
            ):
                return Sprite.from_svg(shape(size, *details), size, pixels)
            narrow = self.px(_NARROW_PLATE)  # rasterising all of a large plate takes longer than a frame
            size = box.w * narrow / pixels[0], box.h
            return Sprite.from_svg(shape(size, *details), size, (narrow, pixels[1])).widened(pixels[0])

        self.put(self.sprites.get((shape, pixels, details), make), box.center, alpha)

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
            self.plate(box, text_backgrounds.flat, ground, 1, radius, edge or WHITE, alpha=alpha)
        elif lip:
            self.plate(box, text_backgrounds.glossy, fill, radius, edge, lip, alpha=alpha)
        elif fill == PANEL and opacity > 0.8 and min(box.size) > 40:
            self.plate(box, text_backgrounds.enamel, fill, radius, edge or CREAM, alpha=alpha)
        else:
            self.plate(box, text_backgrounds.flat, fill, opacity, radius, edge, alpha=alpha)

    def balloon(self, box: FRect, edge: str) -> None:
        """Draw a sign over other things. Text under it no longer counts as written."""
        self.panel(box, edge=edge)
        self.written = [line for line in self.written if not line.box.colliderect(box)]

    def veil(self) -> None:
        """Dim everything drawn so far with violet, and remove its hotspots."""
        shade = (10, 11, 38, 240) if self.look.high_contrast else (58, 32, 146, 138)
        self.tile(self.cached(shade, lambda: Sprite.blank(_VEIL_TILE, shade)), Rect((0, 0), self.pixels))
        self.forget_layout()
