"""The buttons for the uses of a turn token."""

from __future__ import annotations

from pygame import FRect

from game.engine.actions import REDRAW, TURN
from game.engine.coming_turns import swap_odds
from game.input.targets import AtAction
from game.intents import Command
from game.modes.turns.aim import Aim
from game.playfield.board.pieces import token_art
from game.playfield.messages import choice_name
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyphs, draw_glyph
from game.ui.palette import GOLD, INK, WHITE
from game.ui.text import SIGN, SMALLEST, TAG, write
from game.ui.widgets import columns, rows


def draw_turn_uses(canvas: Canvas, room: FRect, aim: Aim, glyphs: Glyphs) -> None:
    """Offer the uses of a turn token. A swap shows its odds."""
    choices, chosen = aim.choices, aim.action
    upper, lower = rows(room.move_to(h=2 * 64 + 8), 2, 64, 8)
    turns = [choice for choice in choices if choice.verb is TURN]
    others = [choice for choice in choices if choice.verb is not TURN]
    boxes = columns(upper, 2, 8)[: len(turns)] + columns(lower, 2, 8)[: len(others)]
    for choice, box in zip(turns + others, boxes, strict=True):
        lit = choice == chosen
        canvas.panel(box, GOLD if lit else INK, radius=box.h, edge=WHITE if lit else "")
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
