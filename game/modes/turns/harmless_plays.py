"""Out of the way: a harmless play for a token that is of no use."""

from __future__ import annotations

from functools import lru_cache

from game.engine.actions import PLACED, REDRAW, TURN, Action
from game.engine.bag import Token
from game.engine.bubble_path import BubblePath
from game.engine.grid import Cells, beside, cell_set, column_of, each_cell, row_of
from game.engine.legality import token_actions
from game.engine.placement import placed
from game.engine.preview import path_after, preview
from game.engine.state import State


def _routes(coast: BubblePath) -> list[tuple[int, ...]]:
    return [(leg.branch.landing, *(hop.end for hop in leg.branch.hops)) for leg in coast.legs]


def changes_nothing(state: State, action: Action) -> bool:
    """Say whether the bubble's course is the same with this placement as without it."""
    return _routes(path_after(state, action)[1]) == _routes(preview(state).path)


@lru_cache(maxsize=16)
def out_of_the_way(state: State, token: Token) -> Action | None:
    """Return a play of this token that leaves the bubble's course as it is, if there is one."""
    actions = token_actions(state, token)
    if actions[0].verb not in PLACED:
        return next((action for action in actions if action.verb not in (TURN, REDRAW)), None)
    coast = preview(state).path
    near = cell_set(hop.end for leg in coast.legs for hop in leg.branch.hops) | 1 << state.bubble
    near |= beside(near)
    for action in sorted(actions, key=lambda action: _later_risk(state, action, near)):
        if changes_nothing(state, action):
            return action
    return None


def harmless_play(state: State, held: Token | None) -> Action | None:
    """Return such a play of the token that is held, or failing that of another in the hand."""
    tokens = [held, *state.turns.playable()] if held else []
    return next((play for token in tokens if (play := out_of_the_way(state, token))), None)


def _later_risk(state: State, action: Action, near: Cells) -> tuple[int, ...]:
    """Rank a placement by how much it could matter later: best is small, and behind the bubble."""
    board = placed(state.board, action)
    touched = action.cells | board.deflecting & ~state.board.deflecting
    ahead = sum(row_of(cell) >= row_of(state.bubble) for cell in each_cell(touched))
    apart = abs(column_of(action.cell) - column_of(state.bubble))
    return ahead, (touched & near).bit_count(), action.length, row_of(action.cell), -apart
