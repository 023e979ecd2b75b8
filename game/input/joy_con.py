"""A single Joy-Con, held sideways. It has too few buttons, so one of them shifts the others."""

from __future__ import annotations

import re
from collections.abc import Mapping

_SHIFTED = {"a": "back", "b": "lefttrigger", "x": "rightstick", "y": "rightflick"}
_SHIFTED |= {"rightshoulder": "righttrigger"}
_RAIL = {"leftshoulder": "sl", "rightshoulder": "sr"}
# SDL reports L and R as these paddles, and ZL and ZR as the other two. Linux's own driver gives neither.
_BUMPERS = ("paddle1", "paddle2")
_SHIFTS = ("paddle3", "paddle4", "guide")


def joy_con_named(name: str, *, has_paddles: bool) -> JoyCon | None:
    found = re.search(r"joy-con \(([lr])\)", name.lower())
    return JoyCon(found[1], has_paddles=has_paddles) if found else None


class JoyCon:
    def __init__(self, side: str, *, has_paddles: bool) -> None:
        shift = f"z{side}" if has_paddles else {"l": "cap", "r": "home"}[side]
        self._labels = _RAIL | {
            control: f"{shift}+{_RAIL.get(button, button)}" for button, control in _SHIFTED.items()
        }
        if has_paddles:
            self._labels["righttrigger"] = side
        self._held: dict[str, str] = {}  # each button that is down, and what it was pressed as

    def label(self, control: str) -> str:
        """Return what to press for one of a whole pad's controls."""
        return self._labels.get(control, control)

    def as_whole_pad(self, states: Mapping[str, bool]) -> dict[str, bool]:
        """Rename its buttons. Each is released as what it was pressed as, whatever the shift does."""
        renamed = {}
        for button, down in states.items():
            control = self._held.pop(button, None) or self._meaning(button)
            if down:
                self._held[button] = control
            if button not in _SHIFTS:
                renamed[control] = control in self._held.values()
        return renamed

    def _meaning(self, button: str) -> str:
        if button in _BUMPERS:
            return "righttrigger"
        return _SHIFTED.get(button, button) if self._held.keys() & _SHIFTS else button
