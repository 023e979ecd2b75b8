"""What marks a moment and then fades: rising words, spreading rings and sparks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.playfield.board.camera import Camera
from game.playfield.board.particles import Particles
from game.playfield.characters import player_colour
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp, overshoot, slowing
from game.ui.palette import INK
from game.ui.text import stamp

_RING = '<circle cx="50" cy="50" r="45" fill="none" stroke="{}" stroke-width="{}"/>'
_RING_STEPS = 8

Painter = Callable[[Canvas, Camera, float], None]  # given the share of its life that has gone


class _Effect(NamedTuple):
    born: float
    life: float
    paint: Painter


class Effects:
    def __init__(self) -> None:
        self.sparks = Particles()
        self._time = 0.0
        self._live: list[_Effect] = []

    def update(self) -> None:
        self._time += TICK
        self.sparks.update()
        self._live = [each for each in self._live if self._time - each.born < each.life]

    def add(self, life: float, paint: Painter) -> None:
        self._live.append(_Effect(self._time, life, paint))

    def words(self, place: Point, text: str, colour: str, size: float) -> None:
        """`size` is in cells."""
        self.add(0.25 + size, partial(_draw_words, place, text, colour, size))

    def ring(self, place: Point, colour: str | int, cells: float = 1.6) -> None:
        """A number stands for that player's colour."""
        self.add(0.3, partial(draw_ring, place, colour, cells))

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        self.sparks.draw(canvas, camera)
        for born, life, paint in self._live:
            paint(canvas, camera, clamp((self._time + canvas.lag - born) / life))


def _draw_words(
    place: Point, text: str, colour: str, size: float, canvas: Canvas, camera: Camera, share: float
) -> None:
    moves = not canvas.look.reduced_motion
    grown = 0.5 + 0.5 * overshoot(share * 5) if moves else 1
    centre = camera.point((place[0], place[1] + 0.4 * slowing(share) * moves))
    canvas.put_clear(
        stamp(canvas, text, size * camera.size, colour, INK), centre, clamp(4 - 4 * share), (grown, grown)
    )


def draw_ring(
    place: Point, colour: str | int, cells: float, canvas: Canvas, camera: Camera, share: float
) -> None:
    colour = player_colour(canvas, colour) if isinstance(colour, int) else colour
    spread = 0.4 if canvas.look.reduced_motion else int(_RING_STEPS * slowing(share)) / _RING_STEPS
    ring = canvas.shape(
        _RING.format(colour, round(9 - 8 * spread, 1)), camera.size * cells * (0.45 + 0.55 * spread)
    )
    canvas.put(ring, camera.point(place))
