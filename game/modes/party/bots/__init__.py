"""Computer players with human limits: time to think, a cursor that must travel, and slips."""

from __future__ import annotations

from random import Random

from game.engine.party.hall import Cell
from game.engine.party.orders import Order, Verb, refusal
from game.engine.party.state import Game, Thing
from game.engine.party.toys.things import steps_between
from game.modes.party.bots import rival, teammate
from game.timing import TICKS_A_SECOND

# Seconds a decision.
QUICK, STEADY, SLOW = 2.0, 3.0, 5.0
RIVAL_STRENGTHS = (SLOW, STEADY, 1.5)
_AIM_TICKS, _TICKS_A_CELL = 12, 5
_USUAL_TRAVEL = _AIM_TICKS + 5 * _TICKS_A_CELL
_SLIPS = 0.08


class Bot:
    """It thinks, looks at the game once, moves its cursor, and presses."""

    def __init__(self, game: Game, player: int, seconds: float = STEADY) -> None:
        self.player, self._seconds = player, seconds
        self._chance = Random(f"{game.setup.seed!a}:{player}:{game.tick}")
        self._from = self._to = ((2 * player + 1) * game.hall.width // 8 + 1, game.hall.height // 2)
        self._set_off = game.tick
        self._plan: tuple[Order, Thing | None] | None = None
        self.due = game.tick + self._thinking() // 2  # `act` does nothing before this tick

    def cursor(self, tick: float) -> tuple[float, float]:
        share = min(1.0, (tick - self._set_off) / max(1, self.due - self._set_off)) if self._plan else 1.0
        (x, y), (to_x, to_y) = self._from, self._to
        return x + (to_x - x) * share, y + (to_y - y) * share

    def act(self, game: Game) -> Order | None:
        """Return the order that it gives at this tick, which the rules allow, if it gives one."""
        if game.tick < self.due or game.over or self.player not in game.crew:
            return None
        if self._plan is None:
            self._look(game)
            return None
        (order, target), self._plan = self._plan, None
        if not game.versus and not target and teammate.is_forestalled(game, order, self._set_off):
            self.due = game.tick + self._thinking() // 2
            return None
        self.due = game.tick + self._thinking()
        if target:  # the eye follows a wasp
            order = order._replace(cell=next((t.cell for t in game.things if t.id == target.id), order.cell))
        order = self._slipped(order) if self._chance.random() < _SLIPS else order
        if refusal(game, self.player, order):
            return None
        self._to = order.cell
        return order

    def _look(self, game: Game) -> None:
        choose = rival.choose if game.versus else teammate.choose
        self._plan = choose(game, self.player, self._to, self._chance)
        if self._plan is None:
            self.due = game.tick + game.rules.beat_ticks
            return
        self._from, self._to, self._set_off = self._to, self._plan[0].cell, game.tick
        self.due = game.tick + _AIM_TICKS + _TICKS_A_CELL * steps_between(self._from, self._to)

    def _thinking(self) -> int:
        return max(
            1, round((self._seconds * TICKS_A_SECOND - _USUAL_TRAVEL) * self._chance.uniform(0.7, 1.3))
        )

    def _slipped(self, order: Order) -> Order:
        if self._chance.random() < 0.3:
            return order._replace(verb=self._chance.choice((Verb.LEFT, Verb.RIGHT, Verb.POKE)))
        x, y = order.cell
        beside: list[Cell] = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        return order._replace(cell=self._chance.choice(beside))
