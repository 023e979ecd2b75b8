"""The bubble's move: a chain of hops (rules M1 to M12)."""

from __future__ import annotations

from enum import IntEnum

from game.engine.board import Board
from game.engine.events import Event, Hazard, Hop, LoopClosed, Popped, Push, Won
from game.engine.grid import RIGHT, STRIDE, UP, Cell, Cells, Direction
from game.engine.pieces import PIECES


class Landing(IntEnum):
    RESTS = 0
    ASKS = 1  # waits for a choice of side
    WINS = 2
    POPS = 3


RESTS, ASKS, WINS, POPS = Landing
_TELEPORT, _CROSS, _CROSS_AND_HEAD, _HEAD, _TAIL, _BOUNCE, _FLAT_BOUNCE, _MOUTH, _AIR = Push


def fly(
    board: Board,
    air: Direction,
    cell: Cell,
    left_from: Cells = 0,
    side: int = 0,
    log: list[Event] | None = None,
    trail: list[Cell] | None = None,
) -> tuple[Landing, Cell, Cells]:
    """Move the bubble, and return how it lands, where, and the cells that it hopped from.

    To carry on a move that asks for a side, pass those cells back with the chosen side.
    `trail` collects the cell that each hop lands on, at a fraction of the cost of `log`.
    """
    open_cells, deflecting = board.open, board.deflecting
    # `higher` is the cross wind that blows towards higher cell numbers, by `across` a step.
    if air is UP:
        tail, higher, head, lower = board.winds
        across = 1
    else:
        higher, tail, lower, head = board.winds
        across = STRIDE
        if air is not RIGHT:
            tail, head = head, tail
    push = _TAIL if side or left_from else None  # a tail wind on a cell that asked has already been applied
    while True:
        # A hop is `ahead` plus `aside`; they stay apart because a teleport admits either of them.
        bit = 1 << cell
        ahead: int = air
        aside = 0
        if not bit & deflecting:
            if left_from:
                return RESTS, cell, left_from
            push = _AIR
        elif not bit & open_cells:
            push, ahead = _TELEPORT, board.teleports.way_at(cell) or 0
        elif bit & (higher | lower):
            push, aside = _CROSS, across if bit & higher else -across
            if bit & head:
                push, ahead = _CROSS_AND_HEAD, 0
        elif bit & head:
            if not side:
                return ASKS, cell, left_from
            push, ahead, aside = _HEAD, 0, side
        elif bit & tail and push is not _TAIL:
            push = _TAIL
        elif bit & board.bounces:
            if not side:
                return ASKS, cell, left_from
            push, aside = _BOUNCE, side
            if bit & board.frame.flat_rows or board.bounces >> cell + side & 1:
                push, ahead = _FLAT_BOUNCE, 0
        elif into := board.mouths.way_at(cell):
            push, ahead = _MOUTH, into
        else:  # in a tail wind that has just been applied
            return RESTS, cell, left_from

        left_from |= bit
        side = 0 if ahead else aside  # M8: only a purely sideways hop keeps its side
        start, cell = cell, cell + ahead + aside
        if push is _TAIL and open_cells >> cell & 1:
            cell += air
        if trail is not None:
            trail.append(cell)
        if log is not None:
            corners = 1 << start + ahead | 1 << start + aside
            slipped = bool(ahead and aside and corners & ~open_cells)
            log.append(Hop(push, start, cell, slipped))

        if open_cells >> cell & 1:
            if left_from >> cell & 1:
                if log is not None:
                    log.append(LoopClosed(cell))
                return RESTS, cell, left_from
        elif cell == board.frame.exit:
            if log is not None:
                log.append(Won(cell))
            return WINS, cell, left_from
        elif not (deflecting >> cell & 1 and board.teleports.way_at(cell) in (ahead, aside)):
            if log is not None:
                log.append(Popped(cell, hazard_at(board, cell)))
            return POPS, cell, left_from


def hazard_at(board: Board, cell: Cell) -> Hazard:
    """Return what pops a bubble that enters this cell."""
    for piece in reversed(PIECES.values()):
        if piece.hazard and piece.cells(board) >> cell & 1:
            return piece.hazard
    return Hazard.ENTRANCE if cell == board.frame.entrance else Hazard.WALL
