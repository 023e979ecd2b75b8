"""Slow particles that show the air. A particle's place is a function of time, so it has no state."""

from __future__ import annotations

import math
from functools import lru_cache
from random import Random

from game.engine.board import Board
from game.engine.grid import STRIDE, Direction, cell_at
from game.playfield.board.camera import ANGLES, Camera
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import approach

MOTES_PER_CELL = 0.35

_SPEED = 0.7  # of the particles, in cells a second

_random = Random(3)
_SCATTER = [(_random.random(), _random.random(), _random.uniform(0.6, 1.4)) for _ in range(1024)]


@lru_cache(maxsize=256)
def _streak(angle: int, colour: str, opacity: float) -> str:
    # An arrow's head and a curling tail, so that even a still picture shows which way it goes.
    return (
        f'<g transform="rotate({angle} 50 50)" fill="{colour}" fill-opacity="{opacity}">'
        '<path d="M50 4L66 26L54 23Q62 44 50 62Q42 78 48 98Q34 78 44 58Q52 42 46 23L34 26Z"/></g>'
    )


class AirParticles:
    """The particles turn together when the air turns."""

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
        """Return how far the air has carried a particle, in cells across and up."""
        radians, seconds = math.radians(self.angle), seconds * _SPEED
        return self._blown[0] + math.sin(radians) * seconds, self._blown[1] + math.cos(radians) * seconds

    def draw(self, canvas: Canvas, camera: Camera, board: Board) -> None:
        if canvas.look.high_contrast:
            return
        mote = canvas.shape(_streak(round(self.angle / 10) * 10, "#dff3ff", 0.26), min(camera.size * 0.5, 44))
        size, columns, rows = camera.size * canvas.scale, camera.frame.columns - 2, camera.frame.rows - 2
        left, bottom = (side * canvas.scale - mote.width / 2 for side in camera.inner.bottomleft)
        dx, dy = (0, 0) if canvas.look.reduced_motion else self._blown_after(canvas.lag)
        places = [
            ((x * columns + dx * pace) % columns, (y * rows + dy * pace) % rows)
            for x, y, pace in _SCATTER[: int(columns * rows * MOTES_PER_CELL)]
        ]
        airy = board.open >> cell_at(1, 1)
        with canvas.clipped(camera.inner):
            canvas.blit_many(
                [
                    (mote, (left + x * size, bottom - y * size))
                    for x, y in places
                    if airy >> int(y) * STRIDE + int(x) & 1
                ]
            )
