"""An estimate of how many more tokens the bubble needs to exit. It orders the search and proves nothing."""

from __future__ import annotations

from typing import TypeAlias

from game.engine import wind
from game.engine.actions import TELEPORT
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.grid import LEFT, RIGHT, STRIDE, UP, Arrows, Cells, Direction, row_of, shifted, sides_of
from game.engine.legality import turns_of
from game.engine.state import State
from game.solver.sketch import EVERY_CELL, Sketch

# Prices are in half tokens. They were tuned on deals that the benchmark does not use.
TOKEN = 2
_TOKEN_AND_PIECE = 4
_TURN = 5
_LOST = 20
_MOST_TURNS = 3

# A kind of hop: its price, its step, and the cells that it can start from.
_Hop: TypeAlias = tuple[int, int, Cells]
# For each number of turns made and each air, the cells that reach the exit at each price.
_Chart: TypeAlias = dict[tuple[int, Direction], list[Cells]]


class Heuristic:
    """Works back from the exit over the position's own board, counting on a token only where it is due."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._price_tables: dict[tuple[Cells, int], _Chart] = {}
        hand, waiting = state.hand, state.turns.waiting
        kept = [token for slot, token in enumerate(hand) if token and slot not in waiting]
        self._queue = [*(hand[slot] for slot in waiting), *kept, *state.bag]

    def prices(self, sketch: Sketch) -> list[Cells]:
        """Return, for each price from 0 up, the cells from which it would get this sketch to the exit."""
        stretch = sketch.stretch
        key = stretch.card.cells, [task[0] for task in sketch.draft.tasks].count(TELEPORT)
        if key not in self._price_tables:
            self._price_tables[key] = self._price_table(*key)
        return self._price_tables[key].get((stretch.schedule_node.turns_made, stretch.air), [])

    def _due(self, token: Token, used: int) -> Cells:
        """Return the rows in which the next such token is available, if the bubble rises by a row a move."""
        places = [place for place, queued in enumerate(self._queue) if queued is token]
        if used >= len(places):
            return 0
        if places[used] < len(self._state.turns.waiting):
            return EVERY_CELL
        row = row_of(self._state.bubble) + places[used] + 1
        return EVERY_CELL >> row * STRIDE << row * STRIDE

    def _hops(self, board: Board, air: Direction, teleports_used: int) -> list[_Hop]:
        frame, winds, open_cells = board.frame, board.winds, board.open
        sites = board.anchored & open_cells & ~board.bounces
        blown = wind.streams(Arrows(sites, sites, sites, sites), open_cells, frame.reach)
        sides = sides_of(air)
        head = winds.pointing(air.opposite)
        calm = open_cells & ~(winds.pointing(sides[0]) | winds.pointing(sides[1]) | head)
        hops = [(0, int(air), calm & ~board.bounces), (TOKEN, int(air), open_cells)]

        def offer(token: Token, used: int, price: int, step: int, cells: Cells) -> None:
            hops.append((price, step, cells & self._due(token, used)))

        for side in sides:
            bounces = board.bounces & calm
            flat = frame.flat_rows | shifted(board.bounces, -side)
            hops.append((0, air + side, winds.pointing(side) & ~head | bounces & ~flat))
            hops.append((0, side, head & ~winds.pointing(side.opposite) | bounces & flat))
            offer(Token.FAN, 0, TOKEN, air + side, blown.pointing(side))
            offer(Token.FAN, 0, TOKEN, side, blown.pointing(air.opposite))
            offer(Token.BOUNCE, 0, TOKEN, air + side, sites & ~flat)
            offer(Token.BOUNCE, 0, TOKEN, side, sites & flat)
            offer(Token.OBSTACLE, 0, _TOKEN_AND_PIECE, air + side, open_cells)
            offer(Token.OBSTACLE, 0, _TOKEN_AND_PIECE, side, open_cells)
        for way in (UP, LEFT, RIGHT):
            hops.append((0, 2 * way, board.mouths.pointing(way) & calm))
            offer(Token.TELEPORT, teleports_used, TOKEN, 2 * way, shifted(board.obstacles, -way) & open_cells)
        merged: dict[tuple[int, int], Cells] = {}
        for price, step, cells in hops:
            if cells:
                merged[price, step] = merged.get((price, step), 0) | cells
        return [(price, step, cells) for (price, step), cells in merged.items()]

    def _price_table(self, card: Cells, teleports_used: int) -> _Chart:
        board = self._state.board.with_obstacles(card)
        layers: list[tuple[Direction, ...]] = [(self._state.air,)]
        while len(layers) <= _MOST_TURNS and self._due(Token.TURN, len(layers) - 1):
            layers.append(turns_of(layers[-1][0]))
        hops = {
            air: self._hops(board, air, teleports_used) for air in {air for airs in layers for air in airs}
        }
        chart: _Chart = {}
        for turns in reversed(range(len(layers))):
            for air in layers[turns]:
                offers = [1 << board.frame.exit] + [0] * 2 * _LOST
                for other in turns_of(air):
                    for price, cells in enumerate(chart.get((turns + 1, other), ())):
                        offers[price + _TURN] |= cells & self._due(Token.TURN, turns) & board.open
                chart[turns, air] = _dijkstra(offers, hops[air])
        return chart


def _dijkstra(offers: list[Cells], hops: list[_Hop]) -> list[Cells]:
    """Dijkstra's search backwards, with all the cells of one price taken at once."""
    free = [(step, cells) for price, step, cells in hops if not price]
    paid = [hop for hop in hops if hop[0]]
    levels, reached = [], 0
    for price in range(_LOST):
        new = edge = offers[price] & ~reached
        while edge:
            before = 0
            for step, cells in free:
                before |= (edge >> step if step > 0 else edge << -step) & cells
            edge = before & ~(new | reached)
            new |= edge
        levels.append(new)
        if new:
            reached |= new
            for cost, step, cells in paid:
                offers[price + cost] |= (new >> step if step > 0 else new << -step) & cells
    return levels


def price_of(prices: list[Cells], cells: Cells) -> int:
    """Return the lowest price of any of these cells."""
    for price, level in enumerate(prices):
        if level & cells:
            return price
    return _LOST
