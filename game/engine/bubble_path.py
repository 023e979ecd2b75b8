"""Where the bubble goes if nothing more is placed, down every choice of side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.board import Board
from game.engine.events import Event, Hop
from game.engine.flight import ASKS, POPS, RESTS, WINS, Landing, fly
from game.engine.grid import Cell, Cells, Direction, sides_of


class Branch(NamedTuple):
    """One way that a move can go."""

    landing: Landing  # never ASKS
    cell: Cell
    sides: tuple[Direction, ...]
    hops: tuple[Hop, ...]


def branches(
    board: Board,
    air: Direction,
    cell: Cell,
    left_from: Cells = 0,
    side: int = 0,
    then: Sequence[Direction] = (),
) -> Iterator[Branch]:
    """Yield every way that a move can go from here, or from a side just chosen. It `then` takes these."""
    log: list[Event] = []
    landing, cell, left_from = fly(board, air, cell, left_from, side, log)
    hops = tuple(event for event in log if isinstance(event, Hop))
    if landing is not ASKS:
        yield Branch(landing, cell, (), hops)
        return
    for way in then[:1] or sides_of(air):
        for rest in branches(board, air, cell, left_from, way, then[1:]):
            yield Branch(rest.landing, rest.cell, (way, *rest.sides), hops + rest.hops)


class Leg(NamedTuple):
    move: int  # 1 is the next move, or the one under way
    branch: Branch


class BubblePath(NamedTuple):
    """Every move that coasting can make, each at the earliest time that it can happen."""

    legs: tuple[Leg, ...]

    @property
    def wins_in(self) -> int | None:
        return next((leg.move for leg in self.legs if leg.branch.landing is WINS), None)

    @property
    def forks(self) -> bool:
        """Whether some move has several ways that do not pop."""
        starts = [(move, way.hops[0].start) for move, way in self.legs if way.landing is not POPS]
        return len(starts) > len(set(starts))

    @property
    def pops_in(self) -> int | None:
        """The move that pops the bubble however it is steered, if there is one."""
        if self.wins_in is not None:
            return None
        cells = {leg.branch.hops[0].start for leg in self.legs if leg.move == 1 and leg.branch.hops}
        onward: dict[Cell, set[Cell]] = {}
        for _, branch in self.legs:
            if branch.landing is RESTS:
                onward.setdefault(branch.hops[0].start, set()).add(branch.cell)
        for move in range(1, len(self.legs) + 1):
            cells = {end for cell in cells for end in onward.get(cell, ())}
            if not cells:
                return move
        return None  # it can go round in circles


# A field of bounce bubbles branches exponentially; drawing more than this many branches adds nothing.
MOST_BRANCHES = 256


def trace_path(board: Board, air: Direction, cell: Cell, left_from: Cells = 0, side: int = 0) -> BubblePath:
    legs: list[Leg] = []
    seen = set() if left_from or side else {cell}
    starts, move = [cell], 1
    while starts:
        rests = []
        for start in starts:
            for _, branch in zip(
                range(MOST_BRANCHES), branches(board, air, start, left_from, side), strict=False
            ):
                legs.append(Leg(move, branch))
                if branch.landing is RESTS and branch.cell not in seen:
                    seen.add(branch.cell)
                    rests.append(branch.cell)
        starts, move, left_from, side = rests, move + 1, 0, 0
    return BubblePath(tuple(legs))
