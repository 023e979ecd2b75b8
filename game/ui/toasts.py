"""Short notifications over any screen, one at a time, on a sign along the top edge or in a margin."""

import math

from pygame import FRect

from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.palette import WHITE
from game.ui.text import BODY, SMALL, height_of, measure, paragraph
from game.ui.widgets import draw_hanging_sign

_STYLE, _NARROW = BODY.tinted(WHITE), SMALL.tinted(WHITE)
_WIDEST, _TALLEST = 760, 520


class Toasts:
    def __init__(self) -> None:
        self._queue: list[tuple[str, bool]] = []
        self._age = 0.0

    def add(self, text: str, *, vital: bool = False) -> None:
        """A new message replaces older ones, except those that are `vital`."""
        shown = self._queue[:1]
        self._queue = [*(toast for toast in self._queue if toast[1]), (text, vital)]
        if self._queue[:1] != shown:
            self._age = 0

    def update(self) -> None:
        if self._queue:
            self._age += TICK
            if self._age > min(12, 1.5 + len(self._queue[0][0]) / 18):  # a slow reader's pace
                del self._queue[0]
                self._age = 0

    def draw(self, canvas: Canvas, margin: FRect | None = None) -> None:
        """A message that fits in the screen's `margin` is shown there."""
        if not self._queue:
            return
        text = self._queue[0][0]
        if margin and (height := height_of(canvas, text, _NARROW, margin.w)) <= margin.h:
            canvas.panel(margin.move_to(h=height).inflate(24, 32))
            paragraph(canvas, text, margin, _NARROW, centred=True)
            return
        width = min(_WIDEST, measure(canvas, text, _STYLE) + 8)
        height = min(_TALLEST, height_of(canvas, text, _STYLE, width))
        box = FRect(canvas.page.centerx - width / 2, 54, width, height)
        if canvas.ambient_time:
            box.move_ip(3 * math.sin(canvas.ambient_time * 2), -60 * (1 - overshoot(self._age * 3)))
        draw_hanging_sign(canvas, box.inflate(96, 56))
        paragraph(canvas, text, box, _STYLE, centred=True)
