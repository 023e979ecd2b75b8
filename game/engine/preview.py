"""What would come of an action, worked out by the engine before anyone commits to it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from game.engine.actions import CARD, FAN, PLACED, REDRAW, STEER, TURN, Action, Reason
from game.engine.board import Board
from game.engine.bubble_path import BubblePath, Leg, trace_path
from game.engine.flight import POPS, RESTS
from game.engine.grid import Cells, sides_of
from game.engine.legality import refusal, token_refusal
from game.engine.placement import placed
from game.engine.state import MOVE_LIMIT, Phase, State


@dataclass(frozen=True, slots=True)
class Preview:
    action: Action | None
    reason: Reason | None  # why the action is illegal; the path is then the bubble's own
    board: Board
    path: BubblePath
    moves_now: bool = False  # whether the path's first move is part of this action
    covers: Cells = 0
    stream: Cells = 0

    @property
    def must_pop(self) -> bool:
        return self.moves_now and all(leg.branch.landing is POPS for leg in self.path.legs if leg.move == 1)


@lru_cache(maxsize=64)
def preview(state: State, action: Action | None = None) -> Preview:
    """Preview an action, even with a token whose turn has not come. No action previews plain coasting."""
    if action is None:
        return Preview(None, None, *path_after(state))
    covers = action.cells
    if action.verb is CARD and state.card:
        covers = state.card.covers(state.board, state.bubble, action.row)
    if reason := (token_refusal if action.token else refusal)(state, action):
        return Preview(action, reason, state.board, preview(state).path, covers=covers)
    board, path = path_after(state, action)
    stream = board.stream_of(action.cell, action.way) if action.verb is FAN else 0
    return Preview(action, None, board, path, action.verb not in (CARD, REDRAW), covers, stream)


def only_safe_side(state: State) -> Action | None:
    """Return the side to steer to, if a side is awaited and the other must pop the bubble in this move."""
    if state.phase is not Phase.SIDE:
        return None
    steers = (Action(STEER, way=side) for side in sides_of(state.air))
    safe = [steer for steer in steers if not preview(state, steer).must_pop]
    return safe[0] if len(safe) == 1 else None


def path_after(state: State, action: Action | None = None) -> tuple[Board, BubblePath]:
    """Return the board after an action, and where the bubble goes if nothing is placed after that.

    The token need not be the acting seat's, so a waiting player can try a plan.
    """
    board, air, side = state.board, state.air, 0
    if state.over:
        return board, BubblePath(())
    if action and action.verb in PLACED:
        board = placed(board, action)
    elif action and action.verb is CARD and state.card:
        board = board.with_obstacles(state.card.covers(board, state.bubble, action.row))
    elif action and action.verb is TURN:
        air = action.way
    elif action and action.verb is STEER:
        side = action.way
    left = MOVE_LIMIT - state.moves_done
    legs = trace_path(board, air, state.bubble, state.left_from, side).legs
    return board, BubblePath(
        tuple(_timed_out(leg) if leg.move == left else leg for leg in legs if leg.move <= left)
    )


def _timed_out(leg: Leg) -> Leg:
    return Leg(leg.move, leg.branch._replace(landing=POPS)) if leg.branch.landing is RESTS else leg
