"""A world's name, counts of stars, and the ways off the map."""

from __future__ import annotations

from pygame import FRect

from game.intents import AtButton, Command
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import GOLD, RAISED
from game.ui.text import BANNER, SIGN, measure, write
from game.ui.widgets import Entry

_COUNT = SIGN._replace(size=42)
_STAR = 72


def star_count_width(canvas: Canvas, count: str) -> float:
    return _STAR + measure(canvas, count, _COUNT)


def draw_star_count(canvas: Canvas, left: Point, count: str, picture: str = "pieces/star") -> None:
    canvas.put(canvas.picture(picture, _STAR), (left[0] + _STAR / 2 - 6, left[1] - 2))
    write(canvas, count, (left[0] + _STAR, left[1]), _COUNT)


def draw_captions(canvas: Canvas, name: str, idea: str, stars: str) -> None:
    page = canvas.page
    title = write(canvas, name, (page.x + 64, page.y + 80), BANNER._replace(size=92), room=900)
    write(canvas, idea, (page.x + 68, page.y + 164), SIGN._replace(size=30), room=940)
    draw_star_count(canvas, (title.right + 36, page.y + 86), stars)


def draw_corner_button(canvas: Canvas, row: int, entry: Entry, command: Command, glyphs: Glyphs) -> FRect:
    """Draw a button with its own control, since the arrows move along the trail. Its value is of stars."""
    glyph, words = glyphs(command), SIGN._replace(size=30)
    lead = 40 if glyph[0] == "mouse" else glyph_width(canvas, glyph)
    stars = measure(canvas, entry.value, words) + 62 if entry.value else 0
    box = FRect(0, 0, lead + measure(canvas, entry.label, words) + stars + 54, 72)
    box.midright = canvas.page.right - 36, canvas.page.y + 58 + 84 * row
    canvas.hotspot(box, AtButton(command))
    canvas.panel(box, RAISED, radius=36, lip=5)
    y = box.centery - 2
    if glyph[0] == "mouse":
        canvas.icon(entry.icon, (box.x + 38, y), 40, GOLD)
    else:
        draw_glyph(canvas, glyph, (box.x + 14, y), command)
    label = write(canvas, entry.label, (box.x + lead + 28, y), words)
    if stars:
        canvas.put(canvas.picture("pieces/star", 54), (label.right + 36, y - 1))
        write(canvas, entry.value, (label.right + 62, y), words)
    return box
