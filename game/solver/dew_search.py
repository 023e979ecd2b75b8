"""A beam search over sketches, one row at a time, for wins that collect much dew."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.engine.actions import BOUNCE, FAN, OBSTACLE, SPIKES, TELEPORT
from game.engine.flight import ASKS, WINS
from game.engine.grid import UP, Cell, Cells, row_of
from game.engine.scoring import EXIT_POINTS, TOP_MULTIPLIER, Score
from game.solver.dew_outlook import drop_values, outlook
from game.solver.heuristic import price_of
from game.solver.odds import Odds
from game.solver.problem import Problem
from game.solver.sketch import Sketch
from game.solver.successors import onward, touched

# In tokens. Those that are seldom useful cost less.
_COSTS = {FAN: 1.0, BOUNCE: 1.0, TELEPORT: 0.5, OBSTACLE: 0.5, SPIKES: 0.0}


class BeamWeights(NamedTuple):
    """The weights of the beam search's evaluation function, in points."""

    token: float = 250  # against each fan or bounce bubble used
    move: float = 150  # for each move, since it brings a token
    hope: float = 0.7  # for each point of the outlook
    heuristic_cost: float = 40  # against each half token that the heuristic expects
    piece: float = 200  # against trying a token that needs an obstacle under it
    crowd: float = 250  # against each sketch already tried at the same cell
    side_air: float = 400  # against air that does not rise, which the outlook knows nothing of
    risk: float = 0  # against relying on a closed bag
    pairs: bool = (
        False  # also try two tokens for one hop, such as a fan that blows the bubble into a teleport
    )


class Collected(NamedTuple):
    points: int
    drops: Cells
    hops: int  # of the move under way


class ScoredWin(NamedTuple):
    points: int
    sketch: Sketch


class _BeamEntry(NamedTuple):
    """The bubble at one cell of a sketch's trail, with all before that cell decided."""

    sketch: Sketch
    at: int
    base: Collected  # at the start of the trail
    pieces: int  # how many new obstacles the next token is to rest on


class DewBeam:
    def __init__(self, problem: Problem, score: Score, taste: BeamWeights, odds: Odds | None = None) -> None:
        self._problem, self._score, self._taste, self._odds = problem, score, taste, odds
        self._worth = drop_values(score)
        self._outlooks: dict[Cells, dict[Cell, list[float]]] = {}
        self._ticket = count()
        self._rows: list[list[tuple[float, int, int, _BeamEntry]]] = [
            [] for _ in range(problem.state.board.frame.rows)
        ]
        self._row = 0
        self._wins: list[ScoredWin] = []

    def climb(self, width: int) -> list[ScoredWin]:
        """Expand so many entries in each row, and return the wins that they lead to. Call it only once."""
        self._advance(self._problem.root(), 0, Collected(0, self._score.drops, self._score.hops))
        for row, heap in enumerate(self._rows):
            self._row = row
            crowds: Counter[Hashable] = Counter()
            left = width
            while heap and left:
                rank, ticket, crowd, spot = heappop(heap)
                sketch, at, base, pieces = spot
                place = (sketch.trail[at], sketch.stretch.air, bool(at), pieces)
                if crowds[place] > crowd + crowd // 4:
                    rank += self._taste.crowd * (crowds[place] - crowd)
                    heappush(heap, (rank, ticket, crowds[place], spot))
                    continue
                crowds[place] += 1
                left -= 1
                if not pieces:
                    rank += self._taste.piece - self._taste.crowd * crowd
                    heappush(heap, (rank, ticket, 0, spot._replace(pieces=1)))
                    self._advance(sketch, at, base)
                for child in touched(self._problem, sketch._replace(settled=at), pieces, last=at):
                    self._advance(child, at, base)
                    if self._taste.pairs and child.landing is not ASKS:
                        self._offer(child, at, base)
            heap.clear()
        return self._wins

    def _advance(self, sketch: Sketch, at: int, base: Collected) -> None:
        """Leave a cell with no more tokens: by the trail's next hop, by a side, or by the next move."""
        if at + 1 < len(sketch.trail):
            self._offer(sketch, at + 1, base)
            return
        base = self._collected(sketch, at, base)
        for child in onward(self._problem, sketch, thorough=False):
            if sketch.landing is ASKS:
                self._advance(child, 0, base)
                if self._taste.pairs:  # for a second bounce bubble, which makes the hop a flat one
                    self._offer(child, 0, base)
            else:
                self._offer(child, 0, base._replace(hops=0))

    def _offer(self, sketch: Sketch, at: int, base: Collected) -> None:
        taste, stretch, cell = self._taste, sketch.stretch, sketch.trail[at]
        points, _, hops = self._collected(sketch, at, base)
        ends = at == len(sketch.trail) - 1
        if ends and sketch.landing is WINS:
            self._wins.append(ScoredWin(points + EXIT_POINTS, sketch))
            return
        board = sketch.draft.board
        if not board.open >> cell & 1:
            if not ends:  # inside a teleport, where no token can touch it
                self._offer(sketch, at + 1, base)
            elif taste.pairs and board.obstacles >> cell & 1:  # a teleport here would save it
                for child in touched(self._problem, sketch._replace(settled=at), 0, last=at):
                    self._advance(child, at, base)
            return
        card = stretch.card.cells
        if card not in self._outlooks:
            start = self._problem.state.board.with_obstacles(card)
            self._outlooks[card] = outlook(start, self._worth, taste.token, taste.move)
        ahead = self._outlooks[card].get(cell)
        value = (
            points
            + taste.hope * (ahead[min(hops, TOP_MULTIPLIER - 1)] if ahead else 0)
            + taste.move * stretch.schedule_node.last_busy.move
            - taste.token * sum([_COSTS[task[0]] for task in sketch.draft.tasks])
            - taste.heuristic_cost * price_of(self._problem.heuristic.prices(sketch), 1 << cell)
            - taste.side_air * (stretch.air is not UP)
        )
        if self._odds:
            value -= taste.risk * self._odds.risk(sketch)
        heap = self._rows[max(row_of(cell), self._row)]
        heappush(heap, (-value, next(self._ticket), 0, _BeamEntry(sketch, at, base, 0)))

    def _collected(self, sketch: Sketch, at: int, base: Collected) -> Collected:
        """Follow the trail to a cell, counting as `engine.scoring` does but with no events to read."""
        points, drops, hops = base
        trail, air = sketch.trail, sketch.stretch.air
        for index in range(1, at + 1):
            hops += 1
            end = trail[index]
            for cell in (end - air, end) if end - trail[index - 1] == 2 * air else (end,):
                if drops >> cell & 1:
                    drops ^= 1 << cell
                    points += self._worth[cell] * min(hops, TOP_MULTIPLIER)
        return Collected(points, drops, hops)
