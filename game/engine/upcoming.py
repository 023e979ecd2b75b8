"""What players can work out before they act, without knowing the order of the bag."""

from __future__ import annotations

from functools import lru_cache

from game.engine.actions import CARD, PLACED, STEER, TURN, Action
from game.engine.bag import Bag, Token, contents
from game.engine.board import Board
from game.engine.bubble_path import BubblePath, Leg, trace_path
from game.engine.flight import POPS, RESTS
from game.engine.placement import placed
from game.engine.state import MOVE_LIMIT, Phase, State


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
    left = MOVE_LIMIT - moves_done(state)
    legs = trace_path(board, air, state.bubble, state.left_from, side).legs
    return board, BubblePath(
        tuple(_timed_out(leg) if leg.move == left else leg for leg in legs if leg.move <= left)
    )


def _timed_out(leg: Leg) -> Leg:
    return Leg(leg.move, leg.branch._replace(landing=POPS)) if leg.branch.landing is RESTS else leg


def moves_done(state: State) -> int:
    """A move that waits for a side is begun, but not done."""
    return state.moves - (state.phase is Phase.SIDE)


@lru_cache(maxsize=4)
def coming_seats(state: State, moves: int) -> tuple[int, ...]:
    """Return the seat that makes each of the next moves, if no token is kept."""
    turns = state.turns
    bag: Bag = (Token.FAN,) * len(state.bag)  # only how many are left matters
    seats: list[int] = []
    while len(seats) < moves:
        under_way = not seats and state.phase is Phase.SIDE  # its token is spent already
        if not (turns.waiting or under_way):
            turns, bag = turns.refilled(bag)
        seats.append(turns.seat)
        if turns.waiting and not under_way:
            turns = turns.spent(next(iter(turns.playable().values())))
        if turns.waiting:
            turns = turns.passed_on()
    return tuple(seats)


def swap_odds(state: State, swaps: int) -> dict[Token, float]:
    """Return the chance of each token that a redraw may bring. Earlier `swaps` lie at the back of the bag."""
    unknown = state.bag[: 1 if state.open_bag else max(1, len(state.bag) - swaps)]
    return {token: count / len(unknown) for token, count in contents(unknown).items()}
