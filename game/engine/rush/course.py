"""The one way that the bubble will go, since in Rush every choice of side is made beforehand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.actions import BOUNCE, FAN, SHAPES, TELEPORT, Action
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.events import Event, Hop
from game.engine.flight import ASKS, POPS, RESTS, WINS, Landing, fly
from game.engine.grid import (
    LEFT,
    RIGHT,
    UP,
    WAYS,
    Cell,
    Cells,
    Direction,
    cell_set,
    column_of,
    each_cell,
    row_of,
    shifted,
    whole_row,
)
from game.engine.placement import placed, places

_WINNING_HEADWAY = 1000  # more headway than any row gives


class Flight(NamedTuple):
    """One move, from start to end."""

    landing: Landing  # never ASKS
    cell: Cell
    hops: tuple[Hop, ...]
    forks: tuple[tuple[Cell, Direction], ...]  # each choice of side, and how it goes


class Course(NamedTuple):
    """The moves to come if nothing changes: to the exit, to a pop, or once round a circle."""

    flights: tuple[Flight, ...]

    @property
    def reaches_exit(self) -> bool:
        return self.flights[-1].landing is WINS

    @property
    def pops_in(self) -> int | None:
        return len(self.flights) if self.flights[-1].landing is POPS else None

    @property
    def hops(self) -> list[Hop]:
        return [hop for flight in self.flights for hop in flight.hops]

    @property
    def forks(self) -> dict[Cell, Direction]:
        return dict(fork for flight in self.flights for fork in flight.forks)

    @property
    def cells(self) -> Cells:
        """The cells that it hops from."""
        return cell_set(hop.start for hop in self.hops)


def side_at(board: Board, cell: Cell, flipped: Cells) -> Direction:
    """A choice goes towards the middle of the shaft, unless it has been flipped."""
    leftward = 2 * column_of(cell) >= board.frame.columns
    return LEFT if leftward != bool(flipped >> cell & 1) else RIGHT


def flight_from(board: Board, cell: Cell, flipped: Cells) -> Flight:
    log: list[Event] = []
    forks = []
    landing, cell, left_from = fly(board, UP, cell, log=log)
    while landing is ASKS:
        side = side_at(board, cell, flipped)
        forks.append((cell, side))
        landing, cell, left_from = fly(board, UP, cell, left_from, side, log)
    return Flight(landing, cell, tuple([event for event in log if type(event) is Hop]), tuple(forks))


@lru_cache(maxsize=64)
def course_from(board: Board, cell: Cell, flipped: Cells) -> Course:
    flights, seen = [], set()
    while cell not in seen:
        seen.add(cell)
        flights.append(flight := flight_from(board, cell, flipped))
        if flight.landing is not RESTS:
            break
        cell = flight.cell
    return Course(tuple(flights))


class Lay(NamedTuple):
    """A placement, and for a bounce bubble the side that it is to send the bubble to."""

    action: Action
    side: Direction | None = None

    def on(self, board: Board, flipped: Cells) -> tuple[Board, Cells]:
        cell = self.action.cell
        if self.side and side_at(board, cell, flipped) is not self.side:
            flipped ^= 1 << cell
        return placed(board, self.action), flipped


def lays_that_steer(
    board: Board, bubble: Cell, token: Token, cells: Cells, ways: tuple[Direction, ...] = WAYS
) -> Iterator[Lay]:
    """Yield the legal ways for a token to act on a bubble in any of these cells. Fans point these `ways`."""
    if token is Token.FAN:
        for way in ways:
            upwind = 0
            for distance in range(1, board.frame.reach + 1):
                upwind |= shifted(cells, -way * distance)
            for cell in each_cell(places(board, bubble, FAN, way) & upwind & ~cells):
                if board.stream_of(cell, way) & cells:
                    yield Lay(Action(FAN, cell, way))
    elif token is Token.BOUNCE:
        for cell in each_cell(places(board, bubble, BOUNCE, UP) & cells):
            yield Lay(Action(BOUNCE, cell), LEFT)
            yield Lay(Action(BOUNCE, cell), RIGHT)
    elif token is Token.TELEPORT:
        for way, _ in SHAPES[TELEPORT]:
            for cell in each_cell(places(board, bubble, TELEPORT, way) & shifted(cells, way)):
                yield Lay(Action(TELEPORT, cell, way))


def headway(board: Board, course: Course) -> int:
    """Rate a course: ten for each row that it gains, less one for each column by which it misses a gap."""
    if course.reaches_exit:
        return _WINNING_HEADWAY
    end = course.flights[-1].cell
    if course.pops_in is None or not 0 < column_of(end) < board.frame.columns - 1:
        return 10 * row_of(end) - 9
    gaps = (board.open | 1 << board.frame.exit) & whole_row(row_of(end))
    return 10 * row_of(end) - min((abs(gap - end) for gap in each_cell(gaps)), default=9)
