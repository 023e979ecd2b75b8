"""A stage or a round in progress: presses become orders at once, and every order goes into the log."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.party.clock import tick_game
from game.engine.party.events import Event, Events
from game.engine.party.hall import Cell
from game.engine.party.log import GameLog
from game.engine.party.orders import Order, Verb, apply, poke_target, refusal
from game.engine.party.rules import MOST_PLAYERS
from game.engine.party.state import Fan, Game
from game.engine.timed_orders import TimedOrder
from game.intents import Command, Intent, Target
from game.modes.party.bots import Bot
from game.modes.party.controls import STEPS, verb_of
from game.modes.party.cursor import Cursor
from game.modes.party.records import MOST_ORDERS
from game.scenes.play.session import Session
from game.ui.easing import Point

COUNTDOWN_BEATS = 4


@dataclass(frozen=True, slots=True)
class AtHallCell(Target):
    cell: Cell


@dataclass(frozen=True, slots=True)
class Refused:
    player: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class Waved:
    """A player wants to find their cursor."""

    player: int


@dataclass(frozen=True, slots=True)
class Counted:
    beats_left: int


PartyEvent = Event | Refused | Counted | Waved


def _first_cell(game: Game, player: int) -> Cell:
    """In Versus a cursor starts under its side's door, and team-mates at different heights."""
    row = game.hall.height // 2 + 2
    if not game.versus or player not in game.crew:
        return (2 * player + 1) * game.hall.width // 8 + 1, row
    side = game.side_of(player)
    columns = next(door.columns for door in game.doors if door.side == side)
    return columns[len(columns) // 2], row - 2 * game.setup.sides[:player].count(side)


class PartySession(Session[PartyEvent]):
    def __init__(self, log: GameLog, game: Game) -> None:
        """`game` is where the log has led."""
        super().__init__()
        self.game = game
        self.countdown = 0  # ticks for which the clock is stopped, and nothing can be placed
        self.bots: dict[int, Bot] = {}
        self.cursors = [Cursor(game.hall, _first_cell(game, player)) for player in range(MOST_PLAYERS)]
        self._orders = list(log.orders)

    @property
    def log(self) -> GameLog:
        return GameLog(self.game.setup, tuple(self._orders), self.game.tick)

    def places(self) -> dict[int, Point]:
        """Return where each player's cursor is drawn."""
        return {
            player: self.bots[player].cursor(self.game.tick)
            if player in self.bots
            else self.cursors[player].place
            for player in self.game.crew
        }

    def count_down(self) -> None:
        self.countdown = 0 if self.game.over else COUNTDOWN_BEATS * self.game.rules.beat_ticks

    def set_computers(self, seconds: Mapping[int, float]) -> None:
        """Let computers play these seats, each taking so long a decision. A person inherits the cursor."""
        for player in self.bots.keys() - seconds.keys():
            x, y = self.cursors[player].place = self.bots.pop(player).cursor(self.game.tick)
            self.cursors[player].go_to((round(x), round(y)))
        for player in seconds.keys() - self.bots.keys():
            self.bots[player] = Bot(self.game, player, seconds[player])

    def tick(self) -> None:
        if self.countdown:
            self.countdown -= 1
            beats, within = divmod(self.countdown, self.game.rules.beat_ticks)
            if not within:
                self.report(Counted(beats))
            return
        for player, bot in sorted(self.bots.items()):
            if order := bot.act(self.game):
                self.give(player, order)
        events: Events = []
        self.game = tick_game(self.game, events)
        self._events += events

    def give(self, player: int, order: Order) -> None:
        if refusal(self.game, player, order) or len(self._orders) >= MOST_ORDERS:
            self.report(Refused(player, order.cell))
            return
        events: Events = []
        self.game = apply(self.game, player, order, events)
        self._orders.append(TimedOrder(self.game.tick, player, order))
        self._events += events

    def handle(self, intent: Intent) -> None:
        player, command = intent.player, intent.command
        if player is None or player not in self.game.crew or player in self.bots:
            return
        cursor, verb = self.cursors[player], verb_of(intent.device, command)
        if isinstance(intent.target, AtHallCell):
            cursor.go_to(intent.target.cell)
            verb = self._clicked(player, cursor.cell) if command is Command.CLICK else None
        elif command in STEPS and not intent.repeat:  # the cursor has a quicker repeat of its own
            cursor.step(STEPS[command])
        if verb and not (self.countdown or self.game.over):
            self.give(player, Order(verb, cursor.cell))
        elif verb or command is Command.PING:
            self.report(Waved(player))

    def _clicked(self, player: int, cell: Cell) -> Verb:
        """A click pokes what is in its very cell, and otherwise blows left."""
        target = poke_target(self.game, player, cell)
        cells = (target.cell,) if isinstance(target, Fan) else target.cells if target else ()
        return Verb.POKE if cell in cells else Verb.LEFT
