"""The spinner that picks the doors."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.engine.grid import Cell, cell_name
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import GOLD, INK
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import stamp

_DIAL, _NEEDLE, _NAMES = 480, 90, 146  # the pictures' widths, and the radius of the ring of names


def spinner_pictures(size: float) -> list[Picture]:
    return [wheel._replace(width=size) for wheel in pictures_matching("table/wheel-*")]


def draw_spinner(
    canvas: Canvas, centre: Point, size: float, doors: Sequence[Cell], passed: float, lit: bool = False
) -> None:
    """`passed` counts the doors that the needle has gone by; `lit` marks the one that it points at."""
    scale = size / _DIAL
    canvas.put(canvas.picture(f"table/wheel-{len(doors)}", size), centre)
    for at, door in enumerate(doors):
        turn = math.tau * at / len(doors)
        spot = centre[0] + _NAMES * scale * math.sin(turn), centre[1] - _NAMES * scale * math.cos(turn)
        if lit and round(passed) % len(doors) == at:
            canvas.put(canvas.picture("hud/rosette", 124 * scale), spot)
            canvas.put(stamp(canvas, cell_name(door), 36 * scale, GOLD, INK), spot)
        else:
            canvas.put(stamp(canvas, cell_name(door), max(26, 32 * scale), INK), spot)
    needle = canvas.picture("table/needle", _NEEDLE * scale * 0.92)
    canvas.put(needle, centre, angle=360 * passed / len(doors), step=6)
