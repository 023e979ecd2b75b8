"""Hints, which know only what the players can see, and the rescue, which peeks into the bag."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import NamedTuple

from game.engine.actions import Action
from game.engine.bag import Token
from game.engine.dice import Dice
from game.engine.flight import POPS, RESTS, WINS, fly
from game.engine.legality import legal_actions
from game.engine.resolution import advance
from game.engine.state import MOVE_LIMIT, Phase, State
from game.solver.budget import Budget, Spent
from game.solver.odds import Odds
from game.solver.problem import Problem
from game.solver.search import CAREFUL, best_first
from game.solver.solving import solve
from game.solver.winning_lines import quick_line

_NODES_TO_WIN = 150_000
_NODES_TO_SHORTEN = 6_000
_NODES_TO_PLAN = 2_500
_WORTH_A_CHANGE = 0.95
_NO_RISK = 1e-6
_GUESSES = 5
_NODES_A_GUESS = 1_500
# The stand-in for a closed bag. It has a little of everything, and `Odds` charges for what a plan takes.
_HOPED_FOR = tuple(map(Token, ("fan", "bounce", "fan", "teleport", "fan", "bounce", "obstacle", "fan")))
_RESCUE_SECONDS = 3.0
_NODES_A_GLANCE = 2_000
_NODES_A_LOOK = 20_000


def hint(state: State) -> Action:
    """Return a good action in a game that is not over. The same visible position always gets the same one."""
    if state.over:
        raise ValueError("the game is over")
    seen = _visible(state)
    actions = legal_actions(seen)
    if len(actions) == 1:
        return actions[0]
    action = _puzzle_move(seen) if seen.open_bag else _safest_move(seen) or _lucky_move(seen)
    return action or max(actions, key=lambda action: _lasting(advance(seen, action)))


def _visible(state: State) -> State:
    """Forget what is hidden. Everything below sees only this, which is what makes a hint fair."""
    return state._replace(
        bag=state.bag if state.open_bag else tuple(sorted(state.bag)),
        card=state.card if state.phase is Phase.CARD else None,
    )


def _puzzle_move(state: State) -> Action | None:
    solution = solve(state, nodes=_NODES_TO_SHORTEN, shortest=True)
    if solution.result == "unknown":
        solution = solve(state, nodes=_NODES_TO_WIN)
    return solution.actions[0] if solution.actions else None


def _safest_move(state: State) -> Action | None:
    """Begin the plan that asks the least of the bag."""
    hoped = [token for token in _HOPED_FOR if token in state.bag]
    world = state._replace(bag=tuple(islice(cycle(hoped), len(state.bag))))
    problem = Problem(world, Budget(_NODES_TO_PLAN), redraws=False)
    odds = Odds(state, problem.timetable)
    action = None
    with suppress(Spent):
        for sketch in best_first(problem, CAREFUL, odds):
            if line := quick_line(world, sketch, problem.budget):
                action, risk = line[0], odds.risk(sketch)
                odds.too_risky = max(risk * _WORTH_A_CHANGE, _NO_RISK)
                if risk < _NO_RISK:  # a sure win: only a sooner one is better, and hints cannot dawdle
                    problem.most_moves = sketch.moves - 1
    return action


def _lucky_move(state: State) -> Action | None:
    """Return the action that wins under the most guesses at the bag's order."""
    dice = Dice("guesses")
    worlds = dict.fromkeys(tuple(dice.shuffled(state.bag)) for _ in range(_GUESSES))
    lines = [solve(state._replace(bag=bag), nodes=_NODES_A_GUESS).actions for bag in worlds]
    votes = Counter(line[0] for line in lines if line)
    return votes.most_common(1)[0][0] if votes else None


def _lasting(state: State) -> int:
    """Return how many moves the bubble would coast for before it pops or needs steering."""
    if state.over:
        return MOVE_LIMIT if state.phase is Phase.WON else -1
    landing, cell, moves = RESTS, state.bubble, 0
    while landing is RESTS and state.phase is not Phase.SIDE and moves < MOVE_LIMIT:
        landing, cell, _ = fly(state.board, state.air, cell)
        moves += landing is not POPS
    return MOVE_LIMIT if landing is WINS else moves


class RescuePoint(NamedTuple):
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    actions: tuple[Action, ...]


def rescue(states: Sequence[State]) -> RescuePoint | None:
    """Return the last position of a game's history from which a win is found, and that win."""
    began = time.monotonic()
    playing = [index for index, state in enumerate(states) if not state.over]

    def attempt(index: int, nodes: int, until: float, shortest: bool = False) -> RescuePoint | None:
        seconds = began + until * _RESCUE_SECONDS - time.monotonic()
        solution = (
            solve(states[index], nodes=nodes, seconds=seconds, shortest=shortest) if seconds > 0 else None
        )
        return RescuePoint(index, solution.actions) if solution and solution.actions else None

    best = next(filter(None, (attempt(index, _NODES_A_GLANCE, 0.5) for index in reversed(playing))), None)
    # Once a game cannot be won it stays so, so a longer look need only go on from there.
    for index in playing:
        if best is None or index > best.index:
            if not (found := attempt(index, _NODES_A_LOOK, 0.9)):
                break
            best = found
    shorter = best and attempt(best.index, _NODES_TO_SHORTEN, 1.0, shortest=True)
    return shorter if best and shorter and len(shorter.actions) < len(best.actions) else best
