"""Device-independent input: commands, targets and intents."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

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
    BACK = auto()
    UNDO = auto()  # during a game, the control of BACK gives this instead
    ROTATE = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()
    NEXT = auto()
    JUMP = auto()
    AWAY = auto()
    COAST = auto()  # has no control of its own: holding AWAY does it too
    HINT = auto()
    PING = auto()
    REDO = auto()
    RESTART = auto()
    ZOOM = auto()  # between the near view and the whole shaft
    PAUSE = auto()
    GUIDE = auto()
    ESCAPE = auto()  # pauses a game, leaves a menu
    FULL_SCREEN = auto()  # for the window; no screen gets it
    COPY = auto()  # a code, to the clipboard
    PASTE = auto()
    PICTURE = auto()  # has no control of its own: NEXT does it too, after a win
    POINT = auto()  # at the target
    DRAG = auto()  # the same, with the button held
    CLICK = auto()  # on the target
    TYPE = auto()  # text, rather than a key
    UNBOUND = auto()  # a control that does nothing, which only remapping wants
    UNMAPPED = auto()  # a control of a joystick whose layout is unknown


ARROWS = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)


class Target:
    """Something on the screen that can be pointed at. Each subclass is declared where it is handled."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class AtButton(Target):
    """A button on the screen, which does what the key beside it would."""

    command: Command


@dataclass(frozen=True, slots=True)
class Intent:
    command: Command
    device: Device
    player: int | None = None  # None: a device that has not joined
    target: Target | None = None
    control: str = ""  # the key or button itself
    repeat: bool = False
    text: str = ""  # what was typed

    @property
    def pressed(self) -> bool:
        """Whether somebody has just pushed something, rather than held it or moved the mouse."""
        return not self.repeat and self.command not in (Command.POINT, Command.DRAG, Command.TYPE)
