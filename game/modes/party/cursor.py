"""A person's cursor. It glides under a stick, steps under a d-pad or keys, and jumps to the mouse."""

from __future__ import annotations

import math

from game.engine.party.hall import Cell, Hall
from game.timing import TICK
from game.ui.easing import Point, approach_point, clamp

_TOP_SPEED = 12  # cells a second
_SLOWEST = 0.22  # of that, at the edge of the dead zone
_FLICK = 0.12  # cells; a glide this long always reaches the next cell
_REPEAT_AFTER, _REPEAT_EVERY = 12, 4  # ticks


class Cursor:
    def __init__(self, hall: Hall, cell: Cell) -> None:
        self._hall = hall
        self.cell = cell  # where a press lands
        self.place: Point = cell  # where it is drawn
        self._glided_from: Cell | None = None
        self._held_ticks = 0

    def go_to(self, cell: Cell) -> None:
        x, y = self._inside(cell)
        self.cell = round(x), round(y)
        self._settle()  # at once, so that the next frame shows it

    def step(self, way: Cell) -> None:
        self._held_ticks = 0
        self.go_to((self.cell[0] + way[0], self.cell[1] + way[1]))

    def tick(self, tilt: Point, held: Cell) -> None:
        """`tilt` is the stick's, and `held` the sum of the directions that are down. Up is positive."""
        if push := math.hypot(*tilt):
            self._glide(tilt, _TOP_SPEED * TICK * (_SLOWEST + (1 - _SLOWEST) * push * push) / push)
            return
        if self._glided_from == self.cell:
            x, y = (
                round(at + math.copysign(0.5 - _FLICK, at - own))
                for at, own in zip(self.place, self.cell, strict=True)
            )
            self.go_to((x, y))
        self._glided_from = None
        self._held_ticks = self._held_ticks + 1 if any(held) else 0
        if self._held_ticks >= _REPEAT_AFTER and self._held_ticks % _REPEAT_EVERY == 0:
            self.go_to((self.cell[0] + held[0], self.cell[1] + held[1]))
        else:
            self._settle()

    def _glide(self, tilt: Point, scale: float) -> None:
        self._glided_from = self._glided_from or self.cell
        x, y = self.place = self._inside((self.place[0] + tilt[0] * scale, self.place[1] + tilt[1] * scale))
        self.cell = round(x), round(y)

    def _settle(self) -> None:
        self.place = approach_point(self.place, self.cell, 0.4)

    def _inside(self, place: Point) -> Point:
        return clamp(place[0], 1, self._hall.width), clamp(place[1], 1, self._hall.height)
