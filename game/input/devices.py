"""Every device that is plugged in, as one stream of intents."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

from game.input.bindings import FIXED_BUTTONS, PAD, Bindings, scheme_of
from game.input.bursts import Bursts
from game.input.duplicate_pads import DuplicatePadFilter
from game.input.held_controls import HeldControls
from game.input.keyboard import key_caps, key_intent, key_name
from game.input.mouse import Mouse, Pixel
from game.input.pad import Pad, device_name, rumble_over_bluetooth
from game.input.party import Party
from game.intents import ARROWS, DESK, KEYBOARD, KEYS_LEFT, MOUSE, Command, Device, Intent, Target
from game.storage.characters import CHARACTERS
from game.storage.settings import Settings

_PLUG_EVENTS = (
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
)
_STICK = {f"stick{command}": command for command in ARROWS}
_MOUSE_GLYPHS = {Command.CONFIRM: "left", Command.ROTATE: "right", Command.PING: "middle", Command.UP: "move"}


class Devices:
    def __init__(self, target_at: Callable[[Pixel], Target | None], party: Party) -> None:
        """`target_at` says what is drawn at a point of the window."""
        pygame.joystick.init()
        controller.init()
        # SDL starts with it on, which lets an input method take the letter keys.
        pygame.key.stop_text_input()
        self.bindings = Bindings()
        self._own_bindings: dict[str, Bindings] = {}  # by character
        self._party = party
        self.pads: dict[Device, Pad] = {}
        self.mouse = Mouse(target_at)
        self.bursts = Bursts()
        self.pad_in_use = False  # whether one has been pressed since the mouse was last touched
        self._settings = Settings()
        self._half = KEYS_LEFT
        self._duplicates = DuplicatePadFilter()
        self._held = HeldControls()
        self._typing = False
        self._fresh_key = False  # whether one has gone down since the typing began
        self._unplugged: list[Device] = []
        self._rescan()
        self.latest: Device = next((name for name, pad in self.pads.items() if pad.known), MOUSE)

    @property
    def free_pads(self) -> list[Device]:
        """Those that could join."""
        return [name for name, pad in self.pads.items() if pad.known and self._party.holder(name) is None]

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self.bindings = Bindings(settings.bindings)
        self._own_bindings = {name: Bindings({PAD: own}) for name, own in settings.pad_bindings.items()}
        rumble_over_bluetooth(settings.rumble and settings.bluetooth_rumble)

    def character_of(self, device: Device) -> str:
        """Return the character of the player who holds a pad. It is empty for any other device."""
        holder = self._party.holder(device) if device in self.pads else None
        return "" if holder is None else CHARACTERS[self._party.characters[holder]]

    def bindings_of(self, device: Device) -> Bindings:
        """A pad has its player's own buttons, if they have changed any."""
        return self._own_bindings.get(self.character_of(device), self.bindings)

    def set_typing(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing, self._fresh_key = typing, False
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def intents(self, event: pygame.Event) -> list[Intent]:
        if intent := self.mouse.intent(event):
            return [self._press(intent)]
        if event.type in _PLUG_EVENTS:
            self._rescan()  # these events may be duplicated or spurious, so trust only the list
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.release_all()  # the release will go to another window
        elif event.type == pygame.MOUSEBUTTONUP:
            self._held.release_all(MOUSE)
        elif event.type == pygame.KEYMAPCHANGED:
            key_caps.cache_clear()
        elif event.type == pygame.KEYUP:
            for half in KEYBOARD:
                self._held.release(half, key_name(event))
        elif event.type == pygame.KEYDOWN:
            intent = key_intent(event, self.bindings, self._half)
            self._half, self._fresh_key = intent.device, True
            return [self._press(intent)]
        elif event.type == pygame.TEXTINPUT:
            if self._typing and not self._is_left_over(event.text):
                return [Intent(Command.TYPE, self._half, text=event.text)]
        elif pad := self.pads.get(device_name(getattr(event, "instance_id", -1))):
            return self._pad_intents(pad, event)
        return []

    def tick(self) -> list[Intent]:
        """Return the intents that come with time: repeats, and presses that were held back."""
        self.bursts.tick()
        return self._duplicates.tick() + self._held.tick()

    def holds(self, device: Device) -> bool:
        """Return whether the control that a device pressed last is still down."""
        return self._held.holds_latest(device)

    def kind(self, device: Device) -> str:
        """Return a name for a device that is stable across runs. Pads of one model share it."""
        return self.pads[device].guid if device in self.pads else device

    def is_held(self, command: Command) -> bool:
        """Return whether anybody is holding down a key or button that gives this command."""
        return any(held.command is command for held in self._held.intents)

    def is_down(self, device: Device, command: Command) -> bool:
        """Return whether a device still holds what gave a command. The mouse holds a button on the screen."""
        return any((held.device, held.command) == (device, command) for held in self._held.intents)

    def tilt(self, device: Device) -> tuple[float, float]:
        """Return how far a device's stick leans to the right and down, each from -1 to 1."""
        return self.pads[device].tilt if device in self.pads else (0, 0)

    def under_mouse(self) -> Target | None:
        return self.mouse.target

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
        bindings = self.bindings_of(device)
        control = bindings.control(scheme_of(device), command)
        if device in DESK:
            return "keys", key_caps().get(control, "")
        if pad := self.pads.get(device):
            control = pad.label(bindings.stand_ins(pad.paddles).get(control, control))
        return pad.family if pad else "xbox", control.replace("paddle", "p")

    def _is_left_over(self, text: str) -> bool:
        """The system repeats a held key's letter, but one held from before the text field must not type."""
        held = any(intent.device in KEYBOARD for intent in self._held.intents)
        return held and not self._fresh_key and len(text) == 1

    def _press(self, intent: Intent) -> Intent:
        device = intent.device
        self.mouse.resting = device != MOUSE
        if device not in KEYBOARD:
            self.pad_in_use = device != MOUSE
        if intent.command not in (Command.UNBOUND, Command.UNMAPPED, Command.FULL_SCREEN):
            self.latest = device
        if intent.pressed and intent.command not in (Command.WHEEL_UP, Command.WHEEL_DOWN):
            self._held.press(intent)
            self.bursts.press(intent)
        return intent

    def _pad_intents(self, pad: Pad, event: pygame.Event) -> list[Intent]:
        intents = []
        layout = self._settings.pad_mappings.get(pad.guid, {})
        taught = {source: control for control, source in layout.items()}
        for source, down in pad.edges(event, self._settings.dead_zone / 100):
            control = source if pad.known else taught.get(source, source)
            if not down:
                self._held.release(pad.device, control)
                continue
            command = self._pad_command(pad, control) if pad.known or taught else Command.UNMAPPED
            intent = Intent(command, pad.device, control=control)
            if self._duplicates.admit(intent):
                intents.append(self._press(intent))
            else:
                self._held.press(intent, repeats=False)  # it may yet turn out not to be a duplicate
        return intents

    def _pad_command(self, pad: Pad, control: str) -> Command:
        bindings = self.bindings_of(pad.device)
        paddles = {button: paddle for paddle, button in bindings.stand_ins(pad.paddles).items()}
        if use := bindings.use_of(paddles.get(control, control)):
            return use[1]
        return _STICK.get(control) or FIXED_BUTTONS.get(control, Command.UNBOUND)

    def _rescan(self) -> None:
        present: dict[Device, Pad] = {}
        for index in range(pygame.joystick.get_count()):
            try:
                device = device_name(pygame.Joystick(index).get_instance_id())
                present[device] = self.pads.get(device) or Pad(index)
            except pygame.error:
                continue  # unplugged during the scan
        for device in self.pads.keys() - present.keys():
            self._unplugged.append(device)
            self._held.release_all(device)
        self.pads = present
