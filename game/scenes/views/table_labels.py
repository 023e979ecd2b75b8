"""The text on the table: name plates, luggage tags, the big button and the line that explains."""

from __future__ import annotations

import math

from pygame import FRect

from game.intents import Command
from game.playfield.board.bubble import draw_bubble
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, GOLD, INK, PANEL, RAISED, SOFT, WHITE
from game.ui.text import BANNER, BODY, LABEL, SIGN, TAG, line_height, paragraph, write
from game.ui.widgets import AtItem, Entry, draw_glow

CAPTION = SIGN._replace(size=28)
_ARROW = 46


def draw_focus_rays(canvas: Canvas, centre: Point, size: float, focus: float) -> None:
    """Put sun rays behind the thing that has the focus."""
    if focus and not canvas.look.high_contrast:
        breath = 1 + round(3 * math.sin(canvas.ambient_time * 3)) / 100
        canvas.put(canvas.picture("hud/sunburst", size * breath), centre, focus)


def draw_name_plate(canvas: Canvas, centre: Point, width: float, entry: Entry, focus: float) -> FRect:
    """Say what a thing is and how it is set, and return the plate's box."""
    value, lit = entry.value or entry.note, focus > 0.5
    height = 96 if canvas.look.large_text else 86
    box = FRect(0, 0, width, height if value else 68).move_to(center=(centre[0], centre[1] - 4 * focus))
    canvas.hotspot(box, AtItem(entry.key))
    draw_glow(canvas, box, focus)
    canvas.panel(box, GOLD if lit else RAISED if entry.enabled else PANEL, lip=6 if entry.enabled else 1)
    strong = LABEL.tinted(INK) if lit else SIGN
    if value:
        _write_pair(canvas, box.inflate(-44, -6).move(0, -2), entry.label, value, dark=lit)
    else:
        write(canvas, entry.label, (box.centerx, box.centery - 2), strong, "center", room=box.w - 36)
    return box


def draw_arrows(canvas: Canvas, box: FRect, entry: Entry, focus: float, glyphs: Glyphs) -> None:
    """Show that a thing has other values. Left and right move the focus, so the buttons to use are shown."""
    for by, command, x in ((-1, Command.JUMP, box.left - 4), (1, Command.NEXT, box.right + 4)):
        knob = FRect(0, 0, _ARROW, _ARROW).move_to(center=(x, box.centery))
        canvas.hotspot(knob.inflate(6, 24), AtItem(entry.key, by))
        glyph, lit = glyphs(command), focus > 0.5
        if lit and glyph[0] != "mouse":
            width = glyph_width(canvas, glyph)
            draw_glyph(canvas, glyph, (x + by * (width / 2 - 20) - width / 2, box.centery), command)
        else:
            knob = knob if lit else knob.inflate(-12, -12).move(-4 * by, 0)
            canvas.panel(knob, CREAM if lit else SOFT, radius=_ARROW / 2, lip=3)
            canvas.icon("chevron", (knob.centerx, knob.centery - 1), knob.w * 0.6, INK, 90 - 90 * by)


def draw_luggage_tag(canvas: Canvas, box: FRect, entry: Entry, focus: float) -> None:
    canvas.hotspot(box, AtItem(entry.key))
    box = box.move(0, -4 * focus)
    draw_glow(canvas, box, focus, 20)
    canvas.put(canvas.picture("table/tag", box.w * 380 / 328, height=box.h * 140 / 104), box.center)
    words = FRect(box.x + 50, box.y + 5, box.w - 66, box.h - 10)
    if entry.note:
        _write_pair(canvas, words, entry.label, entry.note, dark=True)
    else:
        write(canvas, entry.label, words.center, LABEL.tinted(INK), "center", room=words.w)


def draw_big_button(canvas: Canvas, centre: Point, entry: Entry, focus: float) -> None:
    box = FRect(0, 0, 344, 164).move_to(center=centre)
    canvas.hotspot(box, AtItem(entry.key))
    box.y -= focus * (6 + 4 * math.sin(canvas.ambient_time * 4))
    draw_glow(canvas, box.move(0, 2), focus, 68)
    canvas.put(canvas.picture("table/go-lit" if focus > 0.5 else "table/go"), box.center)
    write(canvas, entry.label, (box.centerx, box.centery - 4), BANNER, "center", room=box.w - 76)


def draw_explanation(canvas: Canvas, text: str) -> None:
    """Draw the bubble's line of help, along the table's front edge."""
    box = FRect(canvas.on_page((740, 984)), (1050, 88))
    canvas.panel(box, radius=40)
    paragraph(canvas, text, box.inflate(-76, -14), BODY.tinted(CREAM), centred=True, middle=True)
    draw_bubble(canvas, (box.right + 58, box.centery - 8), 100, gaze=(-1, 0))


def _write_pair(canvas: Canvas, box: FRect, name: str, value: str, *, dark: bool) -> None:
    small = TAG._replace(bold=False, colour=INK if dark else WHITE)
    large = LABEL.tinted(INK) if dark else SIGN
    upper, lower = line_height(canvas, small) * 0.88, line_height(canvas, large) * 0.88
    top = box.centery - (upper + lower) / 2
    write(canvas, name, (box.centerx, top + upper / 2), small, "center", room=box.w)
    write(canvas, value, (box.centerx, top + upper + lower / 2), large, "center", room=box.w)
