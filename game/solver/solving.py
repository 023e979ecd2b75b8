"""Solving a position when the bag's order is known."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.engine.actions import Action
from game.engine.grid import Cell
from game.engine.state import Phase, State
from game.solver.budget import Budget, Spent
from game.solver.lines import Line, any_line, quick_line
from game.solver.problem import Problem
from game.solver.search import EAGER, HASTY, THRIFTY, Taste, comb, scout
from game.solver.sketch import Sketch


@dataclass(frozen=True, slots=True)
class Solution:
    """`impossible` and `shortest` are said only when proven. Moves are counted from the position solved."""

    result: Literal["won", "impossible", "unknown"]
    actions: tuple[Action, ...] = ()
    shortest: bool = False
    moves: int = 0


class Progress(NamedTuple):
    nodes: int
    moves: int | None  # of the best line so far


class Win(NamedTuple):
    actions: Line
    moves: int
    effort: int


_FIRST_SHARE = 2_000
# The quick search keeps every sketch that it has yet to try, so this also bounds its memory.
_LARGEST_SHARE = 64_000
_NODES_A_DOUBT = 1_000
_MOST_DOUBTS = 2_000


def solve(
    state: State,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    shortest: bool = False,
    progress: Callable[[Progress], None] | None = None,
) -> Solution:
    """Find a win, or with `shortest` the shortest one that the budget allows. With no budget it runs to the end.

    Given `nodes` alone, the answer is the same on every machine. `progress` is called many times a second.
    """
    if state.over:
        return Solution("won", shortest=True) if state.phase is Phase.WON else Solution("impossible")
    best: Win | None = None

    def watch() -> None:
        if progress:
            progress(Progress(budget.used, best.moves if best else None))

    budget = Budget(nodes, seconds, watch)
    problem = Problem(state, budget)
    proven = False
    try:
        for best in _wins(problem):
            if not shortest:
                break
            problem.most_moves = best.moves - 1
        else:
            proven = True
    except Spent:
        pass
    if best is None:
        return Solution("impossible" if proven else "unknown")
    return Solution("won", best.actions, proven, best.moves)


def _wins(problem: Problem) -> Iterator[Win]:
    """Yield wins within the problem's limits, which may tighten meanwhile, and end when there are no more.

    Nobody knows which search will settle a position, so they take turns on ever larger shares.
    """
    budget, share = problem.budget, _FIRST_SHARE
    limit, scouting = problem.most_moves, True
    tastes = [EAGER, THRIFTY]
    while True:
        while scouting:
            before = problem.most_moves
            taste = HASTY if before < limit else tastes[0]
            with budget.share(share):
                for win in scouted_wins(problem, taste):
                    yield win
                    if taste is not HASTY:
                        break
                else:
                    scouting = False
            if problem.most_moves == before:
                break
        scouting = scouting and share < _LARGEST_SHARE
        with budget.share(share if scouting else math.inf):
            yield from (win for _, win in _proven_wins(problem))
            return
        share *= 2
        tastes.reverse()


def scouted_wins(problem: Problem, taste: Taste) -> Iterator[Win]:
    for sketch in scout(problem, taste):
        line = quick_line(problem.state, sketch, problem.budget)
        if line is not None:
            yield Win(line, sketch.moves, sketch.effort)


def _proven_wins(
    problem: Problem, wanted: Callable[[Sketch], bool] = lambda _: True
) -> Iterator[tuple[Sketch, Win]]:
    """Settle every winning sketch. One that is slow to settle waits, since a later win may make it moot."""
    state, budget = problem.state, problem.budget
    doubts: list[Sketch] = []

    def settle(sketch: Sketch, nodes: float) -> Iterator[tuple[Sketch, Win]]:
        moves = sketch.moves
        if moves > problem.most_moves or not wanted(sketch):
            return
        line = quick_line(state, sketch, budget)
        if line is None:
            doubts.append(sketch)
            with budget.share(nodes):
                line = any_line(state, sketch, budget)
                doubts.pop()
        if line is not None:
            yield sketch, Win(line, moves, sketch.effort)

    for sketch in comb(problem):
        yield from settle(sketch, _NODES_A_DOUBT if len(doubts) < _MOST_DOUBTS else math.inf)
    while doubts:
        yield from settle(doubts.pop(), math.inf)


def winning_routes(
    state: State, *, most: int, seconds: float | None = None, nodes: int | None = None
) -> tuple[set[tuple[Cell, ...]], bool]:
    """Return up to `most` routes that win, each as the cells that its hops land on, and whether that is all.

    A route that comes to where another did, no sooner and over all the same cells, is a detour and is left out.
    """
    routes: set[tuple[Cell, ...]] = set()
    if state.over:
        return ({()} if state.phase is Phase.WON else routes), True
    problem = Problem(state, Budget(nodes, seconds))
    try:
        for sketch, _ in _proven_wins(problem, lambda sketch: sketch.route() not in routes):
            if len(routes) >= most:
                return routes, False
            routes.add(sketch.route())
    except Spent:
        return routes, False
    return routes, True
