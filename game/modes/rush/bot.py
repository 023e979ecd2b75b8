"""A computer player with a person's limits: it looks one token ahead, takes its time, and makes mistakes."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from game.engine.actions import PLACED
from game.engine.board import Board
from game.engine.grid import DOWN, LEFT, RIGHT, UP, column_of, row_of
from game.engine.rush.course import Course, Lay, course_from, headway, lays_that_steer
from game.engine.rush.orders import Flip, Signal, Swap
from game.engine.rush.state import Run
from game.engine.rush.tuning import ticks
from game.engine.scoring import pickups_on
from game.modes.rush.cursor import in_reach
from game.modes.rush.session import RushSession

TEAMMATE_SECONDS, GENTLE_SECONDS = 6, 10  # for a placement
_PRESS = ticks(0.12)
_GLANCE = ticks(0.5)
_HANDLING = 0.9  # seconds of a placement that go on presses, on average
_SLIPS = 0.08
_WEIGHED_A_TICK = 6  # so that four of them do not delay a frame


def worth(run: Run, board: Board, course: Course) -> float:
    """Evaluate a position. Dew counts for less than being one column nearer to a gap."""
    dew = sum(each.points for flight in course.flights for each in pickups_on(flight.hops, False, run.score))
    return headway(board, course) + min(0.9, dew / 5000)


class RushBot:
    def __init__(self, session: RushSession, player: int, seconds: float) -> None:
        """`seconds` is its typical time for a placement."""
        self._session = session
        self._player = player
        self._seconds = seconds
        self._chance = Random(f"{session.run.seed}:{player}")
        self._shaft = -1
        self._doing: Iterator[int] = iter(())
        self._wait = 0

    def tick(self) -> None:
        run = self._session.run
        if self._player not in run.crew or not run.open_to_orders or self._session.countdown:
            return
        if self._shaft != run.number:
            self._shaft, self._doing, self._wait = run.number, self._play(), 0
        self._wait -= 1
        if self._wait <= 0:
            self._wait = next(self._doing)

    def _play(self) -> Iterator[int]:
        """Yield the ticks to wait between steps."""
        while True:
            yield ticks(max(0.2, self._seconds - _HANDLING) * self._chance.uniform(0.6, 1.4))
            done = False
            while not done:
                found: list[Lay | Flip] = []
                yield from self._look(found)
                before = self._session.run
                if not found:
                    self._swap_idle_token()
                    yield _GLANCE
                elif isinstance(order := found[-1], Flip):
                    done = order.cell in before.course.forks and self._session.give(self._player, order)
                else:
                    yield from self._reach_for(order)
                    # Someone else may have got there first, and then it thinks again.
                    if self._session.run.laid == before.laid or self._still_helps(order):
                        yield from self._press(order)
                        done = True

    def _look(self, found: list[Lay | Flip]) -> Iterator[int]:
        """Add to `found` each order that is better than the one before."""
        run = self._session.run
        best, reach = worth(run, run.board, run.course), in_reach(run.bubble)
        tokens = dict.fromkeys(run.slots[slot].token for slot in run.slots_of(self._player))
        orders: list[Lay | Flip] = [Flip(cell) for cell in run.course.forks if reach >> cell & 1]
        # By the time that it has got there, the bubble may have moved on.
        late = run.beat - run.charge < ticks(_HANDLING) * run.speed and len(run.course.flights) > 1
        cells = Course(run.course.flights[late:]).cells & reach
        for token in filter(None, tokens):
            lays = lays_that_steer(run.board, run.bubble, token, cells)
            orders += [lay for lay in lays if reach >> lay.action.cell & 1]
        self._chance.shuffle(orders)
        # Of two that do as well, the lower leaves more room for the next.
        orders.sort(key=lambda order: row_of(order.action.cell) if isinstance(order, Lay) else 0)
        for at, order in enumerate(orders, start=1):
            if (value := _worth_after(run, order)) > best + 0.01:
                best = value
                found.append(order)
            if at % _WEIGHED_A_TICK == 0:
                yield 1

    def _still_helps(self, lay: Lay) -> bool:
        run = self._session.run
        if lay not in self._session.cursors[self._player].lays(run):
            return False
        return _worth_after(run, lay) > worth(run, run.board, run.course)

    def _swap_idle_token(self) -> None:
        run = self._session.run
        held = [run.slots[slot].token for slot in run.slots_of(self._player)]
        if all(held) and not run.course.reaches_exit and self._chance.random() < 0.3:
            self._session.give(self._player, Swap(self._chance.choice([token for token in held if token])))

    def _reach_for(self, lay: Lay) -> Iterator[int]:
        session, goal = self._session, lay.action.cell
        cursor, token = session.cursors[self._player], PLACED[lay.action.verb]
        for slot in session.run.slots_of(self._player):
            if cursor.token(session.run) is not token and session.run.slots[slot].token is token:
                cursor.pick(session.run, slot)
                yield 2 * _PRESS
        for _ in range(20):
            if rows := row_of(goal) - row_of(cursor.cell):
                cursor.move(session.run, UP if rows > 0 else DOWN)
            elif columns := column_of(goal) - column_of(cursor.cell):
                cursor.move(session.run, RIGHT if columns > 0 else LEFT)
            else:
                break
            yield _PRESS
        while lay in cursor.lays(session.run) and cursor.lay(session.run) != lay:
            cursor.turns += 1
            yield 2 * _PRESS
        yield _PRESS

    def _press(self, meant: Lay) -> Iterator[int]:
        session, cursor = self._session, self._session.cursors[self._player]
        if cursor.lay(session.run) != meant:
            return
        if self._chance.random() < _SLIPS:
            cursor.move(session.run, self._chance.choice((UP, DOWN)))
        before, lay = session.run, cursor.lay(session.run)
        if lay is None or not session.give(self._player, lay):
            return
        if headway(session.run.board, session.run.course) < headway(before.board, before.course):
            yield ticks(self._seconds / 3)
            if any(each.action == lay.action for each in session.run.laid):
                session.give(self._player, Signal.TAKE_BACK)


def _worth_after(run: Run, order: Lay | Flip) -> float:
    if isinstance(order, Flip):
        board, flipped = run.board, run.flipped ^ 1 << order.cell
    else:
        board, flipped = order.on(run.board, run.flipped)
    return worth(run, board, course_from(board, run.bubble, flipped))
