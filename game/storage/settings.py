"""The player's settings, and how each is read from settings.json."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.bag import BAGS
from game.engine.dealing import WIDTHS
from game.language import LANGUAGES
from game.storage.json_documents import (
    BadValue,
    Document,
    check_format,
    of_kind,
    one_of,
    parse_document,
    place,
    whole_number,
    with_keys,
)
from game.storage.looks import BODIES, TRAILS

FORMAT = 1
VOLUMES = range(11)
ANIMATION_SPEEDS = range(50, 301)  # percent
DEAD_ZONES = range(10, 81)  # percent of a stick's travel
GRADES = ("gentle", "normal", "hard", "any")
SCENERIES = ("classic", "fans", "bounces", "teleports", "turns", "mazes")  # all but the first are worlds
SMALLEST_WINDOW = (960, 540)
LONGEST_SIDE = 16384


class Hand(StrEnum):
    """How several players hold the tokens."""

    DEALT = auto()
    SHARED = auto()
    PASSED = auto()  # shared, with the turn going round


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "auto"
    fullscreen: bool = False
    maximised: bool = False
    window_size: tuple[int, int] = (1280, 720)  # when it is neither
    music_volume: int = 6
    effects_volume: int = 8
    wind_volume: int = 5
    rumble: bool = True
    bluetooth_rumble: bool = False  # of PlayStation pads
    dead_zone: int = 45
    high_contrast: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    animation_speed: int = 100
    path_preview: bool = True
    smart_aim: bool = False
    dew: bool = True  # off: the plain board game
    unlock_all: bool = False
    bubble_look: str = BODIES[0].id
    trail_look: str = TRAILS[0].id
    # Whether a tall board is shown whole rather than near: in a dealt game, and in a puzzle.
    whole_shaft: bool = False
    whole_puzzle: bool = True
    # scheme → command → control, only where it differs from the default
    bindings: dict[str, dict[str, str]] = field(default_factory=dict, hash=False)
    # joystick GUID → control → source
    pad_mappings: dict[str, dict[str, str]] = field(default_factory=dict, hash=False)
    # character → its player's name, and the kind of device that last played it
    characters: dict[str, dict[str, str]] = field(default_factory=dict, hash=False)
    # The last game's setup.
    hand: Hand = Hand.DEALT
    columns: int = 8
    bag: str = "coop"
    grade: str = "normal"
    scenery: str = SCENERIES[0]


def _window_size(value: object) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadValue("expected a width and a height, such as [1280, 720]")
    # A window manager may force any size on us, so an odd one is no mistake of the player's.
    return tuple(
        min(max(whole_number(range(2**31 - 1), side), least), LONGEST_SIDE)
        for side, least in zip(value, SMALLEST_WINDOW, strict=True)
    )


def _tables(value: object) -> dict[str, dict[str, str]]:
    return {
        name: {key: of_kind(str, entry) for key, entry in of_kind(dict, table).items()}
        for name, table in of_kind(dict, value).items()
    }


_switch = partial(of_kind, bool)
_volume = partial(whole_number, VOLUMES)
_READERS: dict[str, Callable[[object], object]] = {
    "language": partial(one_of, ("auto", *LANGUAGES)),
    "fullscreen": _switch,
    "maximised": _switch,
    "window_size": _window_size,
    "music_volume": _volume,
    "effects_volume": _volume,
    "wind_volume": _volume,
    "rumble": _switch,
    "bluetooth_rumble": _switch,
    "dead_zone": partial(whole_number, DEAD_ZONES),
    "high_contrast": _switch,
    "large_text": _switch,
    "reduced_motion": _switch,
    "animation_speed": partial(whole_number, ANIMATION_SPEEDS),
    "path_preview": _switch,
    "smart_aim": _switch,
    "dew": _switch,
    "unlock_all": _switch,
    "bubble_look": partial(one_of, [look.id for look in BODIES]),
    "trail_look": partial(one_of, [look.id for look in TRAILS]),
    "whole_shaft": _switch,
    "whole_puzzle": _switch,
    "bindings": _tables,
    "pad_mappings": _tables,
    "characters": _tables,
    "hand": lambda value: Hand(one_of(tuple(Hand), value)),
    "columns": partial(whole_number, range(WIDTHS[0], WIDTHS[-1] + 1)),
    "bag": partial(one_of, BAGS),
    "grade": partial(one_of, GRADES),
    "scenery": partial(one_of, SCENERIES),
}


def checked(name: str, value: object) -> Any:
    """Return a setting's value in its proper form, or raise `BadValue`."""
    with place(name):
        if name not in _READERS:
            raise BadValue("there is no such setting")
        return _READERS[name](value)


def parse_settings(path: Path, data: bytes) -> Document:
    # Someone who types the file from nothing need not know of the format key.
    document: Document = {"format": FORMAT} | with_keys(parse_document(path, data), {"format", *_READERS})
    check_format(path, document, FORMAT)
    return document


def settings_json(settings: Settings) -> Document:
    return {"format": FORMAT} | asdict(settings)


def settings_of(document: Document) -> tuple[Settings, dict[str, BadValue]]:
    """Return a document's settings, with the default for each wrong one, and what was wrong with it."""
    values, faults = {}, {}
    for name in _READERS:
        if name in document:
            try:
                values[name] = checked(name, document[name])
            except BadValue as fault:
                faults[name] = fault
    return Settings(**values), faults
