"""The Workshop's screens."""

from __future__ import annotations

from dataclasses import dataclass

from game.scenes.routes import Destination
from game.storage.levels.draft import LevelDraft


@dataclass(frozen=True)
class MyLevels(Destination):
    name: str = ""  # of the file, or the choice of tokens, to begin at
    keep: LevelDraft | None = None  # to be added to them


@dataclass(frozen=True)
class MakeSurprise(Destination):
    mix: str  # a key of `MIXES`


@dataclass(frozen=True)
class EditCopy(Destination):
    """It gets a file with the first change."""

    draft: LevelDraft


class StartingPoints(Destination): ...
