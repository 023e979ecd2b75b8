"""A menu whose first row picks a page."""

from __future__ import annotations

from pygame import FRect

from game.scenes.common.routes import Transition
from game.scenes.common.scene import Item, Menu
from game.session.intents import Command, Intent
from game.ui.canvas import Canvas
from game.ui.palette import GOLD
from game.ui.widgets import columns


class TabbedMenu(Menu):
    page = 0

    def tabs(self) -> list[tuple[str, str]]:
        """Return each page's name and icon."""
        raise NotImplementedError

    def page_items(self) -> list[list[Item]]:
        raise NotImplementedError

    def _tab_items(self) -> list[Item]:
        return [
            Item(key=f"tab{at}", label=label, icon=icon, choose=self._open_page)
            for at, (label, icon) in enumerate(self.tabs())
        ]

    def items(self) -> list[list[Item]]:
        return [self._tab_items(), *self.page_items()]

    def _open_page(self) -> None:
        row = self.page_items()[0]
        self.focus = (self.enter(row) or row[0]).key

    def enter(self, row: list[Item]) -> Item | None:
        return row[self.page] if row[0].key == "tab0" else None

    def point(self, item: Item) -> None:
        if not item.key.startswith("tab"):  # a passing mouse turns no pages
            super().point(item)

    def moved(self) -> None:
        if self.focus.startswith("tab"):
            self.page = int(self.focus.removeprefix("tab"))

    def handle(self, intent: Intent) -> Transition | None:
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
