"""A hint for the table, which also says when there is no use in following it."""

from __future__ import annotations

import time
from collections import Counter
from typing import NamedTuple

from game.engine import Action, State, legal_actions
from game.engine.dice import Dice
from game.engine.flight import POPS, RESTS, WINS, fly
from game.engine.resolution import advance
from game.engine.scoring import Score
from game.engine.state import MOVE_LIMIT, Phase
from game.solver.budget import Budget
from game.solver.fair_play import fair_line, visible
from game.solver.high_scores import enriched
from game.solver.solving import Solution, solve
from game.solver.winning_lines import Line

# Nodes decide every hint. The clock only cuts one short, on a machine that is too slow or busy for them.
_MOST_SECONDS = 1.7
_NODES_TO_WIN = 12_000
_NODES_TO_SHORTEN = 6_000
_NODES_TO_ENRICH = 4_000
_DEW_WIDTH = 30
_GUESSES = 5
_NODES_A_GUESS = 1_500


class Advice(NamedTuple):
    action: Action
    hopeless: bool  # proven, and only where nothing is hidden, so that it stays fair


def advise(state: State, score: Score | None = None) -> Advice:
    """Advise on a game that is not over. Given a score with drops left, it plays for them."""
    if state.over:
        raise ValueError("the game is over")
    seen, score, deadline = visible(state), score or Score(), time.monotonic() + _MOST_SECONDS
    actions = legal_actions(seen)
    line: Line = ()
    hopeless = False
    if seen.open_bag or not seen.bag:
        solution = _puzzle_solution(seen, score, deadline)
        line, hopeless = solution.actions, solution.result == "impossible" and state.card is None
    elif len(actions) > 1:
        budget = Budget(seconds=_left(deadline))
        line = fair_line(seen, score, _DEW_WIDTH, budget) or _lucky_move(seen, deadline)
    action = line[0] if line else max(actions, key=lambda action: _lasting(advance(seen, action)))
    return Advice(action, hopeless)


def _left(deadline: float) -> float:
    return deadline - time.monotonic()


def _puzzle_solution(state: State, score: Score, deadline: float) -> Solution:
    found = solve(state, nodes=_NODES_TO_WIN, seconds=_left(deadline))
    if not found.actions:
        return found
    shorter = solve(state, nodes=_NODES_TO_SHORTEN, seconds=_left(deadline), shortest=True)
    return enriched(
        state, score, shorter if shorter.actions else found, Budget(_NODES_TO_ENRICH, _left(deadline))
    )


def _lucky_move(state: State, deadline: float) -> Line:
    """Return the one action that wins under the most guesses at the bag's order, if any does."""
    dice = Dice("guesses")
    worlds = dict.fromkeys(tuple(dice.shuffled(state.bag)) for _ in range(_GUESSES))
    lines = [
        solve(state._replace(bag=bag), nodes=_NODES_A_GUESS, seconds=_left(deadline)).actions
        for bag in worlds
    ]
    votes = Counter(line[:1] for line in lines if line)
    return votes.most_common(1)[0][0] if votes else ()


def _lasting(state: State) -> int:
    """Return how many moves the bubble would coast for before it pops or needs steering."""
    if state.over:
        return MOVE_LIMIT if state.phase is Phase.WON else -1
    landing, cell, moves = RESTS, state.bubble, 0
    while landing is RESTS and state.phase is not Phase.SIDE and moves < MOVE_LIMIT:
        landing, cell, _ = fly(state.board, state.air, cell)
        moves += landing is not POPS
    return MOVE_LIMIT if landing is WINS else moves
