"""Who and what comes next, as far as players can tell without knowing the order of the bag."""

from __future__ import annotations

from functools import lru_cache

from game.engine.bag import Bag, Token, contents
from game.engine.state import Phase, State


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


def swap_odds(state: State) -> dict[Token, float]:
    """Return the chance of each token that a redraw may bring. Earlier redraws lie at the back of the bag."""
    unknown = state.bag[: 1 if state.open_bag else max(1, len(state.bag) - state.redraws)]
    return {token: count / len(unknown) for token, count in contents(unknown).items()}
