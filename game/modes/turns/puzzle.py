"""What the campaign and the player's own levels share: a fixed board, an open queue, prompts and stars."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from game.engine import Action
from game.engine.bag import Token
from game.engine.scoring import Score
from game.language import N_
from game.modes.turns.routes import Play
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Finish, Result, Variant
from game.storage.history import History
from game.storage.levels import Level, Prompt, stars
from game.storage.metadata import Assist, GameMetadata
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.records import Record


class Puzzle(Variant):
    saves_untouched = False
    again_labels = N_("Try again"), N_("Play again")

    def __init__(self, record: Record, level: Level) -> None:
        super().__init__(record)
        self.level = level
        # The positions of the level's own solution, as far as it is legal: one being edited may be stale.
        solution = History(record.setup, undone=level.solution)
        solution.seek(len(solution.undone))
        self._intended = [(state.bubble, state.phase) for state in solution.states]

    @classmethod
    def levels(cls, user_folder: Path, name: str) -> Iterable[Level]:
        """Return the levels that a saved game of this mode can be of. Its `name` says where to look first."""
        return ()

    @classmethod
    def start(cls, level: Level) -> Play:
        par = None if level.setup.drops else level.par  # with dew, the moves earn nothing
        metadata = GameMetadata(cls.id, level=level.id, name=level.name, par=par, passed=True)
        record = metadata.written_to(Record(level.setup))
        return Play(record, level=level)

    @classmethod
    def pick(cls, level: Level) -> Play:
        """Start a level, or carry it on if it was left unfinished."""
        return replace(cls.start(level), picked=True)

    @classmethod
    def resume(cls, record: Record, user_folder: Path) -> Variant | None:
        # A record that merely names a level must not earn that level's stars.
        for level in cls.levels(user_folder, GameMetadata.of(record.extras).name):
            if level.id == record.extras.get("level") and level.setup.start() == record.setup.start():
                return cls(record, level)
        return None

    @property
    def idea(self) -> str:
        return self.level.idea

    @property
    def solutions(self) -> Sequence[tuple[Action, ...]]:
        return [line for line in (self.level.solution, self.level.dew_solution) if line]

    def new_tokens(self, progress: Progress) -> Collection[Token]:
        """A level has its own prompts."""
        return ()

    def prompt(self, history: History) -> Prompt | None:
        """Return the level's prompt, or None once play has left the solution that it was written for."""
        step, here = len(history.steps), history.state
        if step < len(self._intended) and self._intended[step] != (here.bubble, here.phase):
            return None
        return next((prompt for prompt in self.level.prompts if prompt.step == step), None)

    def keep_results(self, profile: Profile, session: TurnSession) -> None:
        if session.state.status == "won":
            drops = self._drops_taken(session.history.score)
            unhinted = Assist.HINT not in session.assists
            profile.level_won(
                self.level.id, session.state.moves, not session.assists, drops, unhinted=unhinted
            )

    def result(self, finish: Finish) -> Result:
        if finish.state.status != "won":
            return Result()
        drops = self._drops_taken(finish.score)
        return Result(stars(self.level, finish.state.moves, drops), drops=drops if self.has_dew else None)

    def _drops_taken(self, score: Score) -> int:
        return (self.setup.drops & ~score.drops).bit_count()
