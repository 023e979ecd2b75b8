"""The buttons: the few that matter now, the tray with all of them, and the uses of a turn token."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pygame import FRect

from game.engine.actions import REDRAW, TURN
from game.engine.coming_turns import swap_odds
from game.input.targets import AtAction
from game.intents import AtButton, Command, Target
from game.modes.turns.aim import Aim
from game.playfield.board.pieces import token_art
from game.playfield.hud.layout import HudLayout
from game.playfield.hud.state import AtReadout, Button, Readout
from game.playfield.messages import choice_name
from game.ui.canvas import Canvas
from game.ui.glyphs import ICONS, Glyphs, draw_glyph, glyph_width
from game.ui.palette import CREAM, GOLD, INK, MINT, WHITE
from game.ui.text import SIGN, SMALLEST, TAG, measure, write
from game.ui.widgets import columns, rows

_PILL = 60
_DIMMED = "#aab4e0"
_FADED = 0.7


def _draw_pill(canvas: Canvas, box: FRect, button: Button, glyphs: Glyphs) -> None:
    glyph = glyphs(button.command)
    canvas.hotspot(box, AtButton(button.command))
    canvas.panel(
        box, MINT if button.bright else INK, opacity=1, radius=box.h, edge=WHITE if button.bright else ""
    )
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


def draw_round_buttons(
    canvas: Canvas, room: FRect, glyphs: Glyphs, commands: Sequence[Command], idle: Collection[Command]
) -> None:
    """A mouse gets these and the way to the tray. Any other device is only told how to pause."""
    if (glyph := glyphs(Command.PAUSE))[0] != "mouse":
        width = glyph_width(canvas, glyph)
        box = FRect(room.x + 120, room.y + 10, width + 66, _PILL)
        canvas.panel(box, INK, opacity=0.9, radius=_PILL)
        draw_glyph(canvas, glyph, (box.x + 7, box.centery))
        canvas.icon("pause", (box.right - 32, box.centery), 32)
        canvas.hotspot(box, AtButton(Command.PAUSE))
        return
    entries: list[tuple[str, Target]] = [("more", AtReadout(Readout.TRAY))]
    entries += [(ICONS[command], AtButton(command)) for command in commands]
    for (icon, target), box in zip(entries, columns(room, 4, 8), strict=False):
        faded = isinstance(target, AtButton) and target.command in idle
        canvas.put(canvas.picture("hud/dish-shared", box.h / 0.86), box.center, 0.55 if faded else 1)
        canvas.icon(icon, box.center, 34, _DIMMED if faded else WHITE)
        canvas.hotspot(box.inflate(8, 0), target)


def draw_turn_uses(canvas: Canvas, room: FRect, aim: Aim, glyphs: Glyphs) -> None:
    """Offer the uses of a turn token. A swap shows its odds."""
    choices, chosen = aim.choices, aim.action
    upper, lower = rows(room.move_to(h=2 * 64 + 8), 2, 64, 8)
    turns = [choice for choice in choices if choice.verb is TURN]
    others = [choice for choice in choices if choice.verb is not TURN]
    boxes = columns(upper, 2, 8)[: len(turns)] + columns(lower, 2, 8)[: len(others)]
    for choice, box in zip(turns + others, boxes, strict=True):
        lit = choice == chosen
        canvas.panel(box, GOLD if lit else INK, opacity=1, radius=box.h, edge=WHITE if lit else "")
        canvas.hotspot(box, AtAction(choice))
        left = (
            box.x + 8 + (draw_glyph(canvas, glyphs(Command.CONFIRM), (box.x + 8, box.centery)) if lit else 0)
        )
        centre = (left + box.right - 8) / 2, box.centery
        write(
            canvas,
            choice_name(choice),
            centre,
            TAG.tinted(INK if lit else WHITE),
            "center",
            room=box.right - left - 16,
        )
    if any(choice.verb is REDRAW for choice in choices):
        odds = swap_odds(aim.state)
        line = FRect(room.x, lower.bottom + 4, room.w, 70)
        for box, (token, chance) in zip(columns(line, 6, 0)[6 - len(odds) :], odds.items(), strict=True):
            canvas.put(token_art(canvas, token, 46), (box.centerx, box.y + 22))
            share = f"{chance:.0%}"  # no language has room for a space here
            write(
                canvas, share, (box.centerx, box.y + 58), SIGN._replace(size=SMALLEST), "center", room=box.w
            )
