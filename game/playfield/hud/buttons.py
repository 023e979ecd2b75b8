"""The buttons: the few that matter now, the tray with all of them, and Pause."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pygame import FRect

from game.intents import AtButton, Command, Target
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.state import AtReadout, Button, Readout
from game.ui.canvas import Canvas
from game.ui.glyphs import ICONS, Glyph, Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, INK, MINT, WHITE
from game.ui.text import TAG, measure, write
from game.ui.widgets import columns, rows

_PILL = 60
_DIMMED = "#aab4e0"
_FADED = 0.7


def _draw_pill(canvas: Canvas, box: FRect, button: Button, glyphs: Glyphs) -> None:
    glyph = glyphs(button.command)
    canvas.hotspot(box, AtButton(button.command))
    canvas.panel(box, MINT if button.bright else INK, radius=box.h, edge=WHITE if button.bright else "")
    if button.bright and glyph == ("mouse", ""):
        canvas.icon("home", (box.x + 32, box.centery), 38, INK)
    elif button.icon and glyph == ("mouse", ""):
        canvas.icon(button.icon, (box.x + 32, box.centery), 38)
    else:
        draw_glyph(canvas, glyph, (box.x + 7, box.centery), button.command)
    if not button.enabled:
        cover = FRect(box.x + 3, box.y + 2, glyph_width(canvas, glyph) + 8, box.h - 4)
        canvas.panel(cover, INK, opacity=_FADED, radius=cover.h)
    left = box.x + 17 + glyph_width(canvas, glyph)
    ink = INK if button.bright else WHITE if button.enabled else _DIMMED
    write(canvas, button.label, (left, box.centery), TAG.tinted(ink), room=box.right - left - 12)


def draw_buttons(canvas: Canvas, room: FRect, buttons: Sequence[Button], glyphs: Glyphs) -> None:
    for button, line in zip(buttons, rows(room, 3, _PILL, 8), strict=False):
        width = glyph_width(canvas, glyphs(button.command)) + measure(canvas, button.label, TAG) + 42
        _draw_pill(canvas, line.move_to(w=min(line.w, width)), button, glyphs)


def draw_tray(canvas: Canvas, layout: HudLayout, buttons: Sequence[Button], glyphs: Glyphs) -> None:
    """It unfolds upward from its round button, and stays while the mouse is anywhere on it."""
    foot = layout.round_buttons
    box = FRect(foot.x - 4, 0, 400, len(buttons) * 58 + 28).move_to(bottom=foot.top)
    canvas.balloon(box, CREAM)
    canvas.hotspot(box, AtReadout(Readout.TRAY))
    for button, line in zip(buttons, rows(box.inflate(-24, -28), len(buttons), 58, 0), strict=True):
        _draw_pill(canvas, line, button, glyphs)


def draw_pause_button(canvas: Canvas, box: FRect, glyph: Glyph) -> None:
    canvas.panel(box, INK, opacity=0.9, radius=_PILL)
    if glyph[0] != "mouse":
        draw_glyph(canvas, glyph, (box.x + 7, box.centery))
    canvas.icon("pause", (box.right - 32, box.centery), 32)
    canvas.hotspot(box, AtButton(Command.PAUSE))


def draw_round_buttons(
    canvas: Canvas, room: FRect, glyphs: Glyphs, commands: Sequence[Command], idle: Collection[Command]
) -> None:
    """A mouse gets these and the way to the tray. Any other device is only told how to pause."""
    if (glyph := glyphs(Command.PAUSE))[0] != "mouse":
        draw_pause_button(
            canvas, FRect(room.x + 120, room.y + 10, glyph_width(canvas, glyph) + 66, _PILL), glyph
        )
        return
    entries: list[tuple[str, Target]] = [("more", AtReadout(Readout.TRAY))]
    entries += [(ICONS[command], AtButton(command)) for command in commands]
    for (icon, target), box in zip(entries, columns(room, 4, 8), strict=False):
        faded = isinstance(target, AtButton) and target.command in idle
        canvas.put(canvas.picture("hud/dish-shared", box.h / 0.86), box.center, 0.55 if faded else 1)
        canvas.icon(icon, box.center, 34, _DIMMED if faded else WHITE)
        canvas.hotspot(box.inflate(8, 0), target)
