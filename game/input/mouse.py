"""Converts mouse events to intents. It points only after the player has really moved it."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TypeAlias

import pygame

from game.intents import MOUSE, AtButton, Command, Intent, Target

Pixel: TypeAlias = tuple[int, int]

MIN_MOTION = 4  # pixels; a smaller movement is treated as accidental

_BUTTONS = {
    pygame.BUTTON_RIGHT: Command.ROTATE,
    pygame.BUTTON_MIDDLE: Command.PING,
    pygame.BUTTON_X1: Command.BACK,
    pygame.BUTTON_X2: Command.REDO,
}
# With each of these the system may report a motion, although only the window has moved.
_WINDOW_CHANGES = (
    pygame.WINDOWENTER,
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWFOCUSLOST,
)


def desktop_position() -> Pixel | None:
    """Return the pointer's position in desktop coordinates. Wayland does not provide it."""
    known = pygame.display.get_driver() in ("x11", "windows", "cocoa")
    return pygame.mouse.get_pos(desktop=True) if known else None


class Mouse:
    def __init__(self, target_at: Callable[[Pixel], Target | None]) -> None:
        self._target_at = target_at
        self._position = (0, 0)
        self._last_position = desktop_position()  # where the player last moved it
        self._wheel = 0.0
        self.resting = True
        self.used = False  # at all, since the game started

    @property
    def target(self) -> Target | None:
        return self._target_at(self._position)

    def intent(self, event: pygame.Event) -> Intent | None:
        if event.type in _WINDOW_CHANGES:
            self.resting = True
            # SDL moves the pointer itself when it enters or leaves full screen.
            if (place := desktop_position()) is None or event.type == pygame.WINDOWSIZECHANGED:
                self._last_position = place
        elif event.type == pygame.MOUSEMOTION:
            return self._motion(event)
        elif event.type == pygame.MOUSEWHEEL:
            return self._notch(event.precise_y)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            return self._click(event)
        return None

    def _motion(self, event: pygame.Event) -> Intent | None:
        before, self._position, place = self._position, event.pos, desktop_position() or event.pos
        if not any(event.rel) and (self._last_position is None or event.pos == before):
            self._last_position = place  # SDL is only reporting where it found or warped the pointer
        if self.resting and self._last_position and math.dist(place, self._last_position) < MIN_MOTION:
            return None
        self.resting, self.used, self._last_position = False, True, place
        return Intent(Command.DRAG if event.buttons[0] else Command.POINT, MOUSE, target=self.target)

    def _notch(self, turn: float) -> Intent | None:
        self._wheel += turn  # a touchpad sends a notch in many small parts
        if abs(self._wheel) < 1:
            return None
        command, self._wheel = Command.WHEEL_UP if self._wheel > 0 else Command.WHEEL_DOWN, 0
        return Intent(command, MOUSE)

    def _click(self, event: pygame.Event) -> Intent | None:
        if event.button != pygame.BUTTON_LEFT:
            return Intent(_BUTTONS[event.button], MOUSE) if event.button in _BUTTONS else None
        target = self._target_at(event.pos)
        if isinstance(target, AtButton):
            return Intent(target.command, MOUSE)
        return Intent(Command.CLICK, MOUSE, target=target)
