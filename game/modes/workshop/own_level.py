"""A level of the player's own, from their folder or from any file that they name."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path

from game.language import N_, _
from game.modes.turns.puzzle import Puzzle
from game.modes.turns.variant import Offer
from game.modes.workshop.routes import MyLevels
from game.solver.level_codes import level_code
from game.storage.levels import Level, user_levels
from game.storage.levels.user_folder import levels_named


def _all_of(user_folder: Path) -> Iterator[Level]:
    yield from (level for level in user_levels(user_folder) if isinstance(level, Level))


class OwnLevel(Puzzle):
    id = "level"
    title = N_("My levels")

    @classmethod
    def levels(cls, user_folder: Path, name: str) -> Iterable[Level]:
        return chain(levels_named(user_folder, name), _all_of(user_folder))

    @property
    def watched_file(self) -> Path | None:
        return self.level.path if self.level.path.name else None

    @cached_property
    def code(self) -> str:
        return level_code(self.level.setup, self.level.name, self.level.par)

    @property
    def way_back(self) -> Offer:
        return Offer("map", _("Workshop"), "pencil", MyLevels(self.level.path.name))
