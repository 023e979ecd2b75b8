"""A mode's hooks into the shell. Every hook has a default, so a mode overrides only what it needs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from game.language import _
from game.scenes.map_kind import MapKind
from game.scenes.routes import Destination, SceneFactory, Transition
from game.scenes.views.little_tower import TowerDemo
from game.scenes.views.title_cards import Card
from game.scenes.views.trophies import Trophy
from game.solver.deal_codes import Deal
from game.solver.level_codes import CodedLevel
from game.storage.looks import Feat
from game.storage.progress import Progress
from game.storage.saves.rows import SavedGame

if TYPE_CHECKING:
    from game.engine import State
    from game.scenes.context import Context
    from game.scenes.scene import Scene

Screens: TypeAlias = Mapping[type[Destination], Callable[["Context", Any], "Scene"]]

# The shell's own places for a `Card`. A mode adds a door with a card that leads to `Door(key)`.
TITLE, PARTY_DOOR, MORE_DOOR = "title", "party", "more"


class Mode:
    """One instance lives as long as the window."""

    screens: ClassVar[Screens] = {}
    kinds: ClassVar[tuple[str, ...]] = ()  # of the saved games that it opens
    map_kinds: ClassVar[tuple[type[MapKind[Any]], ...]] = ()  # that the Workshop can edit

    def __init__(self, context: Context) -> None:
        self.context = context

    def cards(self) -> list[Card]:
        """The ways into this mode, on the title or behind its doors."""
        return []

    def demo(self, seed: str) -> TowerDemo | None:
        """Something for the title to show while it is idle."""
        return None

    def update_cards(self) -> None:
        """Called on every tick while cards show, to prepare them a little at a time."""

    def update(self) -> Transition | None:
        """Called on every tick, whatever the screen."""
        return None

    def to_continue(self) -> SavedGame | None:
        """Return the game that this mode offers to the title's Continue, which takes the newest."""
        return None

    def describe(self, game: SavedGame) -> tuple[str, str]:
        """Return a saved game's name and its length, such as "4 moves"."""
        return game.kind, ""

    def outcome(self, game: SavedGame) -> str:
        """Say in a word or two how a finished game ended."""
        return _("Won") if game.status == "won" else _("Popped")

    def last_position(self, game: SavedGame) -> State | None:
        """For its picture in Past games. Without one its points are shown."""
        return None

    def open_saved(self, game: SavedGame) -> Destination | SceneFactory | None:
        """Resume an unfinished game, or replay a finished one. One from a file has no id."""
        return None

    def open_file(self, path: Path, *, keep: bool) -> Destination | None:
        """Open a file that is not a saved game, if it is this mode's, or raise `BadFile`."""
        return None

    def open_code(self, code: Deal | CodedLevel) -> Destination | None:
        return None

    def open_own_code(self, code: str) -> Destination | None:
        """Open a code of a kind that only this mode reads, if it is one, or raise `NotationError`."""
        return None

    def own_maps(self, name: str) -> Destination | None:
        """Return the list of the player's own maps, at the one of this name, if this mode has that list."""
        return None

    @staticmethod
    def feats(progress: Progress) -> list[Feat]:
        """Return what earns each of this mode's looks, and how far the player has got."""
        return []

    def trophies(self) -> list[Trophy]:
        """Statistics for Past games."""
        return []
