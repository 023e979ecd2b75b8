"""What would come of an action, worked out by the engine before anyone commits to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from game.engine.actions import CARD, FAN, PLACED, REDRAW, STEER, TURN, Action, Reason
from game.engine.board import Board
from game.engine.bubble_path import MOST_BRANCHES, BubblePath, Leg, branches, trace_path
from game.engine.flight import POPS, RESTS
from game.engine.grid import Cells, Direction
from game.engine.legality import refusal, token_refusal
from game.engine.placement import placed
from game.engine.state import MOVE_LIMIT, State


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


@lru_cache(maxsize=32)
def preview_plan(
    state: State, plays: tuple[Action | None, ...], sides: tuple[Direction, ...] = ()
) -> Preview:
    """Preview a play for each of the next moves, with the first choices of side made.

    A later play is left out on a way where it would be illegal.
    """
    first = preview(state, plays[0])
    if not (sides or any(plays[1:])):
        return first
    legs: list[Leg] = []
    starts, seen = [state], set[State]()
    left = MOVE_LIMIT - state.moves_done
    for move in range(1, left + 1):
        play, rests = plays[move - 1] if move <= len(plays) else None, list[State]()
        for start in starts:
            at = after_token(start, play) if play and not token_refusal(start, play) else start
            for way in islice(branches(at.board, at.air, at.bubble, then=sides), MOST_BRANCHES):
                legs.append(_timed_out(Leg(move, way)) if move == left else Leg(move, way))
                rests += [at._replace(bubble=way.cell)] * (way.landing is RESTS)
        sides = sides[len(legs[-1].branch.sides) :]
        starts = [rest for rest in dict.fromkeys(rests) if rest not in seen]
        if move >= len(plays) and not sides:  # from here on, a cell always leads the same way
            seen.update(starts)
    return replace(first, path=BubblePath(tuple(legs)))


def after_token(state: State, action: Action) -> State:
    """Return the position with this token's effect on the board or the air, and nothing else changed."""
    board = placed(state.board, action) if action.verb in PLACED else state.board
    return state.with_play(board, action.way if action.verb is TURN else state.air, state.turns)


def path_after(state: State, action: Action | None = None) -> tuple[Board, BubblePath]:
    """Return the board after an action, and where the bubble goes if nothing is placed after that.

    The token need not be the acting seat's, so a waiting player can try a plan.
    """
    board, air, side = state.board, state.air, 0
    if state.over:
        return board, BubblePath(())
    if action and action.token:
        laid = after_token(state, action)
        board, air = laid.board, laid.air
    elif action and action.verb is CARD and state.card:
        board = board.with_obstacles(state.card.covers(board, state.bubble, action.row))
    elif action and action.verb is STEER:
        side = action.way
    left = MOVE_LIMIT - state.moves_done
    legs = trace_path(board, air, state.bubble, state.left_from, side).legs
    return board, BubblePath(
        tuple(_timed_out(leg) if leg.move == left else leg for leg in legs if leg.move <= left)
    )


def _timed_out(leg: Leg) -> Leg:
    return Leg(leg.move, leg.branch._replace(landing=POPS)) if leg.branch.landing is RESTS else leg
