"""The title's picture cards, whose figures move while the card has the focus."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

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


class Figure(NamedTuple):
    # A picture's name, or a function that draws it from its centre, width, whether it is lit, and zoom.
    picture: str | Callable[[Canvas, Point, float, bool, float], None]
    x: float
    y: float
    width: float
    swing: Point = (0, 0)
    pace: float = 3
    spins: bool = False


def bubble_figure(canvas: Canvas, at: Point, width: float, lit: bool, zoom: float) -> None:
    draw_bubble(canvas, at, width, Mood.THRILLED if lit else Mood.CALM, zoom=(zoom, zoom))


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


def draw_cards(canvas: Canvas, cards: Sequence[tuple[Entry, Sequence[Figure], float]]) -> None:
    """Each card is its entry, its figures and how lit it is."""
    placed = zip(cards, card_places(canvas, len(cards)), strict=True)
    for (entry, figures, glow), place in sorted(placed, key=lambda each: each[0][2]):
        canvas.hotspot(place, AtItem(entry.key))
        _draw_card(canvas, entry, figures, place, glow)


def _draw_card(canvas: Canvas, entry: Entry, figures: Sequence[Figure], place: FRect, glow: float) -> None:
    lit = glow > 0.5
    small = place.w / _WIDTH
    # Sprites are made at the two resting sizes, and stretched only on the way between them.
    resting, size = small * (1 + _GROWTH * lit), small * (1 + _GROWTH * glow)
    zoom = size / resting, size / resting
    x, y = place.centerx, place.bottom - _FOOT * size
    canvas.put(canvas.picture("title/frame-lit" if lit else "title/frame", 420 * resting), (x, y), zoom=zoom)
    canvas.put(canvas.picture(f"title/card-{entry.icon}", 260 * resting), (x, y), zoom=zoom)
    for figure in figures:
        swing = glow * math.sin(canvas.ambient_time * figure.pace)
        at = x + (figure.x + figure.swing[0] * swing) * size, y + (figure.y + figure.swing[1] * swing) * size
        if callable(figure.picture):
            figure.picture(canvas, at, figure.width * resting, lit, zoom[0])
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
