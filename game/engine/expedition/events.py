"""What a run reports, among the board game's own events and in the order that it happens."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from game.engine.events import Event
from game.engine.grid import Cell, Cells

NO_SLOT = -1  # of a `Placed` token that a charm laid

# The sources of points that are no charm, upgrade or keeper.
BASE, DROPS, GOLD, TOKENS, CHAINS = BASIC_SOURCES = ("base", "drops", "gold", "tokens", "chains")


class Scored(NamedTuple):
    """It follows the hop or the play that earned it. A keeper's amounts are negative."""

    source: str  # one of `BASIC_SOURCES`, or the id of a charm, an upgrade or a keeper
    cell: Cell
    dew: int
    spin: int
    coins: int
    percent: int  # if not 0, `spin` is this share of the spin so far
    chain: int  # the hops of the move so far
    total_dew: int
    total_spin: int


class Fired(NamedTuple):
    """A charm, an upgrade or a keeper did something other than score."""

    source: str


class DropTaken(NamedTuple):
    cell: Cell
    golden: bool


class DewChanged(NamedTuple):
    """Drops grew or dried up. These are all that the shaft now has."""

    drops: Cells
    gold: Cells


class Warped(NamedTuple):
    """The bubble vanishes and appears elsewhere, with no hop between."""

    start: Cell
    end: Cell


class ShaftEnded(NamedTuple):
    popped: bool
    points: int
    toll: int
    reward: int  # coins, as are the next two
    bonus: int  # for scoring the toll several times over
    found: int  # by charms and upgrades

    @property
    def cleared(self) -> bool:
        return not self.popped and self.points >= self.toll

    @property
    def coins(self) -> int:
        return self.reward + self.bonus + self.found


RunEvent: TypeAlias = Event | Scored | Fired | DropTaken | DewChanged | Warped | ShaftEnded
