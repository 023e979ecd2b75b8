"""A run as its seed and its orders, which replay exactly at any frame rate (rule R8)."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.rush.applying import apply, refusal
from game.engine.rush.clock import tick_run
from game.engine.rush.events import RushEvent
from game.engine.rush.orders import Order, order_text
from game.engine.rush.state import Run, start_run
from game.engine.rush.tuning import Pace, Rules
from game.engine.timed_orders import BadOrder, TimedOrder
from game.error_messages import ErrorMessage


class RunLog(NamedTuple):
    seed: str
    players: int = 1  # at the start
    pace: Pace = Pace.STANDARD
    orders: tuple[TimedOrder[Order], ...] = ()
    ticks: int = 0
    rules: Rules | None = None  # None: a new run, which gets the current rules for its pace


class RunReplay:
    """Plays a log again, a tick at a time."""

    def __init__(self, log: RunLog) -> None:
        self._log = log
        self._given = 0
        self.run = start_run(log.seed, log.players, log.pace, log.rules)

    @property
    def done(self) -> bool:
        return self._given == len(self._log.orders) and (self.run.over or self.run.tick >= self._log.ticks)

    def step(self, events: list[RushEvent]) -> None:
        """Give the orders that are due, and let one tick pass. Raises `BadOrder`."""
        orders = self._log.orders
        while self._given < len(orders) and (orders[self._given].tick <= self.run.tick or self.run.over):
            _, player, order = orders[self._given]
            self._given += 1
            if why := refusal(self.run, player, order):
                raise BadOrder(self._given, order_text(order), ErrorMessage(why.value))
            self.run = apply(self.run, player, order, events)
        if not self.done:
            self.run = tick_run(self.run, events)


def final_run(log: RunLog) -> Run:
    rerun = RunReplay(log)
    while not rerun.done:
        rerun.step([])
    return rerun.run
