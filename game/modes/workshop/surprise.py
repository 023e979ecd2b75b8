"""A puzzle that the Workshop has made up. It has no file: its saved game holds all of it."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.engine import NotationError
from game.language import N_, _
from game.modes.turns.routes import Play
from game.modes.turns.variant import Finish, Offer, Result, Variant
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.routes import EditCopy, MakeSurprise, MyLevels
from game.modes.workshop.surprise_search import MIXES
from game.storage.levels import Level
from game.storage.levels.draft import LevelDraft
from game.storage.levels.maps import level_of, puzzle_id
from game.storage.metadata import GameMetadata
from game.storage.records import Record

_MIX = "mix"  # a key of its record


def play_surprise(draft: LevelDraft, mix: str) -> Play:
    """Its name follows from the puzzle, so that keeping it twice makes one file."""
    number = 1000 + zlib.crc32(puzzle_id(draft.setup).encode()) % 9000
    play = Surprise.start(level_of(replace(draft, name=_("Surprise {number}").format(number=number))))
    return replace(play, record=replace(play.record, extras={**play.record.extras, _MIX: mix}))


class Surprise(OwnLevel):
    id = "surprise"
    title = N_("Surprise me")

    def __init__(self, record: Record, level: Level) -> None:
        super().__init__(record, level)
        self.mix = next((mix for mix in MIXES if mix == record.extras.get(_MIX)), next(iter(MIXES)))

    @classmethod
    def resume(cls, record: Record, user_folder: Path) -> Variant | None:
        metadata = GameMetadata.of(record.extras)
        with suppress(NotationError):
            level = level_of(LevelDraft.of(record.setup, cls.name_of(metadata), metadata.par))
            if level.setup.start() == record.setup.start():  # or else it is no level, but a deal
                return cls(record, level)
        return None

    @property
    def world(self) -> str:
        return MIXES[self.mix].world

    @property
    def way_back(self) -> Offer:
        return Offer("map", _("Workshop"), "pencil", MyLevels(self.mix))

    @property
    def other_ways(self) -> Sequence[Offer]:
        level = self.level
        draft = LevelDraft.of(level.setup, level.name, level.par, level.solution)
        return (
            Offer("keep", _("Keep this level"), "plus", MyLevels(keep=draft)),
            Offer("edit", _("Edit"), "pencil", EditCopy(draft), from_title=False),
        )

    def result(self, finish: Finish) -> Result:
        another = Offer("next", _("Another surprise"), "dice", MakeSurprise(self.mix), from_title=False)
        return super().result(finish)._replace(onward=another)
