"""Out of the way, for every token that is left in a game that is as good as won."""

from game.engine import Action, State, legal_actions
from game.engine.actions import KEEP
from game.engine.preview import path_after, preview
from game.engine.resolution import advance
from game.engine.state import Phase
from game.modes.turns.flights import forced_action
from game.modes.turns.harmless_plays import out_of_the_way


def coast_home(state: State) -> list[Action] | None:
    """Return plays that change nothing until the bubble is out, if it would coast there by itself.

    The list ends early where a token cannot be put out of the way, at a real choice of side, or at the third
    card if no row is harmless. What is drawn on the way does not decide whether the shortcut is offered.
    """
    if state.over or preview(state).path.wins_in is None:
        return None
    actions: list[Action] = []
    while not state.over and (action := _coasting_step(state)):
        actions.append(action)
        state = advance(state, action)
    return actions or None


def _coasting_step(state: State) -> Action | None:
    if state.phase is Phase.TOKEN:
        plays = [out_of_the_way(state, token) for token in state.turns.playable()]
        # Keeping a turn token first would only bring it back next round.
        return min((play for play in plays if play), key=lambda play: play.verb is KEEP, default=None)
    if state.phase is not Phase.CARD:
        return forced_action(state)
    scored = [
        (moves, action) for action in legal_actions(state) if (moves := path_after(state, action)[1].wins_in)
    ]
    return min(scored, key=lambda pair: pair[0])[1] if scored else None
