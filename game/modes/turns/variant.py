"""A variant of the turn-based game: how it starts, what help it allows, and what a win earns."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.engine import Action, State
from game.engine.bag import Token
from game.engine.scoring import Score, Standing
from game.input.party import Party
from game.intents import Command
from game.language import N_, _
from game.modes.turns.session import TurnSession
from game.modes.turns.tips import untaught_tokens
from game.scenes.routes import Destination
from game.storage.history import History
from game.storage.levels import Prompt
from game.storage.metadata import Assist, GameMetadata
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.records import Record


class Offer(NamedTuple):
    """A destination that a menu offers after a game."""

    key: str
    label: str
    icon: str
    destination: Destination | None  # None: whatever lies below the game
    from_title: bool = True  # False: it only takes the game's place, and what led to the game stays below


class Finish(NamedTuple):
    """How a game ended, and the player's progress before it was opened and now."""

    state: State
    score: Score
    party: Party
    before: Progress
    progress: Progress
    assists: frozenset[Assist] = frozenset()


class Result(NamedTuple):
    stars: int | None = None  # None: this game is not rated
    onward: Offer | None = None
    medal: int = 0  # 1 to 3, from bronze to gold
    praise: Sequence[str] = ()
    notes: Sequence[str] = ()
    standings: Sequence[Standing] = ()  # if the players are rivals
    share_text: str = ""
    crown: bool = False
    drops: int | None = None  # those taken, if the stars go by them
    detour: Offer | None = None  # a side branch that this win has opened


class Variant:
    """The class says how games start and are named. An instance answers for one game."""

    id: ClassVar[str] = "classic"  # stored in records, so it never changes
    title: ClassVar[str] = N_("Board game")
    allowed_assists: ClassVar[frozenset[Assist]] = frozenset(Assist)
    is_saved: ClassVar[bool] = True
    saves_untouched: ClassVar[bool] = True  # whether a game is saved before anything is played
    quick_exit: ClassVar[bool] = False  # whether Pause goes straight back, with no menu
    again_labels: ClassVar[tuple[str, str]] = N_("Same deal again"), N_("Same deal again")  # lost, won

    def __init__(self, record: Record) -> None:
        self.setup = record.setup
        self.metadata = GameMetadata.of(record.extras)

    @classmethod
    def resume(cls, record: Record, user_folder: Path) -> Variant | None:
        """Resume a record that names this mode, or return None if it does not belong to it."""
        return cls(record)

    @classmethod
    def name_of(cls, metadata: GameMetadata) -> str:
        return metadata.name or _(cls.title)

    @property
    def name(self) -> str:
        return self.name_of(self.metadata)

    @property
    def has_dew(self) -> bool:
        return bool(self.setup.drops)

    @property
    def world(self) -> str:
        """Whose scenery and music the game has. Empty for those chosen for classic games."""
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
    def other_ways(self) -> Sequence[Offer]:
        """Where else the pause menu and the results lead."""
        return ()

    @property
    def code(self) -> str:
        """What a friend can enter to play the same, if anything."""
        return self.metadata.code

    @property
    def shown_buttons(self) -> Collection[Command]:
        """The buttons that the HUD may bring up. All the others work too."""
        return frozenset(Command)

    @property
    def idea(self) -> str:
        """The first step of a hint, in the player's language, if there is a sentence for it."""
        return ""

    @property
    def solutions(self) -> Sequence[tuple[Action, ...]]:
        """Lines that are thought to win from the start, for hints to follow."""
        return ()

    def new_tokens(self, progress: Progress) -> Collection[Token]:
        """Return the tokens to explain when they first come to hand."""
        return untaught_tokens(progress)

    def prompt(self, history: History) -> Prompt | None:
        """Return a line of teaching for this moment, in the player's language."""
        return None

    def keep_results(self, profile: Profile, session: TurnSession) -> None:
        """Store what the game has earned so far. Called after every action, undo and redo."""

    def has_rivals(self, party: Party) -> bool:
        """Whether the players are ranked against one another."""
        return False

    def result(self, finish: Finish) -> Result:
        """Rate a finished game, and say what comes next."""
        return Result()
