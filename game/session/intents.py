"""What a player wants, whichever device said it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from game.engine.grid import Cell, Direction

Device: TypeAlias = str
MOUSE: Device = "mouse"
KEYS_LEFT: Device = "keys-left"
KEYS_RIGHT: Device = "keys-right"
KEYBOARD = (KEYS_LEFT, KEYS_RIGHT)
DESK = (MOUSE, *KEYBOARD)


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()  # undo, during play
    ROTATE = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()
    NEXT = auto()
    JUMP = auto()
    AWAY = auto()
    HINT = auto()
    PING = auto()
    REDO = auto()
    RESTART = auto()
    PAUSE = auto()
    GUIDE = auto()
    ESCAPE = auto()  # pauses a game, leaves a menu
    POINT = auto()  # at the target
    DRAG = auto()  # the same, with the button held
    CLICK = auto()  # on the target
    TYPE = auto()  # the target is the text
    UNBOUND = auto()  # a control that does nothing, which only remapping wants
    UNMAPPED = auto()  # a control of a joystick whose layout is unknown


DIRECTIONS = {
    Command.UP: Direction.UP,
    Command.DOWN: Direction.DOWN,
    Command.LEFT: Direction.LEFT,
    Command.RIGHT: Direction.RIGHT,
}


@dataclass(frozen=True, slots=True)
class AtCell:
    cell: Cell


@dataclass(frozen=True, slots=True)
class AtSlot:
    slot: int


@dataclass(frozen=True, slots=True)
class Intent:
    command: Command
    device: Device
    player: int | None = None  # None: a device that has not joined
    target: object = None
    control: str = ""  # the key or button itself
    repeat: bool = False

    @property
    def pressed(self) -> bool:
        """Whether somebody has just pushed something, rather than held it or moved the mouse."""
        return not self.repeat and self.command not in (Command.POINT, Command.DRAG, Command.TYPE)
