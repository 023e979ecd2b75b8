"""The still parts of a busy screen, painted once and copied into every frame.

Blending hundreds of sprites costs several times what one opaque copy does, and between two presses
most of the play screen does not change.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.language import current_language
from game.ui.canvas import Canvas, DrawnText, Hotspot
from game.view.scenery.backdrop import draw_scenery
from game.view.scenery.themes import Theme


class Strip(NamedTuple):
    """An upright slice of the screen. `key` must hold everything that `paint` depends on."""

    right: float
    key: object
    paint: Callable[[], None]


class _Painted(NamedTuple):
    key: object
    written: list[DrawnText]
    hotspots: list[Hotspot]


class StillStrips:
    def __init__(self) -> None:
        self._surface = Surface((0, 0))
        self._painted: dict[int, _Painted] = {}

    def draw(self, canvas: Canvas, theme: Theme, *strips: Strip) -> None:
        """Begin a frame with the strips, from left to right. Only those whose keys changed are painted."""
        frame = canvas.surface
        if self._surface.size != canvas.pixels:
            self._surface = Surface(canvas.pixels).convert()
        canvas.surface, left = self._surface, 0
        for at, strip in enumerate(strips):
            box = Rect(left, 0, canvas.px(strip.right) - left, canvas.pixels[1])
            left = box.right
            key = strip.key, box, canvas.pixels, canvas.look, theme, current_language()
            if at not in self._painted or self._painted[at].key != key:
                canvas.forget_layout()
                self._surface.set_clip(box)
                draw_scenery(canvas, theme)
                strip.paint()
                self._painted[at] = _Painted(key, canvas.written.copy(), canvas.hotspots.copy())
        canvas.surface = frame
        canvas.written = [line for painted in self._painted.values() for line in painted.written]
        canvas.hotspots = [spot for painted in self._painted.values() for spot in painted.hotspots]
        frame.blit(self._surface)
