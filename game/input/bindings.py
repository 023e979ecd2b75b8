"""Which key or button gives which command.

A key is named by its place on a US keyboard (its scancode), so the layout of the letters does not matter.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping

import pygame

from game.intents import KEYBOARD, KEYS_LEFT, KEYS_RIGHT, Command, Device

PAD = "pad"
SCHEMES = (KEYS_LEFT, KEYS_RIGHT, PAD)

# The command, then its control in each scheme.
_DEFAULTS = (
    (Command.UP, "W", "UP", "dpup"),
    (Command.DOWN, "S", "DOWN", "dpdown"),
    (Command.LEFT, "A", "LEFT", "dpleft"),
    (Command.RIGHT, "D", "RIGHT", "dpright"),
    (Command.CONFIRM, "SPACE", "RETURN", "a"),
    (Command.BACK, "Q", "BACKSPACE", "b"),
    (Command.ROTATE, "R", "P", "x"),
    (Command.NEXT, "E", "O", "rightshoulder"),
    (Command.JUMP, "TAB", "K", "leftshoulder"),
    (Command.AWAY, "F", "L", "righttrigger"),
    (Command.HINT, "H", "I", "y"),
    (Command.REDO, "X", "U", "lefttrigger"),
    (Command.PING, "C", "M", "leftstick"),
    (Command.RESTART, "T", "J", "rightstick"),
    (Command.ZOOM, "V", "N", "rightflick"),
)
REMAPPABLE = tuple(row[0] for row in _DEFAULTS)

# These cannot be remapped, so that there is always a way back to the controls screen.
FIXED_KEYS = {"ESCAPE": Command.ESCAPE, "F1": Command.GUIDE}
FIXED_BUTTONS = {"start": Command.PAUSE, "back": Command.GUIDE}
PADDLES = ("paddle1", "paddle2", "paddle3", "paddle4")
SLOT_KEYS = ("1", "2", "3", "4")
FULL_SCREEN_KEY = "F11"

KEY_NAMES = {
    getattr(pygame, name): name.removeprefix("KSCAN_")
    for name in sorted(dir(pygame), key=len, reverse=True)
    if name.startswith("KSCAN_") and name != "KSCAN_UNKNOWN"
}
_RESERVED_KEYS = {*FIXED_KEYS, *SLOT_KEYS, FULL_SCREEN_KEY, "LCTRL", "RCTRL", "LALT", "LGUI", "RGUI"}
_FREE_KEYS = frozenset(KEY_NAMES.values()) - _RESERVED_KEYS
_FREE_BUTTONS = frozenset((*(row[3] for row in _DEFAULTS), *PADDLES))


def scheme_of(device: Device) -> str:
    return device if device in KEYBOARD else PAD


def can_bind(scheme: str, control: str) -> bool:
    return control in (_FREE_BUTTONS if scheme == PAD else _FREE_KEYS)


class Bindings:
    """Every command has exactly one control in each scheme, and no control has two uses."""

    def __init__(self, overrides: Mapping[str, Mapping[str, str]] | None = None) -> None:
        self._controls = _default_controls()
        # Applying them as swaps keeps that invariant, whatever a settings file contains.
        for scheme, command in list(self._controls):
            control = (overrides or {}).get(scheme, {}).get(command, "")
            if can_bind(scheme, control):
                self.rebind(scheme, command, control)

    @property
    def overrides(self) -> dict[str, dict[str, str]]:
        changed: dict[str, dict[str, str]] = {}
        for (scheme, command), default in _default_controls().items():
            if (control := self._controls[scheme, command]) != default:
                changed.setdefault(scheme, {})[command.value] = control
        return changed

    def control(self, scheme: str, command: Command) -> str:
        if command is Command.PAUSE and scheme != PAD:
            command = Command.ESCAPE
        elif command is Command.UNDO:
            command = Command.BACK
        fixed = FIXED_BUTTONS if scheme == PAD else FIXED_KEYS
        named = (control for control, given in fixed.items() if given is command)
        return self._controls.get((scheme, command)) or next(named, "")

    def use_of(self, control: str) -> tuple[str, Command] | None:
        """Return the scheme and command of a control. Keys are in upper case, buttons in lower."""
        return next((use for use, bound in self._controls.items() if bound == control), None)

    def stand_ins(self, paddles: Collection[str]) -> dict[str, str]:
        """Return a free button for each bound paddle that is not among a pad's `paddles`."""
        free = {command: button for command, *_keys, button in _DEFAULTS if not self.use_of(button)}
        lacking = {use[1]: name for name in PADDLES if name not in paddles and (use := self.use_of(name))}
        own = {name: free.pop(command) for command, name in lacking.items() if command in free}
        others = (name for name in lacking.values() if name not in own)
        return own | dict(zip(others, free.values(), strict=False))

    def rebind(self, scheme: str, command: Command, control: str) -> tuple[str, Command] | None:
        """Bind a control. If it had another use, that use takes the old control and is returned."""
        other = self.use_of(control)
        if other:
            self._controls[other] = self._controls[scheme, command]
        self._controls[scheme, command] = control
        return other if other != (scheme, command) else None


def _default_controls() -> dict[tuple[str, Command], str]:
    return {
        (scheme, command): control
        for command, *controls in _DEFAULTS
        for scheme, control in zip(SCHEMES, controls, strict=True)
    }
