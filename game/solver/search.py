"""Two searches over sketches: a quick one that follows the compass, and one that leaves nothing out."""

from __future__ import annotations

import heapq
from collections.abc import Hashable, Iterator
from itertools import count
from typing import NamedTuple

from game.engine.flight import POPS, WINS
from game.engine.grid import row_of
from game.solver.compass import COMMON, compass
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


EAGER = Taste(effort=0.5, price=1.0, move=0.0, row=0.1, crowd=0.3)
THRIFTY = Taste(effort=1.0, price=1.0, move=0.0, row=0.02, crowd=0.05)
CAREFUL = Taste(effort=0.3, price=1.0, move=0.0, row=0.1, crowd=0.3, risk=3.0)
HASTY = Taste(effort=0.2, price=0.6, move=1.0, row=0.6, crowd=0.1)


def scout(grower: Grower, taste: Taste) -> Iterator[Sketch]:
    """Yield winning sketches, the most promising first. It skips the unlikely, so its end proves nothing."""
    start = grower.state.board
    goal_row = row_of(start.frame.exit)
    compasses = {0: compass(start)}
    heap: list[tuple[float, int, int, int, Sketch]] = [(0.0, 0, _ONWARD, 0, grower.root)]
    ticket = count(-1, -1)  # of equals, the newest goes first
    crowds: dict[Hashable, int] = {}

    def offer(sketch: Sketch) -> None:
        stretch, draft, trail, landing, _, settled = sketch
        card = stretch.card.cells
        if card not in compasses:
            compasses[card] = compass(start.with_obstacles(card))
        prices = compasses[card][stretch.air]
        past = taste.effort * sketch.effort + taste.move * stretch.clock.move
        if grower.risk:
            risk = grower.risk(sketch)
            if risk >= grower.most_risk:
                return
            past += taste.risk * risk
        cell = trail[-1]
        if landing is WINS:
            heapq.heappush(heap, (-1.0, next(ticket), _ONWARD, 0, sketch))
            return
        if landing is not POPS:
            score = past + taste.price * prices[cell] / COMMON + taste.row * abs(goal_row - row_of(cell))
            heapq.heappush(heap, (score, next(ticket), _ONWARD, 0, sketch))
        price = min([prices[cell] for cell in trail[settled:]])
        score = (
            past
            + taste.effort
            + taste.price * max(price / COMMON - 1, 0.25)
            + taste.row * abs(goal_row - row_of(cell))
        )
        heapq.heappush(heap, (score + 0.01, next(ticket), 0, 0, sketch))

    while heap:
        score, _, pieces, crowd, sketch = heapq.heappop(heap)
        stretch = sketch.stretch
        if stretch.clock.move > grower.most_moves or sketch.effort > grower.most_effort:
            continue
        if grower.risk and grower.risk(sketch) >= grower.most_risk:
            continue
        if sketch.landing is WINS:
            yield sketch
            continue
        place = (sketch.trail[-1], stretch.air, stretch.clock.move if not stretch.clock.idle else 0, pieces)
        tried = crowds.get(place, 0)
        if tried > crowd + crowd // 4:
            heapq.heappush(heap, (score + taste.crowd * (tried - crowd), next(ticket), pieces, tried, sketch))
            continue
        crowds[place] = tried + 1
        if pieces == _ONWARD:
            children = grower.onward(sketch, False)
        else:
            children = grower.touched(sketch, False, pieces)
            if not pieces:
                heapq.heappush(
                    heap, (score + taste.effort + 0.5 - taste.crowd * crowd, next(ticket), 1, 0, sketch)
                )
        for child in children:
            offer(child)


_ONWARD = -1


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
