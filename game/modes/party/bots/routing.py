"""The fewest fans that bring a bubble home."""

from __future__ import annotations

from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from game.engine.party.air import Air, wind_cells
from game.engine.party.hall import LEFT, RIGHT, Cell, Kind, Weight
from game.engine.party.orders import BLOWS, Order
from game.engine.party.state import Game

_FAN = 100  # the cost of one; a row away from the cursor costs 1
_HARM = 150  # of blowing across a stream that is on its way home


class Route(NamedTuple):
    fans: int
    orders: tuple[Order, ...]  # those of them that this player can give, lowest first


class Router:
    def __init__(self, game: Game, air: Air, player: int, row: int, spared: Collection[Cell] = ()) -> None:
        """It prefers fans near `row`, and wind that misses the `spared` cells."""
        self._game, self._air, self._player, self._row, self._spared = game, air, player, row, spared

    def route(self, start: Cell, kind: Kind, weight: Weight, most_fans: int) -> Route | None:
        air = self._air
        queue: list[tuple[int, int, Cell, Cell, Kind, int, tuple[Order, ...]]] = [
            (0, 0, start, start, kind, 0, ())
        ]
        seen: set[tuple[Cell, Kind]] = set()
        while queue:
            cost, _, cell, came_from, kind, fans, orders = heappop(queue)
            if cell != came_from and air.stops(came_from, cell):
                if air.door_for(cell, kind):
                    return Route(fans, orders)
                continue
            if (cell, kind := air.painted(cell, kind)) in seen:
                continue
            seen.add((cell, kind))
            wind = air.wind(cell, weight)
            for ahead in air.hop(cell, wind):
                heappush(queue, (cost, -ahead[1], ahead, cell, kind, fans, orders))
            if fans >= most_fans or cell in self._game.hall.solid:
                continue
            for blown, count, price, order in self._changes(cell, wind, weight):
                given = (*orders, order) if order else orders
                for ahead in air.hop(cell, blown):
                    heappush(queue, (cost + price, -ahead[1], ahead, cell, kind, fans + count, given))
        return None

    def _changes(self, cell: Cell, wind: int, weight: Weight) -> list[tuple[int, int, int, Order | None]]:
        """Return each other wind that the cell can have, with its fans, its cost and this player's order."""
        there, gust = self._air.fans.get(cell, ()), self._air.gusts.get(cell[1])
        changes: list[tuple[int, int, int, Order | None]] = []
        for way in (LEFT, RIGHT):
            against = [fan for fan in there if fan.way != way]
            if way == wind or (not wind and (against or gust == -way)):
                continue
            if len(against) == 1 and gust != -way and against[0].cell == cell:
                blown, (harm, order) = way, self._placed(cell, way, (0,))
            else:
                blown, (harm, order) = (
                    (0 if wind else way),
                    self._placed(cell, way, range(self._game.rules.reach)),
                )
            hands = {fan.player for fan in there if fan.way == way}
            count = max(1, self._game.hands_for(weight) - len(hands)) if blown else 1
            price = count * _FAN + harm + abs(cell[1] - self._row)
            changes.append((blown, count, price, None if self._player in hands else order))
        return changes

    def _placed(self, cell: Cell, way: int, steps_back: Collection[int]) -> tuple[int, Order]:
        """Return the fan that blows on a cell and spares the other streams, if there is one."""
        for back in steps_back:
            place = cell[0] - back * way, cell[1]
            if place in self._game.hall.solid:
                break
            if not any(each in self._spared for each in wind_cells(self._game, place, way)):
                return 0, Order(BLOWS[way], place)
        return _HARM, Order(BLOWS[way], cell)
