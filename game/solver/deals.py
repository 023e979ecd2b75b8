"""Classic deals that can be won, graded by how many plays that matter they need."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from game.engine import State, deal
from game.engine.dealing import Layout
from game.engine.dice import Dice
from game.solver.budget import Budget, Spent
from game.solver.codes import SHORT_SEEDS, Deal, Grade, named_deal
from game.solver.problem import Problem
from game.solver.search import EAGER, HASTY, THRIFTY
from game.solver.solving import Win, scouted_wins

__all__ = ["Deal", "Grade", "find_deal"]

# The fewest and the most plays that matter, in the most sparing win that the solver finds.
EFFORTS = {Grade.GENTLE: range(3), Grade.NORMAL: range(3, 5), Grade.HARD: range(5, 100)}
_NODES_TO_WIN = 1_500
_NODES_TO_GRADE = 2_000
_NODES_FOR_PAR = 4_000
_NODES_FOR_GRADE = 25_000  # then a scenario settles for the nearest grade
_NODES_IN_ALL = 80_000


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
    return found and found.deal


class Found(NamedTuple):
    deal: Deal
    win: Win | None  # at par


def find_deal_and_line(
    seed: str, columns: int, bag: str, players: int, shared: bool, grade: Grade, layout: Layout | None = None
) -> Found | None:
    def start(seed: str, grade: Grade) -> State:
        return deal(seed, columns, bag, players, shared, layout=layout, low_card=grade is Grade.HARD).start()

    def found(seed: str, grade: Grade, win: Win | None) -> Found:
        win = _at_par(start(seed, grade), win)
        return Found(named_deal(seed, columns, bag, players, shared, grade, win and win.moves, layout), win)

    if grade is Grade.ANY:
        return found(
            seed, grade, _sparing_win(start(seed, grade), Budget(_NODES_FOR_GRADE), 100, _NODES_FOR_GRADE)
        )
    dice, budget = Dice(f"series:{seed}"), Budget()
    nearest: tuple[int, str, Win] | None = None
    while budget.used < (_NODES_FOR_GRADE if nearest and layout else _NODES_IN_ALL):
        tried = str(dice.below(SHORT_SEEDS))
        budget.used += 100
        win = _sparing_win(start(tried, grade), budget, EFFORTS[grade].start, _NODES_TO_WIN)
        if win is None:
            continue
        if win.effort in EFFORTS[grade]:
            return found(tried, grade, win)
        miss = min(abs(win.effort - effort) for effort in EFFORTS[grade])
        if nearest is None or miss < nearest[0]:
            nearest = (miss, tried, win)
    if nearest is None:
        return None
    _, tried, win = nearest
    return found(tried, next(grade for grade, efforts in EFFORTS.items() if win.effort in efforts), win)


def _sparing_win(state: State, budget: Budget, enough: int, nodes: int) -> Win | None:
    """Look for ever more sparing wins, until one needs fewer than `enough` plays that matter."""
    problem, best = Problem(state, budget), None
    with budget.share(nodes):
        best = next(scouted_wins(problem, EAGER), None)
    if best and best.effort >= enough:
        problem.most_effort = best.effort - 1
        with budget.share(_NODES_TO_GRADE):
            for best in scouted_wins(problem, THRIFTY):
                if best.effort < enough:
                    break
                problem.most_effort = best.effort - 1
    return best


def _at_par(state: State, best: Win | None) -> Win | None:
    if best:
        problem = Problem(state, Budget(_NODES_FOR_PAR))
        problem.most_moves = best.moves - 1
        with suppress(Spent):
            for best in scouted_wins(problem, HASTY):
                problem.most_moves = best.moves - 1
    return best
