"""The title's picture cards, whose figures move while the card has the focus."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.modes.rush.views.hud import draw_stopwatch
from game.playfield.board.bubble import Mood, draw_bubble
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.text import SIGN, TAG, measure, write
from game.ui.widgets import AtItem, Entry

_STEP = 360  # from one card to the next, where there is room
_WIDTH = 296  # at full size
_ROW = 1740
_GROWTH = 0.17
_FOOT = 172  # from the middle of a card's frame
_BUBBLE, _STOPWATCH = "bubble", "stopwatch"


class _Figure(NamedTuple):
    picture: str
    x: float
    y: float
    width: float
    swing: Point = (0, 0)
    pace: float = 3
    spins: bool = False


# By the name of the card's picture, which is its item's icon.
_FIGURES = {
    "continue": (_Figure("title/play", 14, -46, 170, (7, 0), 5), _Figure(_BUBBLE, -66, 30, 76, (0, 9), 4)),
    "journey": (_Figure(_BUBBLE, -36, 34, 76, (22, -12), 2.2),),
    "classic": (
        _Figure("pieces/obstacle", -60, -50, 84),
        _Figure("pieces/bounce", 64, -76, 66),
        _Figure("pieces/gold-dew", 2, -104, 66, (0, 5)),
        _Figure("pieces/fan-right", -58, 46, 100),
        _Figure("pieces/fan-blades", -58, 46, 100, spins=True),
        _Figure(_BUBBLE, 28, -4, 76, (16, -16)),
    ),
    "rush": (_Figure(_STOPWATCH, -12, -24, 206, (0, 4), 12), _Figure(_BUBBLE, 62, 38, 76, (4, -14), 6)),
    "daily": (
        _Figure("title/sun", 46, -72, 134, spins=True),
        _Figure("title/calendar", -12, 0, 190),
        _Figure("pieces/star", -9, 20, 88, (0, 5), 6),
    ),
    "team": (
        _Figure("maps/team-balloon-1", -78, -44, 62, (0, 8), 2.1),
        _Figure("maps/team-balloon-2", -30, -74, 54, (0, -7), 2.6),
        _Figure("maps/team-balloon-3", 30, -74, 54, (0, 7), 2.3),
        _Figure("maps/team-balloon-4", 78, -44, 62, (0, -8), 2.8),
        _Figure(_BUBBLE, 0, 24, 84, (0, -10)),
    ),
    "workshop": (
        _Figure("pieces/obstacle", -62, 44, 80),
        _Figure("pieces/obstacle", 0, 44, 80),
        _Figure("pieces/fan-right", -60, -22, 92),
        _Figure("pieces/fan-blades", -60, -22, 92, spins=True),
        _Figure("title/pencil", 64, -36, 104, (11, 5), 9),
    ),
}


def card_places(canvas: Canvas, count: int) -> list[FRect]:
    """Return the boxes of a row of cards that stand on the wall."""
    step = min(_STEP, _ROW / count)
    width, page = min(_WIDTH, step * 0.9), canvas.page
    return [
        FRect(0, 0, width, width * 1.16).move_to(
            midbottom=(page.centerx + step * (at - (count - 1) / 2), page.y + 902)
        )
        for at in range(count)
    ]


def draw_cards(canvas: Canvas, entries: Sequence[Entry], glows: Sequence[float]) -> None:
    cards = zip(entries, card_places(canvas, len(entries)), glows, strict=True)
    for entry, place, glow in sorted(cards, key=lambda card: card[2]):
        canvas.hotspot(place, AtItem(entry.key))
        _draw_card(canvas, entry, place, glow)


def _draw_card(canvas: Canvas, entry: Entry, place: FRect, glow: float) -> None:
    lit = glow > 0.5
    small = place.w / _WIDTH
    # Sprites are made at the two resting sizes, and stretched only on the way between them.
    resting, size = small * (1 + _GROWTH * lit), small * (1 + _GROWTH * glow)
    zoom = size / resting, size / resting
    x, y = place.centerx, place.bottom - _FOOT * size
    canvas.put(canvas.picture("title/frame-lit" if lit else "title/frame", 420 * resting), (x, y), zoom=zoom)
    canvas.put(canvas.picture(f"title/card-{entry.icon}", 260 * resting), (x, y), zoom=zoom)
    for figure in _FIGURES[entry.icon]:
        swing = glow * math.sin(canvas.ambient_time * figure.pace)
        at = x + (figure.x + figure.swing[0] * swing) * size, y + (figure.y + figure.swing[1] * swing) * size
        if figure.picture == _BUBBLE:
            mood = Mood.THRILLED if lit else Mood.CALM
            draw_bubble(canvas, at, figure.width * resting, mood, zoom=zoom)
        elif figure.picture == _STOPWATCH:
            share = (0.3 + canvas.ambient_time * 0.5 * lit) % 1
            draw_stopwatch(canvas, at, figure.width * resting, share, zoom[0])
        else:
            angle = int(canvas.ambient_time * 24) % 15 * 6 if figure.spins and lit else 0
            canvas.put(canvas.picture(figure.picture, figure.width * resting, angle=angle), at, zoom=zoom)
    style = SIGN._replace(size=52 if lit else 46)
    write(canvas, entry.label, (x, y + 124 * size), style, "center", room=246 * resting)
    if entry.value:
        _draw_stars(canvas, (x, y - 162 * size), entry.value)


def _draw_stars(canvas: Canvas, centre: Point, count: str) -> None:
    plate = FRect(0, 0, measure(canvas, count, TAG) + 80, 52).move_to(center=centre)
    canvas.panel(plate, radius=26)
    canvas.put(canvas.picture("pieces/star", 50), (plate.x + 30, plate.centery - 1))
    write(canvas, count, (plate.x + 58, plate.centery), TAG)
