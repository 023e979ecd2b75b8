"""The campaign's two journeys: their worlds, their order, and which levels are open."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.language import N_
from game.storage.levels.level import Level
from game.storage.levels.shipped import TEAM, shipped_files, shipped_level
from game.storage.progress import Progress

OPEN_AHEAD = 3

_WORLDS = (
    ("fans", N_("Breezeway"), N_("Fans push, pull back, hurry and cancel out.")),
    ("bounces", N_("Foam Falls"), N_("Bounce bubbles let you choose the way.")),
    ("teleports", N_("Hollow Rock"), N_("Go through the stone, or build with it.")),
    ("turns", N_("Thorn Garden"), N_("Turn the air itself, and mind the spikes.")),
    ("mazes", N_("The Long Climb"), N_("Full-size shafts that ask for everything at once.")),
)
_TEAM_WORLDS = (
    ("isles", N_("Picnic Isles"), N_("Four seats, one bubble. Alone, you play all four.")),
    ("fair", N_("Lantern Fair"), N_("What one of you builds, another will need.")),
)
_TEAM_PAGE = 10  # levels on each of the team's maps
_TEAM_LEVELS_PER_SCENERY = 4  # levels that the team plays in the scenery of each world


class SidePath(NamedTuple):
    stop: int  # where it leaves its world's trail, counted from 0
    level: Level


@dataclass(frozen=True, slots=True)
class World:
    id: str
    name: str
    idea: str
    levels: tuple[Level, ...]  # along its trail
    branches: tuple[SidePath, ...] = ()

    @property
    def all_levels(self) -> list[Level]:
        return [*self.levels, *(branch.level for branch in self.branches)]

    @property
    def tip(self) -> str:
        """The key stored in the progress once its ending scene has been shown."""
        return f"finished:{self.id}"

    def is_finished(self, won: Collection[str]) -> bool:
        """Whether its last stop is won, or else every stop that could block the trail."""
        return self.levels[-1].id in won or not any(_blocks_trail(level, won) for level in self.levels)


@dataclass(frozen=True, slots=True)
class Journey:
    name: str
    worlds: tuple[World, ...]
    is_team: bool = False

    @property
    def trail(self) -> list[Level]:
        return [level for world in self.worlds for level in world.levels]

    @property
    def all_levels(self) -> list[Level]:
        return [level for world in self.worlds for level in world.all_levels]

    def open_levels(self, progress: Progress) -> frozenset[str]:
        won, ahead = progress.best, 0
        opened = {*won, *progress.opened}
        for level in self.trail:
            if ahead < OPEN_AHEAD:
                opened.add(level.id)
            ahead += _blocks_trail(level, won)
        for world in self.worlds:
            for stop, bonus in world.branches:
                if any(level.id in won for level in world.levels[stop:]):
                    opened.add(bonus.id)
        return frozenset(opened) & {level.id for level in self.all_levels}

    def after(self, level: Level) -> Level | None:
        """Return the next stop of the trail. There is none after the last, nor after a bonus level."""
        return next((after for before, after in pairwise(self.trail) if before.id == level.id), None)


def _blocks_trail(level: Level, won: Collection[str]) -> bool:
    return level.id not in won and not level.setup.drops


def _world(about: tuple[str, str, str], group: str, places: range = range(100)) -> World:
    files = {name: file for name, file in shipped_files().items() if file.group == group}
    trail: list[Level] = []
    branches = []
    for name, file in files.items():
        if file.is_bonus:
            branches.append(SidePath(len(trail) - 1, shipped_level(name)))
        elif file.place in places:
            trail.append(shipped_level(name))
    return World(*about, tuple(trail), tuple(branches))


@cache
def campaign() -> tuple[World, ...]:
    """Return the five worlds of the main journey."""
    return tuple(_world(about, str(number)) for number, about in enumerate(_WORLDS, start=1))


def main_journey() -> Journey:
    return Journey(N_("Journey"), campaign())


@cache
def team_journey() -> Journey:
    pages = (
        _world(about, TEAM, range(1 + page * _TEAM_PAGE, 1 + (page + 1) * _TEAM_PAGE))
        for page, about in enumerate(_TEAM_WORLDS)
    )
    return Journey(N_("Team journey"), tuple(pages), is_team=True)


def journey_of(level: Level) -> Journey:
    return team_journey() if shipped_files()[level.id].group == TEAM else main_journey()


def world_of(level: Level) -> World:
    return next(world for world in journey_of(level).worlds if level in world.all_levels)


def scenery_of(level: Level) -> str:
    """Return the id of the world that a level is set in. The team travels through all five."""
    file = shipped_files()[level.id]
    return _WORLDS[
        (file.place - 1) // _TEAM_LEVELS_PER_SCENERY if file.group == TEAM else int(file.group) - 1
    ][0]


def world_to_celebrate(level: Level, progress: Progress) -> World | None:
    """Return a level's world, if it is finished, unlocks scenery, and has not shown its ending scene."""
    world = world_of(level)
    due = world in campaign() and world.is_finished(progress.best) and world.tip not in progress.tips
    return world if due else None
