"""What charms, upgrades, keepers and tiers have in common: a figure, and hooks that use it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from game.engine.expedition.ledger import Ledger

Hook: TypeAlias = Callable[["Ledger", int], object]  # gets the shaft being played, and the row's figure


class Moment(IntEnum):
    """When a hook runs. The names in the comments are the `Ledger`'s."""

    START = 0  # the shaft is entered
    AIM = 1  # `piece` is being aimed
    LAID = 2  # `piece` was laid or turned the air, by `action`
    THROWN = 3
    PLAYED = 4  # after either
    DROP = 5  # a drop was taken, which may be `golden`
    HOP = 6  # a token made `hop`, from a cell that had not paid yet
    FLOAT = 7  # plain air did
    CRASH = 8  # `hop` is about to pop the bubble
    PAUSE = 9  # the bubble is about to rest
    CHAIN = 10  # a move is over
    ARRIVAL = 11  # the bubble is in the exit
    EXIT = 12  # the last to change the score


START, AIM, LAID, THROWN, PLAYED, DROP, HOP, FLOAT, CRASH, PAUSE, CHAIN, ARRIVAL, EXIT = Moment


class Traits(NamedTuple):
    """Plain numbers that effects add their figures to."""

    reach: int = 0
    short_reach: int = 0
    short_hand: int = 0
    head_start: int = 0  # hops that every chain counts as longer
    spikes: int = 0
    toll_percent: int = 0
    markup: int = 0
    lost_lives: int = 0


class Family(StrEnum):
    """The build that a charm belongs to."""

    CHAIN = "chain"
    FAN = "fan"
    BOUNCE = "bounce"
    TELEPORT = "teleport"
    OBSTACLE = "obstacle"
    TURN = "turn"
    DEW = "dew"
    BAG = "bag"


class Effect(NamedTuple):
    """A row of a table. A run reads `figure` and `price` from its own `Rules`, never from here."""

    id: str  # stored in records, so it never changes
    figure: int
    price: int = 0
    hooks: Mapping[Moment, Hook] = {}
    trait: str = ""  # the field of `Traits` that the figure is added to
    family: Family | None = None


def table(*rows: Effect) -> dict[str, Effect]:
    return {row.id: row for row in rows}
