"""The bubble on its way along a trail."""

from __future__ import annotations

import math

from game.modes.journey.views.map.stop_positions import BUBBLE_SIZE, HOVER, MapSpot
from game.modes.journey.views.map.trail import Trail
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.bubble_trail import BubbleTrail
from game.ui.canvas import Canvas
from game.ui.easing import Point, approach, between, clamp

_QUICK, _SLOW = 0.16, 0.055
_PAUSE = 30  # ticks


class Traveller:
    def __init__(self, trail: Trail, distance: float) -> None:
        self.distance = distance
        self._trail = trail
        # It chases a point that chases the goal, so it eases out as well as in, even if the goal changes.
        self._lead = distance
        self._rate = _QUICK
        self._wait = 0
        self._goal: MapSpot | None = None
        self._aside: Point = (0, 0)  # from the trail, on a branch
        self._perch: Point = (0, -HOVER)
        self._bubble_trail = BubbleTrail()

    @property
    def place(self) -> Point:
        """The point of the map that it floats over."""
        x, y = self._trail.point(self.distance)
        return x + self._aside[0], y + self._aside[1]

    def stand_on(self, spot: MapSpot) -> None:
        x, y = self._trail.point(spot.distance)
        self.distance = self._lead = spot.distance
        self._aside, self._perch = (spot.point[0] - x, spot.point[1] - y), spot.perch

    def slow_first_move(self) -> None:
        """Slow down the first move, so that it can be followed."""
        self._rate, self._wait = _SLOW, _PAUSE

    def update(self, goal: MapSpot, *, at_once: bool) -> None:
        if self._goal not in (None, goal):
            self._rate, self._wait = _QUICK, 0
        self._goal = goal
        before, (x, y) = self.place, self._trail.point(goal.distance)
        aside = goal.point[0] - x, goal.point[1] - y
        if at_once:
            self.stand_on(goal)
        elif self._wait:
            self._wait -= 1
        else:
            self._lead = approach(self._lead, goal.distance, self._rate)
            self.distance = approach(self.distance, self._lead, self._rate)
            across, down = aside if abs(self.distance - goal.distance) < BUBBLE_SIZE else (0, 0)
            self._aside = approach(self._aside[0], across, _QUICK), approach(self._aside[1], down, _QUICK)
            self._perch = between(self._perch, goal.perch, self._rate)
        (x, y), (right, down) = self.place, self._perch
        self._bubble_trail.update((x + right, y + down) if math.dist(before, (x, y)) > 2 else None, chain=1)

    def centre(self, canvas: Canvas) -> Point:
        x, y = canvas.on_page(self.place)
        return x + self._perch[0], y + self._perch[1]

    def draw(self, canvas: Canvas, *, welcome: bool) -> None:
        """`welcome` says whether the stop that it is bound for is open."""
        (x, y), (next_x, next_y) = self.place, self._trail.point(self._lead)
        gaze = round(clamp((next_x - x) / 12, -1, 1)), round(clamp((next_y - y) / 12, -1, 1))
        stretch = 0.12 * clamp((abs(next_x - x) - abs(next_y - y)) / 80, -1, 1)
        if self._wait and not canvas.look.reduced_motion:
            mood = Mood.CHEERING
        else:
            mood = Mood.THRILLED if welcome else Mood.WONDERING
        self._bubble_trail.draw(canvas, canvas.on_page, BUBBLE_SIZE * 0.8)
        draw_bubble(canvas, self.centre(canvas), BUBBLE_SIZE, mood, gaze, (1 + stretch, 1 - stretch))
