"""A search through every loose sketch. It proves hard deals lost, or finds an odd way to win them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator

from game.engine.flight import RESTS, WINS
from game.solver.anchoring import anchored, can_be_anchored
from game.solver.problem import Problem
from game.solver.search import exhaustive
from game.solver.sketch import Sketch

_NODES_TO_REFUTE = 300
_NODES_TO_ANCHOR = 400


class LooseSearch:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._leads = 0

    @property
    def complete(self) -> bool:
        """Whether all that it has skipped so far is proven lost."""
        return not self._leads

    def leads(self) -> Iterator[Sketch | None]:
        """Yield real sketches that may lead to a win, and None between them, so that the caller can pause."""
        sketches = exhaustive(self._problem, loose=True)
        skipped = None
        while True:
            try:
                sketch = sketches.send(skipped)
            except StopIteration:
                return
            skipped = None
            if sketch.landing is not WINS and not _circles(sketch):
                yield None
                continue
            legs = sketch.legs()
            if self._is_refuted(sketch):
                skipped = legs[bisect_left(legs, True, hi=len(legs) - 1, key=self._is_refuted)]
                continue
            # What went wrong with one lead would go wrong with its like, so each goes back a token further.
            steps = [
                leg for leg in legs if leg.stretch.before and leg.draft.laid != leg.stretch.before.draft.laid
            ]
            skipped = steps[-1 - self._leads % len(steps)] if steps else sketch
            self._leads += 1
            yield self._real(skipped if sketch.landing is WINS and self._leads > 1 else sketch)

    def _real(self, loose: Sketch) -> Sketch | None:
        """Return as much of a loose sketch as can soon be made real."""
        found: list[Sketch] = []
        with self._problem.budget.share(_NODES_TO_ANCHOR):
            found.extend(anchored(self._problem, loose))
        return found[-1] if found else None

    def _is_refuted(self, sketch: Sketch) -> bool:
        with self._problem.budget.share(_NODES_TO_REFUTE):
            return not can_be_anchored(self._problem, sketch)
        return False


def _circles(sketch: Sketch) -> bool:
    """Say whether the bubble can circle with no new token, and so wait for any that is in the bag."""
    if sketch.landing is not RESTS or sketch.stretch.schedule_node.idle:
        return False
    earlier = sketch.stretch.before
    while earlier and earlier.draft is sketch.draft and earlier.stretch.air is sketch.stretch.air:
        if earlier.landing is RESTS and earlier.trail[-1] == sketch.trail[-1]:
            return True
        earlier = earlier.stretch.before
    return False
