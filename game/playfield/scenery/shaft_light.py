"""The light that lives in the shaft: wandering beams, and motes that rise through them."""

from __future__ import annotations

import math

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from game.playfield.board.camera import Camera
from game.playfield.scenery.props import scatter
from game.ui.canvas import Canvas
from game.ui.easing import Point

_BEAMS = ((0.1, 2.6, 14), (0.5, 1.9, 22))  # place across the field, width in cells, seconds a swing


def draw_shaft_light(canvas: Canvas, camera: Camera, colour: str) -> None:
    """The beams fall from the top of whatever part of the field shows."""
    inner, size, time = camera.inner, camera.size, canvas.ambient_time
    top = max(inner.top, canvas.area.top)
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

    def make() -> Surface:
        picture = canvas.picture(f"places/{name}", width)
        sprite = Surface(picture.size).convert()
        sprite.blit(picture)
        sprite.fill(colour, special_flags=BLEND_RGB_MULT)
        return sprite

    sprite = canvas.sprites.get((name, canvas.px(width), colour), make)
    canvas.surface.blit(sprite, (canvas.px(corner[0]), canvas.px(corner[1])), special_flags=BLEND_RGB_ADD)
