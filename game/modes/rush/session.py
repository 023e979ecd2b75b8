"""A run in progress: every player's presses become orders at once, and every order goes into the log."""

from __future__ import annotations

from game.engine.grid import Cell, cell_at
from game.engine.rush.applying import apply, laid_at, refusal
from game.engine.rush.clock import tick_run
from game.engine.rush.events import Milestone, RushEvent, TokenLaid
from game.engine.rush.log import RunLog
from game.engine.rush.orders import Flip, Lift, Order, OrderRefusal, Signal, Swap
from game.engine.rush.state import Run, RunPhase
from game.engine.rush.tuning import ticks
from game.engine.timed_orders import TimedOrder
from game.input.targets import DIRECTIONS, AtCell, AtFork, AtSlot
from game.intents import Command, Intent
from game.modes.rush.cursor import RushCursor, distance
from game.modes.rush.events import OrderRefused, RunEvent
from game.modes.rush.next_shaft import NextShaft
from game.scenes.play.session import Aimed, Pinged, Session

COUNTDOWN = ticks(3)
_SHORT_COUNTDOWN = ticks(1)
_PLAY_BETWEEN_COUNTDOWNS = ticks(10)  # with less, the second is short
_CYCLE = {Command.NEXT: 1, Command.WHEEL_DOWN: 1, Command.WHEEL_UP: -1}


def ticks_to_start(run: Run, countdown: int) -> int:
    """Return how long the bubble still waits, after a pause or before a shaft."""
    return countdown or (run.wait if run.phase is RunPhase.READY else 0)


class RushSession(Session[RunEvent]):
    """An intent's `player` is a number of the run's."""

    def __init__(self, log: RunLog, run: Run) -> None:
        """`run` is the state at the end of the log."""
        super().__init__()
        self.run = run
        self.countdown = 0  # ticks for which the clock is still stopped after a pause
        self._full_countdown_from = 0  # a tick of the run
        self._cursors_wait = False  # during this countdown
        self.cursors: dict[int, RushCursor] = {}
        self._log, self._orders = log, list(log.orders)
        self._next_shaft = NextShaft()
        self._begin_shaft()

    @property
    def log(self) -> RunLog:
        return self._log._replace(orders=tuple(self._orders), ticks=self.run.tick, rules=self.run.rules)

    def count_down(self) -> None:
        """Start a countdown after a pause, unless the run is already waiting.

        One that comes soon after another is short and allows no aiming, so that pausing gains no time.
        """
        if self.run.wait >= COUNTDOWN:
            return
        self._cursors_wait = self.run.tick < self._full_countdown_from
        self.countdown = _SHORT_COUNTDOWN if self._cursors_wait else COUNTDOWN
        self._full_countdown_from = self.run.tick + _PLAY_BETWEEN_COUNTDOWNS

    def tick(self) -> None:
        if self.countdown:
            self.countdown -= 1
        else:
            events: list[RushEvent] = []
            self.run = tick_run(self.run, events)
            self._events += events
            if Milestone.SHAFT_BEGAN in events:
                self._begin_shaft()
        if self.run.open_to_orders:
            for cursor in self.cursors.values():
                cursor.follow(self.run)
        self._next_shaft.work(self.run)

    def give(self, player: int, order: Order) -> bool:
        """Give an order, and say whether it was accepted."""
        if why := refusal(self.run, player, order):
            self.report(OrderRefused(player, why))
            return False
        events: list[RushEvent] = []
        self.run = apply(self.run, player, order, events)
        self._orders.append(TimedOrder(self.run.tick, player, order))
        self._events += events
        for taken in (event.action.cells for event in events if isinstance(event, TokenLaid)):
            for other, cursor in self.cursors.items():
                if other != player and taken >> cursor.cell & 1:
                    cursor.linger()
        return True

    def set_hurry(self, player: int, held: bool) -> None:
        run = self.run
        if held != (player in run.hurrying) and player in run.crew and run.open_to_orders:
            self.give(player, Signal.HURRY if held else Signal.EASE)

    def handle(self, intent: Intent) -> None:
        player, run = intent.player, self.run
        if player is None or player not in run.crew or not run.open_to_orders:
            return
        if self.countdown and self._cursors_wait:
            if intent.pressed:
                self.report(OrderRefused(player, OrderRefusal.NOT_NOW))
            return
        cursor = self.cursors[player]
        before = cursor.cell, cursor.slot, cursor.turns
        match intent.command, intent.target:
            case Command.CLICK, AtFork(cell):
                self._press(player, Flip(cell))
            case Command.CLICK, AtSlot(slot) if slot in run.slots_of(player):
                cursor.pick(run, slot)
            case Command.CLICK, AtCell(cell):
                self._click(player, cell)
            case Command.POINT | Command.DRAG, AtCell(cell) if not cursor.lingering:
                cursor.go_to(cursor.nearest(run, cell))
            case Command.CONFIRM, _:
                self._place(player)
            case Command.ROTATE, _:
                cursor.turns += 1
            case Command.HINT, _:
                self._swap(player)
            case Command.UNDO, _:
                stray = cursor.stray(run)
                self._press(player, Signal.TAKE_BACK if stray is None else Lift(stray))
            case Command.JUMP, _:
                forks = run.course.forks
                self._press(player, Flip(min(forks, key=lambda fork: distance(fork, cursor.cell), default=0)))
            case Command.PING, _:
                self.report(Pinged(player, cursor.cell))
            case command, _ if command in _CYCLE:
                self._pick_next(player, _CYCLE[command])
            case command, _ if command in DIRECTIONS:
                cursor.move(run, DIRECTIONS[command])
        if self.run is run and (cursor.cell, cursor.slot, cursor.turns) != before:
            self.report(Aimed(player, turned=cursor.cell == before[0]))

    def _press(self, player: int, order: Order) -> bool:
        """Give the order of a press, unless the clock is stopped."""
        if self.countdown:
            self.report(OrderRefused(player, OrderRefusal.NOT_NOW))
        return not self.countdown and self.give(player, order)

    def _pick_next(self, player: int, by: int) -> None:
        cursor, own = self.cursors[player], self.run.slots_of(player)
        others = (own[(own.index(cursor.slot) + by * step) % len(own)] for step in range(1, len(own)))
        if (slot := next((slot for slot in others if self.run.slots[slot].token), None)) is None:
            self.report(OrderRefused(player, OrderRefusal.NOT_HELD))
        else:
            cursor.pick(self.run, slot)

    def _click(self, player: int, cell: Cell) -> None:
        """A click beside a spot counts for that spot. One on a stray lifts it, and others are refused."""
        cursor, run = self.cursors[player], self.run
        spot = cursor.nearest(run, cell)
        taken = laid_at(run, cell)
        if taken and taken.player != player and not (cursor.lingering or refusal(run, player, Lift(cell))):
            self._press(player, Lift(cell))
            return
        cursor.go_to(spot if distance(spot, cell) <= (0 if taken else 1) else cell)
        if cursor.cell == spot or not cursor.lays(run):  # otherwise it is legal, but out of reach
            self._place(player)

    def _place(self, player: int) -> None:
        cursor = self.cursors[player]
        if (lay := cursor.lay(self.run)) is None:
            self.report(OrderRefused(player, OrderRefusal.NOT_HELD))
        elif self._press(player, lay):
            cursor.turns = 0
            cursor.follow(self.run)

    def _swap(self, player: int) -> None:
        if (token := self.cursors[player].token(self.run)) is None:
            self.report(OrderRefused(player, OrderRefusal.NOT_HELD))
            return
        # Of two alike the rules take the first, and the cursor waits there for what comes instead.
        slot = next(slot for slot in self.run.slots_of(player) if self.run.slots[slot].token is token)
        if self._press(player, Swap(token)):
            self.cursors[player].wait_at(slot)

    def _begin_shaft(self) -> None:
        """Each cursor starts on a row of its own, so that the first fans do not blow against each other."""
        run, right = self.run, self.run.board.frame.columns - 2
        self.cursors = {
            player: RushCursor(cell_at(right if at % 2 else 1, 3 + 2 * at), run.slots_of(player)[0])
            for at, player in enumerate(run.crew)
        }
        for cursor in self.cursors.values():
            cursor.snap(run)
