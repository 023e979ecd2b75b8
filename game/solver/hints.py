"""Hints, which know only what the players can see, and the rescue, which knows the bag's order."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Action, State
from game.engine.scoring import Score
from game.solver.advice import advise
from game.solver.known_wins import known_win
from game.solver.solving import solve
from game.solver.winning_lines import Line

_RESCUE_SECONDS = 3.0
_NODES_A_GLANCE = 2_000
_NODES_PER_TIME_CHECK = 20_000
_NODES_TO_SHORTEN = 6_000


def hint(state: State, score: Score | None = None) -> Action:
    """Return a good action in a game that is not over. The same visible position always gets the same one.

    Given a score with drops left, it plays for them.
    """
    return advise(state, score).action


class RescuePoint(NamedTuple):
    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    actions: tuple[Action, ...]


def rescue(states: Sequence[State], solutions: Sequence[Line] = ()) -> RescuePoint | None:
    """Return the last position of a game's history from which a win is found, and that win.

    A level's stored `solutions` count too, as they may be ones that the solver has no time to find.
    """
    began = time.monotonic()
    playing = [index for index, state in enumerate(states) if not state.over]

    def attempt(index: int, nodes: int, until: float, shortest: bool = False) -> RescuePoint | None:
        seconds = began + until * _RESCUE_SECONDS - time.monotonic()
        solution = (
            solve(states[index], nodes=nodes, seconds=seconds, shortest=shortest) if seconds > 0 else None
        )
        return RescuePoint(index, solution.actions) if solution and solution.actions else None

    def quick_attempt(index: int) -> RescuePoint | None:
        known = known_win(states[0], solutions, states[index])
        return RescuePoint(index, known.actions) if known else attempt(index, _NODES_A_GLANCE, 0.5)

    best = next(filter(None, map(quick_attempt, reversed(playing))), None)
    # Once a game cannot be won it stays so, so a longer search need only go on from there.
    for index in playing:
        if best is None or index > best.index:
            if not (found := attempt(index, _NODES_PER_TIME_CHECK, 0.9)):
                break
            best = found
    shorter = best and attempt(best.index, _NODES_TO_SHORTEN, 1.0, shortest=True)
    return shorter if best and shorter and len(shorter.actions) < len(best.actions) else best
