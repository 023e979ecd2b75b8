"""What a bubble leaves behind it: a rainbow when it flies, and rings when it pops."""

from __future__ import annotations

from collections import deque

from game.ui.canvas import Canvas
from game.ui.easing import Point, overshoot, slowing
from game.ui.vector import halo
from game.view.board.camera import Camera
from game.view.board.pieces import piece

_RAINBOW = ("#8dffe6", "#6fd8ff", "#b57bff", "#ff7fd0", "#ffe45c")
_TRAIL_TICKS = 26
_RING = '<circle cx="50" cy="50" r="46" fill="none" stroke="{}" stroke-width="{}"/>'


class RainbowTrail:
    """It grows wider as a chain builds."""

    def __init__(self) -> None:
        self._ticks = 0
        self._glows: deque[tuple[int, Point, int]] = deque(maxlen=_TRAIL_TICKS)  # tick, place and chain

    def update(self, place: Point | None, chain: int) -> None:
        """Advance one tick. `place` is where the bubble is, if it is flying."""
        self._ticks += 1
        if place:
            self._glows.append((self._ticks, place, chain))

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for tick, place, chain in () if canvas.look.reduced_motion else self._glows:
            if (left := 1 - (self._ticks - tick) / _TRAIL_TICKS) > 0:
                width = round(left * (4 + min(chain, 4))) / 6 + 0.2
                glow = halo(50, 50, 50, _RAINBOW[tick // 4 % len(_RAINBOW)], 0.75)
                canvas.put(canvas.shape(glow, camera.size * width), camera.point(place))


def draw_burst(canvas: Canvas, centre: Point, size: float, share: float) -> None:
    """Draw a pop, of which this `share` has gone."""
    for at, colour in enumerate(_RAINBOW[1:4] if share < 1 and canvas.sway else ()):
        spread = round(20 * slowing(share * 1.2 - 0.1 * at)) / 20
        ring = _RING.format(colour, round(6 * (1 - spread), 1))
        canvas.put(canvas.shape(ring, size * (1 + 2.6 * spread)), centre)
    grown = overshoot(share * 2.5)
    canvas.put(piece(canvas, "burst", size * 1.2), centre, zoom=(grown, grown))
