"""Listing the ways in which a drawing can be won."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator
from contextlib import suppress

from game.engine import State
from game.engine.flight import WINS
from game.engine.state import MOVE_LIMIT
from game.solver.budget import Budget, BudgetExhausted
from game.solver.problem import Problem
from game.solver.search import Weights, best_first, exhaustive
from game.solver.sketch import Sketch
from game.solver.solving import Win, settled
from game.solver.winning_lines import quick_line

_SPELL = 6_000  # nodes, before a sample starts again with another taste


def _likeness(sketch: Sketch) -> Hashable:
    """Wins that differ only in the order of their tokens, or in the spare ones, count once."""
    return sketch.route(), frozenset(sketch.draft.laid)


def every_win(start: State, budget: Budget, most_effort: int = MOVE_LIMIT) -> Iterator[Win]:
    """Yield each win in which no more plays than this matter, or raise `BudgetExhausted` before the last."""
    problem = Problem(start, budget)
    problem.most_effort = most_effort
    seen: set[Hashable] = set()
    fresh = (one for one in exhaustive(problem) if one.landing is WINS and _likeness(one) not in seen)
    for win in filter(None, settled(problem, fresh)):
        seen.add(_likeness(win.sketch))
        yield win


def sample_wins(start: State, nodes: int, dice: random.Random) -> Iterator[Win]:
    """Yield varied wins of a drawing that has too many to list. It leans to those that use many tokens."""
    budget = Budget(nodes)
    problem = Problem(start, budget)
    seen: set[Hashable] = set()
    with suppress(BudgetExhausted):
        while True:
            spans = (-0.6, 0.2), (-0.4, 0.2), (0, 0.4), (0.3, 2), (-0.5, 0.8), (0, 1.5)
            with budget.share(_SPELL):
                for sketch in best_first(problem, Weights(*(dice.uniform(*span) for span in spans))):
                    if _likeness(sketch) not in seen and (line := quick_line(start, sketch, budget)):
                        seen.add(_likeness(sketch))
                        yield Win(line, sketch)
                return  # it ran dry, so another taste would find the same


def needs_every_token(start: State, tokens: int, nodes: int) -> bool | None:
    """Say whether every win rests on all the tokens, or None if the search runs out."""
    try:
        return next(every_win(start, Budget(nodes), tokens - 1), None) is None
    except BudgetExhausted:
        return None
