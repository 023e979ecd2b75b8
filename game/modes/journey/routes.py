"""The journeys' screens."""

from __future__ import annotations

from dataclasses import dataclass

from game.scenes.routes import Destination
from game.storage.levels import World


@dataclass(frozen=True)
class WorldMap(Destination):
    level_id: str = ""
    team: bool = False  # which journey, if no level is named


@dataclass(frozen=True)
class WorldEnd(Destination):
    world: World
    then: Destination | None = None  # None: whatever lies below


@dataclass(frozen=True)
class CampaignEnd(Destination):
    team: bool = False
