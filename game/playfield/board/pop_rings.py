"""The rings that a bubble leaves when it pops."""

from __future__ import annotations

from game.playfield.board.bubble_trail import RAINBOW
from game.playfield.board.pieces import piece
from game.ui.canvas import Canvas
from game.ui.easing import Point, overshoot, slowing

_RING = '<circle cx="50" cy="50" r="46" fill="none" stroke="{}" stroke-width="{}"/>'


def draw_burst(canvas: Canvas, centre: Point, size: float, share: float) -> None:
    """Draw a pop's animation at a progress of `share`, from 0 to 1."""
    for at, colour in enumerate(RAINBOW[1:4] if share < 1 and canvas.ambient_time else ()):
        spread = round(20 * slowing(share * 1.2 - 0.1 * at)) / 20
        ring = _RING.format(colour, round(6 * (1 - spread), 1))
        canvas.put(canvas.shape(ring, size * (1 + 2.6 * spread)), centre)
    grown = overshoot(share * 2.5)
    canvas.put(piece(canvas, "burst", size * 1.2), centre, zoom=(grown, grown))
