"""One gamepad: converts its raw events to presses and releases of named controls."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.input.bindings import PADDLES
from game.input.joy_con import joy_con_named
from game.input.sdl_library import sdl_library

# Hysteresis: a stick releases inside the dead zone and presses this far beyond it, to avoid jitter.
MARGIN = 0.1
_SWITCH_MARGIN = 0.2  # how much further another direction must be tilted to replace the held one
_AT_AN_END = 0.55
_FULL_TILT = 32768
_FIRST_PADDLE = 16  # SDL's number for it, which pygame does not name

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "leftstick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rightstick",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "leftshoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rightshoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpup",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpdown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpleft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpright",
    **dict(enumerate(PADDLES, _FIRST_PADDLE)),
}
_JOY_CON_BUTTONS = _BUTTONS | {pygame.CONTROLLER_BUTTON_GUIDE: "guide"}  # on other pads it is the system's
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger",
}
_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_FAMILIES = {
    "playstation": ("4c05", "playstation", "ps3", "ps4", "ps5", "dualshock", "dualsense"),
    "nintendo": ("7e05", "nintendo", "switch", "joy-con"),
}


class Edge(NamedTuple):
    control: str
    down: bool


class Pad:
    def __init__(self, index: int) -> None:
        self._joystick = pygame.Joystick(index)
        # Stored once: a controller's own id goes stale as soon as any other pad is unplugged.
        self.device = device_name(self._joystick.get_instance_id())
        self.guid = self._joystick.get_guid()
        self.name = self._joystick.get_name() or ""
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        # A mapping's name is what decided whether its buttons go by their Nintendo labels.
        self._model = (self._controller and self._controller.name) or self.name
        paddles = self._controller.get_mapping().keys() & PADDLES if self._controller else set()
        self._joy_con = joy_con_named(self._model, has_paddles=bool(paddles)) if self.known else None
        self.paddles = set() if self._joy_con else paddles
        self._held: set[str] = set()
        self._dead_zone = 0.0
        self._stick = [0.0, 0.0]
        self._rests: dict[int, float] = {}

    @property
    def known(self) -> bool:
        """Whether SDL knows this pad's layout."""
        return self._controller is not None

    @property
    def family(self) -> str:
        return family_of(self.guid, self._model)

    @property
    def tilt(self) -> tuple[float, float]:
        """The left stick, right and down: 0 at the edge of the dead zone, and 1 at full tilt."""
        x, y = self._stick
        length = math.hypot(x, y)
        share = min(1, (length - self._dead_zone) / (1 - self._dead_zone))
        return (x / length * share, y / length * share) if share > 0 else (0, 0)

    def label(self, control: str) -> str:
        """Return the name of the glyph for one of its controls."""
        return self._joy_con.label(control) if self._joy_con else control

    def rumble(self, strength: float, milliseconds: int) -> None:
        self._joystick.rumble(strength, strength / 2, milliseconds)

    def edges(self, event: pygame.Event, dead_zone: float) -> list[Edge]:
        self._dead_zone = dead_zone
        # A known pad reports everything twice, once as a controller and once as a joystick.
        states = self._controller_states(event) if self.known else self._joystick_states(event)
        if self._joy_con:
            states = self._joy_con.as_whole_pad(states)
        changed = [Edge(control, down) for control, down in states.items() if down != (control in self._held)]
        self._held ^= {edge.control for edge in changed}
        return changed

    def _tilted(self, control: str, amount: float) -> bool:
        return amount > self._dead_zone + MARGIN * (control not in self._held)

    def _controller_states(self, event: pygame.Event) -> Mapping[str, bool]:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            button = (_JOY_CON_BUTTONS if self._joy_con else _BUTTONS).get(event.button)
            return {button: event.type == pygame.CONTROLLERBUTTONDOWN} if button else {}
        if event.type != pygame.CONTROLLERAXISMOTION:
            return {}
        if trigger := _TRIGGERS.get(event.axis):
            return {trigger: self._tilted(trigger, event.value / _FULL_TILT)}
        # Every button has a use, so a flick of the stick acts as one more.
        if event.axis == pygame.CONTROLLER_AXIS_RIGHTY:
            return {"rightflick": self._tilted("rightflick", abs(event.value) / _FULL_TILT)}
        if event.axis not in _STICK_AXES:
            return {}
        self._stick[_STICK_AXES.index(event.axis)] = event.value / _FULL_TILT
        x, y = self._stick
        lean = {"stickleft": -x, "stickright": x, "stickup": -y, "stickdown": y}
        # One direction at a time, and the held one is favoured, so that a diagonal does not flicker.
        tilted = [way for way, amount in lean.items() if self._tilted(way, amount)]
        chosen = max(tilted, key=lambda way: lean[way] + (way in self._held) * _SWITCH_MARGIN, default=None)
        return {way: way == chosen for way in lean}

    def _joystick_states(self, event: pygame.Event) -> Mapping[str, bool]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return {f"button{event.button}": event.type == pygame.JOYBUTTONDOWN}
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            ways = {"left": x < 0, "right": x > 0, "up": y > 0, "down": y < 0}
            return {f"hat{event.hat}{way}": down for way, down in ways.items()}
        if event.type != pygame.JOYAXISMOTION:
            return {}
        # SDL's first report of an axis is where it rests: at one end, for a trigger or a pedal.
        rest = self._rests.setdefault(event.axis, event.value)
        ends = {
            f"axis{event.axis}{mark}": sign
            for mark, sign in (("-", -1), ("+", 1))
            if rest * sign < _AT_AN_END
        }
        return {end: self._tilted(end, event.value * sign) for end, sign in ends.items()}


def family_of(guid: str, name: str) -> str:
    """Say whose glyphs a pad's buttons carry, going by the maker's id in its GUID, or else by its name."""
    for family, (maker, *words) in _FAMILIES.items():
        if guid[8:12].lower() == maker or any(word in name.lower() for word in words):
            return family
    return "xbox"


def rumble_over_bluetooth(wanted: bool) -> None:
    """This puts PlayStation pads in a mode that some programs cannot read, until they are switched off."""
    for hint in (b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE"):
        sdl_library().SDL_SetHint(hint, b"1" if wanted else b"0")


def device_name(instance_id: int) -> str:
    return f"pad-{instance_id}"
