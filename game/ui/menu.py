"""Rows of items with a focus, operated by any device. `R` is whatever choosing an item leads to."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from pygame import FRect

from game.intents import Command, Intent
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import approach
from game.ui.widgets import AtItem, Entry, draw_entry

R = TypeVar("R")
T = TypeVar("T")


WHEEL_AS_ARROWS = {Command.WHEEL_UP: Command.UP, Command.WHEEL_DOWN: Command.DOWN}


class Response(Enum):
    """What a press did, so that the caller can play a sound."""

    MOVED = auto()
    CHOSEN = auto()
    CHANGED = auto()
    REFUSED = auto()
    WENT_BACK = auto()


@dataclass(slots=True, kw_only=True)
class MenuItem(Entry, Generic[R]):
    choose: R | Callable[[], R | None] | None = None
    step: Callable[[int], None] | None = None  # left and right change its value

    def __post_init__(self) -> None:
        self.arrows = self.step is not None


def stepped(options: Sequence[T], current: object, by: int) -> T:
    at = next((at for at, option in enumerate(options) if option == current), 0)
    return options[(at + by) % len(options)]


class Menu(Generic[R]):
    """The items are made afresh when needed, so they are never stale."""

    paper = False  # whether its buttons are pale, like notes

    def __init__(self) -> None:
        self.focus: Hashable = None
        self.age = 0.0  # seconds
        self._glow: dict[Hashable, float] = {}

    def items(self) -> list[list[MenuItem[R]]]:
        raise NotImplementedError

    def back(self) -> R | None:
        raise NotImplementedError

    def respond(self, response: Response) -> None:
        raise NotImplementedError

    def moved(self) -> None:
        """The focus has moved."""

    def focused(self, items: list[list[MenuItem[R]]]) -> tuple[int, int]:
        places = (
            (y, x) for y, row in enumerate(items) for x, item in enumerate(row) if item.key == self.focus
        )
        return next(places, (0, 0))

    def handle(self, intent: Intent) -> R | None:
        items = self.items()
        y, x = self.focused(items)
        item, command, target = items[y][x], intent.command, intent.target
        command = WHEEL_AS_ARROWS.get(command, command)
        at = target if isinstance(target, AtItem) else AtItem(None)
        pointed = next((item for row in items for item in row if item.key == at.key), None)
        match command:
            case Command.POINT if pointed:
                self.point(pointed)
            case Command.CLICK if pointed:
                self._focus(pointed)
                return self._choose(pointed, at.by)
            case Command.CONFIRM:
                return self._choose(item, 1)
            case Command.LEFT | Command.RIGHT:
                by = 1 if command is Command.RIGHT else -1
                if item.step:
                    self._step(item.step, by)
                else:
                    self._focus(items[y][(x + by) % len(items[y])])
            case Command.UP | Command.DOWN:
                row = items[(y + (1 if command is Command.DOWN else -1)) % len(items)]
                self._focus(self.enter(row) or row[x * len(row) // len(items[y])])
            case Command.BACK | Command.ESCAPE:
                self.respond(Response.WENT_BACK)
                return self.back()
        return None

    def enter(self, row: list[MenuItem[R]]) -> MenuItem[R] | None:
        """Return the item that the focus should land on when it enters a row, if one is marked."""
        return None

    def point(self, item: MenuItem[R]) -> None:
        self._focus(item)

    def _focus(self, item: MenuItem[R]) -> None:
        if item.key != self.focus:
            self.focus = item.key
            self.respond(Response.MOVED)
            self.moved()

    def _step(self, step: Callable[[int], None], by: int) -> None:
        step(by)
        self.respond(Response.CHANGED)

    def _choose(self, item: MenuItem[R], by: int) -> R | None:
        if not item.enabled:
            self.respond(Response.REFUSED)
        elif item.choose:
            self.respond(Response.CHOSEN if item.switch is None else Response.CHANGED)
            return item.choose() if callable(item.choose) else item.choose
        elif item.step:
            self._step(item.step, by)
        return None

    def update(self) -> R | None:
        self.age += TICK
        items = self.items()
        y, x = self.focused(items)
        self.focus = items[y][x].key
        self._glow.setdefault(self.focus, 0.0 if self._glow else 1.0)
        glows = ((key, approach(glow, key == self.focus, 0.35)) for key, glow in self._glow.items())
        self._glow = {key: glow for key, glow in glows if glow}
        return None

    def glow(self, item: MenuItem[R]) -> float:
        """Return how lit an item is. A new focus is half lit at once, to show in the next frame."""
        glow = self._glow.get(item.key, 0)
        return 0.6 + 0.4 * glow if item.key == self.focus else 0.4 * glow

    def draw_items(self, canvas: Canvas, items: Sequence[MenuItem[R]], boxes: Sequence[FRect]) -> None:
        for item, box in zip(items, boxes, strict=True):
            draw_entry(canvas, box, item, self.glow(item), paper=self.paper)
