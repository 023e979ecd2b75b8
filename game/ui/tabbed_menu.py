"""A menu whose first row picks a page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.intents import Command, Intent
from game.ui.canvas import Canvas
from game.ui.menu import Menu, MenuItem
from game.ui.palette import GOLD
from game.ui.widgets import columns

R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Tab:
    """The key of the item that opens a page."""

    page: int


class TabbedMenu(Menu[R]):
    page = 0

    def tabs(self) -> list[tuple[str, str]]:
        """Return each page's name and icon."""
        raise NotImplementedError

    def page_items(self) -> list[list[MenuItem[R]]]:
        raise NotImplementedError

    def _tab_items(self) -> list[MenuItem[R]]:
        return [
            MenuItem(key=Tab(at), label=label, icon=icon, choose=self._open_page)
            for at, (label, icon) in enumerate(self.tabs())
        ]

    def items(self) -> list[list[MenuItem[R]]]:
        return [self._tab_items(), *self.page_items()]

    def _open_page(self) -> None:
        row = self.page_items()[0]
        self.focus = (self.enter(row) or row[0]).key

    def enter(self, row: list[MenuItem[R]]) -> MenuItem[R] | None:
        return row[self.page] if isinstance(row[0].key, Tab) else None

    def point(self, item: MenuItem[R]) -> None:
        if not isinstance(item.key, Tab):  # a passing mouse turns no pages
            super().point(item)

    def moved(self) -> None:
        if isinstance(self.focus, Tab):
            self.page = self.focus.page

    def handle(self, intent: Intent) -> R | None:
        if intent.command in (Command.NEXT, Command.JUMP):  # a pad's shoulder buttons
            self.page = (self.page + (1 if intent.command is Command.NEXT else -1)) % len(self.tabs())
            self._open_page()
            return None
        return super().handle(intent)

    def draw_tabs(self, canvas: Canvas, box: FRect) -> None:
        tabs = self._tab_items()
        boxes = columns(box, len(tabs), 10)
        self.draw_items(canvas, tabs, boxes)
        canvas.panel(
            FRect(boxes[self.page].x + 20, box.bottom + 2, boxes[self.page].w - 40, 14), GOLD, opacity=1
        )
