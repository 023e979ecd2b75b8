"""Where a classic deal's dew lies (rule D7). Codes and the daily list depend on it: it must never change."""

from __future__ import annotations

from dataclasses import replace

from game.engine.dice import Dice
from game.engine.grid import LEFT, RIGHT, UP, Cell, Cells, cell_set, column_of, each_cell, row_of
from game.engine.setup import Setup

_FIRST_ROWS = (2, 5, 7, 10, 12, 14)  # two of them lead through the gaps of the cards
_SLANTS = (UP + LEFT, UP + RIGHT)
_LENGTH = 3
_DRY_CELLS = 4  # so many cells straight up from the start have no dew, so that drifting earns nothing there


def with_dew(setup: Setup, seed: str) -> Setup:
    """Return a classic deal with its dew, which follows from the seed and the board alone."""
    dice, free, start = Dice(f"dew:{seed}"), setup.board.open, setup.first_cell
    # Skip a drop that the bubble could not leave without popping.
    room = free & (free >> UP + LEFT | free >> UP | free >> UP + RIGHT)
    room &= ~cell_set(start + UP * rise for rise in range(_DRY_CELLS))
    strings: list[Cells] = []
    end = start
    for row in _FIRST_ROWS:
        cells = _next_string(dice, room, row, end)
        strings.append(cell_set(cells))
        room, end = room & ~strings[-1], cells[-1]
    gold = dice.pick(strings)
    return replace(setup, dew=sum(strings) - gold, gold=gold)


def _next_string(dice: Dice, room: Cells, row: int, end: Cell) -> range:
    """Pick a string that begins as near to the row as it can, and then one column from the last one's end."""
    strings = (range(cell, cell + slant * _LENGTH, slant) for cell in each_cell(room) for slant in _SLANTS)
    misfits = {
        string: (abs(row_of(string[0]) - row), abs(abs(column_of(string[0]) - column_of(end)) - 1))
        for string in strings
        if not cell_set(string) & ~room
    }
    least = min(misfits.values())
    return dice.pick([string for string, misfit in misfits.items() if misfit == least])
