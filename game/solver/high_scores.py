"""Wins with a high score, when the bag's order is known."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from game.engine import play
from game.engine.flight import WINS
from game.engine.scoring import Score, score_step
from game.engine.state import State
from game.solver.budget import Budget, BudgetExhausted
from game.solver.dew_search import BeamWeights, DewBeam
from game.solver.problem import Problem
from game.solver.search import exhaustive
from game.solver.solving import SearchProgress, Solution, solve
from game.solver.winning_lines import Line, quick_line

# Each beam is wider than the last and has different weights, so that they do not all make one mistake.
_TASTES = (
    BeamWeights(),
    BeamWeights(hope=0.5, crowd=400),
    BeamWeights(heuristic_cost=20, piece=100),
    BeamWeights(token=180, move=100),
)
_WIDTHS = (8, 20, 40, 60, 90, 140, 220, 350, 550, 900, 1400, 2000, 2000, 2000, 2000)
_FEW_TOKENS = 6
_EXHAUSTIVE_NODE_RATIO = 4


def solve_for_score(
    state: State,
    score: Score,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    progress: Callable[[SearchProgress], None] | None = None,
) -> Solution:
    """Find the highest-scoring win that the budget allows. That none scores more is never proven."""
    best = Solution("unknown")

    def report_progress() -> None:
        if progress:
            progress(SearchProgress(budget.used, best.moves or None))

    budget = Budget(nodes, seconds, report_progress)
    best = solve(state, seconds=seconds, nodes=nodes, progress=progress)
    return improve_score(state, score, best, budget)


def improve_score(state: State, score: Score, best: Solution, budget: Budget) -> Solution:
    """Return this solution, or one that scores more, or as much in fewer moves."""
    if not (best.actions and score.drops):
        return best
    problem = Problem(state, budget)
    to_beat = (points_after(state, score, best.actions) - score.points, -best.moves)
    # A beam tries few obstacles under a token, and a level may need just one. Few tokens allow trying all.
    is_small = len(state.turns.waiting) + len(state.bag) <= _FEW_TOKENS
    every = exhaustive(Problem(state, budget, extra_pruning=True)) if is_small else ()
    with suppress(BudgetExhausted):
        for number, width in enumerate(_WIDTHS):
            before = budget.used
            taste = _TASTES[number % len(_TASTES)]._replace(pairs=is_small)
            wins = DewBeam(problem, score, taste).climb(width)
            for points, sketch in sorted(wins, key=lambda win: (-win.points, win.sketch.moves)):
                if (points, -sketch.moves) <= to_beat:
                    break
                if line := quick_line(state, sketch, budget):
                    best, to_beat = Solution("won", line, moves=sketch.moves), (points, -sketch.moves)
            pause = budget.used + _EXHAUSTIVE_NODE_RATIO * (budget.used - before)
            for sketch in every:
                if sketch.landing is WINS and (line := quick_line(state, sketch, budget)):
                    result = (points_after(state, score, line) - score.points, -sketch.moves)
                    if result > to_beat:
                        best, to_beat = Solution("won", line, moves=sketch.moves), result
                if budget.used >= pause:
                    break
    return best


def points_after(state: State, score: Score, line: Line) -> int:
    for action in line:
        after, events = play(state, action)
        state, score = after, score_step(score, state, action, events)[0]
    return score.points
