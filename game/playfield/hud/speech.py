"""Text during play: tips in balloons beside the tower, and a refusal in one line by the cursor."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.playfield.board.pieces import token_art
from game.playfield.hud.state import Remark
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point
from game.ui.glyphs import Glyphs
from game.ui.palette import CREAM, DANGER, INK
from game.ui.sentences import draw_sentence, sentence_height
from game.ui.text import SMALLEST, TAG, Style, measure, size_of, write

_PADDING, _GAP = 20, 40
_STYLE = Style(28, True, INK)


def _fitted_style(canvas: Canvas, text: str, glyphs: Glyphs, room: FRect) -> tuple[Style, float]:
    """Return the largest style that fits, and the text's height in it."""
    style = _STYLE
    while (height := sentence_height(canvas, text, style, glyphs, room.w)) > room.h or any(
        measure(canvas, word, style) > room.w for word in text.split() if "{" not in word
    ):
        smaller = style._replace(size=style.size - 1)
        if size_of(canvas, smaller) < SMALLEST:
            break
        style = smaller
    return style, min(height, room.h)


def draw_remarks(canvas: Canvas, room: FRect, remarks: Sequence[Remark], glyphs: Glyphs) -> float:
    """Draw the first remark, and as many more as there is room for. Return the y below them."""
    top = room.y + _GAP / 2
    for at, (text, tone, token) in enumerate(remarks):
        inside = FRect(room.x, top, room.w, room.bottom - top).inflate(-2 * _PADDING, -2 * _PADDING - 10)
        if at and sentence_height(canvas, text, _STYLE, glyphs, inside.w) > inside.h:
            break
        style, height = _fitted_style(canvas, text, glyphs, inside)
        box, (colour, icon) = FRect(room.x, top, room.w, height + 2 * _PADDING + 10), tone.value
        canvas.panel(box, CREAM, radius=30, edge=INK)
        canvas.clearance.keep(Kept.SIGN, box)
        draw_sentence(canvas, text, inside.move(0, 5), style, glyphs)
        seal = FRect(0, 0, 52, 52).move_to(
            center=(box.x + 48, box.y - 4 + 2 * math.sin(canvas.ambient_time * 3))
        )
        if token:
            canvas.put(token_art(canvas, token, 60), seal.center)
        else:
            canvas.panel(seal, colour, radius=52, edge=INK)
            canvas.icon(icon, seal.center, 30)
        top = box.bottom + _GAP
    return top


def draw_refusal(canvas: Canvas, text: str, cursor: Point, cell: float) -> None:
    """It goes below the cursor if there is room, since the bubble's way lies mostly above."""
    box = FRect(0, 0, min(1100, measure(canvas, text, TAG)) + 44, 54)
    box.center = cursor[0], cursor[1] + cell * 0.62 + 34
    box = canvas.clearance.place(box, (line.box for line in canvas.written))
    canvas.panel(box, INK, radius=box.h, edge=DANGER)
    write(canvas, text, box.center, TAG, "center", room=box.w - 40, floating=True)
