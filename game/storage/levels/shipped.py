"""The campaign's level files. Their names give their order, so each is read only when needed."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.paths import LEVELS
from game.storage.levels.level import Level, earned_stars
from game.storage.levels.maps import read_map
from game.storage.progress import Progress

TEAM = "team"
_NAME = re.compile(rf"(\d|{TEAM})-(\d\d)(b?)-(.+)\.tmx")
_read: dict[str, Level] = {}


class ShippedFile(NamedTuple):
    """WORLD-PLACE-ID.tmx is on a trail, and WORLD-PLACEb-ID.tmx branches off it at that place."""

    group: str  # a world's number, or `TEAM`
    place: int
    is_bonus: bool
    path: Path


@cache
def shipped_files() -> dict[str, ShippedFile]:
    """Return them by their levels' ids, in playing order."""
    names = filter(None, (_NAME.fullmatch(path.name) for path in sorted(LEVELS.iterdir())))
    return {name[4]: ShippedFile(name[1], int(name[2]), bool(name[3]), LEVELS / name[0]) for name in names}


def shipped_level(level_id: str) -> Level:
    if level_id not in _read:
        _read[level_id] = read_map(shipped_files()[level_id].path)
    return _read[level_id]


def preload_levels(count: int) -> bool:
    """Load a few more levels, so that no single frame loads them all. Return whether all are loaded."""
    unread = [level_id for level_id in shipped_files() if level_id not in _read]
    for level_id in unread[:count]:
        shipped_level(level_id)
    return len(unread) <= count


def campaign_levels() -> list[Level]:
    """Return every level: the five worlds', each bonus level after its stop, and then the team's."""
    return [shipped_level(level_id) for level_id in shipped_files()]


def first_level(*, team: bool = False) -> Level:
    return shipped_level(journey_ids(team=team)[0])


def journey_ids(*, team: bool) -> list[str]:
    return [level_id for level_id, file in shipped_files().items() if (file.group == TEAM) == team]


def star_count(progress: Progress, among: Collection[str] | None = None) -> int:
    """Count the stars of some levels, or else of all. Only those that have been won are read."""
    ids = shipped_files() if among is None else among
    return sum(
        earned_stars(shipped_level(level_id), progress) for level_id in ids if level_id in progress.best
    )
