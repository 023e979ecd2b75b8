"""Where a classic deal's dew lies (rule D7). Codes and the daily list count on it: it must never change."""

from __future__ import annotations

from dataclasses import replace

from game.engine.dice import Dice
from game.engine.grid import LEFT, RIGHT, UP, Cells, cell_at, cell_set
from game.engine.setup import Setup

_FIRST_ROWS = (2, 4, 7, 9, 12, 14)
_STEPS = (UP + LEFT, UP + RIGHT, UP + LEFT, UP + RIGHT, UP)
_LENGTH = 3


def with_dew(setup: Setup, seed: str) -> Setup:
    """Return a classic deal with its dew, which follows from the seed and the board alone."""
    dice, board = Dice(f"dew:{seed}"), setup.board
    room = board.open
    strings: list[Cells] = []
    for row in _FIRST_ROWS:
        fitting = [
            string
            for column in range(1, board.frame.columns - 1)
            for step in _STEPS
            if not (string := cell_set(cell_at(column, row) + step * n for n in range(_LENGTH))) & ~room
        ]
        if fitting:
            strings.append(dice.pick(fitting))
            room &= ~strings[-1]
    gold = dice.pick(strings)
    return replace(setup, dew=sum(strings) - gold, gold=gold)
