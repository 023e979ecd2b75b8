"""The air made visible. Every particle's place is a function of time, so none has state to update."""

from __future__ import annotations

import math
from functools import lru_cache
from random import Random

from game.engine import wind
from game.engine.board import Board
from game.engine.grid import STRIDE, WAYS, Cells, Direction, cell_at, each_cell
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import approach
from game.ui.palette import BREEZE
from game.ui.vector import ROUND
from game.view.board.camera import ANGLES, STEPS, Camera, place_of

MOTES_PER_CELL = 0.7
STREAKS_PER_CELL = 3
_SPEED = 0.7  # of the motes, in cells a second

_random = Random(3)
_SCATTER = [(_random.random(), _random.random(), _random.uniform(0.6, 1.4)) for _ in range(1024)]
_SWIRL = (
    '<g transform="rotate({} 50 50)" fill="none" stroke="#d9f6ff" stroke-opacity=".7" stroke-width="5" '
    + ROUND
    + '><path d="M50 42Q66 40 68 54Q68 74 44 76M50 58Q34 60 32 46Q32 26 56 24"/></g>'
)


@lru_cache(maxsize=256)
def _streak(angle: int, colour: str, opacity: float) -> str:
    # A bright head and a thin tail, so that even a still picture shows which way it goes.
    return (
        f'<g transform="rotate({angle} 50 50)" fill="{colour}" fill-opacity="{opacity}">'
        '<path d="M44 14L50 96L56 14Q50 2 44 14Z"/></g>'
    )


@lru_cache(maxsize=64)
def _band(way: Direction, colour: str) -> str:
    return (
        f'<g transform="rotate({ANGLES[way]} 50 50)"><rect x="13" width="74" height="100" fill="{colour}" '
        f'fill-opacity=".17"/><path d="M34 58L50 42L66 58" fill="none" stroke="{colour}" '
        'stroke-opacity=".55" '
        f'stroke-width="6" {ROUND}/></g>'
    )


class AirParticles:
    """The slow motes. They swing round together when the air turns."""

    def __init__(self, way: Direction) -> None:
        self.angle = self._heading(way)
        self._blown = (0.0, 0.0)

    @staticmethod
    def _heading(way: Direction) -> float:
        return (ANGLES[way] + 90) % 360 - 90

    def update(self, way: Direction) -> None:
        self.angle = approach(self.angle, self._heading(way), 0.09)
        self._blown = self._blown_after(TICK)

    def _blown_after(self, seconds: float) -> tuple[float, float]:
        """Return how far the air has carried a mote, in cells across and up."""
        radians, seconds = math.radians(self.angle), seconds * _SPEED
        return self._blown[0] + math.sin(radians) * seconds, self._blown[1] + math.cos(radians) * seconds

    def draw(self, canvas: Canvas, camera: Camera, board: Board) -> None:
        mote = canvas.shape(_streak(round(self.angle / 10) * 10, "#cfe6ff", 0.3), min(camera.size * 0.42, 30))
        size, columns, rows = camera.size * canvas.scale, camera.frame.columns - 2, camera.frame.rows - 2
        left, bottom = (side * canvas.scale - mote.width / 2 for side in camera.inner.bottomleft)
        dx, dy = (0, 0) if canvas.look.reduced_motion else self._blown_after(canvas.lag)
        places = [
            ((x * columns + dx * pace) % columns, (y * rows + dy * pace) % rows)
            for x, y, pace in _SCATTER[: int(columns * rows * MOTES_PER_CELL)]
        ]
        airy = board.open >> cell_at(1, 1)
        with canvas.clipped(camera.inner):
            canvas.surface.fblits(
                [
                    (mote, (left + x * size, bottom - y * size))
                    for x, y in places
                    if airy >> int(y) * STRIDE + int(x) & 1
                ]
            )


def draw_band(canvas: Canvas, camera: Camera, cells: Cells, way: Direction, colour: str = BREEZE) -> None:
    """Draw the still part of a stream."""
    for cell in each_cell(cells):
        canvas.put(canvas.shape(_band(way, colour), camera.size), camera.centre(cell))


@lru_cache(maxsize=32)
def _lanes(cells: Cells, way: Direction) -> list[tuple[float, float, float, float]]:
    """Return each streak's middle as column and row, its phase and its pace."""
    step_x, step_y = STEPS[way]
    lanes = []
    for cell in each_cell(cells):
        column, row = place_of(cell)
        # A streak keeps its lane and pace along a whole row or column, so it crosses cells unbroken.
        line = int(row if step_x else column) * STREAKS_PER_CELL
        for lane, (phase, _, pace) in enumerate(_SCATTER[line : line + STREAKS_PER_CELL]):
            across = ((lane + 0.5) / STREAKS_PER_CELL - 0.5) * 0.72
            lanes.append((column + step_y * across, row + step_x * across, phase, pace))
    return lanes


def draw_streaks(canvas: Canvas, camera: Camera, cells: Cells, way: Direction, colour: str = BREEZE) -> None:
    streak = canvas.shape(_streak(ANGLES[way], colour, 0.85), camera.size * 0.36)
    size, time = camera.size * canvas.scale, canvas.sway * 2.4
    left, bottom = (side * canvas.scale - streak.width / 2 for side in camera.point((0, 0)))
    step_x, step_y = STEPS[way]
    canvas.surface.fblits(
        [
            (
                streak,
                (
                    left + (x + step_x * (along := (phase + time * pace) % 1 - 0.6)) * size,
                    bottom - (y - step_y * along) * size,
                ),
            )
            for x, y, phase, pace in _lanes(cells, way)
        ]
    )


def draw_bands(canvas: Canvas, camera: Camera, board: Board) -> None:
    for way, cells in zip(WAYS, board.winds, strict=True):
        draw_band(canvas, camera, cells, way)


def draw_winds(canvas: Canvas, camera: Camera, board: Board) -> None:
    for way, cells in zip(WAYS, board.winds, strict=True):
        if cells:
            draw_streaks(canvas, camera, cells, way)
    if still := wind.cancelled(board.streams):
        swirl = canvas.shape(_SWIRL.format(int(canvas.sway * 24) % 12 * 15), camera.size)
        for cell in each_cell(still):
            canvas.put(swirl, camera.centre(cell))
