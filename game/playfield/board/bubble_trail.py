"""What the bubble leaves behind it as it flies: a glow, and the flecks of its look."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable

from game.ui.canvas import Canvas, Outfit
from game.ui.easing import Point
from game.ui.sprite import Sprite
from game.ui.vector import halo

RAINBOW = ("#8dffe6", "#6fd8ff", "#b57bff", "#ff7fd0", "#ffe45c")
# The colours of each trail's glow, and how strong it is.
_GLOWS = {
    "rainbow": (RAINBOW, 0.75),
    "confetti": (("#b57bff",), 0.16),
    "blossom": (("#a8f080",), 0.2),
    "melody": (("#2fdcc6",), 0.2),
    "hearts": (("#ff7fd0",), 0.25),
    "frost": (("#6fd8ff", "#ffffff"), 0.3),
    "comet": (("#ffe45c", "#ff9030", "#ff5a40"), 0.9),
    "dice": (("#ffffff",), 0.14),
    "balloons": (("#ffe45c", "#ff7fd0"), 0.18),
    "sweets": (("#ffb0d0", "#8dffe6"), 0.22),
    "lightning": (("#ffe45c", "#6fd8ff"), 0.6),
    "gems": (("#8dffe6", "#b57bff"), 0.3),
    "cogs": (("#ffc860",), 0.18),
}
_GLOW_TICKS, _FLECK_TICKS = 26, 46
_FLECK_EVERY = 3  # ticks
_FLECK_KINDS = 3


def trail_glow(canvas: Canvas, trail: str, number: int, width: float) -> Sprite:
    colours, strength = _GLOWS[trail]
    return canvas.shape(halo(50, 50, 50, colours[number % len(colours)], strength), width)


def trail_fleck(canvas: Canvas, trail: str, number: int, width: float) -> Sprite:
    if trail == Outfit().trail:
        return canvas.picture("pieces/sparkle", width * 0.6)
    return canvas.picture(f"looks/{trail}-{number % _FLECK_KINDS}", width, angle=(number % 2 * 2 - 1) * 14)


class BubbleTrail:
    """It grows wider as a chain builds."""

    def __init__(self) -> None:
        self._ticks = 0
        self._marks: deque[tuple[int, Point, int]] = deque(maxlen=_FLECK_TICKS)  # tick, place and chain

    def update(self, place: Point | None, chain: int) -> None:
        """Advance one tick. `place` is where the bubble is, if it is flying."""
        self._ticks += 1
        if place:
            self._marks.append((self._ticks, place, chain))

    def draw(self, canvas: Canvas, point: Callable[[Point], Point], size: float) -> None:
        """`point` says where a place is on the canvas, and `size` how large the bubble is."""
        if canvas.look.reduced_motion:
            return
        trail = canvas.outfit.trail
        for tick, place, chain in self._marks:
            if (left := 1 - (self._ticks - tick) / _GLOW_TICKS) > 0:
                width = round(left * (4 + min(chain, 4))) / 6 + 0.2
                canvas.put(trail_glow(canvas, trail, tick // 4, size * width), point(place))
        for tick, place, _chain in self._marks:
            number, between = divmod(tick, _FLECK_EVERY)
            if not between and (age := (self._ticks - tick) / _FLECK_TICKS) < 1:
                (x, y), heading, reach = point(place), number * 2.4, size * (0.14 + 0.36 * age)
                width = size * 0.62 * math.ceil(5 * (1 - age * age)) / 5
                centre = x + reach * math.cos(heading), y + reach * math.sin(heading)
                canvas.put(trail_fleck(canvas, trail, number, width), centre)
