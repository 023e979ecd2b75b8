"""What a way to play has to say about a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.engine import State
from game.intents import Command
from game.language import N_, _
from game.modes.destinations import Destination
from game.session.history import History
from game.session.turn_session import TurnSession
from game.storage.levels import Prompt
from game.storage.metadata import Assist, GameMetadata
from game.storage.profile import Profile
from game.storage.records import Record


class Offer(NamedTuple):
    """A way on from a game, for a menu to show."""

    key: str
    label: str
    icon: str
    destination: Destination
    from_title: bool = True  # False: it only takes the game's place, and what led to the game stays below


class Result(NamedTuple):
    stars: int | None = None  # None: this game is not rated
    onward: Offer | None = None


class Mode(ABC):
    """The class says how games start and are named. An instance answers for one game."""

    id: ClassVar[str]  # stored in records, so it never changes
    title: ClassVar[str]
    allowed_assists: ClassVar[frozenset[Assist]] = frozenset(Assist)
    saves_untouched: ClassVar[bool] = True  # whether a game is saved before anything is played
    again_labels: ClassVar[tuple[str, str]] = N_("Same deal again"), N_("Same deal again")  # lost, won

    def __init__(self, record: Record) -> None:
        self.setup = record.setup
        self.metadata = GameMetadata.of(record.extras)

    @classmethod
    def resume(cls, record: Record, user_folder: Path) -> Mode | None:
        """Take up a record that names this mode, or return None if it is no game of it after all."""
        return cls(record)

    @classmethod
    def name_of(cls, metadata: GameMetadata) -> str:
        return metadata.name or _(cls.title)

    @property
    def name(self) -> str:
        return self.name_of(self.metadata)

    @property
    def world(self) -> str:
        """Whose scenery and music the game has. Empty for the classic game's."""
        return ""

    @property
    def watched_file(self) -> Path | None:
        """A file that starts the game again whenever it is saved."""
        return None

    @property
    def way_back(self) -> Offer | None:
        """The screen that such games are picked from, if that is not the title."""
        return None

    @property
    def shown_buttons(self) -> Collection[Command]:
        """The buttons that the HUD may bring up. All the others work too."""
        return frozenset(Command)

    def prompt(self, history: History) -> Prompt | None:
        """Return a line of teaching for this moment, in the player's language."""
        return None

    def won(self, profile: Profile, session: TurnSession) -> None:  # noqa: B027
        """Keep whatever a win earns. It may be told of one win several times."""

    @abstractmethod
    def result(self, state: State) -> Result:
        """Rate a finished game, and say what comes next."""
