"""A level being tried from the editor. Nothing of the game is kept, and it earns nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from game.engine import Action
from game.language import N_, _
from game.modes.turns.destinations import Play
from game.modes.turns.puzzle import Puzzle
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Finish, Offer, Result
from game.storage.history import History
from game.storage.levels import Level, Prompt
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level import Landmark
from game.storage.levels.maps import level_of
from game.storage.profile import Profile


class Trial(Puzzle):
    id = "trial"
    title = N_("Workshop")
    is_saved = False
    _on_win: Callable[[tuple[Action, ...]], None]

    @classmethod
    def of(cls, draft: LevelDraft, on_win: Callable[[tuple[Action, ...]], None]) -> Play:
        """`on_win` is told the winning actions, which may be ones that the solver did not find."""
        play = cls.start(level_of(draft))
        mode = cls(play.record, level_of(draft))
        mode._on_win = on_win
        return replace(play, mode=mode)

    @classmethod
    def levels(cls, user_folder: Path, name: str) -> Iterable[Level]:
        return ()

    @property
    def quick_exit(self) -> Offer:
        return Offer("editor", _("Back to the editor"), "pencil", None, from_title=False)

    def prompt(self, history: History) -> Prompt | None:
        return None if history.steps else Prompt(0, Landmark.HAND, _("{pause} goes back to the editor."))

    def keep_results(self, profile: Profile, session: TurnSession) -> None:
        if session.state.status == "won":
            self._on_win(session.history.actions)

    def result(self, finish: Finish) -> Result:
        return super().result(finish)._replace(stars=None, onward=self.quick_exit)
