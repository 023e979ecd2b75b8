"""A menu whose first row picks a page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.intents import Command, Intent
from game.ui.canvas import Canvas
from game.ui.menu import Menu, MenuItem
from game.ui.palette import GOLD, INK
from game.ui.vector import ROUND
from game.ui.widgets import columns, draw_entry

R = TypeVar("R")
_NOTCH = f'<path d="M8 30H92L50 78Z" fill="{GOLD}" stroke="{INK}" stroke-width="7" {ROUND}/>'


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
        for tab, place in zip(tabs, columns(box, len(tabs)), strict=True):
            if tab.key == Tab(self.page):  # the open one is pale, and points at its page
                canvas.put(canvas.shape(_NOTCH, 56), (place.centerx, place.bottom + 6))
            draw_entry(canvas, place, tab, self.glow(tab), paper=tab.key == Tab(self.page))
