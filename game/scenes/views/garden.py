"""The table in its garden, and how things arrive on it."""

from __future__ import annotations

import math

from game.ui.canvas import Canvas
from game.ui.easing import Point, overshoot
from game.ui.palette import NIGHT
from game.ui.pictures import Picture, picture_size, pictures_matching, small_pictures
from game.ui.widgets import wobble

_SOAP_BUBBLES = ((0.0, 54), (0.21, 34), (0.47, 66), (0.58, 30), (0.8, 44))  # head start, size
_ARRIVAL, _STAGGER = 0.3, 0.035  # seconds


def garden_pictures(canvas: Canvas) -> list[Picture]:
    """Return the garden, and the things that stand on most tables."""
    things = [*small_pictures("table"), *pictures_matching("table/teapot", "table/biscuits", "hud/dish-*")]
    return things if canvas.look.high_contrast else [Picture("table/garden", _garden_width(canvas)), *things]


def _garden_width(canvas: Canvas) -> float:
    width, height = picture_size("table/garden")
    return width * max(1, canvas.area.w / width, canvas.area.h / height)


def draw_garden(canvas: Canvas) -> None:
    area, time = canvas.area, canvas.ambient_time
    if canvas.look.high_contrast:
        canvas.fill(NIGHT)
        return
    canvas.put(canvas.picture("table/garden", _garden_width(canvas)), area.center)
    for start, size in _SOAP_BUBBLES:
        x = (start + time / (110 - size)) % 1 * (area.w + 200) - 100
        y = canvas.page.y + 90 + 46 * math.sin(time * 0.6 + size)
        canvas.put(canvas.picture("pieces/film", size * 1.3), (x, y), moving=True)
    for home, phase in ((1250, 0), (1760, 2)):
        flutter = time + phase
        spot = home + 130 * math.sin(flutter * 0.45), 150 + 26 * math.sin(flutter * 1.7)
        wings = 0.7 + 0.3 * math.cos(time * 15 + phase)
        canvas.put(canvas.picture("table/butterfly", 64), canvas.on_page(spot), zoom=(wings, 1))


def arrived(canvas: Canvas, seconds: float, place: int = 0) -> float:
    """Return the scale of an object as it appears, delayed by `place` earlier objects."""
    if canvas.look.reduced_motion:
        return 1
    return max(0, overshoot((seconds - place * _STAGGER) / _ARRIVAL))


def jolted(canvas: Canvas, seconds: float, size: float = 1) -> Point:
    """Return the zoom of an object as it springs after a change."""
    squash = 0.16 * wobble(canvas, seconds)
    return size * (1 + squash), size * (1 - squash)
