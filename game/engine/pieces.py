"""The tokens that lie on a board, one row each. `playfield/tokens.py` has their words and looks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.bag import Token
from game.engine.board import Board
from game.engine.events import Hazard
from game.engine.grid import DOWN, LEFT, RIGHT, UP, Arrows, Cells, Direction

FAN_MARKS = {UP: "^", RIGHT: ">", DOWN: "v", LEFT: "<"}
TELEPORT_MARKS = {UP: "U", RIGHT: "R", LEFT: "L"}


class Piece(NamedTuple):
    mark: str | dict[Direction, str]  # in a board's text; one for each way, clockwise, if it points
    field: Callable[[Board], Cells | Arrows]  # where a board keeps it
    hazard: Hazard | None  # the cause of the pop when the bubble hits it
    example: str  # of an action's arguments, for error messages

    @property
    def marks(self) -> list[tuple[Direction | None, str]]:
        return [(None, self.mark)] if isinstance(self.mark, str) else list(self.mark.items())

    def cells(self, board: Board, way: Direction | None = None) -> Cells:
        """Return the cells that hold this piece, or only those where it points one way."""
        found = self.field(board)
        if isinstance(found, int):
            return found
        return found.cells if way is None else found.pointing(way)


# Bottom layer first: a teleport lies on an obstacle.
PIECES = {
    Token.OBSTACLE: Piece("#", lambda board: board.obstacles, Hazard.OBSTACLE, "B3-D3"),
    Token.TELEPORT: Piece(TELEPORT_MARKS, lambda board: board.teleports, Hazard.TELEPORT_FLANK, "D5 up"),
    Token.FAN: Piece(FAN_MARKS, lambda board: board.fans, Hazard.FAN, "B4 right"),
    Token.BOUNCE: Piece("o", lambda board: board.bounces, None, "G9"),
    Token.SPIKES: Piece("*", lambda board: board.spikes, Hazard.SPIKES, "B7"),
}


def piece_marks() -> Iterator[tuple[Token, Direction | None, str]]:
    """Yield every piece in each way that it can point, with its mark."""
    return ((token, way, mark) for token, piece in PIECES.items() for way, mark in piece.marks)
