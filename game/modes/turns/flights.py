"""A flight is all that one token sets off: its move, the sides, and the drifts once no token is left.

It is shown only when its last side has been chosen, so the bubble never stops on the way.
"""

from collections.abc import Callable
from functools import lru_cache

from game.engine import Action, State, legal_actions
from game.engine.actions import DRIFT, STEER
from game.engine.preview import preview
from game.engine.resolution import advance
from game.engine.scoring import Score
from game.engine.state import Phase
from game.modes.turns.events import Held, Played, Rewound, TurnEvent
from game.storage.history import History

WITHIN_A_FLIGHT = (STEER, DRIFT)


def loses(state: State, action: Action) -> bool:
    """Say whether an action must pop the bubble: in this move, or later with no token left to save it."""
    previewed = preview(state, action)
    return previewed.must_pop or (_is_spent(advance(state, action)) and previewed.path.wins_in is None)


def _is_spent(state: State) -> bool:
    return not (state.bag or any(state.hand) or state.card)


def forced_action(state: State) -> Action | None:
    """Return the next action if it is no decision: a drift, the only side that survives, or any if lost."""
    if state.phase not in (Phase.SIDE, Phase.DRIFT):
        return None
    actions = legal_actions(state)
    safe = [action for action in actions if not preview(state, action).must_pop]
    lost = _is_spent(state) and preview(state).path.wins_in is None
    return (safe or actions)[0] if lost or len(safe) < 2 else None


@lru_cache(maxsize=1)
def goes_on_unharmed(state: State) -> bool:
    """Say whether there are actions that need no decision, and the bubble survives them all."""
    after = state
    while action := forced_action(after):
        after = advance(after, action)
    return after is not state and after.phase is not Phase.LOST


def _steps_flown(history: History) -> int:
    """Return how many steps are shown. The rest are a flight that waits for a side."""
    steps = history.steps
    count = len(steps)
    if history.state.phase is not Phase.SIDE:
        return count
    while count and steps[count - 1].action.verb in WITHIN_A_FLIGHT:
        count -= 1
    return count - bool(count and steps[count - 1].action.token)


class Flights:
    """Reports a history's steps to the screen, a whole flight at a time."""

    def __init__(self, history: History, report: Callable[[TurnEvent], None]) -> None:
        self._history, self._report = history, report
        self.flown = _steps_flown(history)

    @property
    def on_screen(self) -> tuple[State, Score]:
        """The position without a flight that is held."""
        if not self.flown:
            return self._history.start, Score.at_start(self._history.setup)
        step = self._history.steps[self.flown - 1]
        return step.after, step.score

    def played(self, *, redone: bool = False) -> None:
        shown, self.flown = self.flown, _steps_flown(self._history)
        for step in self._history.steps[shown : self.flown]:
            self._report(Played(step, redone and not step.follows))
        if self.flown < shown:  # a game that was opened in the middle of its drifts
            self.rewound()
        if self.flown < len(self._history.steps):
            self._report(Held())

    def rewound(self) -> None:
        self.flown = _steps_flown(self._history)
        self._report(Rewound(*self.on_screen))
