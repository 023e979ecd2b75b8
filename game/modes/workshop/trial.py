"""A level being tried from the editor. Nothing of the game is kept, and it earns nothing."""

from __future__ import annotations

from collections.abc import Callable

from game.engine import Action
from game.language import N_, _
from game.modes.turns.puzzle import Puzzle
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Finish, Offer, Result
from game.storage.history import History
from game.storage.levels import Level, Prompt
from game.storage.levels.level import Landmark
from game.storage.profile import Profile
from game.storage.records import Record


class Trial(Puzzle):
    id = "trial"
    title = N_("Workshop")
    is_saved = False
    quick_exit = True

    def __init__(self, record: Record, level: Level, on_win: Callable[[tuple[Action, ...]], None]) -> None:
        """`on_win` receives the winning actions, which may be ones that the solver did not find."""
        super().__init__(record, level)
        self._on_win = on_win

    def prompt(self, history: History) -> Prompt | None:
        return None if history.steps else Prompt(0, Landmark.HAND, _("{pause} goes back to the editor."))

    def keep_results(self, profile: Profile, session: TurnSession) -> None:
        if session.state.status == "won":
            self._on_win(session.history.actions)

    def result(self, finish: Finish) -> Result:
        back = Offer("editor", _("Back to the editor"), "pencil", None, from_title=False)
        return super().result(finish)._replace(stars=None, onward=back)
