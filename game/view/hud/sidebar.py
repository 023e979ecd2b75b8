"""The column right of the board: the air, a word on what is being aimed, and what the buttons do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import REDRAW
from game.engine.bag import Token
from game.engine.grid import Direction
from game.intents import AtButton, Command
from game.language import _
from game.session.aim import Aim
from game.session.click_targets import AtAction
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyphs, draw_glyph, glyph_width
from game.ui.palette import BREEZE, DANGER, GOLD, INK, MINT, PANEL, RAISED, SOFT, WHITE
from game.ui.text import BODY, HEADING, SMALL, TAG, paragraph, write
from game.ui.widgets import columns, rows
from game.view.board.pieces import token_art
from game.view.messages import AIR, choice_name

_BUTTONS_HEIGHT = 392
_PICTURE_HEIGHT = 240


class Tone(Enum):
    """A colour and an icon."""

    WARNING = DANGER, "warning"
    ADVICE = GOLD, "hint"
    NOTE = BREEZE, "eye"
    GOOD = MINT, "home"


class Remark(NamedTuple):
    text: str
    tone: Tone


class Button(NamedTuple):
    command: Command
    label: str
    enabled: bool = True
    bright: bool = False


def air_box(column: FRect) -> FRect:
    return FRect(column.x, column.y, column.w, 92)


def _card_box(column: FRect) -> FRect:
    return FRect(column.x, column.y + 106, column.w, column.h - 120 - _BUTTONS_HEIGHT)


def picture_box(column: FRect) -> FRect:
    """Return the room in the card for a picture or for choices."""
    inside = _card_box(column).inflate(-48, -32)
    return FRect(inside.x, inside.bottom - _PICTURE_HEIGHT, inside.w, _PICTURE_HEIGHT)


def draw_air(canvas: Canvas, column: FRect, air: Direction, angle: float) -> None:
    box = air_box(column)
    canvas.panel(box)
    canvas.put(canvas.art("air", 72, angle=round(angle / 5) * 5), (box.x + 56, box.centery))
    write(canvas, _(AIR[air]), (box.x + 110, box.centery), HEADING, room=box.w - 126)


def draw_card(
    canvas: Canvas, column: FRect, title: str, summary: str, remark: Remark | None, glyphs: Glyphs
) -> None:
    """Explain what is being aimed, or make a remark in its place."""
    box = _card_box(column)
    canvas.panel(box)
    inside = box.inflate(-48, -32)
    glyph = glyphs(Command.GUIDE)
    link = FRect(0, 0, glyph_width(canvas, glyph) + 46 * (glyph[0] != "mouse"), 52).move_to(
        topright=inside.topright
    )
    if glyph[0] != "mouse":
        canvas.icon("book", (link.x + 20, link.centery), 38, SOFT)
    draw_glyph(canvas, glyph, (link.right - glyph_width(canvas, glyph), link.centery), Command.GUIDE)
    canvas.hotspot(link.inflate(16, 16), AtButton(Command.GUIDE))
    write(canvas, title, (inside.x, link.centery), HEADING, room=inside.w - link.w - 12)
    words = FRect(inside.x, inside.y + 60, inside.w, inside.h - 70 - _PICTURE_HEIGHT)
    if remark:
        colour, icon = remark.tone.value
        canvas.panel(words.inflate(20, 4), INK, opacity=1, radius=18, edge=colour)
        canvas.icon(icon, (words.x + 28, words.centery), 44, colour)
        sentence = FRect(words.x + 64, words.y + 4, words.w - 68, words.h - 8)
        paragraph(canvas, remark.text, sentence, BODY.tinted(WHITE), middle=True)
    else:
        paragraph(canvas, summary, words, BODY)


def draw_choices(canvas: Canvas, box: FRect, aim: Aim, odds: Mapping[Token, float]) -> None:
    """Offer the uses of a token that goes on no cell. A swap shows its odds."""
    choices, chosen = aim.choices, aim.action
    lines = rows(FRect(box.x, box.y, box.w, 146), 2, 70, 6)
    swaps = [choice for choice in choices if choice.verb is REDRAW]
    places = columns(lines[0], len(choices) - len(swaps), 6) + lines[1:] * len(swaps)
    for choice, place in zip(choices, places, strict=True):
        lit = choice == chosen
        canvas.panel(place, GOLD if lit else RAISED, opacity=1, radius=18, lip=5, edge=WHITE if lit else "")
        canvas.hotspot(place, AtAction(choice))
        label = place.inflate(-12, -4).move(0, -2)
        paragraph(
            canvas, choice_name(choice), label, TAG.tinted(INK if lit else WHITE), centred=True, middle=True
        )
    if swaps:
        _draw_odds(canvas, FRect(box.x - 14, box.y + 152, box.w + 28, 88), odds)


def _draw_odds(canvas: Canvas, box: FRect, odds: Mapping[Token, float]) -> None:
    for place, (token, chance) in zip(columns(box, len(odds), 0), odds.items(), strict=True):
        canvas.put(token_art(canvas, token, 46), (place.centerx, place.y + 25))
        share = _("{share}%").format(share=round(100 * chance))
        write(canvas, share, (place.centerx, place.y + 70), SMALL, "center", room=place.w)


def draw_buttons(canvas: Canvas, column: FRect, buttons: Sequence[Button], glyphs: Glyphs) -> None:
    """Two to a row, each always in the same place, so that it stays under the mouse."""
    box = FRect(column.x, column.bottom - _BUTTONS_HEIGHT, column.w, _BUTTONS_HEIGHT)
    places = [place for line in rows(box, 5, 80, 5) for place in columns(line, 2, 6)]
    for place, button in zip(places, buttons, strict=True):
        fill, ink = (MINT, INK) if button.bright else (PANEL, WHITE if button.enabled else "#8f9cc9")
        canvas.panel(place, fill, opacity=1 if button.bright else 0.85 if button.enabled else 0.5, radius=20)
        canvas.hotspot(place, AtButton(button.command))
        glyph = glyphs(button.command)
        if button.bright and glyph == ("mouse", ""):
            canvas.icon("home", (place.x + 34, place.centery), 40, INK)
        else:
            draw_glyph(canvas, glyph, (place.x + 10, place.centery), button.command)
        left = place.x + 20 + glyph_width(canvas, glyph)
        paragraph(
            canvas,
            button.label,
            FRect(left, place.y, place.right - left - 6, place.h),
            TAG.tinted(ink),
            middle=True,
        )


def draw_third_card(canvas: Canvas, box: FRect, face: str | None, turned: float = 1) -> None:
    """Draw an obstacle card, face down if there is no face. `turned` is its width while it flips."""
    card = box.inflate(-box.w * (1 - turned), 0)
    card.w = max(8, card.w // 8 * 8)  # few widths, so few sprites
    canvas.panel(
        card, "#fff4dc" if face else "#6a3fd0", opacity=1, radius=16, lip=6, edge=INK if face else WHITE
    )
    if face is None:
        canvas.put(canvas.art("film", box.h * 0.6), card.center, zoom=(turned, 1))
        return
    marks = card.inflate(-28 * turned, -box.h * 0.45).move(0, -3)
    for place, mark in zip(columns(marks, len(face), 2), face, strict=True):
        canvas.panel(
            place, "#d98a3d" if mark == "#" else "#ecdcb8", opacity=1, radius=8, lip=6 * (mark == "#")
        )
