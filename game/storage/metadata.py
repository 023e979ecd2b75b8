"""The keys of a record that change no rule. In a record from elsewhere they may hold any value."""

from __future__ import annotations

import datetime
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial
from typing import Any

from game.engine import Action, NotationError, parse_action
from game.engine.state import MOVE_LIMIT
from game.engine.turns import PLAYER_COUNTS
from game.storage.characters import CHARACTERS
from game.storage.json_documents import Document, iso_date, of_kind, one_of, whole_number
from game.storage.progress import POINTS
from game.storage.records import Record
from game.storage.settings import GRADES

LONGEST_TEXT = 100
MOST_REDONE = 2000


class Assist(StrEnum):
    """A kind of help that a game was played with."""

    HINT = auto()
    UNDO = auto()
    RESCUE = auto()
    TEAMMATE = auto()
    SMART_AIM = "aim"


@dataclass(frozen=True)
class GameMetadata:
    mode: str = "classic"  # a mode's id, which only `game.modes` interprets
    date: datetime.date | None = None  # for a daily deal, the day that it belongs to
    seed: str = ""
    code: str = ""
    grade: str = ""
    par: int | None = None
    medals: tuple[int, ...] = ()  # the scores for silver and gold, if the deal has dew and a fair win
    level: str = ""
    name: str = ""
    assists: frozenset[Assist] = frozenset()
    redo: tuple[Action, ...] = ()  # well formed, but not checked against the rules
    passed: bool = False  # the turn goes round the players although the hand is shared
    computers: tuple[int, ...] = ()
    gentle: tuple[int, ...] = ()  # those of the computers that play gently
    party: int = 1
    characters: tuple[int, ...] = ()  # each player's, as places in `CHARACTERS`
    away: tuple[int, ...] = ()  # the players who have left
    restarted: int = 0  # how many of the actions to redo one restart took back
    first: int = 0  # the player in seat 1, counted from 0 like the computers
    # These two count the actions played, and then those to redo.
    played_by: tuple[int | None, ...] = ()
    follows: tuple[int, ...] = ()  # the actions that were made by the same press as the one before

    @staticmethod
    def of(extras: Mapping[str, object]) -> GameMetadata:
        """Read a record's extras. A field with an invalid value keeps its default."""
        values: dict[str, Any] = {}
        for name, read in _READERS.items():
            if name in extras:
                with suppress(ValueError):
                    values[name] = read(extras[name])
        return GameMetadata(**values)

    def extras(self) -> Document:
        """Return the keys for a record, without those that have their defaults."""
        written: Document = vars(self) | {
            "date": self.date and str(self.date),
            "assists": sorted(self.assists),
            "redo": [str(action) for action in self.redo],
        }
        written |= {name: list(value) for name, value in written.items() if isinstance(value, tuple)}
        return {
            name: value for name, value in written.items() if value not in (getattr(GameMetadata, name), [])
        }

    def written_to(self, record: Record) -> Record:
        """Return the record with this in place of its own metadata. Keys that are not ours stay."""
        foreign = {key: value for key, value in record.extras.items() if key not in _READERS}
        return replace(record, extras=foreign | self.extras())


def _text(value: object) -> str:
    text = str(value) if type(value) is int else of_kind(str, value)
    spaced = (" " if char.isspace() else char for char in text[:LONGEST_TEXT])
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def _each(read: Callable[[object], Any], value: object) -> list[Any]:
    found = []
    for item in of_kind(list, value):
        with suppress(ValueError):
            found.append(read(item))
    return found


def _redo(value: object) -> tuple[Action, ...]:
    actions = []
    for line in of_kind(list, value)[:MOST_REDONE]:
        try:
            actions.append(parse_action(str(line)))
        except NotationError:
            break  # the actions beyond a gap belong to no position
    return tuple(actions)


def _medals(value: object) -> tuple[int, ...]:
    silver, gold = sorted(whole_number(POINTS, points) for points in of_kind(list, value))
    return silver, gold


def _players(value: object) -> tuple[int, ...]:
    return tuple(dict.fromkeys(_each(_player, value)))


_player = partial(whole_number, range(PLAYER_COUNTS[-1]))
_READERS: dict[str, Callable[[object], object]] = {
    "mode": lambda value: _text(of_kind(str, value)).lower().strip(),
    "date": iso_date,
    "seed": _text,
    "code": _text,
    "grade": partial(one_of, GRADES),
    "par": partial(whole_number, range(1, MOVE_LIMIT + 1)),
    "medals": _medals,
    "level": _text,
    "name": _text,
    "assists": lambda value: frozenset(map(Assist, _each(partial(one_of, tuple(Assist)), value))),
    "redo": _redo,
    "passed": partial(of_kind, bool),
    "computers": _players,
    "gentle": _players,
    "away": _players,
    "characters": lambda value: tuple(_each(partial(whole_number, range(len(CHARACTERS))), value)),
    "restarted": partial(whole_number, range(MOST_REDONE)),
    "party": partial(whole_number, PLAYER_COUNTS),
    "first": _player,
    "played_by": lambda value: tuple(None if who is None else _player(who) for who in of_kind(list, value)),
    "follows": lambda value: tuple(_each(partial(whole_number, range(2 * MOST_REDONE)), value)),
}
