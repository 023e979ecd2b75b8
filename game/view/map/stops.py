"""The levels along a trail, and the signposts at its ends."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.intents import AtButton, Command
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, INK, WHITE
from game.ui.text import SIGN, Style, paragraph, stamp
from game.ui.widgets import AtItem
from game.view.map.living_map import on_page
from game.view.map.trail import Trail

_DOT_GAP = 26
_WALKED = f'<circle cx="50" cy="50" r="42" fill="#ff9426" stroke="{CREAM}" stroke-width="14"/>'
_AHEAD = '<circle cx="50" cy="50" r="28" fill="#9a7a9c" opacity=".6"/>'
_PLAIN_AHEAD = f'<circle cx="50" cy="50" r="24" fill="{WHITE}"/>'
_SIGN_WORDS = Style(28, True, CREAM, SIGN.outline)


class TrailStop(NamedTuple):
    key: Hashable
    number: int
    stars: int
    is_open: bool
    focus: float  # from 0 to 1, and over a half on the focused stop


def draw_stops(canvas: Canvas, trail: Trail, stops: Sequence[TrailStop]) -> None:
    distances = trail.stops(len(stops))
    placed = list(zip(stops, distances, strict=True))
    _draw_dots(canvas, trail, max((distance for stop, distance in placed if stop.is_open), default=0))
    for stop, distance in sorted(placed, key=lambda pair: trail.point(pair[1])[1]):
        _draw_stop(canvas, on_page(canvas, trail.point(distance)), stop)


def _draw_dots(canvas: Canvas, trail: Trail, reached: float) -> None:
    """As far as the levels are open, the dots are large and march onwards."""
    walked = canvas.shape(_WALKED, 17)
    ahead = canvas.shape(_PLAIN_AHEAD if canvas.look.high_contrast else _AHEAD, 17)
    points, marched = _every_unit(trail), int(canvas.sway * 14) % _DOT_GAP
    for distance in range(0, len(points), _DOT_GAP):
        if distance + _DOT_GAP < int(reached):
            canvas.put(walked, on_page(canvas, points[distance + marched]))
        else:
            canvas.put(ahead, on_page(canvas, points[distance]))


@cache
def _every_unit(trail: Trail) -> list[Point]:
    return trail.samples(1)


def _draw_stop(canvas: Canvas, centre: Point, stop: TrailStop) -> None:
    x, y = centre
    canvas.hotspot(FRect(0, 0, 116, 112).move_to(center=(x, y + 6)), AtItem(stop.key))
    focused = stop.focus > 0.5
    scale = (1 if stop.is_open else 0.88) + round(stop.focus * 5) * 0.05
    if focused and not canvas.look.high_contrast:
        canvas.put(canvas.picture("maps/lamplight", 260), centre, 0.85 + 0.15 * math.sin(canvas.sway * 3))
    kind = "locked" if not stop.is_open else "here" if focused else "won" if stop.stars else "open"
    canvas.put(canvas.picture(f"maps/stop-{kind}", 140 * scale), centre)
    lettering = (WHITE, INK) if stop.is_open else (INK,)
    canvas.put(stamp(canvas, str(stop.number), 42 * scale, *lettering), (x, y - 8 * scale))
    if not stop.is_open:
        canvas.put(canvas.picture("maps/padlock", 46), (x, y + 36 * scale))
        return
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
