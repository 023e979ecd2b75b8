"""The obstacle cards (rules S2, S3 and T6). A card is a row of `#` and `.` as wide as the inner board."""

from typing import NamedTuple

from game.engine.actions import Reason
from game.engine.board import Board
from game.engine.grid import Cell, Cells, cell_at, cell_set, row_of

# Seeded deals and share codes depend on this order.
DECK = (
    *("#####.", ".#####", "####..", "..####", "###...", "...###", "###..#", "#..###", "##..##"),
    *("###.##", "##.###", "####.#", "#.####", ".####.", "..##..", ".###..", "..###.", "#.##.#"),
)
FIRST_ROWS = (5, 10)
SPACING = 3


def widened(face: str, columns: int) -> str:
    """Fit a card of the deck to a board by growing its leftmost gap."""
    return face.replace(".", "." * (1 + columns - 2 - len(face)), 1)


def card_cells(face: str, row: int) -> Cells:
    return cell_set(cell_at(column, row) for column, mark in enumerate(face, start=1) if mark == "#")


class Card(NamedTuple):
    """The third card, and the rows that it keeps away from."""

    face: str
    avoids: tuple[int, ...] = ()

    def card_refusal(self, board: Board, bubble: Cell, row: int) -> Reason | None:
        if not row_of(bubble) < row < board.frame.rows - 1:
            return Reason.CARD_NOT_ABOVE
        if any(abs(row - other) < SPACING for other in self.avoids):
            return Reason.CARD_TOO_CLOSE
        return None

    def rows(self, board: Board, bubble: Cell) -> list[int]:
        return [row for row in range(board.frame.rows) if self.card_refusal(board, bubble, row) is None]

    def covers(self, board: Board, bubble: Cell, row: int) -> Cells:
        return card_cells(self.face, row) & board.free(bubble)
