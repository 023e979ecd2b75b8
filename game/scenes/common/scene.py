"""A screen, and the kind of screen that is a menu."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.audio.cues import Cue
from game.language import _
from game.scenes.common.context import Context
from game.scenes.common.routes import BACK, Transition
from game.session.intents import Command, Intent
from game.ui.canvas import Canvas
from game.ui.easing import approach
from game.ui.palette import CLASSIC
from game.ui.widgets import Entry, Nudge, draw_entry, draw_footer

T = TypeVar("T")
_WHEEL = {Command.WHEEL_UP: Command.UP, Command.WHEEL_DOWN: Command.DOWN}


class Scene:
    overlay = False  # drawn over the scene below, dimmed
    paints_scenery = False  # itself, rather than being drawn over it
    theme = CLASSIC
    music = ""  # none: whatever was playing goes on

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def acting(self) -> int | None:
        """Whose turn it is, for a device that is passed round."""
        return None

    @property
    def lively(self) -> bool:
        """Whether more than the scenery is moving."""
        return False

    def handle(self, intent: Intent) -> Transition | None:
        raise NotImplementedError

    def update(self) -> Transition | None:
        """Advance one tick."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        """The scene above has closed."""

    def leave(self) -> None:
        """This scene is closing."""


@dataclass(slots=True, kw_only=True)
class Item(Entry):
    choose: Transition | Callable[[], Transition | None] | None = None
    step: Callable[[int], None] | None = None  # left and right change its value

    def __post_init__(self) -> None:
        self.arrows = self.step is not None


def stepped(options: Sequence[T], current: object, by: int) -> T:
    at = next((at for at, option in enumerate(options) if option == current), 0)
    return options[(at + by) % len(options)]


class Menu(Scene):
    """Rows of items, worked by any device. The items are made afresh when needed, so they are never stale."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = ""
        self._glow: dict[str, float] = {}

    def items(self) -> list[list[Item]]:
        raise NotImplementedError

    def back(self) -> Transition | None:
        return BACK

    def moved(self) -> None:
        """The focus has moved."""

    def focused(self, items: list[list[Item]]) -> tuple[int, int]:
        places = (
            (y, x) for y, row in enumerate(items) for x, item in enumerate(row) if item.key == self.focus
        )
        return next(places, (0, 0))

    def handle(self, intent: Intent) -> Transition | None:
        items = self.items()
        y, x = self.focused(items)
        item, command, target = items[y][x], intent.command, intent.target
        command = _WHEEL.get(command, command)
        key = target.key if isinstance(target, Nudge) else target
        pointed = next((item for row in items for item in row if item.key == key), None)
        match command:
            case Command.POINT if pointed:
                self.point(pointed)
            case Command.CLICK if pointed:
                self._focus(pointed)
                return self._choose(pointed, target.by if isinstance(target, Nudge) else 1)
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
                self.context.speaker.play(Cue.BACK)
                return self.back()
        return None

    def enter(self, row: list[Item]) -> Item | None:
        """Return the item that the focus should land on when it enters a row, if one is marked."""
        return None

    def point(self, item: Item) -> None:
        self._focus(item)

    def _focus(self, item: Item) -> None:
        if item.key != self.focus:
            self.focus = item.key
            self.context.speaker.play(Cue.MOVE)
            self.moved()

    def _step(self, step: Callable[[int], None], by: int) -> None:
        step(by)
        self.context.speaker.play(Cue.TOGGLE)

    def _choose(self, item: Item, by: int) -> Transition | None:
        if not item.enabled:
            self.context.speaker.play(Cue.REFUSE)
        elif item.choose:
            self.context.speaker.play(Cue.SELECT if item.switch is None else Cue.TOGGLE)
            return item.choose() if callable(item.choose) else item.choose
        elif item.step:
            self._step(item.step, by)
        return None

    def update(self) -> Transition | None:
        items = self.items()
        y, x = self.focused(items)
        self.focus = items[y][x].key
        self._glow.setdefault(self.focus, 0.0 if self._glow else 1.0)
        glows = ((key, approach(glow, key == self.focus, 0.35)) for key, glow in self._glow.items())
        self._glow = {key: glow for key, glow in glows if glow}
        return None

    def glow(self, item: Item) -> float:
        """Return how lit an item is. A new focus is half lit at once, to show in the next frame."""
        glow = self._glow.get(item.key, 0)
        return 0.6 + 0.4 * glow if item.key == self.focus else 0.4 * glow

    def draw_items(self, canvas: Canvas, items: Sequence[Item], boxes: Sequence[FRect]) -> None:
        for item, box in zip(items, boxes, strict=True):
            draw_entry(canvas, box, item, self.glow(item))

    def draw_prompts(self, canvas: Canvas, *more: tuple[Command, str]) -> None:
        prompts = (Command.CONFIRM, _("Choose")), (Command.BACK, _("Back")), *more
        draw_footer(canvas, prompts, self.context.glyphs())
