"""Short notifications over any screen, one at a time, on a sign along the top edge or in a margin."""

import math
from queue import SimpleQueue

from pygame import FRect

from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.palette import CREAM, WHITE
from game.ui.text import BODY, SMALL, height_of, measure, paragraph
from game.ui.widgets import draw_hanging_sign

_STYLE, _NARROW = BODY.tinted(WHITE), SMALL.tinted(WHITE)
_WIDEST, _TALLEST = 760, 520
_BESIDE = FRect(0, 32, 440, 0)


class Toasts:
    def __init__(self) -> None:
        self._queue: list[tuple[str, bool]] = []
        self._age = 0.0
        self._posted: SimpleQueue[str] = SimpleQueue()

    def add(self, text: str, *, vital: bool = False) -> None:
        """A new message replaces older ones, except those that are `vital`."""
        shown = self._queue[:1]
        self._queue = [*(toast for toast in self._queue if toast[1]), (text, vital)]
        if self._queue[:1] != shown:
            self._age = 0

    def post(self, text: str) -> None:
        """Add a message from another thread."""
        self._posted.put(text)

    def update(self) -> None:
        while not self._posted.empty():
            self.add(self._posted.get())
        if self._queue:
            self._age += TICK
            if self._age > min(12, 1.5 + len(self._queue[0][0]) / 18):  # a slow reader's pace
                del self._queue[0]
                self._age = 0

    def draw(self, canvas: Canvas, margin: FRect | None = None) -> None:
        """One that would hang over a board goes beside it, or in the screen's `margin` if it has one."""
        if not self._queue:
            return
        text = self._queue[0][0]
        width = min(_WIDEST, measure(canvas, text, _STYLE) + 8)
        height = min(_TALLEST, height_of(canvas, text, _STYLE, width))
        box = FRect(canvas.page.centerx - width / 2, 54, width, height)
        if margin or box.inflate(96, 56).collidelist(canvas.clearance.boxes) >= 0:
            _draw_aside(canvas, text, margin or _BESIDE.move_to(right=canvas.page.right - 32))
            return
        if canvas.ambient_time:
            box.move_ip(3 * math.sin(canvas.ambient_time * 2), -60 * (1 - overshoot(self._age * 3)))
        draw_hanging_sign(canvas, box.inflate(96, 56))
        paragraph(canvas, text, box, _STYLE, centred=True)


def _draw_aside(canvas: Canvas, text: str, room: FRect) -> None:
    room = room.move_to(h=min(_TALLEST, height_of(canvas, text, _NARROW, room.w)))
    box = canvas.clearance.place(room.inflate(28, 32), (box for box, _target in canvas.hotspots))
    canvas.balloon(box, CREAM)
    paragraph(canvas, text, room.move_to(center=box.center), _NARROW, centred=True)
