"""Two searches over sketches: a quick one that follows the compass, and one that leaves nothing out."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.engine.flight import POPS, WINS
from game.engine.grid import STRIDE, row_of
from game.solver.compass import TOKEN, price_of
from game.solver.growing import Grower
from game.solver.sketch import Sketch


class Taste(NamedTuple):
    """What the quick search counts against a sketch."""

    effort: float  # for each play that matters so far
    price: float  # for each token that the compass expects
    move: float  # for each move so far
    row: float  # for each row below the exit
    crowd: float  # for each sketch already tried at the same cell and move
    risk: float = 0.0
    touch: float = 0.1
    piece: float = 1.0


EAGER = Taste(effort=0.25, price=1.0, move=-0.25, row=0.25, crowd=0.8, touch=1.2, piece=3)
THRIFTY = Taste(effort=1.0, price=1.0, move=0.0, row=0.02, crowd=0.05)
CAREFUL = Taste(effort=0.3, price=1.0, move=0.0, row=0.1, crowd=0.3, risk=3.0)
HASTY = Taste(effort=0.2, price=0.6, move=1.0, row=0.6, crowd=0.1)


# What is next for a sketch: to fly on, or to take a token that rests on so many new obstacles.
_ONWARD, _TOKEN, _TOKEN_ON_A_PIECE = -1, 0, 1


def scout(grower: Grower, taste: Taste) -> Iterator[Sketch]:
    """Yield winning sketches, the most promising first. It skips the unlikely, so its end proves nothing."""
    goal_row = row_of(grower.state.board.frame.exit)
    heap: list[tuple[float, int, int, int, Sketch]] = [(0.0, 0, _ONWARD, 0, grower.root)]
    ticket = count(-1, -1)  # of equals, the newest goes first
    crowds: dict[Hashable, int] = {}
    per_price = taste.price / TOKEN

    def offer(sketch: Sketch) -> None:
        stretch, _, trail, landing, _, settled = sketch
        score = taste.effort * sketch.effort + taste.move * stretch.clock.move
        if grower.risk:
            risk = grower.risk(sketch)
            if risk >= grower.most_risk:
                return
            score += taste.risk * risk
        if landing is WINS:
            heappush(heap, (-1.0, next(ticket), _ONWARD, 0, sketch))
            return
        prices, end = grower.compass.prices(sketch), trail[-1]
        score += taste.row * abs(goal_row - end // STRIDE)
        if landing is not POPS:
            heappush(heap, (score + per_price * price_of(prices, 1 << end), next(ticket), _ONWARD, 0, sketch))
        unsettled = 0
        for cell in trail[settled:]:
            unsettled |= 1 << cell
        score += taste.effort + per_price * max(price_of(prices, unsettled) - TOKEN, 0) + taste.touch
        heappush(heap, (score, next(ticket), _TOKEN, 0, sketch))

    while heap:
        score, _, step, crowd, sketch = heappop(heap)
        stretch = sketch.stretch
        if stretch.clock.move > grower.most_moves or sketch.effort > grower.most_effort:
            continue
        if grower.risk and grower.risk(sketch) >= grower.most_risk:
            continue
        if sketch.landing is WINS:
            yield sketch
            continue
        place = (sketch.trail[-1], stretch.air, 0 if stretch.clock.idle else stretch.clock.move, step)
        tried = crowds.get(place, 0)
        if tried > crowd + crowd // 4:
            heappush(heap, (score + taste.crowd * (tried - crowd), next(ticket), step, tried, sketch))
            continue
        crowds[place] = tried + 1
        if step == _TOKEN:
            later = score + taste.piece - taste.crowd * crowd
            heappush(heap, (later, next(ticket), _TOKEN_ON_A_PIECE, 0, sketch))
        for child in grower.onward(sketch, False) if step == _ONWARD else grower.touched(sketch, False, step):
            offer(child)


def comb(grower: Grower) -> Iterator[Sketch]:
    """Yield a winning sketch for every winning line within the grower's limits, depth first."""
    stack: list[tuple[Iterator[Sketch], set[Hashable] | None]] = [
        (grower.onward(grower.fresh_root(), True), None)
    ]
    while stack:
        children, seen = stack[-1]
        sketch = next(children, None)
        if sketch is None:
            stack.pop()
            continue
        stretch, draft = sketch.stretch, sketch.draft
        if stretch.clock.move > grower.most_moves:
            if seen is not None:
                stack.pop()
            continue
        if seen is None:
            seen = set()
        else:
            # Tokens that touch the same cell come in every order.
            key = (frozenset(zip(draft.laid, draft.jobs, strict=True)), draft.pieces, sketch.settled)
            if key in seen:
                continue
            if len(seen) > _MOST_SEEN:
                seen.clear()
            seen.add(key)
        if sketch.landing is WINS:
            yield sketch
        stack.append((grower.touched(sketch, True), seen))
        if sketch.landing is not POPS:
            stack.append((grower.onward(sketch, True), None))


_MOST_SEEN = 5000
