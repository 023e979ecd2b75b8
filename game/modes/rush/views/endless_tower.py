"""One tower above another, each in a place of its own with cloud between, and the camera that climbs them."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.engine.board import Frame
from game.engine.dealing import ROWS
from game.engine.rush.state import RunPhase
from game.modes.rush.views.interpolation import BubbleInterpolator
from game.playfield.board.bubble import bubble_pictures
from game.playfield.board.camera import Camera, place_of
from game.playfield.scenery.themes import THEMES, Theme
from game.playfield.surroundings import place_pictures
from game.timing import TICK
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.easing import Point, between, clamp, smooth
from game.ui.pictures import Picture

CELL = 76
STOREY = ROWS + 8  # rows from one tower's floor to the next one's
_HALF_SPAN = DESIGN_SIZE[1] / CELL / 2
_LOWEST, _HIGHEST = _HALF_SPAN - 1, ROWS + 0.6 - _HALF_SPAN
_LOOK_AHEAD = 4.2  # rows from the bubble up to the middle of the screen
_CURSOR_REACH = _HALF_SPAN - 0.7
_EARTH = 2.6  # rows of ground under a tower, down to the middle of the clouds
_CLOUD = 520


def theme_at(number: int) -> Theme:
    return list(THEMES.values())[number % len(THEMES)]


class RushCamera:
    """Heights are in rows of the shaft in play, and say what is in the middle of the screen."""

    def __init__(self, glide: BubbleInterpolator) -> None:
        self._glide = glide
        self._number = glide.run.number
        self._height = self._before = self._left_at = self._goal()

    def _goal(self) -> float:
        return clamp(self._glide.place()[1] + _LOOK_AHEAD, _LOWEST, _HIGHEST)

    def update(self, cursor_rows: Sequence[float]) -> None:
        glide = self._glide
        if glide.run.number != self._number:
            self._number, self._height = glide.run.number, self._height - STOREY
        self._before = self._height
        if glide.run.phase is RunPhase.CLIMBING and glide.ended:
            self._height = self._left_at + (STOREY + _LOWEST - self._left_at) * smooth(glide.climbed(TICK))
            return
        self._height += (self._goal() - self._height) * 0.07
        if cursor_rows:
            self._height = clamp(
                self._height, max(cursor_rows) - _CURSOR_REACH, min(cursor_rows) + _CURSOR_REACH
            )
        self._left_at = self._height

    def camera(
        self, canvas: Canvas, frame: Frame, viewport: FRect, storeys_up: int = 0, shake: float = 0
    ) -> Camera:
        height = self._before + (self._height - self._before) * canvas.lag / TICK - STOREY * storeys_up
        middle = viewport.centerx + shake, viewport.centery
        place, moving = ((frame.columns - 1) / 2, height), abs(self._height - self._before) > 1e-4
        return Camera.looking_at(canvas, frame, viewport, CELL, place, middle, moving=moving)


def between_towers(glide: BubbleInterpolator, lower: Camera, upper: Camera, lag: float) -> Point:
    """Return where the bubble is on its way from one exit to the next doorstep."""
    start = lower.centre(lower.frame.exit)
    end = upper.point(place_of(upper.frame.doorstep(upper.frame.entrance)))
    share = glide.climbed(lag)
    return between(start, end, smooth(share * 1.6))[0], between(start, end, (share + smooth(share)) / 2)[1]


def cloud_line(camera: Camera) -> float:
    return camera.box.bottom + _EARTH * camera.size


def storey_pictures(canvas: Canvas, camera: Camera, number: int) -> list[Picture]:
    """Return all that the screen of a shaft needs, so that preloading it leaves nothing to wait for."""
    place = place_pictures(canvas, camera, theme_at(number))
    return [*place, *bubble_pictures(canvas), Picture("title/cloud", _CLOUD), Picture("title/stopwatch")]


def draw_cloud_bank(canvas: Canvas, viewport: FRect, y: float) -> None:
    if canvas.look.high_contrast or not viewport.top - _CLOUD < y < viewport.bottom + _CLOUD / 2:
        return
    cloud, step = canvas.picture("title/cloud", _CLOUD), _CLOUD * 0.46
    for row, down in enumerate((-26, 40)):
        for at in range(-1, math.ceil(viewport.w / step) + 1):
            drift = 14 * math.sin(canvas.ambient_time * 0.8 + at * 1.7 + row)
            canvas.put(
                cloud, (viewport.x + (at + row / 2) * step + drift, y + down + 16 * math.sin(at * 2.4))
            )
