"""Key presses as intents, and what is printed on each key."""

from __future__ import annotations

from functools import cache
from string import ascii_lowercase

import pygame

from game.input.bindings import FIXED_KEYS, FULL_SCREEN_KEY, KEY_NAMES, SLOT_KEYS, Bindings
from game.input.targets import AtSlot
from game.intents import Command, Device, Intent

_ALIASES = {"KP_ENTER": "RETURN"}
_NO_CHARACTER = 1 << 30  # SDL's flag in the code of a key that types nothing; the rest is a scancode
# Keys that the system may have moved, such as Escape to Caps Lock. AltGr stays the right Alt key.
_MEANINGS = {
    **{_NO_CHARACTER | scancode: name for scancode, name in KEY_NAMES.items() if name != "MODE"},
    **{getattr(pygame, f"K_{name}"): name for name in ("ESCAPE", "RETURN", "BACKSPACE", "TAB", "DELETE")},
}
_US_CAPS = {
    **{name: name.replace("_", " ").title() for name in KEY_NAMES.values()},
    **{"MINUS": "-", "EQUALS": "=", "LEFTBRACKET": "[", "RIGHTBRACKET": "]", "BACKSLASH": "\\", "GRAVE": "`"},
    **{"SEMICOLON": ";", "APOSTROPHE": "'", "COMMA": ",", "PERIOD": ".", "SLASH": "/"},
}
_CAPS = {"RETURN": "Enter", "ESCAPE": "Esc", "SPACE": "space", "BACKSPACE": "erase", "LSHIFT": "Shift"}
_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
_SHORTCUTS = {"Z": Command.UNDO, "Y": Command.REDO, "C": Command.COPY, "V": Command.PASTE}
_SCANCODES = 512
_LATIN_END = 0x180  # of the letters that Europe's keyboards have


def key_name(event: pygame.Event) -> str:
    name = _MEANINGS.get(event.key) or KEY_NAMES.get(event.scancode, "")
    return _ALIASES.get(name, name)


def key_intent(event: pygame.Event, bindings: Bindings, half: Device) -> Intent:
    """`half` is the half of the keyboard that keys belonging to neither count for."""
    name = key_name(event)
    if command := _shortcut(event, name):
        return Intent(command, half)
    if use := bindings.use_of(name):
        return Intent(use[1], use[0], control=name)
    if name in SLOT_KEYS:
        return Intent(Command.CLICK, half, target=AtSlot(SLOT_KEYS.index(name)), control=name)
    return Intent(FIXED_KEYS.get(name, Command.UNBOUND), half, control=name)


def _shortcut(event: pygame.Event, name: str) -> Command | None:
    # By letter, as in every other program, wherever the layout has put it. With no Latin letter, by place.
    letter = chr(event.key).upper() if 0 < event.key < _LATIN_END else name
    ctrl, gui = event.mod & pygame.KMOD_CTRL, event.mod & pygame.KMOD_GUI
    alt = event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
    if (alt and name == "RETURN") or (ctrl and gui and letter == "F"):
        return Command.FULL_SCREEN
    # AltGr arrives as Ctrl and Alt on Windows, and types something.
    if (ctrl or gui) and not alt and letter in _SHORTCUTS:
        return Command.REDO if letter == "Z" and event.mod & pygame.KMOD_SHIFT else _SHORTCUTS[letter]
    if ctrl or gui or event.mod & pygame.KMOD_LALT:  # one of the system's
        return Command.UNBOUND
    return Command.FULL_SCREEN if name == FULL_SCREEN_KEY else None


@cache
def key_caps() -> dict[str, str]:
    """Return what is printed on each key. Clear the cache when the layout changes."""
    typed = typed_by_keys()
    # A keyboard for another script has the US letters on it too, and games conventionally use those.
    latin = sum(letter in ascii_lowercase for letter in typed.values()) > len(ascii_lowercase) / 2
    own = {name: _capital(letter) for name, letter in typed.items()} if latin else {}
    return _US_CAPS | own | _CAPS | {name: name.lower() for name in _ARROWS}


def typed_by_keys() -> dict[str, str]:
    """Return the Latin letter or the sign that each key types in the current layout, if it has one."""
    # Indexing this wrapper by a letter asks SDL for that letter's scancode, which pygame offers no other way.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    letters = filter(str.isprintable, map(chr, range(ord("!"), _LATIN_END)))
    return {name: letter for letter in letters if (name := KEY_NAMES.get(scancode_of[ord(letter)]))}


def _capital(letter: str) -> str:
    """ß, µ and the Turkish ı have no capital that is theirs alone."""
    return letter.upper() if letter.upper().lower() == letter else letter
