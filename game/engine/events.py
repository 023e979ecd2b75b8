"""What the engine reports. Animation, sound and explanations read these and apply no rules themselves."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.engine.actions import Action
from game.engine.bag import Token
from game.engine.grid import Cell, Cells, Direction, cell_between


class Push(Enum):
    """The cause of a hop."""

    TELEPORT = auto()  # M1
    CROSS_WIND = auto()  # M2
    CROSS_AND_HEAD_WIND = auto()  # M2, sideways
    HEAD_WIND = auto()  # M3
    TAIL_WIND = auto()  # M4
    BOUNCE = auto()  # M5
    FLAT_BOUNCE = auto()  # M5, sideways
    MOUTH = auto()  # M6
    AIR = auto()  # M7


class Hazard(Enum):
    """The cause of a pop."""

    WALL = auto()
    ENTRANCE = auto()
    OBSTACLE = auto()
    FAN = auto()
    SPIKES = auto()
    TELEPORT_FLANK = auto()
    TIME = auto()  # T8


class Hop(NamedTuple):  # by far the commonest event, and a tuple is quicker to build
    push: Push
    start: Cell
    end: Cell
    slipped: bool = False  # a diagonal that passed the corner of something solid (M11)

    @property
    def leapt(self) -> Cell | None:
        """The cell that a tail wind carried it over. There is none if the first cell was not open (M4)."""
        return cell_between(self.start, self.end)


@dataclass(frozen=True, slots=True)
class Popped:
    cell: Cell
    hazard: Hazard


@dataclass(frozen=True, slots=True)
class Won:
    cell: Cell


@dataclass(frozen=True, slots=True)
class LoopClosed:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Placed:
    slot: int
    action: Action


@dataclass(frozen=True, slots=True)
class Blanked:
    """An obstacle was laid over this doorstep, which stays free (B5)."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class AirTurned:
    slot: int
    air: Direction


@dataclass(frozen=True, slots=True)
class Kept:
    slot: int


@dataclass(frozen=True, slots=True)
class Discarded:
    slot: int
    token: Token


@dataclass(frozen=True, slots=True)
class Drawn:
    slot: int
    token: Token


@dataclass(frozen=True, slots=True)
class CardLaid:
    row: int
    cells: Cells


@dataclass(frozen=True, slots=True)
class CardDropped:
    """No row qualified for the third card."""


Event: TypeAlias = (
    Hop
    | Popped
    | Won
    | LoopClosed
    | Placed
    | Blanked
    | AirTurned
    | Kept
    | Discarded
    | Drawn
    | CardLaid
    | CardDropped
)
