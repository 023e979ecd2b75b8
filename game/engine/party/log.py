"""A game as its setup and its orders, which replay exactly at any frame rate."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.party.clock import run_until, start_game
from game.engine.party.events import Events
from game.engine.party.orders import Order, apply, refusal
from game.engine.party.state import Game, Setup
from game.error_messages import MessageError


class TimedOrder(NamedTuple):
    tick: int  # it is given after this many ticks
    player: int
    order: Order


class GameLog(NamedTuple):
    setup: Setup
    orders: tuple[TimedOrder, ...] = ()
    ticks: int = 0


class BadOrder(MessageError, ValueError):
    """A log holds an order that the rules refuse."""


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
                raise BadOrder(
                    "order {number}, {order}, is refused: {cause}",
                    number=self._given,
                    order=repr(str(order)),
                    cause=cause,
                )
            self.game = apply(self.game, player, order, events)
        self.game = run_until(self.game, end, events)


def final_game(log: GameLog) -> Game:
    replay = Replay(log)
    replay.step([], log.ticks)
    return replay.game
