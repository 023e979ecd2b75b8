"""Classic deals that can be won, graded by how many plays that matter they need."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.engine import State
from game.engine.dealing import Layout
from game.engine.dice import Dice
from game.engine.flight import WINS
from game.engine.state import MOVE_LIMIT
from game.solver.budget import Budget
from game.solver.deal_codes import SHORT_SEEDS, Deal, Grade, named_deal
from game.solver.problem import Problem
from game.solver.search import EAGER, HASTY, THRIFTY, exhaustive
from game.solver.solving import Win, best_first_wins
from game.solver.winning_lines import Line

__all__ = ["Deal", "Grade", "find_deal", "find_deal_and_line"]

# How many plays matter in the win of fewest plays that the solver finds.
EFFORTS = {Grade.GENTLE: range(1, 3), Grade.NORMAL: range(3, 5), Grade.HARD: range(5, MOVE_LIMIT)}
_NODES_TO_DEAL = 150
_NODES_TO_WIN = 1_500
_NODES_TO_WIN_ANY = 8_000
_NODES_TO_GRADE = 2_000
_NODES_TO_PROVE = 12_000
_NODES_FOR_PAR = 4_000
_NODES_BEFORE_FALLBACK = 15_000  # for a scenario's nearest grade
_NODES_BEFORE_GIVING_UP = 80_000


class Found(NamedTuple):
    deal: Deal
    line: Line  # wins at par, if the deal has one


def find_deal(
    seed: str,
    columns: int,
    bag: str,
    players: int,
    shared: bool,
    grade: Grade,
    layout: Layout | None = None,
) -> Deal | None:
    """Return the first deal of this grade in the seed's own series, the same on every machine.

    A layout that does not yield the grade gets the nearest one, and None if no bag was found to win it.
    """
    found = find_deal_and_line(seed, columns, bag, players, shared, grade, layout)
    return found.deal if found else None


def find_deal_and_line(
    seed: str, columns: int, bag: str, players: int, shared: bool, grade: Grade, layout: Layout | None = None
) -> Found | None:
    def start(seed: str, grade: Grade) -> State:
        return named_deal(seed, columns, bag, players, shared, grade, None, layout).setup.start()

    def found(seed: str, grade: Grade, win: Win | None) -> Found:
        win = win and _shortened(start(seed, grade), win)
        named = named_deal(seed, columns, bag, players, shared, grade, win.moves if win else None, layout)
        return Found(named, win.actions if win else ())

    grade = Grade(grade)
    if grade is Grade.ANY:
        return found(seed, grade, _first_win(Problem(start(seed, grade), Budget()), _NODES_TO_WIN_ANY))
    untried = dict(EFFORTS)
    if layout:  # a scenario may be won by doing nothing, and is to be played all the same
        untried[Grade.GENTLE] = range(EFFORTS[Grade.GENTLE].stop)
    while True:
        wanted, budget, missed = untried.pop(grade), Budget(), []
        for tried, win in _winnable(seed, partial(start, grade=grade), wanted, budget):
            if win.sketch.effort not in wanted:
                missed.append(win.sketch.effort)
            elif grade is Grade.GENTLE or _needs_two_plays(start(tried, grade), budget):
                return found(tried, grade, win)
            if layout and budget.used > _NODES_BEFORE_FALLBACK:
                break
        if not untried or not (missed or grade is Grade.HARD):
            return None
        grade = min(
            untried, key=lambda other: (not set(missed) & set(untried[other]), other is not Grade.NORMAL)
        )


def _winnable(
    seed: str, start: Callable[[str], State], wanted: range, budget: Budget
) -> Iterator[tuple[str, Win]]:
    """Yield a series' winnable seeds, each with its win of fewest plays, or one below the grade."""
    dice = Dice(f"series:{seed}")
    while budget.used < _NODES_BEFORE_GIVING_UP:
        tried = str(dice.below(SHORT_SEEDS))
        budget.used += _NODES_TO_DEAL
        problem = Problem(start(tried), budget)
        best = _first_win(problem, _NODES_TO_WIN)
        if best is None:
            continue
        if best.sketch.effort >= max(wanted.start, 1):
            problem.most_effort = best.sketch.effort - 1
            with budget.share(_NODES_TO_GRADE):
                for best in best_first_wins(problem, THRIFTY):
                    if best.sketch.effort < wanted.start:
                        break
                    problem.most_effort = best.sketch.effort - 1
        yield tried, best


def _first_win(problem: Problem, nodes: int) -> Win | None:
    with problem.budget.share(nodes):
        return next(best_first_wins(problem, EAGER), None)
    return None


def _needs_two_plays(state: State, budget: Budget) -> bool:
    """Prove that no single play wins, which the best-first search alone could overlook."""
    problem = Problem(state, budget)
    problem.most_effort = 1
    with budget.share(_NODES_TO_PROVE):
        return not any(sketch.landing is WINS for sketch in exhaustive(problem))
    return False


def _shortened(state: State, best: Win) -> Win:
    problem = Problem(state, Budget())
    problem.most_moves = best.moves - 1
    with problem.budget.share(_NODES_FOR_PAR):
        for best in best_first_wins(problem, HASTY):
            problem.most_moves = best.moves - 1
    return best
