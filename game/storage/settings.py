"""The player's settings, and how each is read from settings.json."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import Annotated, Any, get_args, get_type_hints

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

FORMAT = 2
VOLUMES = range(11)
ANIMATION_SPEEDS = range(50, 301)  # percent
DEAD_ZONES = range(10, 81)  # percent of a stick's travel
GRADES = ("gentle", "normal", "hard", "any")
SCENERIES = ("classic", "fans", "bounces", "teleports", "turns", "mazes")  # all but the first are worlds
GRAPHICS = ("auto", "card", "processor")
SMALLEST_WINDOW = (960, 540)
LONGEST_SIDE = 16384


class Hand(StrEnum):
    """How several players hold the tokens."""

    DEALT = auto()
    SHARED = auto()
    PASSED = auto()  # shared, with the turn going round


def _window_size(value: object) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadValue("expected a width and a height, such as [1280, 720]")
    # A window manager may force any size, so one that is out of range is clamped, not rejected.
    return tuple(
        min(max(whole_number(range(2**31 - 1), side), least), LONGEST_SIDE)
        for side, least in zip(value, SMALLEST_WINDOW, strict=True)
    )


def _tables(value: object) -> dict[str, dict[str, str]]:
    return {
        name: {key: of_kind(str, entry) for key, entry in of_kind(dict, table).items()}
        for name, table in of_kind(dict, value).items()
    }


def _hand(value: object) -> Hand:
    return Hand(one_of(tuple(Hand), value))


_Switch = Annotated[bool, partial(of_kind, bool)]
_Volume = Annotated[int, partial(whole_number, VOLUMES)]
_Tables = Annotated[dict[str, dict[str, str]], _tables]


@dataclass(frozen=True, slots=True)
class Settings:
    """Each field is annotated with its reader, which validates a JSON value or raises `BadValue`."""

    language: Annotated[str, partial(one_of, ("auto", *LANGUAGES))] = "auto"
    fullscreen: _Switch = False
    maximised: _Switch = False
    window_size: Annotated[tuple[int, int], _window_size] = (1280, 720)  # when it is neither
    graphics: Annotated[str, partial(one_of, GRAPHICS)] = "auto"
    music_volume: _Volume = 6
    effects_volume: _Volume = 8
    wind_volume: _Volume = 5
    background_sound: _Switch = False  # while another window has the focus
    rumble: _Switch = True
    bluetooth_rumble: _Switch = False  # of PlayStation pads
    dead_zone: Annotated[int, partial(whole_number, DEAD_ZONES)] = 45
    high_contrast: _Switch = False
    large_text: _Switch = False
    reduced_motion: _Switch = False
    animation_speed: Annotated[int, partial(whole_number, ANIMATION_SPEEDS)] = 100
    path_preview: _Switch = True
    smart_aim: _Switch = False
    dew: _Switch = True  # off: the plain board game
    unlock_all: _Switch = False
    bubble_look: Annotated[str, partial(one_of, [look.id for look in BODIES])] = BODIES[0].id
    trail_look: Annotated[str, partial(one_of, [look.id for look in TRAILS])] = TRAILS[0].id
    # Whether a tall board is shown whole rather than near: in a dealt game, and in a puzzle.
    whole_shaft: _Switch = False
    whole_puzzle: _Switch = True
    # scheme → command → control, only where it differs from the default
    bindings: _Tables = field(default_factory=dict, hash=False)
    # character → command → control, likewise. For that character's pad it replaces the scheme `pad`.
    pad_bindings: _Tables = field(default_factory=dict, hash=False)
    # joystick GUID → control → source
    pad_mappings: _Tables = field(default_factory=dict, hash=False)
    # character → its player's name, and the kind of device that last played it
    characters: _Tables = field(default_factory=dict, hash=False)
    # The last game's setup.
    hand: Annotated[Hand, _hand] = Hand.DEALT
    columns: Annotated[int, partial(whole_number, range(WIDTHS[0], WIDTHS[-1] + 1))] = 8
    bag: Annotated[str, partial(one_of, BAGS)] = "coop"
    grade: Annotated[str, partial(one_of, GRADES)] = "normal"
    scenery: Annotated[str, partial(one_of, SCENERIES)] = SCENERIES[0]
    surprise_grade: Annotated[str, partial(one_of, GRADES[:-1])] = "gentle"  # of the Workshop's puzzles


_READERS = {name: get_args(hint)[1] for name, hint in get_type_hints(Settings, include_extras=True).items()}


def checked(name: str, value: object) -> Any:
    """Return a setting's value in its proper form, or raise `BadValue`."""
    with place(name):
        if name not in _READERS:
            raise BadValue("there is no such setting")
        return _READERS[name](value)


def parse_settings(path: Path, data: bytes) -> Document:
    # The format key is optional, for files that are written by hand.
    document: Document = {"format": FORMAT} | with_keys(parse_document(path, data), {"format", *_READERS})
    check_format(path, document, FORMAT)
    return document


def settings_json(settings: Settings) -> Document:
    return {"format": FORMAT} | asdict(settings)


def settings_of(document: Document) -> tuple[Settings, dict[str, BadValue]]:
    """Return a document's settings, with the default for each invalid one, and the errors by name."""
    values, faults = {}, {}
    for name in _READERS:
        if name in document:
            try:
                values[name] = checked(name, document[name])
            except BadValue as fault:
                faults[name] = fault
    return Settings(**values), faults
