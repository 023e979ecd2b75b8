"""One player's cursor in a run. It goes only where the token in hand can, and only where the screen shows."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

from game.engine.actions import BOUNCE, FAN, PLACING, SHAPES, Action
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.dealing import ROWS
from game.engine.grid import (
    DOWN,
    LEFT,
    RIGHT,
    STRIDE,
    UP,
    Cell,
    Cells,
    Direction,
    column_of,
    each_cell,
    row_of,
)
from game.engine.placement import placement_refusal, places
from game.engine.rush.applying import last_laid, refusal
from game.engine.rush.course import Lay, course_from, headway, lays_that_steer, side_at
from game.engine.rush.orders import Lift
from game.engine.rush.state import Run

ROWS_IN_REACH = 11
_ROWS_BEHIND = 1
_CATCH_UP = 3  # rows
_LIFT_REACH = 5  # cells, squared
_LINGER = 40  # ticks on a cell that someone else has taken, so that a late press is refused and not misplaced


def in_reach(bubble: Cell) -> Cells:
    low = max(1, min(row_of(bubble) - _ROWS_BEHIND, ROWS - 1 - ROWS_IN_REACH))
    return (1 << ROWS_IN_REACH * STRIDE) - 1 << low * STRIDE


@lru_cache(maxsize=64)
def spots(board: Board, bubble: Cell, token: Token | None) -> Cells:
    """Return where a cursor can be with this token. An empty hand is most often waiting for a fan."""
    verb, cells = PLACING[token or Token.FAN], 0
    for way, length in SHAPES[verb]:
        cells |= places(board, bubble, verb, way, length)
    return cells & in_reach(bubble) or board.frame.inner & in_reach(bubble)


@lru_cache(maxsize=32)
def _lays_on(board: Board, bubble: Cell, flipped: Cells, token: Token, cell: Cell) -> list[Lay]:
    """Return each legal way to lay a token on a cell, the likeliest first."""
    verb = PLACING[token]
    actions = [Action(verb, cell, way, length) for way, length in SHAPES[verb]]
    actions = [action for action in actions if not placement_refusal(board, bubble, action)]
    if verb is BOUNCE:
        inward = side_at(board, cell, 0)
        start = bubble if course_from(board, bubble, flipped).cells >> cell & 1 else cell

        def prospects(lay: Lay) -> tuple[float, int]:
            after, flips = lay.on(board, flipped)
            course = course_from(after, start, flips)
            return course.pops_in or math.inf, headway(after, course)

        lays = [Lay(action, side) for action in actions for side in (inward, inward.opposite)]
        return sorted(lays, key=prospects, reverse=True)
    if verb is FAN:  # there is no time to turn it, so it starts across the bubble's way if it can
        course = course_from(board, bubble, flipped).cells

        def rank(fan: Action) -> tuple[bool, bool, int]:
            stream = board.stream_of(cell, fan.way)
            return fan.way not in (LEFT, RIGHT), not stream & course, -stream.bit_count()

        actions.sort(key=rank)
    return [Lay(action) for action in actions]


def distance(first: Cell, second: Cell) -> int:
    return (row_of(first) - row_of(second)) ** 2 + (column_of(first) - column_of(second)) ** 2


@dataclass(slots=True)
class RushCursor:
    cell: Cell
    slot: int
    turns: int = 0  # presses of Rotate on this cell
    column: int | None = None  # that it left, to come back to on its way up or down
    lingering: int = 0
    waiting: bool = False  # for its slot to refill, whatever else is in hand

    def token(self, run: Run) -> Token | None:
        return run.slots[self.slot].token

    def spots(self, run: Run) -> Cells:
        return spots(run.board, run.bubble, self.token(run))

    def lays(self, run: Run) -> list[Lay]:
        token = self.token(run)
        return _lays_on(run.board, run.bubble, run.flipped, token, self.cell) if token else []

    def lay(self, run: Run) -> Lay | None:
        """Return what confirming would lay. It may be illegal, so that the refusal can be explained."""
        if (token := self.token(run)) is None:
            return None
        lays = self.lays(run)
        return lays[self.turns % len(lays)] if lays else Lay(Action(PLACING[token], self.cell))

    def stray(self, run: Run) -> Cell | None:
        """Return somebody else's stray token nearby, if it is nearer than the player's own last token."""
        player = run.slots[self.slot].player
        own = last_laid(run, player)
        reach = min(_LIFT_REACH, distance(own.action.cell, self.cell) - 1) if own else _LIFT_REACH
        others = (cell for each in run.laid if each.player != player for cell in each_cell(each.action.cells))
        near = sorted((far, cell) for cell in others if (far := distance(cell, self.cell)) <= reach)
        return next((cell for _, cell in near if not refusal(run, player, Lift(cell))), None)

    def go_to(self, cell: Cell) -> None:
        if cell != self.cell:
            self.cell, self.turns = cell, 0
        self.lingering = 0

    def move(self, run: Run, way: Direction) -> None:
        """Go to the next row that has a spot, or along this row, or failing that to the nearest that way."""
        row, column, cells = row_of(self.cell), column_of(self.cell), list(each_cell(self.spots(run)))
        if way in (UP, DOWN):
            wanted = self.column = self.column or column
            ahead = [
                (abs(row_of(cell) - row), abs(column_of(cell) - wanted), cell)
                for cell in cells
                if (row_of(cell) - row) * way > 0
            ]
        else:
            self.column = None
            ahead = [
                (abs(row_of(cell) - row), abs(column_of(cell) - column), cell)
                for cell in cells
                if (column_of(cell) - column) * way > 0
            ]
        if ahead:
            self.go_to(min(ahead)[2])

    def nearest(self, run: Run, cell: Cell) -> Cell:
        return min(each_cell(self.spots(run)), key=lambda spot: (distance(spot, cell), -spot))

    def snap(self, run: Run) -> None:
        """Move up from an invalid cell, as the next token is wanted higher: far up, if left behind."""
        if not self.spots(run) >> self.cell & 1:
            behind = row_of(self.cell) < row_of(run.bubble)
            self.go_to(self.nearest(run, self.cell + UP * (_CATCH_UP if behind else 1)))

    def linger(self) -> None:
        self.lingering = _LINGER

    def pick(self, run: Run, slot: int) -> None:
        self.slot, self.turns, self.waiting = slot, 0, False
        self.snap(run)

    def wait_at(self, slot: int) -> None:
        self.slot, self.turns, self.waiting = slot, 0, True

    def follow(self, run: Run) -> None:
        """Keep up with the run, once a tick, and stay on a spot.

        An empty hand picks up a fan by itself. Any other token would pull the cursor away to its own spots.
        """
        if self.token(run):
            self.waiting = False
        elif not self.waiting:
            own = run.slots_of(run.slots[self.slot].player)
            self.slot = next((slot for slot in own if run.slots[slot].token is Token.FAN), self.slot)
        self.lingering = max(0, self.lingering - 1)
        if not (self.lingering and in_reach(run.bubble) >> self.cell & 1):
            self.snap(run)


@lru_cache(maxsize=4)
def first_fan(board: Board, bubble: Cell, flipped: Cells, aimed: Lay | None) -> Cell | None:
    """Return where a newcomer's fan would help: where they aim, or else high up, to leave them time."""
    course = course_from(board, bubble, flipped)

    def gain(lay: Lay) -> int:
        after = lay.on(board, flipped)[0]
        return headway(after, course_from(after, bubble, flipped)) - headway(board, course)

    if aimed and not placement_refusal(board, bubble, aimed.action) and gain(aimed) > 0:
        return aimed.action.cell
    fans = lays_that_steer(board, bubble, Token.FAN, course.cells, (LEFT, RIGHT))
    return max((lay.action.cell for lay in fans if gain(lay) > 0), default=None)
