"""Cells that the bubble cannot leave alive. Proofs rely on this, so it allows no false positives."""

from __future__ import annotations

from collections.abc import Collection

from game.engine.actions import BOUNCE, TELEPORT, Verb
from game.engine.board import Board
from game.engine.grid import Cell, Cells, Direction, row_of, sides_of


def is_dead_end(board: Board, cell: Cell, air: Direction, verbs: Collection[Verb], card: Cells) -> bool:
    """Say whether a hop from this cell pops the bubble, however many tokens of these kinds were laid first.

    No bounce bubble may be added on the cell itself. A bubble under a card is the usual case: there every
    fan would be tried in vain, with every anchor.
    """
    bit = 1 << cell
    if TELEPORT in verbs or not bit & board.open:
        return False
    safe = board.open | 1 << board.frame.exit | board.teleports.cells
    # Wind comes from an open cell or a fan, which may yet turn out to lie under the third card.
    windward = board.open | board.fans.cells | card
    if (safe | windward) >> cell + air & 1 or bit & board.mouths.cells:
        return False
    springy = bit & board.bounces
    partners = board.bounces | (board.open if BOUNCE in verbs else 0)
    for side in sides_of(air):
        if safe >> cell + air + side & 1 and (springy or windward >> cell - side & 1):
            return False
        if springy and (bit & board.frame.flat_rows or partners >> cell + side & 1):
            return False
    return True


def is_cornered(board: Board, cell: Cell, air: Direction, more_bounces: int) -> bool:
    """Say whether the air holds the bubble against a wall, so that its next hop leads to a pop.

    Only a new teleport frees it, or a new bounce bubble in the lowest or highest row. No head wind comes out
    of a wall. A chain of bounce bubbles leads along it, but the last one pops it, unless the exit is there.
    """
    frame, bit = board.frame, 1 << cell
    if not (bit & board.open and frame.walls >> cell + air & 1):
        return False
    if bit & (board.mouths.cells | frame.flat_rows & board.bounces):
        return False
    return abs(row_of(frame.exit) - row_of(cell)) > board.bounces.bit_count() + more_bounces
