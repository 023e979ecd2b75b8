"""A finished game's board as the bubble met it."""

from __future__ import annotations

from game.engine.actions import FAN, TELEPORT
from game.engine.board import Board
from game.engine.events import CardLaid, Hop, Placed
from game.engine.scoring import cause_of
from game.storage.history import History


def board_as_travelled(history: History) -> Board:
    """Leave out what was laid across the bubble's path after it had gone by, unless it then met that too."""
    passed = late = met = 0
    for step in history.steps:
        board = step.after.board
        for event in step.events:
            match event:
                case Placed(action=action) if action.verb is not TELEPORT:
                    blown = board.stream_of(action.cell, action.way) if action.verb is FAN else 0
                    late |= action.cells if blown & passed else action.cells & passed
                case CardLaid(cells=cells):
                    late |= cells & passed
                case Hop(start=start, end=end, leapt=leapt):
                    passed |= 1 << start | (0 if leapt is None else 1 << leapt)
                    met |= 1 << end & ~board.free(0)
                    if (cause := cause_of(event, board, step.after.air)) is not None:
                        met |= 1 << cause
    return history.state.board.within(~(late & ~met))
