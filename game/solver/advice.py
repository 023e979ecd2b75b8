"""A hint for the table, which also says when there is no use in following it."""

from typing import NamedTuple

from game.engine import Action, State
from game.solver.hints import hint
from game.solver.solving import solve

_NODES = 20_000


class Advice(NamedTuple):
    action: Action
    hopeless: bool  # proven, and only where nothing is hidden, so that it stays fair


def advise(state: State) -> Advice:
    in_plain_sight = state.card is None and (state.open_bag or not state.bag)
    return Advice(hint(state), in_plain_sight and solve(state, nodes=_NODES).result == "impossible")
