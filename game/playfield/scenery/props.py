"""The living things of a place. Positions are those of its 1920 × 1400 backdrop, and speeds are per second.

A picture is named from `assets/pictures/places/`, such as "fans/kite".
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Protocol

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.easing import Point, between, clamp
from game.ui.sprite import Sprite

BACKDROP_WIDTH, BACKDROP_HEIGHT = 1920, 1400


@dataclass(frozen=True, slots=True)
class Outdoors:
    """Where the backdrop lies on the canvas in this frame, and how the air blows across it."""

    canvas: Canvas
    viewport: FRect
    corner: Point
    zoom: float
    wind: float  # from -1, blowing left, to 1
    hidden: FRect  # what a tower will cover

    def point(self, x: float, y: float) -> Point:
        return self.corner[0] + x * self.zoom, self.corner[1] + y * self.zoom

    def sprite(self, picture: str, width: float) -> Sprite:
        return self.canvas.picture(f"places/{picture}", width * self.zoom)

    def put(
        self,
        picture: str,
        x: float,
        y: float,
        width: float,
        angle: float = 0,
        step: int = 1,
        alpha: float = 1,
    ) -> None:
        if self.shows(x, y, width):
            self.canvas.put(self.sprite(picture, width), self.point(x, y), alpha, (1, 1), angle, step, True)

    def shows(self, x: float, y: float, reach: float) -> bool:
        (left, top), zoom = self.corner, self.zoom
        box = left + (x - reach) * zoom, top + (y - reach) * zoom, 2 * reach * zoom, 2 * reach * zoom
        return self.viewport.colliderect(box) and not self.hidden.contains(box)


class Prop(Protocol):
    def draw(self, view: Outdoors) -> None: ...


def _wave(view: Outdoors, period: float, phase: float) -> float:
    return math.sin(math.tau * view.canvas.ambient_time / period + phase)


@dataclass(frozen=True, slots=True)
class Drifter:
    """Crosses the sky and comes round again. With `frames`, it flaps through "picture-0" and onwards."""

    picture: str
    x: float
    y: float
    width: float
    speed: float
    bob: float = 0
    frames: int = 0

    def draw(self, view: Outdoors) -> None:
        time = view.canvas.ambient_time
        x = (self.x + self.width + self.speed * time) % (BACKDROP_WIDTH + 2 * self.width) - self.width
        picture = f"{self.picture}-{int(time * 7 + self.x) % self.frames}" if self.frames else self.picture
        view.put(picture, x, self.y + self.bob * _wave(view, 7, self.x), self.width)


@dataclass(frozen=True, slots=True)
class Rotor:
    """Turns clockwise, and looks the same again after each of its `arms`."""

    picture: str
    x: float
    y: float
    width: float
    speed: float = 30  # degrees
    arms: int = 4

    def draw(self, view: Outdoors) -> None:
        if view.shows(self.x, self.y, self.width / 2):
            angle = (self.x + self.speed * view.canvas.ambient_time) % (360 / self.arms)
            view.put(self.picture, self.x, self.y, self.width, angle, 3 if self.width > 180 else 2)


@dataclass(frozen=True, slots=True)
class Bobber:
    """Hovers about one spot, rocking by `tilt` degrees, and is pushed `lean` aside by the air."""

    picture: str
    x: float
    y: float
    width: float
    rise: float = 10
    period: float = 6
    swing: float = 0
    tilt: float = 0
    lean: float = 0

    def draw(self, view: Outdoors) -> None:
        across = _wave(view, self.period * 1.6, self.y)
        x = self.x + self.swing * across + self.lean * view.wind
        y = self.y + self.rise * _wave(view, self.period, self.x)
        view.put(self.picture, x, y, self.width, self.tilt * across)


@dataclass(frozen=True, slots=True)
class Pulser:
    """Fades down to `low` and back. Fading is slow to draw, so keep it small."""

    picture: str
    x: float
    y: float
    width: float
    period: float = 3
    low: float = 0.3

    def draw(self, view: Outdoors) -> None:
        strength = (1 + _wave(view, self.period, self.x + self.y)) / 2
        view.put(self.picture, self.x, self.y, self.width, alpha=self.low + (1 - self.low) * strength)


@dataclass(frozen=True, slots=True)
class Cascade:
    """A picture that tiles vertically, running down a box."""

    picture: str
    left: float
    top: float
    width: float
    height: float
    speed: float = 160

    def draw(self, view: Outdoors) -> None:
        canvas = view.canvas
        sprite = view.sprite(self.picture, self.width)
        box = FRect(view.point(self.left, self.top), (self.width * view.zoom, self.height * view.zoom))
        if view.hidden.contains(box):
            return
        fallen = canvas.px(self.speed * view.zoom * canvas.ambient_time) % sprite.height
        with canvas.clipped(box):
            for y in range(canvas.px(box.top) + fallen - sprite.height, canvas.px(box.bottom), sprite.height):
                canvas.blit(sprite, (canvas.px(box.left), y))


@dataclass(frozen=True, slots=True)
class Weather:
    """Particles that appear anywhere between `top` and `bottom`, travel for `life` seconds, and fade."""

    pictures: tuple[str, ...]
    count: int
    width: float
    velocity: Point
    blown: float = 50  # the speed that a side wind adds
    flutter: float = 14
    spin: float = 0  # degrees
    life: float = 7
    top: float = 0
    bottom: float = BACKDROP_HEIGHT

    def draw(self, view: Outdoors) -> None:
        for index in range(self.count):
            across, down, phase = scatter(index + self.count)
            lives, share = divmod(view.canvas.ambient_time / self.life + phase, 1)
            nearness = (0.6, 0.8, 1)[index % 3]
            travel = (share - 0.5) * self.life * nearness
            x = (across + lives * 0.618) % 1 * BACKDROP_WIDTH + self.flutter * _wave(view, 3, index)
            x += (self.velocity[0] + self.blown * view.wind) * travel
            y = self.top + (down + lives * 0.382) % 1 * (self.bottom - self.top) + self.velocity[1] * travel
            angle = self.spin * (travel + index)
            picture = self.pictures[index // 3 % len(self.pictures)]
            view.put(picture, x, y, self.width * nearness, angle, 20, clamp(6 * min(share, 1 - share)))


@dataclass(frozen=True, slots=True)
class Bunting:
    """Flags that swing round with the air. Each hangs from the middle of its picture; the cord is painted."""

    pictures: tuple[str, ...]
    start: Point
    end: Point
    sag: float
    count: int
    width: float = 100

    def at(self, share: float) -> Point:
        """Return a point of the cord."""
        x, y = between(self.start, self.end, share)
        return x, y + 4 * self.sag * share * (1 - share)

    def draw(self, view: Outdoors) -> None:
        for index, (picture, x, y, slope) in enumerate(_flags(self)):
            angle = slope * 0.7 - 36 * view.wind + 8 * _wave(view, 1.9, -index * 0.9)
            view.put(picture, x, y, self.width, angle, 3)


@cache
def _flags(bunting: Bunting) -> list[tuple[str, float, float, float]]:
    """Return each flag's picture, its place, and the cord's slope there."""
    flags = []
    for index in range(bunting.count):
        share = (index + 0.5) / bunting.count
        (x0, y0), (x1, y1) = bunting.at(share - 0.01), bunting.at(share + 0.01)
        slope = math.degrees(math.atan((y1 - y0) / (x1 - x0)))
        flags.append((bunting.pictures[index % len(bunting.pictures)], *bunting.at(share), slope))
    return flags


@dataclass(frozen=True, slots=True)
class CapSails:
    """A picture with four arms, which turns on both of the tower's caps. Lengths are in cells."""

    picture: str
    width: float
    height: float  # of the hub, over the ceiling row


@dataclass(frozen=True, slots=True)
class Place:
    props: tuple[Prop, ...]  # farthest first
    light: str = "#ffd888"  # of the beams and motes in the shaft
    cap_sails: CapSails | None = None


@cache
def scatter(seed: int) -> tuple[float, float, float]:
    """Return three numbers from 0 to 1 that are always the same for a seed."""
    random = Random(seed)
    return random.random(), random.random(), random.random()
