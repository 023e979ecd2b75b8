"""An obstacle card."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.palette import INK, WHITE
from game.ui.widgets import columns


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
