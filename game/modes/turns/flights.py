"""A flight is all that one token sets off: its move, the sides, and the drifts once no token is left.

It is shown only when its last side has been chosen, so the bubble never stops on the way.
"""

from game.engine import Action, State, legal_actions
from game.engine.actions import DRIFT, STEER
from game.engine.preview import preview
from game.engine.resolution import advance
from game.engine.state import Phase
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


def steps_flown(history: History) -> int:
    """Return how many steps are shown. The rest are a flight that waits for a side."""
    steps = history.steps
    count = len(steps)
    if history.state.phase is not Phase.SIDE:
        return count
    while count and steps[count - 1].action.verb in WITHIN_A_FLIGHT:
        count -= 1
    return count - bool(count and steps[count - 1].action.token)
