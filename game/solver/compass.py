"""A guess at how many more tokens the bubble needs from each cell. It orders the search and proves nothing."""

from __future__ import annotations

from functools import lru_cache

from game.engine import wind
from game.engine.board import Board
from game.engine.grid import (
    ALL_CELLS,
    LEFT,
    RIGHT,
    UP,
    Arrows,
    Cells,
    Direction,
    each_cell,
    shifted,
    sides_of,
)

AIRS = (UP, LEFT, RIGHT)
# Prices are in half tokens: the scarce ones cost more than a fan or a bounce bubble.
COMMON, SCARCE, WITH_A_PIECE = 2, 3, 5
LOST = 16


def _hops(board: Board, air: Direction) -> list[tuple[int, int, Cells]]:
    """Return each kind of hop as its price, its step, and the cells that it can start from."""
    frame, winds, open_cells = board.frame, board.winds, board.open
    sites = board.anchored & open_cells & ~board.bounces
    blown = wind.streams(Arrows(sites, sites, sites, sites), open_cells, frame.reach)
    sides = sides_of(air)
    cross = winds.pointing(sides[0]) | winds.pointing(sides[1])
    head = winds.pointing(air.opposite)
    calm = open_cells & ~(cross | head)
    hops = [(0, int(air), calm & ~board.bounces), (SCARCE, int(air), open_cells)]
    for side in sides:
        bounces = board.bounces & calm
        flat = frame.flat_rows | shifted(board.bounces, -side)
        hops += [
            (0, air + side, winds.pointing(side) & ~head | bounces & ~flat),
            (0, side, head & ~winds.pointing(side.opposite) | bounces & flat),
            (COMMON, air + side, blown.pointing(side) | sites & ~flat),
            (COMMON, side, blown.pointing(air.opposite) | sites & flat),
            (WITH_A_PIECE, air + side, open_cells),
            (WITH_A_PIECE, side, open_cells),
        ]
    for way in AIRS:
        hops += [
            (0, 2 * way, board.mouths.pointing(way) & calm),
            (SCARCE, 2 * way, shifted(board.obstacles, -way) & open_cells),
        ]
    return hops


@lru_cache(maxsize=256)
def compass(board: Board) -> dict[Direction, list[int]]:
    """Return, for each air, the price of getting home from each cell."""
    prices = {air: [LOST] * len(ALL_CELLS) for air in AIRS}
    hops = {air: _hops(board, air) for air in AIRS}
    free = {air: [(step, cells) for price, step, cells in hops[air] if not price and cells] for air in AIRS}
    reached = dict.fromkeys(AIRS, 0)
    offers = [dict.fromkeys(AIRS, 0) for _ in range(LOST + WITH_A_PIECE)]
    offers[0] = dict.fromkeys(AIRS, 1 << board.frame.exit)
    for price in range(LOST):
        for air in AIRS:
            new = edge = offers[price][air] & ~reached[air]
            while edge:
                before = 0
                for step, cells in free[air]:
                    before |= (edge >> step if step > 0 else edge << -step) & cells
                edge = before & ~(new | reached[air])
                new |= edge
            if not new:
                continue
            reached[air] |= new
            for cell in each_cell(new):
                prices[air][cell] = price
            for cost, step, cells in hops[air]:
                if cost:
                    offers[price + cost][air] |= (new >> step if step > 0 else new << -step) & cells
            for other in (LEFT, RIGHT) if air is UP else (UP,):
                offers[price + SCARCE][other] |= new & board.open
    return prices
