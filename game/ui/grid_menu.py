"""A menu that is a long grid of cards, under a row of buttons."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TypeVar

from pygame import FRect

from game.intents import Command, Intent
from game.ui.canvas import Canvas
from game.ui.easing import approach, clamp
from game.ui.menu import Menu, MenuItem, Response
from game.ui.palette import CREAM
from game.ui.widgets import AtRow, columns, draw_scroll_bar, rows

ACROSS, DOWN = 6, 2
R = TypeVar("R")
_SCROLLS = {Command.WHEEL_UP: -1, Command.WHEEL_DOWN: 1, Command.JUMP: -DOWN, Command.NEXT: DOWN}


class GridMenu(Menu[R]):
    """Only the cards in view are ever made, so there may be thousands."""

    keys: Sequence[Hashable] = ()
    paper = True
    _top = 0  # row
    _slide = 0.0  # rows that the cards have yet to travel

    def card(self, at: int) -> MenuItem[R]:
        raise NotImplementedError

    def buttons(self) -> list[MenuItem[R]]:
        raise NotImplementedError

    @property
    def _rows(self) -> int:
        return -(-len(self.keys) // ACROSS)

    @property
    def scrolls(self) -> bool:
        return self._rows > DOWN

    def in_view(self, margin: int = 0) -> range:
        """Return the cards that show, and those of so many more rows at each end."""
        return range(
            max(0, self._top - margin) * ACROSS, min(len(self.keys), (self._top + DOWN + margin) * ACROSS)
        )

    def items(self) -> list[list[MenuItem[R]]]:
        cards = [self.card(at) for at in self.in_view(1)]
        return [self.buttons(), *(cards[at : at + ACROSS] for at in range(0, len(cards), ACROSS))]

    def moved(self) -> None:
        top = self._top
        if self.focus in self.keys:
            row = self.keys.index(self.focus) // ACROSS
            top = max(row - DOWN + 1, min(top, row))
        self.scroll_to(top)

    def scroll_to(self, top: int) -> None:
        top = max(0, min(top, self._rows - DOWN))
        self._slide, self._top = clamp(self._slide + top - self._top, -1, 1), top

    def handle(self, intent: Intent) -> R | None:
        if intent.command in _SCROLLS:
            by = _SCROLLS[intent.command]
        elif isinstance(intent.target, AtRow) and intent.command in (Command.CLICK, Command.DRAG):
            by = intent.target.top - self._top
        else:
            return super().handle(intent)
        if not by:
            return None
        at = self.keys.index(self.focus) if self.focus in self.keys else self._top * ACROSS
        self.scroll_to(self._top + by)
        self.focus = self.keys[max(0, min(at + by * ACROSS, len(self.keys) - 1))]
        self.respond(Response.MOVED)
        return None

    def update(self) -> R | None:
        self._slide = approach(self._slide, 0)
        return super().update()

    def lay_out(self, canvas: Canvas, room: FRect) -> list[tuple[int, FRect]]:
        """Draw the buttons and the scroll bar, and return where each card in view goes."""
        buttons = self.buttons()
        self.draw_items(canvas, buttons, columns(room.move_to(h=88), max(4, len(buttons)))[: len(buttons)])
        grid = FRect(room.x, room.y + 112, room.w - 34 * self.scrolls, room.h - 112)
        boxes = [box for line in rows(grid, DOWN, grid.h, 18) for box in columns(line, ACROSS, 18)]
        for vacant in boxes[len(self.in_view()) :]:
            canvas.panel(vacant, CREAM, opacity=0.16)
        if self.scrolls:
            track = FRect(grid.right + 14, grid.y, 20, grid.h)
            draw_scroll_bar(canvas, track, self._top, DOWN, self._rows)
        nudge = 0 if canvas.look.reduced_motion else 20 * self._slide
        return [(at, box.move(0, nudge)) for at, box in zip(self.in_view(), boxes, strict=False)]
