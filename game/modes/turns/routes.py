"""The screens of a turn-based game."""

from __future__ import annotations

from dataclasses import dataclass

from game.scenes.routes import Destination
from game.storage.levels import Level
from game.storage.records import Record


@dataclass(frozen=True)
class Play(Destination):
    record: Record
    game_id: str | None = None  # None: a new game
    level: Level | None = None  # that the record starts, which saves looking for it
    just_dealt: bool = False
    picked: bool = False  # a level: an unfinished attempt at it is resumed, by the current party


@dataclass(frozen=True)
class Replay(Destination):
    record: Record
    start: int = 0
    title: str = ""


@dataclass(frozen=True)
class Rescue(Destination):
    """Look into the bag for a win: to show it, or to go back to where it was still possible."""

    show: bool


@dataclass(frozen=True)
class SeatPicker(Destination):
    seats: tuple[int, ...]  # the people that the game was saved with
