"""Short-lived particles: trails, dust, droplets and confetti."""

from __future__ import annotations

import math
from functools import cache
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.view.board.camera import Camera

_FADES = 8  # a spark shrinks in this many cached steps
_SIZES = (1, 0.65)


class Burst(NamedTuple):
    """Sparks that set out together, so that a frame works out their age and fall once for all of them.

    Places and speeds are in cells, which lets them survive a resize.
    """

    born: float
    life: float
    place: Point
    fall: float
    colours: tuple[str, ...]
    sparks: list[tuple[int, float, float]]  # which colour and size, and the speed across and up


@cache
def _drop(colour: str, size: float, fade: int) -> str:
    left = 1 - (fade / (_FADES + 0.5)) ** 2
    return (
        f'<circle cx="50" cy="50" r="{48 * size * left:.0f}" fill="{colour}" '
        f'opacity="{0.4 + 0.6 * left:.2f}"/>'
    )


class Particles:
    def __init__(self) -> None:
        self._bursts: list[Burst] = []
        self._time = 0.0
        self._random = Random(11)  # seeded, so the same ticks give the same picture

    def __len__(self) -> int:
        return sum(len(burst.sparks) for burst in self._bursts)

    def update(self) -> None:
        self._time += TICK
        self._bursts = [burst for burst in self._bursts if self._time - burst.born < burst.life]

    def burst(
        self, place: Point, colours: tuple[str, ...], count: int, speed: float, life: float, fall: float = 0
    ) -> None:
        random, sparks = self._random, []
        for _ in range(count):
            angle, pace = random.uniform(0, math.tau), speed * random.uniform(0.2, 1)
            kind = random.randrange(len(colours) * len(_SIZES))
            sparks.append((kind, math.cos(angle) * pace, math.sin(angle) * pace))
        self._bursts.append(Burst(self._time, life, place, fall, colours, sparks))

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if canvas.look.reduced_motion:
            return
        cell, width = camera.size * canvas.scale, min(camera.size * 0.24, 20)
        drops: dict[tuple[tuple[str, ...], int], list[Surface]] = {}
        for born, life, place, fall, colours, sparks in self._bursts:
            age = self._time + canvas.lag - born
            fade = min(_FADES, int(_FADES * age / life))
            if (colours, fade) not in drops:
                bodies = (_drop(colour, size, fade) for colour in colours for size in _SIZES)
                drops[colours, fade] = [canvas.shape(body, width) for body in bodies]
            kinds, flown = drops[colours, fade], cell * age / (1 + 2 * age)  # the air slows them
            x, y = camera.point((place[0], place[1] - fall * age * age))
            x, y = (x - width / 2) * canvas.scale, (y - width / 2) * canvas.scale
            canvas.surface.fblits(
                [(kinds[kind], (x + dx * flown, y - dy * flown)) for kind, dx, dy in sparks]
            )
