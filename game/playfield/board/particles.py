"""Short-lived particles: dust, droplets, sparkles and confetti."""

from __future__ import annotations

import math
from functools import cache
from random import Random
from typing import NamedTuple

from game.playfield.board.camera import Camera
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.sprite import Sprite

_FADES = 8  # a spark shrinks in this many cached steps
_SIZES = (1, 0.65)
# A kind of particle is a colour, or one of these pictures.
SPARKLE, FILM, DROPLET, STAR = _PICTURES = "sparkle", "film", "droplet", "star"


class Burst(NamedTuple):
    """Particles emitted together, so that a frame computes their age and fall once for all of them.

    Places and speeds are in cells, which lets them survive a resize.
    """

    born: float
    life: float
    place: Point
    fall: float
    kinds: tuple[str, ...]
    sparks: list[tuple[int, float, float]]  # which colour and size, and the speed across and up


@cache
def _scrap(colour: str, turn: int) -> str:
    return f'<rect x="14" y="28" width="72" height="44" fill="{colour}" transform="rotate({turn} 50 50)"/>'


def _sprite(canvas: Canvas, kind: str, width: float, fade: int) -> Sprite:
    width *= 1 - (fade / (_FADES + 0.5)) ** 2
    if kind in _PICTURES:
        return canvas.picture(f"pieces/{kind}", width * (1.3 if kind == DROPLET else 2.4))
    return canvas.shape(_scrap(kind, (sum(kind.encode()) + fade * 50) % 180), width)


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
        self, place: Point, kinds: tuple[str, ...], count: int, speed: float, life: float, fall: float = 0
    ) -> None:
        random, sparks = self._random, []
        for _ in range(count):
            angle, pace = random.uniform(0, math.tau), speed * random.uniform(0.2, 1)
            kind = random.randrange(len(kinds) * len(_SIZES))
            sparks.append((kind, math.cos(angle) * pace, math.sin(angle) * pace))
        self._bursts.append(Burst(self._time, life, place, fall, kinds, sparks))

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if canvas.look.reduced_motion:
            return
        cell, width = camera.size * canvas.scale, min(camera.size * 0.24, 22)
        made: dict[tuple[tuple[str, ...], int], list[tuple[Sprite, float]]] = {}
        for born, life, place, fall, kinds, sparks in self._bursts:
            age = self._time + canvas.lag - born
            fade = min(_FADES, int(_FADES * age / life))
            if (kinds, fade) not in made:
                each = (_sprite(canvas, kind, width * size, fade) for kind in kinds for size in _SIZES)
                made[kinds, fade] = [(sprite, sprite.width / 2) for sprite in each]
            sprites, flown = made[kinds, fade], cell * age / (1 + 2 * age)  # the air slows them
            x, y = (side * canvas.scale for side in camera.point((place[0], place[1] - fall * age * age)))
            canvas.blit_many(
                [
                    (sprite, (x + dx * flown - half, y - dy * flown - half))
                    for kind, dx, dy in sparks
                    for sprite, half in (sprites[kind],)
                ]
            )
