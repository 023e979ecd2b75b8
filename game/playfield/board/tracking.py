"""Camera tracking: keeps cells large enough to read, and scrolls a shaft that does not fit."""

from __future__ import annotations

import math

from pygame import FRect

from game.engine.board import Frame
from game.engine.grid import Cell, row_of
from game.playfield.board.camera import Camera
from game.timing import TICK
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.easing import approach, clamp, smooth

SMALLEST_CELL, _SCROLLING_CELL, _LARGEST_CELL = 80, 86, 112
_TOWER_WIDTH = 1060  # with its walls, which are 2.4 cells wider than the board; the HUD has the rest
_BELOW, _ABOVE = 0.5, 1.0  # cells of ground and of roof that show at the two ends
_CROPPED_FLOOR = 0.7  # cells of it that the whole view gives up, for a larger field
_SKY = 2.2  # cells more that a win shows
_CURSOR_REACH = 3.6  # rows that a cursor may stray from the middle
_SLACK = 1.9
_BUBBLE_BELOW = 1.0, 3.2  # rows below the middle that the bubble is kept, so that its way ahead shows
_SWEEP_HOLD, _SWEEP = 0.6, 1.5  # seconds
_ZOOM = 0.4  # seconds


def scrolls(frame: Frame) -> bool:
    return (frame.rows + 0.5) * SMALLEST_CELL > DESIGN_SIZE[1]


class Tracking:
    """Heights are in rows, and say what is in the middle of the screen."""

    def __init__(self, frame: Frame, bubble: Cell, *, whole: bool = False, sweep: bool = False) -> None:
        self._frame = frame
        self.whole = whole
        self._goal = self._within_shaft(row_of(bubble) + _BUBBLE_BELOW[1])
        self._swept = 0.0 if sweep and self.scrolling else None
        self._height = self._before = self._within_shaft(math.inf) if self.sweeping else self._goal
        self._speed = 0.0
        self._slack = math.inf  # how far behind its goal it may fall
        self._bubble, self._cursor = row_of(bubble), -1
        self._sky = self._sky_before = 0.0
        self._zoom_left = 0.0  # seconds

    @property
    def scrolling(self) -> bool:
        return scrolls(self._frame) and not self.whole

    @property
    def sweeping(self) -> bool:
        return self._swept is not None

    @property
    def moving(self) -> bool:
        return self._height != self._before or self.sweeping

    def show_whole(self, whole: bool) -> None:
        if whole != self.whole:
            self._zoom_left = _ZOOM - self._zoom_left
        self.whole, self._swept = whole, None
        self._height = self._before = self._goal

    def end_sweep(self) -> None:
        self._swept = None

    def scroll_by(self, rows: float) -> None:
        self.scroll_to(self._goal + rows)

    def scroll_to(self, row: float) -> None:
        self._goal, self._swept, self._slack = self._within_shaft(row), None, math.inf

    def hold(self) -> None:
        """Stop where it is, since the mouse has come on to the board."""
        if not self.sweeping:
            self._goal, self._speed = self._height, 0

    def follow(self, bubble: Cell, cursor: Cell | None) -> None:
        """Keep in view whichever of the two has moved, and the cursor if both cannot be."""
        moved = row_of(bubble) != self._bubble
        if moved:
            self._bubble = row = row_of(bubble)
            self.scroll_to(clamp(self._goal, row + _BUBBLE_BELOW[0], row + _BUBBLE_BELOW[1]))
        if cursor is None:
            self._cursor = -1
        elif moved or row_of(cursor) != self._cursor:
            self._cursor = row = row_of(cursor)
            self._goal = self._within_shaft(clamp(self._goal, row - _CURSOR_REACH, row + _CURSOR_REACH))
            # A held key must not outrun it, but a jump across the shaft is still a glide.
            self._slack = _SLACK if abs(self._goal - self._height) <= _SLACK + 1 else math.inf

    def update(self, *, won: bool = False, cuts: bool = False) -> None:
        """Advance one tick. With `cuts` it jumps, for the reduced motion setting."""
        self._before, self._sky_before = self._height, self._sky
        self._zoom_left = 0 if cuts else max(0, self._zoom_left - TICK)
        self._sky = 0 if cuts else approach(self._sky, _SKY * won, 0.05)
        if cuts:
            self._height = self._before = self._goal
            self._swept = None
        elif self._swept is not None:
            self._swept += TICK
            share, top = (self._swept - _SWEEP_HOLD) / _SWEEP, self._within_shaft(math.inf)
            self._height = top + (self._goal - top) * smooth(share)
            self._swept = None if share >= 1 else self._swept
        elif abs(self._goal - self._height) < 0.005:
            self._height, self._speed = self._goal, 0
        else:  # a critically damped spring, so that it eases both in and out
            self._speed += 0.04 * (self._goal - self._height) - 0.36 * self._speed
            self._height = clamp(
                self._height + self._speed, self._goal - self._slack, self._goal + self._slack
            )

    def camera(self, canvas: Canvas, viewport: FRect, shake: float = 0) -> Camera:
        """A graphics card zooms from one view to the other, where Surfaces cut."""
        camera = self.view(canvas, viewport, self.whole, shake)
        if canvas.smooth and self._zoom_left > canvas.lag:
            share = smooth(1 - (self._zoom_left - canvas.lag) / _ZOOM)
            return camera.zooming_from(self.view(canvas, viewport, not self.whole, shake), share)
        return camera

    def view(self, canvas: Canvas, viewport: FRect, whole: bool, shake: float = 0) -> Camera:
        frame, share = self._frame, canvas.lag / TICK
        size = self._cell_size(viewport.h, whole)
        span = viewport.h / size
        if whole and scrolls(frame) and span < frame.rows:  # the ceiling shows, and not all the floor
            height = frame.rows - 0.5 - span / 2
        elif span >= frame.rows:  # most of what is to spare goes to the sky
            height = span / 2 - 0.5 - min(1.2, (span - frame.rows) * 0.35)
        else:
            height = self._within_shaft(self._before + (self._height - self._before) * share, span)
        sky = self._sky_before + (self._sky - self._sky_before) * share
        above = height + span / 2 + 0.5 - frame.rows
        height += sky * clamp(1 - (above - _ABOVE) / _SKY)
        return Camera.looking_at(
            canvas,
            frame,
            viewport,
            size,
            ((frame.columns - 1) / 2, height),
            (viewport.centerx + shake, viewport.centery),
            moving=(self.moving and not whole) or abs(self._sky - self._sky_before) > 1e-4,
        )

    def _cell_size(self, height: float, whole: bool) -> float:
        frame = self._frame
        widest = min(_LARGEST_CELL, _TOWER_WIDTH / (frame.columns + 2.4))
        if not scrolls(frame):
            return min(widest, max(SMALLEST_CELL, height / (frame.rows + 1.5)))
        cropped = _CROPPED_FLOOR if row_of(frame.exit) else 0
        return min(widest, height / (frame.rows - cropped) if whole else _SCROLLING_CELL)

    def _within_shaft(self, height: float, span: float = DESIGN_SIZE[1] / _SCROLLING_CELL) -> float:
        lowest = span / 2 - 0.5 - _BELOW
        return clamp(height, lowest, self._frame.rows - 0.5 + _ABOVE - span / 2)


def climb(camera: Camera) -> float:
    """Return how far the ground has been left behind: 0 with it in view, and 1 atop the tallest shaft."""
    box = camera.shown or camera.box
    below = box.bottom - camera.viewport.bottom + _BELOW * box.h / camera.frame.rows
    return clamp(below / (8 * _SCROLLING_CELL))
