"""The levels along a trail, and the signposts at its ends."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.intents import AtButton, Command
from game.modes.journey.views.map.stop_positions import MapSpot, stop_box
from game.modes.journey.views.map.trail import Trail
from game.storage.levels import World, earned_stars, shipped_level
from game.storage.levels.worlds import journey_of
from game.storage.progress import Progress
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point, between
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, INK, WHITE
from game.ui.text import SIGN, Style, paragraph, stamp
from game.ui.widgets import AtItem

_DOT_GAP = 26
_WALKED = f'<circle cx="50" cy="50" r="42" fill="#ff9426" stroke="{CREAM}" stroke-width="14"/>'
_AHEAD = '<circle cx="50" cy="50" r="28" fill="#9a7a9c" opacity=".6"/>'
_PLAIN_AHEAD = f'<circle cx="50" cy="50" r="24" fill="{WHITE}"/>'
_STONE = f'<circle cx="50" cy="50" r="40" fill="{{}}" stroke="{INK}" stroke-width="13"/>'
_SIGN_WORDS = Style(28, True, CREAM, SIGN.outline)


class StopShape(StrEnum):
    PLAIN = "stop"
    DEW = "dew"
    BONUS = "bonus"


class TrailStop(NamedTuple):
    key: Hashable
    spot: MapSpot
    shape: StopShape
    label: str
    stars: int
    crowned: bool
    is_open: bool = True
    focus: float = 0  # from 0 to 1, and over a half on the focused stop


def stops_of(world: World, spots: Mapping[str, MapSpot], progress: Progress) -> list[TrailStop]:
    """Return a world's stops in the order of `spots`, numbered on from the worlds before it."""
    numbers = {level.id: str(at) for at, level in enumerate(journey_of(world.levels[0]).trail, start=1)}
    stops = []
    for level_id, spot in spots.items():
        level = shipped_level(level_id)
        on_trail = StopShape.DEW if level.setup.drops else StopShape.PLAIN
        shape, label = (on_trail, numbers[level_id]) if level_id in numbers else (StopShape.BONUS, "!")
        stars, crowned = earned_stars(level, progress), level_id in progress.crowned
        stops.append(TrailStop(level.path, spot, shape, label, stars, crowned))
    return stops


def draw_stops(canvas: Canvas, trail: Trail, stops: Sequence[TrailStop]) -> None:
    _draw_dots(canvas, trail, max((stop.spot.distance for stop in stops if stop.is_open), default=0))
    for stop in stops:
        if stop.shape is StopShape.BONUS:
            _draw_branch(canvas, trail.point(stop.spot.distance), stop)
    for stop in sorted(stops, key=lambda stop: stop.spot.point[1]):
        _draw_stop(canvas, canvas.on_page(stop.spot.point), stop)


def _draw_branch(canvas: Canvas, fork: Point, stop: TrailStop) -> None:
    steps = round(math.dist(fork, stop.spot.point) / 30)
    for step in range(1, steps):
        x, y = canvas.on_page(between(fork, stop.spot.point, step / steps))
        stone = canvas.shape(_STONE.format("#c890ff" if stop.is_open else "#c9cbe8"), 25)
        canvas.put(stone, (x, y + 2 * math.sin(canvas.ambient_time * 3 - step)))


def _draw_dots(canvas: Canvas, trail: Trail, reached: float) -> None:
    """As far as the levels are open, the dots are large and animated."""
    walked = canvas.shape(_WALKED, 17)
    ahead = canvas.shape(_PLAIN_AHEAD if canvas.look.high_contrast else _AHEAD, 17)
    marched = int(canvas.ambient_time * 14) % _DOT_GAP
    for distance in range(0, int(trail.length), _DOT_GAP):
        if distance + _DOT_GAP < int(reached):
            canvas.put(walked, canvas.on_page(_point_of(trail, distance + marched)))
        else:
            canvas.put(ahead, canvas.on_page(_point_of(trail, distance)))


@cache
def _point_of(trail: Trail, distance: int) -> Point:
    return trail.point(distance)


def _draw_stop(canvas: Canvas, centre: Point, stop: TrailStop) -> None:
    x, y = centre
    canvas.hotspot(FRect(0, 0, 116, 112).move_to(center=(x, y + 6)), AtItem(stop.key))
    canvas.clearance.keep(Kept.STOP, stop_box(centre))
    focused = stop.focus > 0.5
    scale = (1 if stop.is_open else 0.88) + round(stop.focus * 5) * 0.05
    if focused and not canvas.look.high_contrast:
        canvas.put(
            canvas.picture("maps/lamplight", 260), centre, 0.85 + 0.15 * math.sin(canvas.ambient_time * 3)
        )
    kind = "locked" if not stop.is_open else "here" if focused else "won" if stop.stars else "open"
    canvas.put(
        canvas.picture(f"maps/{stop.shape}-{kind}", (170 if stop.shape is StopShape.BONUS else 140) * scale),
        centre,
    )
    lettering = (WHITE, INK) if stop.is_open else (INK,)
    canvas.put(stamp(canvas, stop.label, 42 * scale, *lettering), (x, y - 8 * scale))
    if not stop.is_open:
        canvas.put(canvas.picture("maps/padlock", 46), (x, y + 36 * scale))
        return
    if stop.crowned:
        canvas.put(canvas.picture("hud/crown", 62, angle=-24), (x - 33 * scale, y - 47 * scale))
    for at in (0, 2, 1):
        star = canvas.picture("pieces/star" if at < stop.stars else "pieces/no-star", 54 if at == 1 else 48)
        canvas.put(star, (x + (at - 1) * 36 * scale, y + (42 if at == 1 else 33) * scale))


def draw_signpost(canvas: Canvas, name: str, command: Command, glyphs: Glyphs) -> None:
    """Point the way to the next world (for `NEXT`) or the one before, with the button that goes there."""
    way = 1 if command is Command.NEXT else -1
    x, y = canvas.page.centerx + way * 815, canvas.page.y + 924
    canvas.put(canvas.picture("maps/signpost", flip=way < 0), (x, y + 20))
    canvas.hotspot(FRect(0, 0, 270, 150).move_to(center=(x, y + 16)), AtButton(command))
    words = FRect(0, 0, 196, 92).move_to(center=(x - way * 12, y - 4))
    paragraph(canvas, name, words, _SIGN_WORDS, centred=True, middle=True)
    glyph = glyphs(command)
    if glyph[0] != "mouse":
        # On the board's upper corner, clear of the prompts below.
        draw_glyph(canvas, glyph, (x - way * 96 - glyph_width(canvas, glyph) / 2, y - 62), command)
