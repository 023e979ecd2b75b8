"""A look for the bubble or its trail, drawn as a thing on a shelf."""

from __future__ import annotations

import math

from game.playfield.board.bubble import bubble_art
from game.playfield.board.bubble_trail import RAINBOW, trail_fleck, trail_glow
from game.storage.looks import BODIES, Look
from game.ui.canvas import Canvas
from game.ui.easing import Point


def draw_look(canvas: Canvas, look: Look, centre: Point, size: float, alpha: float = 1) -> None:
    """Draw a body, or a trail in its jar, about `size` wide."""
    if look in BODIES:
        canvas.put(bubble_art(canvas, size * 0.76, body=look.id), centre, alpha)
        return
    x, y = centre
    for at in range(len(RAINBOW)):
        sway = math.sin(at * 2.2 + canvas.ambient_time * 1.5)
        spot = x + size * 0.16 * sway, y + size * (0.52 - 0.2 * at)
        for side in (-1, 0, 1):
            canvas.put(trail_glow(canvas, look.id, at, size * 0.56), (x + side * size * 0.16, spot[1]), alpha)
        canvas.put(trail_fleck(canvas, look.id, at, size * 0.46), spot, alpha)
    canvas.put(canvas.picture("menus/jar" if alpha == 1 else "menus/jar-frosted", size), centre)
