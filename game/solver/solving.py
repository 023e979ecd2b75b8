"""Solving a position when the bag's order is known."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.engine.actions import Action
from game.engine.flight import WINS
from game.engine.grid import Cell
from game.engine.state import Phase, State
from game.solver.budget import Budget, BudgetExhausted
from game.solver.loose_search import LooseSearch
from game.solver.problem import Problem
from game.solver.search import EAGER, HASTY, THRIFTY, Weights, best_first, exhaustive
from game.solver.sketch import Sketch
from game.solver.winning_lines import Line, any_line, quick_line


@dataclass(frozen=True, slots=True)
class Solution:
    """`impossible` and `shortest` are said only when proven. Moves are counted from the position solved."""

    result: Literal["won", "impossible", "unknown"]
    actions: tuple[Action, ...] = ()
    shortest: bool = False
    moves: int = 0


class SearchProgress(NamedTuple):
    nodes: int
    moves: int | None  # of the best line so far


class Win(NamedTuple):
    actions: Line
    sketch: Sketch

    @property
    def moves(self) -> int:
        return self.sketch.moves


# A search that failed would fail again in the same way, so each slice has different weights.
_FOR_A_WIN = (
    EAGER,
    EAGER._replace(effort=0.0, crowd=4.0, touch=0.3, piece=6.0),
    EAGER._replace(piece=1.0, crowd=2.0),
    THRIFTY,
    EAGER._replace(touch=0.3, move=0.0),
)
_FOR_A_SHORTER_WIN = (
    HASTY,
    HASTY._replace(row=0.6),
    HASTY._replace(row=1.1, crowd=1.5),
    HASTY._replace(move=2.0, row=1.2),
)
_FROM_A_LEAD = EAGER._replace(effort=1.0, move=-0.5, crowd=2.0)  # quick to wait, if the bubble circles
_FIRST_SHARE = 2_000.0
# The best-first search keeps every sketch that it has yet to try, so this also bounds its memory.
_LARGEST_SHARE = 32_000
_PROOF_NODE_RATIO = 2  # a node of the exhaustive search takes about a third of the time
_LOOSE_NODE_RATIO = 4
_SPARE_NODE_RATIO = 0.1  # for the exhaustive search, while the loose one is likelier to decide
_FEW_TOKENS = 8
_NODES_A_LEAD = 1_300
_NODES_A_DOUBT = 1_000
_MOST_DOUBTS = 2_000


def solve(
    state: State,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    shortest: bool = False,
    progress: Callable[[SearchProgress], None] | None = None,
) -> Solution:
    """Find a win, or with `shortest` the shortest that the budget allows. With no budget, run to the end.

    Given `nodes` alone, the answer is the same on every machine. `progress` is called many times a second.
    """
    if state.over:
        return Solution("won", shortest=True) if state.phase is Phase.WON else Solution("impossible")
    best: Win | None = None

    def report_progress() -> None:
        if progress:
            progress(SearchProgress(budget.used, best.moves if best else None))

    budget = Budget(nodes, seconds, report_progress)
    problem = Problem(state, budget, extra_pruning=True)
    proven = False
    try:
        for best in _wins(problem):
            if not shortest:
                break
            problem.most_moves = best.moves - 1
        else:
            proven = True
    except BudgetExhausted:
        pass
    if best is None:
        return Solution("impossible" if proven else "unknown")
    return Solution("won", best.actions, proven, best.moves)


def _wins(problem: Problem) -> Iterator[Win]:
    """Yield wins within the problem's limits, which may tighten meanwhile, and end when there are no more.

    Any search may finish first, so they take turns, in growing slices. The loose one stops at the first win.
    """
    budget, first_limit = problem.budget, problem.most_moves
    proof = settled(problem, exhaustive(problem))
    loose = LooseSearch(problem)
    loose_wins = _wins_from(problem, loose.leads())
    share, spells, dry = _FIRST_SHARE, 0, False
    while True:
        limit = problem.most_moves
        if not dry:
            weightings = _FOR_A_SHORTER_WIN if limit < first_limit else _FOR_A_WIN
            with budget.share(min(share, _LARGEST_SHARE)):
                for win in best_first_wins(problem, weightings[spells % len(weightings)]):
                    yield win
                    if limit == first_limit:
                        break  # the first win changes what is looked for
                else:
                    dry = True
            if limit == first_limit > problem.most_moves:
                continue
        ratio: float = math.inf if dry and limit < first_limit else _PROOF_NODE_RATIO
        if limit == first_limit:
            nodes = _LOOSE_NODE_RATIO * share if spells else share
            if (yield from _slice(loose_wins, budget, nodes)) and loose.complete:
                return
            if loose.complete or len(problem.state.bag) > _FEW_TOKENS:
                ratio = _SPARE_NODE_RATIO
        if (yield from _slice(proof, budget, ratio * share)):
            return
        share, spells = share * 1.6, spells + 1


def _slice(search: Iterator[Win | None], budget: Budget, nodes: float) -> Generator[Win, None, bool]:
    """Carry on a search for about so many nodes, and return whether it has ended."""
    pause = budget.used + nodes
    for found in search:
        if found:
            yield found
        elif budget.used >= pause:
            return False
    return True


def _wins_from(problem: Problem, leads: Iterator[Sketch | None]) -> Iterator[Win | None]:
    for lead in leads:
        win = None
        if lead:
            with problem.budget.share(_NODES_A_LEAD):
                win = next(best_first_wins(problem, _FROM_A_LEAD, lead), None)
        yield win


def best_first_wins(problem: Problem, weights: Weights, start: Sketch | None = None) -> Iterator[Win]:
    for sketch in best_first(problem, weights, start=start):
        line = quick_line(problem.state, sketch, problem.budget)
        if line is not None:
            yield Win(line, sketch)


def settled(problem: Problem, sketches: Iterator[Sketch]) -> Iterator[Win | None]:
    """Yield a win for each sketch that has a line, and None for the others, so that the caller can pause.

    A sketch that is slow to verify is deferred, since a shorter win may make that unnecessary.
    """
    state, budget = problem.state, problem.budget
    doubts: list[Sketch] = []

    def settle(sketch: Sketch, nodes: float) -> Win | None:
        if not problem.allows(sketch):
            return None
        line = quick_line(state, sketch, budget)
        if line is None:
            doubts.append(sketch)
            with budget.share(nodes):
                line = any_line(state, sketch, budget)
                doubts.pop()
        return None if line is None else Win(line, sketch)

    for sketch in sketches:
        nodes = _NODES_A_DOUBT if len(doubts) < _MOST_DOUBTS else math.inf
        yield settle(sketch, nodes) if sketch.landing is WINS else None
    while doubts:
        yield settle(doubts.pop(), math.inf)


def winning_routes(
    state: State, *, most: int, nodes: int | None = None
) -> tuple[set[tuple[Cell, ...]], bool]:
    """Return up to `most` routes that win, each as the cells that its hops land on, and whether that is all.

    Once every token is down, a route that only adds a detour to another may be left out.
    """
    routes: set[tuple[Cell, ...]] = set()
    if state.over:
        return ({()} if state.phase is Phase.WON else routes), True
    problem = Problem(state, Budget(nodes))
    fresh = (
        sketch for sketch in exhaustive(problem) if sketch.landing is WINS and sketch.route() not in routes
    )
    try:
        for win in filter(None, settled(problem, fresh)):
            if len(routes) >= most and win.sketch.route() not in routes:
                return routes, False
            routes.add(win.sketch.route())
    except BudgetExhausted:
        return routes, False
    return routes, True
