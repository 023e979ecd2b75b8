"""The two shortcuts past dull turns: Out of the way, and Coast home."""

from __future__ import annotations

from game.engine.actions import KEEP, PLACED, REDRAW, TURN, Action
from game.engine.bag import Token
from game.engine.bubble_path import BubblePath
from game.engine.grid import Cells, beside, cell_set, column_of, each_cell, row_of
from game.engine.legality import legal_actions, token_actions
from game.engine.placement import placed
from game.engine.preview import path_after, preview
from game.engine.resolution import advance
from game.engine.state import Phase, State


def _routes(coast: BubblePath) -> list[tuple[int, ...]]:
    return [(leg.branch.landing, *(hop.end for hop in leg.branch.hops)) for leg in coast.legs]


def out_of_the_way(state: State, token: Token) -> Action | None:
    """Return a play of this token that leaves the bubble's course as it is, if there is one."""
    actions = token_actions(state, token)
    if actions[0].verb not in PLACED:
        return next((action for action in actions if action.verb not in (TURN, REDRAW)), None)
    coast = preview(state).path
    routes = _routes(coast)
    near = cell_set(hop.end for leg in coast.legs for hop in leg.branch.hops) | 1 << state.bubble
    near |= beside(near)
    for action in sorted(actions, key=lambda action: _nuisance(state, action, near)):
        if _routes(path_after(state, action)[1]) == routes:
            return action
    return None


def _nuisance(state: State, action: Action, near: Cells) -> tuple[int, ...]:
    """Rank a placement by how much it could matter later: best is small, and behind the bubble."""
    board = placed(state.board, action)
    touched = action.cells | board.lively & ~state.board.lively
    ahead = sum(row_of(cell) >= row_of(state.bubble) for cell in each_cell(touched))
    apart = abs(column_of(action.cell) - column_of(state.bubble))
    return ahead, (touched & near).bit_count(), action.length, row_of(action.cell), -apart


def coast_home(state: State) -> list[Action] | None:
    """Return plays that change nothing until the bubble is out, if it would coast there by itself.

    The list ends early where a token cannot be put out of the way, or at the third card if no row is
    harmless. What is drawn on the way does not decide whether the shortcut is offered.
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
    scored = [
        (moves, action) for action in legal_actions(state) if (moves := path_after(state, action)[1].wins_in)
    ]
    return min(scored, key=lambda pair: pair[0])[1] if scored else None
