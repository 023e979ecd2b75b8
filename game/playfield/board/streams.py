"""Fans' streams: woven ribbons over a band that covers exactly the cells that they blow on."""

from __future__ import annotations

import math
from functools import lru_cache

from game.engine import wind
from game.engine.board import Board
from game.engine.grid import WAYS, Cells, Direction, each_cell, shifted
from game.playfield.board.camera import ANGLES, Camera
from game.playfield.board.pieces import piece
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.palette import WHITE
from game.ui.vector import ROUND

WIND_COLOUR = "#5fe0ff"
_FRAMES = 12  # of one wave, which is one cell long
# Across the stream: where each ribbon runs, how far it swings, its phase, its width and its opacity.
_RIBBONS = ((50, 9, 0.0, 15, 0.45), (27, 5, 0.3, 7, 0.9), (73, 5, 0.65, 7, 0.9))


def _ribbon(middle: float, swing: float, phase: float, width: float, ends: bool) -> str:
    """Outline a ribbon that blows upward and swells with its wave. It tapers where it `ends`."""
    left, right = [], []
    for y in range(-10, 111, 10):
        wave = math.tau * (y / 100 + phase)
        half = width * (0.3 + 0.25 * math.cos(wave)) * (clamp((y - 10) / 60) if ends else 1)
        x = middle + swing * math.sin(wave)
        left.append(f"{x - half:.1f} {y}")
        right.append(f"{x + half:.1f} {y}")
    return f"M{'L'.join(left + right[::-1])}Z"


@lru_cache(maxsize=1024)
def _tile(way: Direction, colour: str, frame: int, ends: bool) -> str:
    shift = frame / _FRAMES
    band = "M9 101V28Q9 4 33 4H67Q91 4 91 28V101" if ends else "M9 101V-1M91 -1V101"
    fill = band if ends else "M9 101V-1H91V101"
    ribbons = "".join(
        f'<path d="{_ribbon(middle, swing, phase + shift, width, ends)}" fill="{WHITE if at else colour}" '
        f'opacity="{opacity}"/>'
        for at, (middle, swing, phase, width, opacity) in enumerate(_RIBBONS)
    )
    return (
        f'<g transform="rotate({ANGLES[way]} 50 50)"><path d="{fill}Z" fill="{colour}" opacity=".26"/>'
        f'<path d="{band}" fill="none" stroke="{colour}" stroke-width="2.5" opacity=".55"/>{ribbons}'
        f'<path d="M39 55L50 43L61 55" fill="none" stroke="#fff" stroke-width="5.5" {ROUND}/></g>'
    )


def draw_stream(
    canvas: Canvas, camera: Camera, cells: Cells, way: Direction, colour: str = WIND_COLOUR
) -> None:
    frame, seen = int(canvas.ambient_time * 22) % _FRAMES, camera.visible_cells
    last = cells & ~shifted(cells, -way)
    for part, ends in ((cells & ~last & seen, False), (last & seen, True)):
        if part:
            camera.stamp_on(canvas, canvas.shape(_tile(way, colour, frame, ends), camera.size), part)


def draw_winds(canvas: Canvas, camera: Camera, board: Board) -> None:
    for way, cells in zip(WAYS, board.winds, strict=True):
        draw_stream(canvas, camera, cells, way)
    if still := wind.cancelled(board.streams):
        swirl = piece(canvas, "swirl", camera.size * 0.8)
        for cell in each_cell(still):
            canvas.put(swirl, camera.centre(cell), angle=canvas.ambient_time * 360 % 180, step=15)
