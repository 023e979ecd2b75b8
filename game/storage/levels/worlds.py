"""The campaign: its worlds, their order, and which levels are open."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from game.language import N_
from game.paths import LEVELS
from game.storage.levels.level import Level
from game.storage.levels.maps import read_map

OPEN_AHEAD = 3

_WORLDS = (
    ("fans", N_("Breezeway"), N_("Fans push, pull back, hurry and cancel out.")),
    ("bounces", N_("Foam Falls"), N_("Bounce bubbles let you choose the way.")),
    ("teleports", N_("Hollow Rock"), N_("Go through the stone, or build with it.")),
    ("turns", N_("Thorn Garden"), N_("Turn the air itself, and mind the spikes.")),
    ("mazes", N_("The Long Climb"), N_("Full-size shafts that ask for everything at once.")),
)


@dataclass(frozen=True, slots=True)
class World:
    id: str
    name: str
    idea: str
    levels: tuple[Level, ...]


def campaign_files(world: int | str = "[0-9]") -> list[Path]:
    """A campaign level is called WORLD-PLACE-ID.tmx, so the folder lists them in playing order."""
    return sorted(LEVELS.glob(f"{world}-[0-9][0-9]-*.tmx"))


@cache
def campaign() -> tuple[World, ...]:
    return tuple(
        World(*world, tuple(read_map(path) for path in campaign_files(number)))
        for number, world in enumerate(_WORLDS, start=1)
    )


def campaign_levels() -> list[Level]:
    return [level for world in campaign() for level in world.levels]


def open_levels(best: Mapping[str, int]) -> frozenset[str]:
    """Return the ids that can be played, given the best move count of each level that has been won."""
    ids = [level.id for level in campaign_levels()]
    unwon = [name for name in ids if name not in best]
    return frozenset(ids) - frozenset(unwon[OPEN_AHEAD:])


def next_level(level: Level) -> Level | None:
    """Return the level after this one, or None after the last and outside the campaign."""
    return next((after for before, after in pairwise(campaign_levels()) if before.id == level.id), None)
