"""Plans that waiting players have sent to the one who acts."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import Action
from game.engine.actions import PLACED
from game.engine.grid import Cell
from game.modes.turns.ranked_placements import steps_between
from game.storage.history import History


class Suggestion(NamedTuple):
    player: int
    action: Action


class Suggestions:
    """Each player has one, which lasts until the position changes."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._state = history.state
        self._sent: dict[int, Action] = {}

    def send(self, player: int, action: Action) -> None:
        self._sent = {other: sent for other, sent in self.all() if other != player} | {player: action}
        self._state = self._history.state

    def all(self) -> list[Suggestion]:
        fresh = self._state is self._history.state
        return [Suggestion(*sent) for sent in self._sent.items()] if fresh else []

    def offered(self, to: int, cursor: Cell) -> Suggestion | None:
        """Return the one nearest to the cursor, so that the acting player picks among several by aiming."""

        def distance(suggestion: Suggestion) -> int:
            action = suggestion.action
            return steps_between(action.cell if action.verb in PLACED else self._state.bubble, cursor)

        return min((each for each in self.all() if each.player != to), key=distance, default=None)
