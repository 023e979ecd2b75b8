"""A game as its setup and its orders, which replay exactly at any frame rate."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.party.clock import run_until, start_game
from game.engine.party.events import Events
from game.engine.party.orders import Order, apply, refusal
from game.engine.party.state import Game, Setup
from game.engine.timed_orders import BadOrder, TimedOrder


class GameLog(NamedTuple):
    setup: Setup
    orders: tuple[TimedOrder[Order], ...] = ()
    ticks: int = 0


class Replay:
    """Plays a log again."""

    def __init__(self, log: GameLog) -> None:
        self._log = log
        self._given = 0
        self.game = start_game(log.setup)

    @property
    def done(self) -> bool:
        return self._given == len(self._log.orders) and (self.game.over or self.game.tick >= self._log.ticks)

    def step(self, events: Events, ticks: int = 1) -> None:
        """Let ticks pass, giving the orders that fall in them. Raises `BadOrder`."""
        orders, end = self._log.orders, min(self.game.tick + ticks, self._log.ticks)
        while self._given < len(orders) and orders[self._given].tick <= end:
            tick, player, order = orders[self._given]
            self._given += 1
            self.game = run_until(self.game, tick, events)
            if cause := refusal(self.game, player, order):
                raise BadOrder(self._given, str(order), cause)
            self.game = apply(self.game, player, order, events)
        self.game = run_until(self.game, end, events)


def final_game(log: GameLog) -> Game:
    replay = Replay(log)
    replay.step([], log.ticks)
    return replay.game
