"""The bubble on its way along a trail."""

from __future__ import annotations

from game.ui.canvas import Canvas
from game.ui.easing import Point, approach, clamp
from game.view.board.bubble import Mood, draw_bubble
from game.view.map.living_map import on_page
from game.view.map.trail import Trail

_SIZE = 116
_HOVER = 98  # above the trail, clear of a stop's number
_BRISK, _STATELY = 0.16, 0.055
_PAUSE = 30  # ticks


class Traveller:
    def __init__(self, trail: Trail, distance: float) -> None:
        self.distance = distance
        self._trail = trail
        # It chases a point that chases the goal, so it eases out as well as in, even if the goal changes.
        self._lure = distance
        self._rate = _BRISK
        self._wait = 0
        self._goal: float | None = None

    @property
    def place(self) -> Point:
        """The point of the trail that it floats over."""
        return self._trail.point(self.distance)

    def set_out_slowly(self) -> None:
        """Make the first journey one to watch."""
        self._rate, self._wait = _STATELY, _PAUSE

    def update(self, goal: float, *, at_once: bool) -> None:
        if self._goal not in (None, goal):
            self._rate, self._wait = _BRISK, 0
        self._goal = goal
        if at_once:
            self.distance = self._lure = goal
        elif self._wait:
            self._wait -= 1
        else:
            self._lure = approach(self._lure, goal, self._rate)
            self.distance = approach(self.distance, self._lure, self._rate)

    def centre(self, canvas: Canvas) -> Point:
        x, y = on_page(canvas, self.place)
        return x, y - _HOVER

    def draw(self, canvas: Canvas, *, welcome: bool) -> None:
        """`welcome` says whether the stop that it is bound for is open."""
        (x, y), (next_x, next_y) = self.place, self._trail.point(self._lure)
        gaze = round(clamp((next_x - x) / 12, -1, 1)), round(clamp((next_y - y) / 12, -1, 1))
        stretch = 0.12 * clamp((abs(next_x - x) - abs(next_y - y)) / 80, -1, 1)
        if self._wait and not canvas.look.reduced_motion:
            mood = Mood.CHEERING
        else:
            mood = Mood.THRILLED if welcome else Mood.WONDERING
        draw_bubble(canvas, self.centre(canvas), _SIZE, mood, gaze, (1 + stretch, 1 - stretch))
