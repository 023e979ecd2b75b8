"""Detects unknown keys that look like misspellings of known ones. Any key is allowed, so this only warns."""

import re
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from game.engine.notation import quoted
from game.error_messages import ErrorMessage
from game.storage.errors import one_line

Warn: TypeAlias = Callable[[Path | str, ErrorMessage], None]

# What levels, the manual and other games call the same things, with the kind of value that each takes.
_OTHER_NAMES = {
    "bag": (list | str, ("queue", "tokens", "deck")),
    "actions": (list, ("moves", "plays", "history", "turns", "steps")),
    "orders": (list, ("actions", "moves")),
    "board": (list, ("grid", "map", "rows")),
    "air": (str, ("wind", "direction")),
    "dew": (list, ("drops",)),
    "bubble": (str, ("start", "position")),
    "players": (int, ("seats", "playercount", "numplayers")),
    "format": (int, ("version",)),
    "day": (str, ("date",)),
    "pace": (str, ("speed",)),
}
_MOST_KEYS, _LONGEST_KEY = 100, 30  # that are looked at


def misspelt_keys(document: Mapping[str, object], known: Collection[str]) -> Iterator[ErrorMessage]:
    present = {key.strip().lower() for key in document}
    unknown = (key for key in document if key.strip().lower() not in known)
    for key in islice(unknown, _MOST_KEYS):
        bare = re.sub(r"[\W_]", "", key[:_LONGEST_KEY].lower())
        absent = (name for name in known if name not in present and name in _OTHER_NAMES)
        renamed = (
            name
            for name in absent
            if bare in _OTHER_NAMES[name][1] and isinstance(document[key], _OTHER_NAMES[name][0])
        )
        if meant := next(renamed, None) or _misspelt(bare, known):
            yield ErrorMessage(
                "the key {key} is ignored; did you mean {meant}?", key=quoted(key), meant=quoted(meant)
            )


def _misspelt(word: str, known: Collection[str]) -> str | None:
    if close := get_close_matches(word, known, 1, 0.75):
        return close[0]
    # One typo in three letters is too much to match. Another first letter makes another word, like "tag".
    for name in known:
        if len(word) == len(name) and word[0] == name[0]:
            slips = sum(typed != letter for typed, letter in zip(word, name, strict=True))
            if slips == 1 or sorted(word) == sorted(name):
                return name
    return None


def print_warning(path: Path | str, cause: ErrorMessage) -> None:
    with suppress(OSError):  # failing to print a warning must have no other effect
        print(one_line(f"{path}: warning: {cause}"), file=sys.stderr, flush=True)
