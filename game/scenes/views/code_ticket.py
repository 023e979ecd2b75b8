"""A game's code, which one press copies."""

from pygame import FRect

from game.intents import AtButton, Command
from game.language import _
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, GOLD, INK
from game.ui.text import LABEL, SMALL, SMALLEST, Style, height_of, measure, paragraph, size_of, write

COPIES = (Command.COPY, Command.ROTATE)


def in_lines(canvas: Canvas, code: str, style: Style, width: float) -> str:
    """Put a space where a code that is too wide should break: after the group that evens out two lines."""
    if measure(canvas, code, style) <= width:
        return code
    halves = [(code[: at + 1], code[at + 1 :]) for at, mark in enumerate(code) if mark == "-"]
    even = min(halves, key=lambda two: max(measure(canvas, half, style) for half in two), default=[code])
    return " ".join(even)


def draw_ticket(canvas: Canvas, box: FRect, code: str, glyphs: Glyphs) -> None:
    """A code that is too long for the ticket is not shown, since half of one is of no use."""
    canvas.panel(box, INK, radius=18, edge=CREAM)
    canvas.hotspot(box, AtButton(Command.COPY))
    room = FRect(box.x + 14, box.y + 56, box.w - 28, box.h - 62)
    smallest = LABEL._replace(size=SMALLEST * LABEL.size / size_of(canvas, LABEL))
    code = in_lines(canvas, code, smallest, room.w)
    fits = height_of(canvas, code, smallest, room.w) <= room.h
    y = box.y + 32 if fits else box.centery
    label = write(canvas, _("Copy code"), (box.centerx + 28, y), SMALL, "center", room=box.w - 120)
    glyph = glyphs(Command.ROTATE)
    if glyph[0] == "mouse":
        canvas.icon("copy", (label.left - 30, y), 34, GOLD)
    else:
        draw_glyph(canvas, glyph, (label.left - 12 - glyph_width(canvas, glyph), y))
    if fits:
        paragraph(canvas, code, room, LABEL.tinted(GOLD), centred=True, middle=True)
