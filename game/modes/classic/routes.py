"""The classic game's screens."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from game.engine.dealing import Layout
from game.scenes.routes import Destination
from game.solver.deal_codes import Deal, Grade
from game.storage.metadata import GameMetadata
from game.storage.settings import Hand


class NewGame(Destination): ...


@dataclass(frozen=True)
class DealOrder:
    """Everything that decides a new deal, but for how many play. The defaults are a quick game's."""

    columns: int = 8
    bag: str = "coop"
    grade: Grade = Grade.NORMAL
    hand: Hand = Hand.DEALT
    seed: str = ""  # empty: a random one
    layout: Layout | None = None
    dew: bool = True


@dataclass(frozen=True)
class DealScreen(Destination):
    """Deal a classic board: a known deal, or one that the solver is to find."""

    deal: Deal | DealOrder
    metadata: GameMetadata = field(default_factory=GameMetadata)
    dew: bool = True


@dataclass(frozen=True)
class Calendar(Destination):
    day: date | None = None  # None: today
