"""Listing the ways in which a level can be won."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from game.engine import State
from game.engine.flight import WINS
from game.engine.state import MOVE_LIMIT
from game.solver.budget import Budget, BudgetExhausted
from game.solver.problem import Problem
from game.solver.search import exhaustive
from game.solver.sketch import Sketch
from game.solver.solving import Win, settled


def likeness(sketch: Sketch) -> Hashable:
    """Wins that differ only in the order of their tokens, or in the spare ones, count once."""
    return sketch.route(), frozenset(sketch.draft.laid)


def every_win(start: State, budget: Budget, most_effort: int = MOVE_LIMIT) -> Iterator[Win]:
    """Yield each win in which no more plays than this matter, or raise `BudgetExhausted` before the last."""
    problem = Problem(start, budget)
    problem.most_effort = most_effort
    seen: set[Hashable] = set()
    fresh = (one for one in exhaustive(problem) if one.landing is WINS and likeness(one) not in seen)
    for win in filter(None, settled(problem, fresh)):
        seen.add(likeness(win.sketch))
        yield win


def needs_every_token(start: State, tokens: int, nodes: int) -> bool | None:
    """Say whether every win rests on all the tokens, or None if the search runs out."""
    try:
        return next(every_win(start, Budget(nodes), tokens - 1), None) is None
    except BudgetExhausted:
        return None
