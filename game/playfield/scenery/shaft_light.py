"""The ambient light in the shaft: moving beams, and particles that rise through them."""

from __future__ import annotations

import math

from game.playfield.board.camera import Camera
from game.playfield.scenery.props import scatter
from game.ui.canvas import Canvas
from game.ui.easing import Point

_BEAMS = ((0.1, 2.6, 14), (0.5, 1.9, 22))  # place across the field, width in cells, seconds a swing


def draw_shaft_light(canvas: Canvas, camera: Camera, colour: str) -> None:
    """The beams fall from the top of whatever part of the field shows."""
    inner, size, time = camera.inner, camera.size, canvas.ambient_time
    top = max(inner.top, camera.seen.top)
    with canvas.clipped(inner):
        for across, width, period in _BEAMS:
            x = inner.left + inner.w * (across + 0.05 * math.sin(math.tau * time / period + width))
            _shine(canvas, "beam", (x, top), width * size, colour)
        for index in range(camera.frame.rows):
            across, down, pace = scatter(index)
            x = inner.left + inner.w * across + size * 0.25 * math.sin(time * 0.5 + index)
            y = inner.top + (down * inner.h - time * size * (0.06 + 0.12 * pace)) % inner.h
            twinkle = round(3 * math.sin(time * (0.7 + pace) + index))
            _shine(canvas, "mote", (x, y), size * (0.09 + 0.015 * twinkle), colour)


def _shine(canvas: Canvas, name: str, corner: Point, width: float, colour: str) -> None:
    """Add a white picture as light of a colour. Blended over the deep field instead, it would look grey."""
    key = name, canvas.px(width), colour
    sprite = canvas.cached(key, lambda: canvas.picture(f"places/{name}", width).as_light(colour))
    canvas.blit(sprite, (corner[0] * canvas.scale, corner[1] * canvas.scale), additive=True)
