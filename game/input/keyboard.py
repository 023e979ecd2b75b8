"""Key presses as intents, and what is printed on each key."""

from __future__ import annotations

from functools import cache

import pygame

from game.input.bindings import FIXED_KEYS, KEY_NAMES, SLOT_KEYS, Bindings
from game.intents import Command, Device, Intent
from game.session.click_targets import AtSlot

_ALIASES = {"KP_ENTER": "RETURN"}
_CAPS = {"RETURN": "Enter", "ESCAPE": "Esc", "SPACE": "space", "BACKSPACE": "erase", "LSHIFT": "Shift"}
_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
_CLIPBOARD = {pygame.K_c: Command.COPY, pygame.K_v: Command.PASTE}
_SCANCODES = 512
_LETTERS_END = 0x500  # Latin, Greek and Cyrillic


def key_name(event: pygame.Event) -> str:
    name = KEY_NAMES.get(event.scancode, "")
    return _ALIASES.get(name, name)


def key_intent(event: pygame.Event, bindings: Bindings, half: Device) -> Intent:
    """`half` is the half of the keyboard that keys belonging to neither count for."""
    name = key_name(event)
    # Undo and redo go by letter, as in every other program, wherever the layout has put Z and Y.
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and event.key in (pygame.K_z, pygame.K_y):
        again = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
        return Intent(Command.REDO if again else Command.UNDO, half)
    # AltGr arrives as Ctrl and Alt on Windows, and types something.
    if (
        event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        and not event.mod & pygame.KMOD_ALT
        and event.key in _CLIPBOARD
    ):
        return Intent(_CLIPBOARD[event.key], half)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):  # a shortcut of the system's
        return Intent(Command.UNBOUND, half)
    if use := bindings.use_of(name):
        return Intent(use[1], use[0], control=name)
    if name in SLOT_KEYS:
        return Intent(Command.CLICK, half, target=AtSlot(SLOT_KEYS.index(name)), control=name)
    return Intent(FIXED_KEYS.get(name, Command.UNBOUND), half, control=name)


@cache
def key_caps() -> dict[str, str]:
    """Return what the current layout prints on each key. Clear the cache when the layout changes."""
    # Indexing this wrapper by a letter asks SDL for that letter's scancode, which pygame offers no other way.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    caps = {name: name.replace("_", " ").title() for name in KEY_NAMES.values()}
    for letter in range(ord("!"), _LETTERS_END):
        if chr(letter).isprintable() and (name := KEY_NAMES.get(scancode_of[letter])):
            caps[name] = chr(letter).upper()
    return caps | _CAPS | {name: name.lower() for name in _ARROWS}
