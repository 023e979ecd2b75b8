"""A menu that is a long list. Each row is an entry, and perhaps a small button that goes with it."""

from __future__ import annotations

from typing import TypeVar

from pygame import FRect

from game.intents import Command, Intent
from game.ui.canvas import Canvas
from game.ui.menu import Menu, MenuItem, Response
from game.ui.palette import CREAM, INK
from game.ui.widgets import AtRow, draw_entry, draw_plate, draw_scroll_bar, rows

SHOWN = 7
R = TypeVar("R")
_PAGES = {Command.JUMP: -SHOWN, Command.NEXT: SHOWN}
_BUTTON = 76


class ListMenu(Menu[R]):
    """Only the rows in view are ever made, so there may be thousands."""

    length = 1
    at = _top = 0

    def row(self, at: int) -> list[MenuItem[R]]:
        raise NotImplementedError

    def is_vacated(self, at: int) -> bool:
        """Say whether a row only marks where something was, and so is dark among the notes."""
        return False

    @property
    def scrolls(self) -> bool:
        return self.length > SHOWN

    def refill(self, length: int, at: int) -> None:
        """The list has changed, and the focused row is now this one. It keeps its place on the screen."""
        self.length = length
        self._show(at, self._top + at - self.at)

    def _within_reach(self) -> list[int]:
        """Return the rows in view, and one more at each end for the focus to move on to."""
        if self.length <= SHOWN + 2:
            return list(range(self.length))
        return [at % self.length for at in range(self._top - 1, self._top + SHOWN + 1)]

    def items(self) -> list[list[MenuItem[R]]]:
        return [self.row(at) for at in self._within_reach()]

    def moved(self) -> None:
        self._show(self._within_reach()[self.focused(self.items())[0]], self._top)

    def _show(self, at: int, top: int) -> None:
        self.at = at = max(0, min(at, self.length - 1))
        self._top = max(0, at - SHOWN + 1, min(top, at, self.length - SHOWN))
        if self.focus not in (keys := [item.key for item in self.row(at)]):
            self.focus = keys[0]

    def handle(self, intent: Intent) -> R | None:
        if intent.command in _PAGES:
            by = _PAGES[intent.command]
        elif isinstance(intent.target, AtRow) and intent.command in (Command.CLICK, Command.DRAG):
            by = intent.target.top - self._top
        else:
            return super().handle(intent)
        if by:
            self._show(self.at + by, self._top + by)
            self.respond(Response.MOVED)
        return None

    def draw_list(self, canvas: Canvas, box: FRect) -> None:
        for at, place in enumerate(rows(box, SHOWN, 110, 10), self._top):
            if at >= self.length:
                canvas.panel(place.inflate(0, -6), CREAM, opacity=0.16)
                continue
            entry, *buttons = self.row(at)
            narrowed = place.move_to(w=place.w - (_BUTTON + 12) * len(buttons))
            draw_entry(canvas, narrowed, entry, self.glow(entry), paper=not self.is_vacated(at))
            for button in buttons:
                small = FRect(0, 0, _BUTTON, _BUTTON + 4).move_to(midright=place.midright)
                glow = self.glow(button)
                face = draw_plate(canvas, small, button.key, glow)
                canvas.icon(button.icon, face.center, 40, INK if glow > 0.5 else CREAM)
        if self.scrolls:
            draw_scroll_bar(canvas, FRect(box.right + 10, box.y, 20, box.h), self._top, SHOWN, self.length)
