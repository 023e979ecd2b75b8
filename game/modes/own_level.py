"""A level of the player's own, from their folder or from any file that they name."""

from collections.abc import Iterable
from pathlib import Path

from game.language import N_, _
from game.modes.destinations import MyLevels
from game.modes.mode import Offer
from game.modes.puzzle import Puzzle
from game.storage.levels import Level, user_levels


class OwnLevel(Puzzle):
    id = "level"
    title = N_("My levels")

    @classmethod
    def levels(cls, user_folder: Path) -> Iterable[Level]:
        return [level for level in user_levels(user_folder) if isinstance(level, Level)]

    @property
    def watched_file(self) -> Path:
        return self.level.path

    @property
    def way_back(self) -> Offer:
        return Offer("map", _("My levels"), "pencil", MyLevels())
