"""Varied wins of a drawing that has too many to list."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator
from contextlib import suppress

from game.engine import State
from game.solver.budget import Budget, BudgetExhausted
from game.solver.exploring import likeness
from game.solver.problem import Problem
from game.solver.search import Weights, best_first
from game.solver.solving import Win
from game.solver.winning_lines import quick_line

_SPELL = 6_000  # nodes, before a sample starts again with another taste


def sample_wins(start: State, nodes: int, dice: random.Random) -> Iterator[Win]:
    """Yield wins, leaning to those that use many tokens."""
    budget = Budget(nodes)
    problem = Problem(start, budget)
    seen: set[Hashable] = set()
    with suppress(BudgetExhausted):
        while True:
            spans = (-0.6, 0.2), (-0.4, 0.2), (0, 0.4), (0.3, 2), (-0.5, 0.8), (0, 1.5)
            with budget.share(_SPELL):
                for sketch in best_first(problem, Weights(*(dice.uniform(*span) for span in spans))):
                    if likeness(sketch) not in seen and (line := quick_line(start, sketch, budget)):
                        seen.add(likeness(sketch))
                        yield Win(line, sketch)
                return  # it ran dry, so another taste would find the same
