"""The picture cards of the title and its doors, whose figures move while the card has the focus."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.characters import Feeling, Motion, draw_character
from game.playfield.hud.badges import medal_art
from game.scenes.routes import Transition
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyph, draw_glyph
from game.ui.menu import MenuItem
from game.ui.palette import CORAL, WHITE
from game.ui.text import SIGN, TAG, measure, write
from game.ui.widgets import AtItem

_WIDTH = 296  # of a card whose pictures have their own size
_SPACING = 1.2  # widths from one card to the next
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


class Card(NamedTuple):
    door: str  # `TITLE`, or the key of the door that it is behind
    order: int  # from the left
    item: MenuItem[Transition]  # its icon names the card's picture, and its value counts stars
    figures: Sequence[Figure]
    unplayed_daily: bool = False  # whether it leads to one
    medal: int = 0  # won today, from 1 for bronze


def character_figure(player: int, canvas: Canvas, at: Point, width: float, lit: bool, zoom: float) -> None:
    feeling, motion = (Feeling.HAPPY, Motion.DANCING) if lit else (Feeling.CALM, Motion.STILL)
    draw_character(canvas, player, at, width, feeling, motion, zoom=(zoom, zoom))


def bubble_figure(canvas: Canvas, at: Point, width: float, lit: bool, zoom: float) -> None:
    draw_bubble(canvas, at, width, Mood.THRILLED if lit else Mood.CALM, zoom=(zoom, zoom))


def draw_daily_badge(canvas: Canvas, centre: Point) -> None:
    """Mark the way to a daily that has not been played."""
    canvas.put(canvas.picture("title/sun", 124), centre, angle=canvas.ambient_time * 24 % 30)
    canvas.panel(FRect(0, 0, 62, 62).move_to(center=centre), CORAL, radius=31, edge=WHITE)
    canvas.icon("calendar", centre, 36)


def draw_cards(
    canvas: Canvas, cards: Sequence[tuple[Card, float]], width: float, glyph: Glyph | None
) -> None:
    """Stand a row on the wall. Each card comes with how lit it is, and the lit one shows the glyph."""
    for at, (card, glow) in sorted(enumerate(cards), key=lambda each: each[1][1]):
        x = canvas.page.centerx + width * _SPACING * (at - (len(cards) - 1) / 2)
        place = FRect(0, 0, width, width * 1.16).move_to(midbottom=(x, canvas.page.y + 902))
        canvas.hotspot(place, AtItem(card.item.key))
        _draw_card(canvas, card, place, glow)
        if glyph and glow > 0.5:
            draw_glyph(canvas, glyph, (place.x - 14, place.y + 10))


def _draw_card(canvas: Canvas, card: Card, place: FRect, glow: float) -> None:
    entry, lit = card.item, glow > 0.5
    small = place.w / _WIDTH
    # Sprites are made at the two resting sizes, and stretched only on the way between them.
    resting, size = small * (1 + _GROWTH * lit), small * (1 + _GROWTH * glow)
    zoom = size / resting, size / resting
    x, y = place.centerx, place.bottom - _FOOT * size
    canvas.put(canvas.picture("title/frame-lit" if lit else "title/frame", 420 * resting), (x, y), zoom=zoom)
    canvas.put(canvas.picture(f"title/card-{entry.icon}", 260 * resting), (x, y), zoom=zoom)
    for figure in card.figures:
        swing = glow * math.sin(canvas.ambient_time * figure.pace)
        at = x + (figure.x + figure.swing[0] * swing) * size, y + (figure.y + figure.swing[1] * swing) * size
        if callable(figure.picture):
            figure.picture(canvas, at, figure.width * resting, lit, zoom[0])
        else:
            angle = canvas.ambient_time * 144 % 90 if figure.spins and lit else 0
            canvas.put(canvas.picture(figure.picture, figure.width * resting), at, 1, zoom, angle, 6)
    style = SIGN._replace(size=52 if lit else 46)
    write(canvas, entry.label, (x, y + 124 * size), style, "center", room=246 * resting)
    if entry.value:
        _draw_stars(canvas, (x, y - 162 * size), entry.value)
    corner = x + 116 * size, y - 112 * size
    if card.unplayed_daily:
        draw_daily_badge(canvas, corner)
    elif card.medal:
        canvas.put(medal_art(canvas, card.medal, 104), corner)
    if entry.note and lit:
        box = FRect(0, 0, measure(canvas, entry.note, TAG) + 48, 58).move_to(center=(x, place.bottom + 40))
        canvas.panel(box, radius=29)
        write(canvas, entry.note, box.center, TAG, "center")


def _draw_stars(canvas: Canvas, centre: Point, count: str) -> None:
    plate = FRect(0, 0, measure(canvas, count, TAG) + 80, 52).move_to(center=centre)
    canvas.panel(plate, radius=26)
    canvas.put(canvas.picture("pieces/star", 50), (plate.x + 30, plate.centery - 1))
    write(canvas, count, (plate.x + 58, plate.centery), TAG)
