"""One line of text with a caret."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from game.intents import Target
from game.scenes.views.noticeboard import draw_paper
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, GOLD
from game.ui.text import TITLE, measure, write

_MOST_SHOWN = 100
_STEP = 4  # letters by which a long text scrolls


@dataclass(frozen=True, slots=True)
class AtLetter(Target):
    """The gap before a letter of the text."""

    index: int


class TextField:
    def __init__(self, text: str, longest: int, *, selected: bool) -> None:
        self.text = text
        self.caret = len(text)
        self.selected = selected  # all of it, so that the first letter replaces it
        self._longest = longest
        self._first = 0  # of the letters that are shown
        self._blinks_from: float | None = None

    def insert(self, text: str) -> None:
        if not text:
            return
        if self.selected:
            self.clear()
        text = "".join(filter(str.isprintable, text))
        text = (text if self.caret else text.lstrip())[: max(0, self._longest - len(self.text))]
        self._replace(self.caret, self.caret, text)

    def erase(self) -> None:
        """Remove the letter before the caret."""
        self._replace(max(0, self.caret - 1), self.caret)

    def delete(self) -> None:
        """Remove the selection, or else the letter after the caret."""
        self._replace(0 if self.selected else self.caret, self.caret + 1)

    def clear(self) -> None:
        self._replace(0, len(self.text))

    def move(self, by: int) -> None:
        self.move_to(0 if self.selected and by < 0 else self.caret + by)

    def move_to(self, index: int) -> None:
        self.caret, self.selected, self._blinks_from = min(max(index, 0), len(self.text)), False, None

    def _replace(self, start: int, end: int, text: str = "") -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        ink = draw_paper(canvas, box)
        shown, offset = self._excerpt(canvas, 1.5 * box.w)  # it may shrink a little
        whole = measure(canvas, shown, TITLE)
        if self.selected and shown:
            mark = FRect(0, 0, min(box.w - 90, whole + 24), 84).move_to(center=box.center)
            canvas.panel(mark, GOLD, radius=12, edge=GOLD)
        written = write(canvas, shown, box.center, TITLE.tinted(ink), "center", room=box.w - 110)

        def x_of(gap: int) -> float:
            return written.x + written.w * measure(canvas, shown[:gap], TITLE) / (whole or 1)

        def nearest(x: float) -> AtLetter:
            return AtLetter(offset + min(range(len(shown) + 1), key=lambda gap: abs(x_of(gap) - x)))

        canvas.hotspot(box, lambda point: nearest(point[0]))
        if self._blinks_from is None:  # it is lit whenever it has just moved
            self._blinks_from = canvas.ambient_time
        if (canvas.ambient_time - self._blinks_from) % 1 < 0.6:
            canvas.panel(FRect(x_of(self.caret - offset) - 3, box.y + 24, 6, 72), CORAL, radius=3, edge=CORAL)

    def _excerpt(self, canvas: Canvas, width: float) -> tuple[str, int]:
        """Return the part round the caret that fits, and the index that its first letter stands for."""

        def fits(start: int, end: int) -> bool:
            return end - start <= _MOST_SHOWN and measure(canvas, self.text[start:end], TITLE) <= width

        start = max(0, self.caret - _MOST_SHOWN, min(self._first, self.caret - 2 * _STEP))
        start = 0 if fits(0, len(self.text)) else start
        while not fits(start, self.caret):
            start += _STEP
        end = min(len(self.text), start + _MOST_SHOWN)
        while not fits(start, end):
            end = max(self.caret, end - _STEP)
        self._first = start
        before, after = "…" * (start > 0), "…" * (end < len(self.text))
        return before + self.text[start:end] + after, start - len(before)
