"""A heuristic estimate of the dew points above each cell. It orders the search and proves nothing."""

from __future__ import annotations

from game.engine import wind
from game.engine.board import Board
from game.engine.grid import LEFT, RIGHT, UP, Arrows, Cell, each_cell, whole_row
from game.engine.scoring import DROP_POINTS, GOLD_POINTS, TOP_MULTIPLIER, Score

# In tokens: a hop that needs a new obstacle to hold its token up, and a teleport, which is scarce.
_UNANCHORED = 2.2
_TELEPORT = 2.0
_DEAD_END = -1500.0
_HOPS = range(TOP_MULTIPLIER)


def drop_values(score: Score) -> dict[Cell, int]:
    return {cell: GOLD_POINTS if score.gold >> cell & 1 else DROP_POINTS for cell in each_cell(score.drops)}


def outlook(board: Board, worth: dict[Cell, int], cost: float, income: float) -> dict[Cell, list[float]]:
    """Return the best that is left from each open cell, by the hops that its move has made so far.

    It works down from the exit in rising air. Any token can be had for `cost`, and a move earns `income`.
    """
    frame, open_cells = board.frame, board.open
    sites = board.anchored & open_cells & ~board.bounces
    blown = wind.streams(Arrows(sites, sites, sites, sites), open_cells, frame.reach)
    values: dict[Cell, list[float]] = {frame.exit: [0.0] * len(_HOPS)}

    def offer(best: list[float], price: float, end: Cell, passed: int = 0, hops: int = 1) -> None:
        if end in values:
            gain, after = worth.get(end, 0) + passed, values[end]
            for made in _HOPS:
                count = min(made + hops, TOP_MULTIPLIER)
                best[made] = max(best[made], gain * count + after[min(count, _HOPS[-1])] - price)

    def price(cell: Cell, there: int, could_be: int) -> float:
        return 0.0 if there >> cell & 1 else cost if could_be >> cell & 1 else cost * _UNANCHORED

    def settle(cell: Cell, best: list[float]) -> None:
        values[cell] = [best[0], *(max(value, best[0] + income) for value in best[1:])]

    for row in reversed(range(1, frame.rows - 1)):
        bests = {cell: [_DEAD_END] * len(_HOPS) for cell in each_cell(open_cells & whole_row(row))}
        for cell, best in bests.items():
            ahead = cell + UP
            if ahead in values:
                best[0] = max(best[0], worth.get(ahead, 0) + values[ahead][1])
                if open_cells >> ahead & 1:
                    offer(best, price(cell, board.winds.up, blown.up), ahead + UP, worth.get(ahead, 0))
            elif board.obstacles >> ahead & 1:
                offer(best, 0 if board.teleports.up >> ahead & 1 else cost * _TELEPORT, ahead + UP, hops=2)
            for side in (LEFT, RIGHT):
                there = board.winds.pointing(side) | board.bounces
                offer(best, price(cell, there, blown.pointing(side) | sites), ahead + side)
            settle(cell, best)
        for side, cells in ((LEFT, list(bests)), (RIGHT, list(bests)[::-1])):
            for cell in cells:
                offer(bests[cell], 1.5 * price(cell, 0, blown.down | sites & frame.flat_rows), cell + side)
                settle(cell, bests[cell])
    return values
