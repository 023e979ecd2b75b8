"""How far a sketch relies on tokens that are still in a closed bag."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import cycle, islice

from game.engine.actions import PLACED
from game.engine.bag import Token, contents
from game.engine.state import State
from game.engine.turns import SLOTS
from game.solver.sketch import Sketch
from game.solver.timetable import SPARE, ScheduleNode, Task, Timetable

_HOPELESS = 9.0
# The placeholder for a closed bag. It has some of each token, and `Odds` charges for what a plan takes.
_HOPED_FOR = tuple(map(Token, ("fan", "bounce", "fan", "teleport", "fan", "bounce", "obstacle", "fan")))


def with_placeholder_bag(state: State) -> State:
    """Return the position with a placeholder for its closed bag."""
    hoped = [token for token in _HOPED_FOR if token in state.bag]
    return state._replace(bag=tuple(islice(cycle(hoped), len(state.bag))))


@lru_cache(maxsize=4096)
def _neg_log_chance(needed: int, draws: int, alike: int, total: int) -> float:
    """Return -log of the chance that so many draws bring at least `needed` of a token."""
    draws = min(draws, total)
    ways = sum(
        math.comb(alike, hits) * math.comb(total - alike, draws - hits) for hits in range(needed, draws + 1)
    )
    # Rounded, since the last digit of a logarithm may differ between machines.
    return round(-math.log(ways / math.comb(total, draws)), 9) if ways else _HOPELESS


class Odds:
    """A risk is -log of the chance that the tokens are drawn in time, so 0 is certain and risks add up."""

    def __init__(self, state: State, timetable: Timetable) -> None:
        self.too_risky = _HOPELESS / 2  # lower it, and a running search looks only for safer plans
        self._timetable = timetable
        self._contents = contents(state.bag)
        self._total = len(state.bag)
        self._known = len(state.turns.waiting)  # the moves that the open hand has tokens for
        # A seat may play its tokens in any order, so it can use any of them at its first turn.
        self._choice = state.turns.owners.count(1)
        self._risks: dict[tuple[ScheduleNode, tuple[Task, ...]], float] = {}

    def risk(self, sketch: Sketch) -> float:
        key = node, tasks = sketch.stretch.schedule_node, sketch.draft.tasks
        if key not in self._risks:
            self._risks[key] = self._risk(node, tasks)
        return self._risks[key]

    def _risk(self, node: ScheduleNode, tasks: tuple[Task, ...]) -> float:
        hoped = sorted(
            (tasks[task][2], max(tasks[task][1], self._known + 1), verb)
            for (verb, _), task in (self._timetable.schedule(node, tasks) or ())[self._known :]
            if task != SPARE
        )
        risk = 0.0
        for number, (last, first, verb) in enumerate(hoped):
            odds = self._contents.get(PLACED[verb], 0), self._total
            rivals = [other for other in hoped[:number] if other[2] is verb]
            draws = self._draws(self._known + 1, last)
            # One more of its kind must come by its last move, and one at all within its own moves.
            one_more = _neg_log_chance(len(rivals) + 1, draws, *odds) - _neg_log_chance(
                len(rivals), draws, *odds
            )
            risk += max(one_more, _neg_log_chance(1, self._draws(first, last), *odds))
        return risk

    def _draws(self, first: int, last: int) -> int:
        """Return how many unseen tokens could be played between two moves."""
        hand = len(SLOTS)
        moves = range(first - self._known - 1, last - self._known)
        return self._choice * len({(move // hand, move % (hand // self._choice)) for move in moves})
