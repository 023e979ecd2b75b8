"""What can be wrong with a starting position. A reader stops at the first flaw; an editor shows them all."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import NamedTuple

from game.engine.board import Board, Frame
from game.engine.grid import LEFT, RIGHT, Arrows, Cell, Cells, cell_name, each_cell
from game.engine.placement import facing
from game.error_messages import ErrorMessage

NO_DOOR = 0  # a corner, which stands in for a door that a board lacks


class Flaw(Enum):
    """Each value is the message, with a place for the first cell and perhaps the second."""

    NO_ENTRANCE = "the board has no entrance"
    TWO_ENTRANCES = "more than one entrance: {cell} and {other}"
    NO_EXIT = "the board has no exit"
    TWO_EXITS = "more than one exit: {cell} and {other}"
    STRAY_ENTRANCE = "the entrance at {cell} must be in the ring, and not in a corner"
    STRAY_EXIT = "the exit at {cell} must be in the ring, and not in a corner"
    OPEN_RING = "the ring is open at {cell}"
    BLOCKED_DOORSTEP = "an obstacle blocks the doorstep {cell}"
    FACING_TELEPORTS = "the teleport at {cell} faces another"
    SHARED_MOUTH = "two teleports share the mouth {cell}"
    DEADLY_START = "the bubble cannot survive on its first cell, {cell}"
    STRAY_DROP = "the drop at {cell} must lie inside the walls (D1)"
    DOUBLE_DROP = "{cell} holds both a plain and a golden drop (D1)"


class Finding(NamedTuple):
    flaw: Flaw
    cells: Cells = 0

    @property
    def cause(self) -> ErrorMessage:
        names = map(cell_name, each_cell(self.cells))
        return ErrorMessage(self.flaw.value, **dict(zip(("cell", "other"), names, strict=False)))


def check_marks(columns: int, rows: int, marks: Mapping[str, Cells]) -> tuple[Board, list[Finding]]:
    """Build the board that these marks draw, as far as it can be built, and list all its flaws."""
    blank = Frame(columns, rows, NO_DOOR, NO_DOOR)
    inner, ring = blank.inner, blank.walls | 1 << NO_DOOR
    doorways = sum(1 << cell for cell in each_cell(ring) if blank.doorstep(cell) >= 0)
    ins, outs = marks["S"], marks["E"]
    frame = Frame(columns, rows, *(next(each_cell(doors & doorways), NO_DOOR) for doors in (ins, outs)))
    fans = Arrows(*(marks[mark] & inner for mark in "^>v<"))
    teleports = Arrows(marks["U"] & inner, marks["R"] & inner, 0, marks["L"] & inner)
    obstacles = marks["#"] & inner | teleports.cells
    board = Board.of(frame, obstacles, marks["o"] & inner, marks["*"] & inner, fans, teleports)
    up, right, _, left = board.mouths
    facing_pairs = teleports.right & facing(board, RIGHT) | teleports.left & facing(board, LEFT)
    return board, [
        *_count_flaws(ins, Flaw.NO_ENTRANCE, Flaw.TWO_ENTRANCES),
        *_count_flaws(outs, Flaw.NO_EXIT, Flaw.TWO_EXITS),
        *_found(
            (Flaw.STRAY_ENTRANCE, ins & ~doorways),
            (Flaw.STRAY_EXIT, outs & ~doorways),
            (Flaw.OPEN_RING, ring & ~(marks["#"] | ins | outs)),
            (Flaw.BLOCKED_DOORSTEP, obstacles & frame.doorsteps),
            (Flaw.FACING_TELEPORTS, facing_pairs),
            (Flaw.SHARED_MOUTH, up & right | up & left | right & left),
        ),
    ]


def start_flaws(board: Board, bubble: Cell | None, dew: Cells, gold: Cells) -> list[Finding]:
    """List what is wrong with the bubble's first cell, if it has one, and with the drops."""
    start = 0 if bubble is None else 1 << bubble
    return _found(
        (Flaw.DEADLY_START, start & ~(board.open | board.teleports.cells)),
        (Flaw.STRAY_DROP, (dew | gold) & ~board.frame.inner),
        (Flaw.DOUBLE_DROP, dew & gold),
    )


def _count_flaws(doors: Cells, none: Flaw, many: Flaw) -> Iterator[Finding]:
    if doors.bit_count() != 1:
        yield Finding(many if doors else none, doors)


def _found(*suspects: tuple[Flaw, Cells]) -> list[Finding]:
    return [Finding(flaw, cells) for flaw, cells in suspects if cells]
