"""A run's shafts. Each is built round a route to its exit, and its bag begins with that route's tokens."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.engine.actions import PLACED, SPIKES
from game.engine.bag import Bag, Token
from game.engine.board import Board, Frame
from game.engine.cards import DECK, card_cells, widened
from game.engine.dealing import ROWS, WIDTHS
from game.engine.dew_layout import with_dew
from game.engine.dice import Dice
from game.engine.grid import LEFT, RIGHT, UP, Cell, Cells, cell_at, column_of, each_cell, row_of, whole_row
from game.engine.placement import places
from game.engine.rush.course import Course, Lay, course_from, headway, lays_that_steer
from game.engine.rush.tuning import ORIGINAL_RULES, Demands, Pace, Rules
from game.engine.setup import Setup

_CARDS_TRIED = 4
_MOST_ATTEMPTS = 200


class Shaft(NamedTuple):
    board: Board
    bag: Bag
    dew: Cells
    gold: Cells
    route: tuple[Lay, ...]  # one way to clear it

    @property
    def start(self) -> Cell:
        return self.board.frame.doorstep(self.board.frame.entrance)


class _Draft(NamedTuple):
    """A shaft as far as it is built, with the route's tokens on it."""

    board: Board
    flipped: Cells
    bubble: Cell  # where a move begins that nothing further up can change
    route: tuple[Lay, ...]

    @property
    def course(self) -> Course:
        return course_from(self.board, self.bubble, self.flipped)

    def then(self, lay: Lay) -> _Draft:
        return _Draft(*lay.on(self.board, self.flipped), self.bubble, (*self.route, lay))


def build_shaft(seed: str, number: int, players: int, rules: Rules) -> Shaft:
    return next(filter(None, attempts(seed, number, players, rules)))


def attempts(seed: str, number: int, players: int, rules: Rules) -> Iterator[Shaft | None]:
    """Yield one try after another. They are cached, so a caller with time to spare can make them early.

    Demands that no try meets give way to the original ones, so that a shaft is always found.
    """
    for attempt in count():
        source = rules if attempt < _MOST_ATTEMPTS else ORIGINAL_RULES[Pace.STANDARD]
        yield _attempt(seed, number, players, attempt, source.demands(number, players))


@lru_cache(maxsize=128)
def _attempt(seed: str, number: int, players: int, attempt: int, wanted: Demands) -> Shaft | None:
    dice = Dice(f"rush:{number}:{players}:{attempt}:{seed}")
    if (draft := _routed(wanted, dice)) is None:
        return None
    board = Board.of(draft.board.frame, draft.board.obstacles, spikes=_spikes(draft, wanted, dice))
    dew = gold = 0
    for fall in range(wanted.dewfalls):
        try:
            dewy = with_dew(Setup(board), f"rush:{number}:{fall}:{seed}")
        except ValueError:  # so crowded that there is no room for all its strings
            return None
        dew, gold = dew | dewy.dew, gold or dewy.gold
    bag = (
        *(PLACED[lay.action.verb] for lay in draft.route),
        *dice.shuffled(wanted.mix),
        *dice.shuffled(wanted.mix),
    )
    return Shaft(board, bag, dew & ~gold, gold, draft.route)


def _routed(wanted: Demands, dice: Dice) -> _Draft | None:
    """Lay each card across the bubble's way and steer round it, and then do the same with the ceiling."""
    columns, top = wanted.columns, ROWS - 1
    entrance = cell_at(2 + dice.below(columns - 4), 0)
    # Until the real exit is chosen, it is where nothing can reach it.
    draft = _Draft(Board.of(Frame(columns, ROWS, entrance, cell_at(0, top))), 0, entrance + UP, ())
    tokens = (Token.FAN,) if wanted.fans_only else (Token.FAN, Token.BOUNCE)
    for below, row in zip((0, *wanted.rows), (*wanted.rows, top), strict=True):
        board, column = draft.board, column_of(draft.course.flights[-1].cell)
        if row < top:
            faces = dice.shuffled(_faces(columns, column, wanted.gaps, wanted.shifts))
            boards = [board.with_obstacles(card_cells(face, row)) for face in faces[:_CARDS_TRIED]]
        else:
            doors = dice.shuffled(at for at in range(1, columns - 1) if 0 < abs(at - column) <= 2)
            frames = (Frame(columns, ROWS, entrance, cell_at(door, top)) for door in doors)
            boards = [Board.of(frame, board.obstacles, board.bounces, 0, board.fans) for frame in frames]
        tries = (
            _steered(draft._replace(board=each), below, row, dice.shuffled(tokens), wanted.tokens_a_card)
            for each in boards
        )
        if (passed := next(filter(None, tries), None)) is None:
            return None
        draft = passed
    draft = draft._replace(bubble=entrance + UP)
    by_the_exit = draft.board.frame.exit - UP  # which anchors nothing, though the ceiling there did
    laid = [lay.action.cell for lay in draft.route]
    return draft if draft.course.reaches_exit and by_the_exit not in laid else None


@lru_cache(maxsize=256)
def _faces(columns: int, column: int, gaps: range, shifts: range) -> tuple[str, ...]:
    """Return the cards that block a column. On a wide board either the gap or the ledge may grow.

    On the widest no fan blows from wall to wall, so a second gap would often be a trap, and there is one.
    """
    grown = (face.replace("#", "#" * (columns - 1 - len(face)), 1) for face in DECK)
    return tuple(
        face
        for face in dict.fromkeys((*(widened(face, columns) for face in DECK), *grown))
        if face.count(".") in gaps
        and (columns < WIDTHS[-1] or "#" not in face.strip("#"))
        and min(abs(at - column) for at, mark in enumerate(face, start=1) if mark == ".") in shifts
    )


def _steered(draft: _Draft, below: int, row: int, tokens: list[Token], most: int) -> _Draft | None:
    """Add tokens between two rows until the bubble passes the upper one."""
    between = sum(whole_row(each) for each in range(below + 1, row))
    course = draft.course
    for _ in range(most):
        so_far = headway(draft.board, course)
        tries = (
            draft.then(lay)
            for token in tokens
            for lay in lays_that_steer(
                draft.board, draft.bubble, token, course.cells & between, (LEFT, RIGHT)
            )
        )
        if (better := next((new for new in tries if headway(new.board, new.course) > so_far), None)) is None:
            return None
        draft, course = better, better.course
        if course.reaches_exit or row_of(course.flights[-1].cell) > row:
            rests = [flight.cell for flight in course.flights[:-1] if row_of(flight.cell) <= row]
            return draft._replace(bubble=rests[-1] if rests else draft.bubble)
    return None


def _spikes(draft: _Draft, wanted: Demands, dice: Dice) -> Cells:
    """Spikes keep off the route, and out of its streams."""
    board = draft.board
    low = sum(map(whole_row, range(wanted.spike_free_rows + 1)))
    room = places(board, draft.bubble, SPIKES, UP) & ~(draft.course.cells | board.streams.cells | low)
    room &= ~board.frame.doorsteps
    # Nor do they plug a gap.
    cells = [cell for cell in each_cell(room) if not board.obstacles & whole_row(row_of(cell))]
    return sum(1 << cells.pop(dice.below(len(cells))) for _ in range(min(wanted.spikes, len(cells))))
