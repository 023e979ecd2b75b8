"""Short-lived particles: trails, dust, droplets and confetti."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from game.view.canvas import Canvas
from game.view.easing import TICK, Point
from game.view.grid import Grid

MOST_SPARKS = 1200
_FADES = 5  # a spark shrinks in this many cached steps


class Spark(NamedTuple):
    """Places and speeds are in cells, so that sparks survive a resize."""

    born: float
    life: float
    x: float
    y: float
    dx: float
    dy: float
    fall: float
    colour: str


@cache
def _drop(colour: str, fade: int) -> str:
    return (
        f'<circle cx="50" cy="50" r="{48 - 8 * fade}" fill="{colour}" fill-opacity="{1 - 0.13 * fade:.2f}"/>'
    )


class Sparks:
    def __init__(self) -> None:
        self.alive: list[Spark] = []
        self._time = 0.0
        self._chance = Random(11)  # seeded, so the same ticks give the same picture

    def update(self) -> None:
        self._time += TICK
        if self.alive:
            self.alive = [spark for spark in self.alive if self._time - spark.born < spark.life]

    def burst(
        self, place: Point, colours: Sequence[str], count: int, speed: float, life: float, fall: float = 0
    ) -> None:
        chance = self._chance
        for _ in range(min(count, MOST_SPARKS - len(self.alive))):
            angle, pace = chance.uniform(0, math.tau), speed * chance.uniform(0.3, 1)
            motion = math.cos(angle) * pace, math.sin(angle) * pace, fall
            self.alive.append(
                Spark(self._time, life * chance.uniform(0.6, 1), *place, *motion, chance.choice(colours))
            )

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        if canvas.look.reduced_motion or not self.alive:
            return
        now, cell, width = self._time + canvas.lag, grid.size * canvas.scale, min(grid.size * 0.22, 18)
        drops = {
            colour: [canvas.shape(_drop(colour, fade), width) for fade in range(_FADES + 1)]
            for colour in {spark.colour for spark in self.alive}
        }
        left, bottom = ((side - width / 2) * canvas.scale for side in grid.point((0, 0)))
        blits = []
        for born, life, x, y, dx, dy, fall, colour in self.alive:
            age = now - born
            flown = age / (1 + 2 * age)  # the air slows it
            at = left + (x + dx * flown) * cell, bottom - (y + dy * flown - fall * age * age) * cell
            blits.append((drops[colour][int(_FADES * age / life)], at))
        canvas.surface.fblits(blits)
