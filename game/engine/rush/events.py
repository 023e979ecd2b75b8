"""What a run reports."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.engine.actions import Action
from game.engine.grid import Cell
from game.engine.rush.course import Flight
from game.engine.scoring import Pickup


class Feat(Enum):
    CLOSE_SHAVE = auto()
    LONG_CHAIN = auto()
    HURRIED = auto()


@dataclass(frozen=True, slots=True)
class Flew:
    """A beat, and the move that it made."""

    flight: Flight
    pickups: tuple[Pickup, ...]


@dataclass(frozen=True, slots=True)
class Rewarded:
    feat: Feat
    player: int | None
    points: int


@dataclass(frozen=True, slots=True)
class TokenLaid:
    player: int
    action: Action


@dataclass(frozen=True, slots=True)
class TokenLifted:
    """Taken back, lifted as a stray, or blown away by the pop that it caused."""

    action: Action


@dataclass(frozen=True, slots=True)
class SlotEmptied:
    """Its token was swapped: by its player, or because the hand could not steer."""

    slot: int


@dataclass(frozen=True, slots=True)
class SlotFilled:
    slot: int


@dataclass(frozen=True, slots=True)
class SideFlipped:
    player: int
    cell: Cell


class Milestone(Enum):
    POPPED = auto()
    SET_BACK = auto()
    CLEARED = auto()
    SHAFT_BEGAN = auto()
    RUN_ENDED = auto()


RushEvent: TypeAlias = (
    Flew | Rewarded | TokenLaid | TokenLifted | SlotEmptied | SlotFilled | SideFlipped | Milestone
)
