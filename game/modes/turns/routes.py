"""The screens that a mode can lead to. They are plain data, so no mode knows a scene."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from game.engine.dealing import Layout
from game.solver.deal_codes import Deal, Grade
from game.storage.levels import World
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from game.storage.settings import Hand

if TYPE_CHECKING:
    from game.modes.turns.variant import Variant


class Destination:
    """A screen, with what it needs to know."""


@dataclass(frozen=True)
class Play(Destination):
    record: Record
    game_id: str | None = None  # None: a new game
    mode: Variant | None = None  # None: the one that the record names
    just_dealt: bool = False
    picked: bool = False  # a level: an unfinished attempt at it is carried on, by the party as it is now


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
class WorldMap(Destination):
    level_id: str = ""
    team: bool = False  # which journey, if no level is named


@dataclass(frozen=True)
class Calendar(Destination):
    day: date | None = None  # None: today


@dataclass(frozen=True)
class WorldEnd(Destination):
    world: World
    then: Destination | None = None  # None: whatever lies below


@dataclass(frozen=True)
class CampaignEnd(Destination):
    team: bool = False


@dataclass(frozen=True)
class MyLevels(Destination):
    name: str = ""  # of the file to begin at
