"""Short messages that come and go over any screen, one at a time."""

from collections import deque

from pygame import FRect

from game.view.canvas import Canvas
from game.view.easing import TICK, slowing
from game.view.palette import BREEZE, WHITE
from game.view.text import BODY, height_of, measure, paragraph

_STYLE = BODY.tinted(WHITE)
_WIDEST = 1300


class Toasts:
    def __init__(self) -> None:
        self._queue: deque[str] = deque()
        self._age = 0.0

    def add(self, text: str) -> None:
        if text not in self._queue:
            self._queue.append(text)

    def update(self) -> None:
        if self._queue:
            self._age += TICK
            if self._age > min(12, 2 + len(self._queue[0]) / 18):  # a slow reader's pace
                self._queue.popleft()
                self._age = 0

    def draw(self, canvas: Canvas) -> None:
        if not self._queue:
            return
        text = self._queue[0]
        width = min(_WIDEST, measure(canvas, text[:200], _STYLE) + 8)
        box = FRect(0, 0, width, min(260, height_of(canvas, text, _STYLE, width)))
        box.midtop = canvas.area.centerx, 40 - 20 * (1 - slowing(self._age * 5)) * bool(canvas.sway)
        canvas.balloon(box.inflate(64, 40), BREEZE)
        paragraph(canvas, text, box, _STYLE, centred=True)
