"""What the author of a level wants to know. Budgets are in nodes, so every machine says the same."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.engine import Action, Refusal, legal_actions, play
from game.engine.flight import WINS
from game.engine.grid import Cell, Cells, cell_between, cell_set
from game.engine.scoring import Score, drops_after
from game.engine.setup import Setup
from game.engine.state import State
from game.solver.budget import Budget, BudgetExhausted
from game.solver.dew_search import BeamWeights, DewBeam
from game.solver.problem import Problem
from game.solver.search import exhaustive
from game.solver.sketch import Sketch
from game.solver.solving import Solution, solve
from game.solver.winning_lines import Line, quick_line

_CHEAP_TOKENS = BeamWeights(
    token=40, move=10, hope=1, piece=60, crowd=100
)  # a level's tokens are there to be used
_BEAM_WIDTHS = (8, 30, 120)
_MOST_TOKENS_TO_TRY_ALL = 2


class WonLine(NamedTuple):
    actions: Line
    moves: int
    missed: Cells  # the drops that it leaves


class DewFinding(NamedTuple):
    best: WonLine
    proven: bool  # that no win leaves fewer drops


class SpareTokens(NamedTuple):
    places: frozenset[int]  # in the queue
    proven: bool  # that no other single token can be left out as well


def won_line(setup: Setup, actions: Iterable[Action]) -> WonLine | None:
    return won_from(setup.start(), setup.drops, actions)


def won_from(state: State, drops: Cells, actions: Iterable[Action]) -> WonLine | None:
    """Play as much of a line as it takes to win, or return None if it does not."""
    played = []
    with suppress(Refusal):
        for action in actions:
            state, drops = _step(state, drops, action)
            played.append(action)
            if state.status == "won":
                return WonLine(tuple(played), state.moves, drops)
    return None


def _step(state: State, drops: Cells, action: Action) -> tuple[State, Cells]:
    state, events = play(state, action)
    return state, drops_after(drops, events)


def shortest_win(setup: Setup, known: WonLine | None, nodes: int) -> Solution:
    """A `known` line counts too: it may be one that the solver has no time to find."""
    found = solve(setup.start(), nodes=nodes, shortest=True)
    if known and (found.result != "won" or known.moves <= found.moves):
        return Solution("won", known.actions, found.shortest, known.moves)
    return found


def most_dew(setup: Setup, known: WonLine, nodes: int) -> DewFinding:
    """Look for the win that leaves the fewest drops."""
    budget = Budget(nodes)
    with budget.share(nodes / 2):
        best = win_with_more_dew(setup.start(), setup.drops, known, budget)
    if best.missed and len(setup.bag) <= _MOST_TOKENS_TO_TRY_ALL:
        with suppress(BudgetExhausted):
            for line in _every_win(setup, budget):
                best = _with_more_dew(best, line)
            return DewFinding(best, True)
    return DewFinding(best, not best.missed)


def win_with_more_dew(state: State, drops: Cells, best: WonLine, budget: Budget) -> WonLine:
    """Return a win from here that leaves fewer of the `drops` than the `best`, or else that one."""
    with suppress(BudgetExhausted):
        for sketch in _winning_sketches(Problem(state, budget), drops) if best.missed else ():
            if (drops & ~cells_passed(sketch, state.bubble)).bit_count() < best.missed.bit_count():
                best = _with_more_dew(best, won_from(state, drops, quick_line(state, sketch, budget) or ()))
            if not best.missed:
                break
    return best


def _with_more_dew(best: WonLine, other: WonLine | None) -> WonLine:
    return other if other and other.missed.bit_count() < best.missed.bit_count() else best


def _winning_sketches(problem: Problem, drops: Cells) -> Iterator[Sketch]:
    for width in _BEAM_WIDTHS:
        yield from (win.sketch for win in DewBeam(problem, Score(drops), _CHEAP_TOKENS).climb(width))
    yield from (sketch for sketch in exhaustive(problem) if sketch.landing is WINS)


def cells_passed(sketch: Sketch, first: Cell) -> Cells:
    """Return the cells that a sketch's bubble lands on or flies over."""
    route = sketch.route()
    leapt = (cell_between(start, end) for start, end in pairwise((first, *route)))
    return cell_set([*route, *(cell for cell in leapt if cell is not None)])


def _every_win(setup: Setup, budget: Budget) -> Iterator[WonLine]:
    """Try every action in every position, which is slow, but proves what it does not find."""
    waiting: list[tuple[State, Cells, Line]] = [(setup.start(), setup.drops, ())]
    earliest: dict[tuple[State, Cells], int] = {}
    while waiting:
        before, left, line = waiting.pop()
        for action in legal_actions(before):
            budget.spend()
            state, drops = _step(before, left, action)
            key = state._replace(moves=0), drops
            if state.status == "won":
                yield WonLine((*line, action), state.moves, drops)
            elif not state.over and state.moves < earliest.get(key, state.moves + 1):
                earliest[key] = state.moves
                waiting.append((state, drops, (*line, action)))


def spare_tokens(setup: Setup, most_missed: int, known: Sequence[Line], nodes: int) -> SpareTokens:
    """Find tokens that can all be left out, with a win left that misses no more drops.

    The `known` wins are tried before a search. `nodes` is for each token.
    """
    spare: frozenset[int] = frozenset()
    proven = True
    for place in reversed(range(len(setup.bag))):
        kept = (token for at, token in enumerate(setup.bag) if at != place and at not in spare)
        winnable = _can_be_won(replace(setup, bag=tuple(kept)), most_missed, known, nodes)
        proven &= winnable is not None
        if winnable:
            spare |= {place}
    return SpareTokens(spare, proven)


def _can_be_won(setup: Setup, most_missed: int, known: Sequence[Line], nodes: int) -> bool | None:
    """Say whether some win misses no more than so many drops, or None if the search runs out."""
    wins = filter(None, (won_line(setup, actions) for actions in known))
    line = min(wins, key=lambda win: win.missed.bit_count(), default=None)
    if line is None:
        found = solve(setup.start(), nodes=nodes)
        if (line := won_line(setup, found.actions)) is None:
            return False if found.result == "impossible" else None
    if line.missed.bit_count() <= most_missed:
        return True
    best, proven = most_dew(setup, line, nodes)
    if best.missed.bit_count() <= most_missed:
        return True
    return False if proven else None
