"""Every device that is plugged in, as one stream of intents."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.input.bindings import FIXED_BUTTONS, Bindings, scheme_of
from game.input.duplicate_pads import DuplicatePadFilter
from game.input.keyboard import key_caps, key_intent, key_name
from game.input.pad import Pad, device_name
from game.intents import ARROWS, DESK, KEYBOARD, KEYS_LEFT, MOUSE, AtButton, Command, Device, Intent, Target

EXTRA_MAPPINGS = "gamecontrollerdb.txt"
REPEAT_AFTER, REPEAT_EVERY = 16, 5  # ticks

_PLUG_EVENTS = (
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
)
_STICK = {f"stick{command}": command for command in ARROWS}
_MOUSE_BUTTONS = {
    pygame.BUTTON_LEFT: Command.CLICK,
    pygame.BUTTON_RIGHT: Command.ROTATE,
    pygame.BUTTON_MIDDLE: Command.PING,
    pygame.BUTTON_X1: Command.BACK,
    pygame.BUTTON_X2: Command.REDO,
}
_MOUSE_GLYPHS = {Command.CONFIRM: "left", Command.ROTATE: "right", Command.PING: "middle", Command.UP: "move"}


class Devices:
    def __init__(self, folder: Path, target_at: Callable[[tuple[int, int]], Target | None]) -> None:
        """`target_at` says what is drawn at a point of the window."""
        if (folder / EXTRA_MAPPINGS).is_file():
            os.environ["SDL_GAMECONTROLLERCONFIG_FILE"] = str(folder / EXTRA_MAPPINGS)
        pygame.joystick.init()
        controller.init()
        self.bindings = Bindings()
        self.layouts: Mapping[str, Mapping[str, str]] = {}  # taught by the player: GUID → control → source
        self.pads: dict[Device, Pad] = {}
        self._target_at = target_at
        self._half = KEYS_LEFT
        self._duplicates = DuplicatePadFilter()
        self._held: dict[Device, tuple[Intent, int]] = {}
        self._down: dict[Device, str] = {}  # each one's latest control, while it is still down
        self._all_down: dict[tuple[Device, str], Command] = {}
        self._typed = ""  # by the key pressed last
        self._wheel = 0.0
        self._mouse = (0, 0)
        self._unplugged: list[Device] = []
        self._rescan()
        self.latest: Device = next((name for name, pad in self.pads.items() if pad.known), MOUSE)

    def intents(self, event: pygame.Event) -> list[Intent]:
        if event.type in _PLUG_EVENTS:
            self._rescan()  # these events come doubled or for nothing, so trust only the list
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()  # the release will go to another window
            self._down.clear()
            self._all_down.clear()
        elif event.type == pygame.MOUSEBUTTONUP:
            self._down.pop(MOUSE, None)
        elif event.type == pygame.KEYMAPCHANGED:
            key_caps.cache_clear()
        elif event.type == pygame.KEYUP:
            for half in KEYBOARD:
                self._release(half, key_name(event))
        elif event.type == pygame.KEYDOWN:
            intent = key_intent(event, self.bindings, self._half)
            self._half, self._typed = intent.device, ""
            return [self._press(intent)]
        elif event.type == pygame.TEXTINPUT:
            # The system repeats a held key, which would type into whatever screen comes next.
            if event.text == self._typed and any(device in KEYBOARD for device, _ in self._all_down):
                return []
            self._typed = event.text
            return [Intent(Command.TYPE, self._half, text=event.text)]
        elif pad := self.pads.get(device_name(getattr(event, "instance_id", -1))):
            return self._pad_intents(pad, event)
        elif intent_or_none := self._mouse_intent(event):
            return [self._press(intent_or_none)]
        return []

    def tick(self) -> list[Intent]:
        """Return the intents that come with time: repeats, and presses that were held back."""
        intents = self._duplicates.tick()
        for device, (intent, ticks) in self._held.items():
            self._held[device] = intent, ticks + 1
            if ticks >= REPEAT_AFTER and (ticks - REPEAT_AFTER) % REPEAT_EVERY == 0:
                intents.append(replace(intent, repeat=True))
        return intents

    def holds(self, device: Device) -> bool:
        """Say whether the control that a device pressed last is still down."""
        return device in self._down

    def kind(self, device: Device) -> str:
        """Name a device in a way that outlasts this run. Pads of one model cannot be told apart."""
        return self.pads[device].guid if device in self.pads else device

    def is_held(self, command: Command) -> bool:
        """Say whether anybody is holding down a key or button that gives this command."""
        return command in self._all_down.values()

    def is_down(self, device: Device, command: Command) -> bool:
        """Say whether a device still holds what gave a command. The mouse holds a button on the screen."""
        if device == MOUSE:
            return self.holds(MOUSE)
        return any(held == device and given is command for (held, _), given in self._all_down.items())

    def under_mouse(self) -> Target | None:
        return self._target_at(self._mouse)

    def take_unplugged(self) -> list[Device]:
        unplugged, self._unplugged = self._unplugged, []
        return unplugged

    def rumble(self, device: Device | None, strength: float, milliseconds: int) -> None:
        if device in self.pads:
            self.pads[device].rumble(strength, milliseconds)

    def glyph(self, device: Device, command: Command) -> tuple[str, str]:
        """Return the family and the name of the control that gives a command; the name may be empty."""
        if device == MOUSE:
            return "mouse", _MOUSE_GLYPHS.get(command, "")
        control = self.bindings.control(scheme_of(device), command)
        if device in DESK:
            return "keys", key_caps().get(control, "")
        return self.pads[device].family if device in self.pads else "xbox", control

    def _press(self, intent: Intent) -> Intent:
        if intent.command not in (Command.UNBOUND, Command.UNMAPPED):
            self.latest = intent.device
        if intent.pressed and intent.command not in (Command.WHEEL_UP, Command.WHEEL_DOWN):
            self._down[intent.device] = intent.control
        if intent.control:
            self._all_down[intent.device, intent.control] = intent.command
        if intent.command in ARROWS:
            self._held[intent.device] = intent, 0
        return intent

    def _release(self, device: Device, control: str) -> None:
        if self._down.get(device) in (control, ""):
            del self._down[device]
        self._all_down.pop((device, control), None)
        if device in self._held and self._held[device][0].control == control:
            del self._held[device]

    def _mouse_intent(self, event: pygame.Event) -> Intent | None:
        if event.type == pygame.MOUSEMOTION:
            self._mouse = event.pos
            command = Command.DRAG if event.buttons[0] else Command.POINT
            return Intent(command, MOUSE, target=self._target_at(event.pos))
        if event.type == pygame.MOUSEWHEEL:
            self._wheel += event.precise_y  # a touchpad sends a notch in many small parts
            if abs(self._wheel) < 1:
                return None
            command, self._wheel = Command.WHEEL_UP if self._wheel > 0 else Command.WHEEL_DOWN, 0
            return Intent(command, MOUSE)
        if event.type != pygame.MOUSEBUTTONDOWN or event.button not in _MOUSE_BUTTONS:
            return None
        if event.button != pygame.BUTTON_LEFT:
            return Intent(_MOUSE_BUTTONS[event.button], MOUSE)
        target = self._target_at(event.pos)
        if isinstance(target, AtButton):
            return Intent(target.command, MOUSE)
        return Intent(Command.CLICK, MOUSE, target=target)

    def _pad_intents(self, pad: Pad, event: pygame.Event) -> list[Intent]:
        intents = []
        taught = {source: control for control, source in self.layouts.get(pad.guid, {}).items()}
        for source, down in pad.edges(event):
            control = source if pad.known else taught.get(source, source)
            if not down:
                self._release(pad.device, control)
                continue
            intent = Intent(
                self._pad_command(control, pad.known or bool(taught)), pad.device, control=control
            )
            self._down[pad.device] = control  # even if the press itself is held back for a moment
            if self._duplicates.admit(intent):
                intents.append(self._press(intent))
        return intents

    def _pad_command(self, control: str, mapped: bool) -> Command:
        if not mapped:
            return Command.UNMAPPED
        if use := self.bindings.use_of(control):
            return use[1]
        return _STICK.get(control) or FIXED_BUTTONS.get(control, Command.UNBOUND)

    def _rescan(self) -> None:
        present: dict[Device, Pad] = {}
        for index in range(pygame.joystick.get_count()):
            try:
                device = device_name(pygame.Joystick(index).get_instance_id())
                present[device] = self.pads.get(device) or Pad(index)
            except pygame.error:
                continue  # pulled out while we were looking
        for device in self.pads.keys() - present.keys():
            self._unplugged.append(device)
            self._held.pop(device, None)
            self._down.pop(device, None)
            self._all_down = {key: command for key, command in self._all_down.items() if key[0] != device}
        self.pads = present
