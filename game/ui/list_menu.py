"""A menu that is a long list, with a picture of the focused entry beside it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.menu import Menu, MenuItem
from game.ui.palette import CREAM, INK
from game.ui.widgets import rows

SHOWN = 7
R = TypeVar("R")


class ListMenu(Menu[R]):
    entries: Sequence[MenuItem[R]] = ()  # made once, since there may be thousands
    paper = True
    _at = _top = 0

    def fill(self, entries: list[MenuItem[R]]) -> None:
        self.entries = entries
        self.moved()

    @property
    def at(self) -> int:
        return self._at

    def items(self) -> list[list[MenuItem[R]]]:
        """Return those in view, and one more at each end for the focus to move on to."""
        if len(self.entries) <= SHOWN + 2:
            return [[entry] for entry in self.entries]
        return [[self.entries[at % len(self.entries)]] for at in range(self._top - 1, self._top + SHOWN + 1)]

    def moved(self) -> None:
        self._at = next((at for at, entry in enumerate(self.entries) if entry.key == self.focus), 0)
        self.focus = self.entries[self._at].key
        self._top = max(self._at - SHOWN + 1, min(self._top, self._at, max(0, len(self.entries) - SHOWN)))

    def draw_list(self, canvas: Canvas, box: FRect) -> None:
        shown = self.entries[self._top : self._top + SHOWN]
        places = rows(box, SHOWN, 110, 10)
        for vacant in places[len(shown) :]:
            canvas.panel(vacant.inflate(0, -6), CREAM, opacity=0.16)
        self.draw_items(canvas, shown, places[: len(shown)])
        if len(self.entries) > SHOWN:
            track = FRect(box.right + 10, box.y, 20, box.h)
            thumb = track.move_to(h=max(50, box.h * SHOWN / len(self.entries)))
            thumb.y += (box.h - thumb.h) * self._top / (len(self.entries) - SHOWN)
            canvas.panel(track, INK)
            canvas.panel(thumb, CREAM, lip=3)
