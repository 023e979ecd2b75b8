"""The computer at its gentler strength: it keeps the bubble out of danger, and leaves the way home to you."""

from game.engine import Action, State, legal_actions
from game.engine.actions import REDRAW
from game.engine.preview import path_after, preview
from game.engine.state import Phase
from game.modes.turns.harmless_plays import out_of_the_way
from game.solver.advice import Advice

_FORESIGHT = 3  # moves


def gentle_advice(state: State) -> Advice:
    """It looks at the board alone, and plans no further than one token."""
    tokens = state.turns.playable() if state.phase is Phase.TOKEN else ()
    harmless = [play for token in tokens if (play := out_of_the_way(state, token))]
    rest = [action for action in legal_actions(state) if action.verb is not REDRAW]
    homing = preview(state).path.wins_in is not None  # it spoils nothing that the others have built
    return Advice(max((*harmless, *rest), key=lambda action: _outlook(state, action, homing=homing)))


def _outlook(state: State, action: Action, *, homing: bool) -> int:
    path = path_after(state, action)[1]
    if path.wins_in:
        return _FORESIGHT + 1 + homing
    return min(path.pops_in or _FORESIGHT + 1, _FORESIGHT + 1)
