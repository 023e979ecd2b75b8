"""Two searches over sketches: a best-first one that follows the heuristic, and an exhaustive one."""

from __future__ import annotations

import math
from collections.abc import Generator, Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.engine.flight import POPS, WINS
from game.engine.grid import row_of
from game.solver.heuristic import TOKEN, price_of
from game.solver.odds import Odds
from game.solver.problem import Problem
from game.solver.sketch import Sketch
from game.solver.successors import onward, touched


class Weights(NamedTuple):
    """The cost weights of `best_first`, where each token that the heuristic expects counts 1."""

    effort: float  # for each play that matters so far
    move: float  # for each move so far
    row: float  # for each row away from the exit
    crowd: float  # for each sketch already tried at the same cell and move
    touch: float  # for trying a token rather than flying on
    piece: float  # for trying a token that needs an obstacle under it
    risk: float = 0.0  # for relying on a closed bag


# Tuned on deals that the benchmark does not use: for any win, few tokens, few moves and low risk.
EAGER = Weights(effort=0.25, move=-0.25, row=0.25, crowd=0.8, touch=1.2, piece=3.0)
THRIFTY = Weights(effort=1.0, move=0.0, row=0.1, crowd=0.3, touch=0.5, piece=1.5)
HASTY = Weights(effort=0.2, move=1.0, row=0.85, crowd=0.4, touch=0.6, piece=2.0)
CAREFUL = Weights(effort=0.25, move=0.0, row=0.15, crowd=0.5, touch=0.6, piece=2.0, risk=3.0)

# What is next for a sketch: to fly on, or to take a token that rests on so many new obstacles.
_ONWARD, _TOKEN, _TOKEN_ON_A_PIECE = -1, 0, 1
_MOST_SEEN = 2_000


def best_first(
    problem: Problem, weights: Weights, odds: Odds | None = None, start: Sketch | None = None
) -> Iterator[Sketch]:
    """Yield winning sketches, the most promising first. It prunes unlikely ones, so it is not complete."""
    goal_row = row_of(problem.state.board.frame.exit)
    heap: list[tuple[float, int, int, int, Sketch]] = [(0.0, 0, _ONWARD, 0, start or problem.root())]
    tie_breaker = count(-1, -1)  # of equals, the newest goes first
    crowds: dict[Hashable, int] = {}

    def offer(sketch: Sketch) -> None:
        _, _, trail, landing, _, settled = sketch
        if landing is WINS:
            heappush(heap, (-math.inf, next(tie_breaker), _ONWARD, 0, sketch))
            return
        prices, end = problem.heuristic.prices(sketch), trail[-1]
        score = (
            weights.effort * sketch.effort
            + weights.move * sketch.moves
            + weights.row * abs(goal_row - row_of(end))
        )
        if odds:
            score += weights.risk * odds.risk(sketch)
        if landing is not POPS:
            heappush(
                heap, (score + price_of(prices, 1 << end) / TOKEN, next(tie_breaker), _ONWARD, 0, sketch)
            )
        unsettled = 0
        for cell in trail[settled:]:
            unsettled |= 1 << cell
        score += weights.effort + weights.touch + max(price_of(prices, unsettled) / TOKEN - 1, 0)
        heappush(heap, (score, next(tie_breaker), _TOKEN, 0, sketch))

    while heap:
        score, _, step, crowd, sketch = heappop(heap)
        if not problem.allows(sketch) or (odds and odds.risk(sketch) >= odds.too_risky):
            continue
        if sketch.landing is WINS:
            yield sketch
            continue
        # Without this the search would waste its budget on many ways of reaching one dead end.
        place = (sketch.trail[-1], sketch.stretch.air, sketch.stretch.schedule_node.last_busy.move, step)
        tried = crowds.get(place, 0)
        if tried > crowd + crowd // 4:
            heappush(heap, (score + weights.crowd * (tried - crowd), next(tie_breaker), step, tried, sketch))
            continue
        crowds[place] = tried + 1
        if step == _TOKEN:
            heappush(
                heap,
                (
                    score + weights.piece - weights.crowd * crowd,
                    next(tie_breaker),
                    _TOKEN_ON_A_PIECE,
                    0,
                    sketch,
                ),
            )
        for child in (
            onward(problem, sketch, thorough=False) if step == _ONWARD else touched(problem, sketch, step)
        ):
            offer(child)


def exhaustive(problem: Problem, *, loose: bool = False) -> Generator[Sketch, Sketch | None, None]:
    """Yield every sketch within the problem's limits, depth first. Each winning line has one that wins.

    Send it a leg of the last sketch, and it skips all that flies on from that leg.
    """
    # Each level holds a sketch and its children. Those that share its stretch share what was seen there.
    stack: list[tuple[Iterator[Sketch], set[Hashable] | None, Sketch | None]]
    stack = [(onward(problem, problem.root(), thorough=True, loose=loose), None, None)]
    while stack:
        children, seen, _ = stack[-1]
        sketch = next(children, None)
        if sketch is None or sketch.moves > problem.most_moves:
            stack.pop()
            continue
        if seen is None:
            seen = set()
        elif _is_repeat(sketch, seen):
            continue
        skipped = yield sketch
        stack.append((touched(problem, sketch, loose=loose), seen, sketch))
        if sketch.landing is not POPS:
            stack.append((onward(problem, sketch, thorough=True, loose=loose), None, sketch))
        if skipped:
            del stack[next(at for at, level in enumerate(stack) if level[2] is skipped) + 1 :]


def _is_repeat(sketch: Sketch, seen: set[Hashable]) -> bool:
    """Tokens that touch the same cell come in every order, and one is enough."""
    draft = sketch.draft
    key = (
        frozenset(zip(draft.laid, draft.tasks, strict=True)),
        draft.pieces,
        draft.board.obstacles,
        sketch.settled,
    )
    if key in seen:
        return True
    if len(seen) > _MOST_SEEN:
        seen.clear()
    seen.add(key)
    return False
