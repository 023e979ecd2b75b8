"""Cells, directions and sets of cells.

A cell is the number `10 * row + column`, so D4 is 43, and a direction is what one step adds to it.
A set of cells is an int with one bit for each, which lets a rule ask about the whole board at once.
The ring keeps shifted sets from wrapping round a row.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = int
Cells: TypeAlias = int

STRIDE = 10
COLUMN_NAMES = "ABCDEFGHIJ"
COLUMN_COUNTS = range(5, 11)
ROW_COUNTS = range(7, 20)
ALL_CELLS = range(STRIDE * ROW_COUNTS[-1])


class Direction(IntEnum):
    UP = STRIDE
    RIGHT = 1
    DOWN = -STRIDE
    LEFT = -1

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def opposite(self) -> Direction:
        return Direction(-self)


# Reading a member off an enum class is slow, and the hot paths read these all the time.
UP, RIGHT, DOWN, LEFT = WAYS = tuple(Direction)


def cell_at(column: int, row: int) -> Cell:
    return row * STRIDE + column


def column_of(cell: Cell) -> int:
    return cell % STRIDE


def row_of(cell: Cell) -> int:
    return cell // STRIDE


def cell_name(cell: Cell) -> str:
    return f"{COLUMN_NAMES[column_of(cell)]}{row_of(cell)}"


def cell_between(start: Cell, end: Cell) -> Cell | None:
    """Return the cell that parts two others in a row or a column, if just one does."""
    return (start + end) // 2 if abs(end - start) in (2, 2 * STRIDE) else None


def cell_set(cells: Iterable[Cell]) -> Cells:
    return sum({1 << cell for cell in cells})


def each_cell(cells: Cells) -> Iterator[Cell]:
    """Yield the cells of a set, lowest row first."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def whole_row(row: int) -> Cells:
    return (1 << STRIDE) - 1 << row * STRIDE


def shifted(cells: Cells, step: int) -> Cells:
    return cells << step if step > 0 else cells >> -step


def beside(cells: Cells) -> Cells:
    """Return the cells that share an edge with any of these."""
    return cells << STRIDE | cells >> STRIDE | cells << 1 | cells >> 1


def sides_of(air: Direction) -> tuple[Direction, Direction]:
    """Return the two ways across the air."""
    return (LEFT, RIGHT) if air is UP else (DOWN, UP)


class Arrows(NamedTuple):
    """Things that point somewhere (fans, teleports, winds): a set of cells for each way."""

    up: Cells = 0
    right: Cells = 0
    down: Cells = 0
    left: Cells = 0

    @property
    def cells(self) -> Cells:
        return self.up | self.right | self.down | self.left

    def pointing(self, way: Direction) -> Cells:
        return self[WAYS.index(way)]

    def way_at(self, cell: Cell) -> Direction | None:
        bit = 1 << cell
        up, right, down, left = self
        return (
            UP if up & bit else RIGHT if right & bit else DOWN if down & bit else LEFT if left & bit else None
        )

    def plus(self, cell: Cell, way: Direction) -> Arrows:
        sets = list(self)
        sets[WAYS.index(way)] |= 1 << cell
        return tuple.__new__(Arrows, sets)

    def each(self) -> Iterator[tuple[Cell, Direction]]:
        for way, cells in zip(WAYS, self, strict=True):
            for cell in each_cell(cells):
                yield cell, way
