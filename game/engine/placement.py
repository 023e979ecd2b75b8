"""Where tokens may go (rules P1 to P4).

Each rule is the set of cells that pass it. Listing takes the cells in every set, and a refusal names the
first set that a cell is missing from, so the two cannot disagree.
"""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.actions import BOUNCE, FAN, OBSTACLE, SHAPES, TELEPORT, Action, Reason, Verb
from game.engine.board import Board
from game.engine.grid import (
    ALL_CELLS,
    LEFT,
    RIGHT,
    Cell,
    Cells,
    Direction,
    each_cell,
    row_of,
    shifted,
    whole_row,
)

# Prebuilt actions, since building hundreds of actions would cost more than finding them.
_ACTIONS = {
    (verb, way, length): [Action(verb, cell, way, length) for cell in ALL_CELLS]
    for verb, shapes in SHAPES.items()
    for way, length in shapes
}


def _rules(
    board: Board, bubble: Cell, verb: Verb, way: Direction, length: int
) -> Iterator[tuple[Reason, Cells]]:
    inner = board.frame.inner
    if verb is TELEPORT:
        yield Reason.OUTSIDE, inner
        yield Reason.NOT_AN_OBSTACLE, board.obstacles
        yield Reason.HAS_A_TELEPORT, ~board.teleports.cells
        yield Reason.FAN_ON_MOUTH, ~shifted(board.fans.cells, way)
        yield Reason.MOUTH_SHARED, ~shifted(board.mouths.cells, way)
        yield Reason.FACES_A_TELEPORT, ~facing(board, way)
        return
    free, anchored = board.free(bubble), board.anchored
    for _ in range(1, length):
        inner &= inner >> way
        free &= free >> way
        anchored |= anchored >> way
    yield Reason.OUTSIDE, inner
    yield Reason.NOT_FREE, free
    yield Reason.NOT_ANCHORED, anchored
    if verb is FAN:
        yield Reason.ON_A_MOUTH, ~board.mouths.cells
        # An open front is no anchor, so this also leaves the anchor to the other three sides.
        yield Reason.FRONT_BLOCKED, shifted(board.open, -way)


def facing(board: Board, way: Direction) -> Cells:
    """Return the cells from which a teleport pointing this way would face another."""
    cells = 0
    if way is RIGHT:
        for other in each_cell(board.teleports.left):
            cells |= whole_row(row_of(other)) & (1 << other) - 1
    elif way is LEFT:
        for other in each_cell(board.teleports.right):
            cells |= whole_row(row_of(other)) & -(2 << other)
    return cells


def places(board: Board, bubble: Cell, verb: Verb, way: Direction, length: int = 1) -> Cells:
    """Return the cells where a token can be laid in this shape."""
    cells = -1
    for _, passing in _rules(board, bubble, verb, way, length):
        cells &= passing
    return cells


def teleport_sites(board: Board, way: Direction) -> Cells:
    """Return the cells that would take a teleport if they held an obstacle."""
    cells = -1
    for reason, passing in _rules(board, 0, TELEPORT, way, 1):
        if reason is not Reason.NOT_AN_OBSTACLE:
            cells &= passing
    return cells


def placements(board: Board, bubble: Cell, verb: Verb) -> list[Action]:
    found: list[Action] = []
    for way, length in SHAPES[verb]:
        actions = _ACTIONS[verb, way, length]
        found += [actions[cell] for cell in each_cell(places(board, bubble, verb, way, length))]
    return found


def has_a_place(board: Board, bubble: Cell, verb: Verb) -> bool:
    return any(places(board, bubble, verb, way, length) for way, length in SHAPES[verb])


def placement_refusal(board: Board, bubble: Cell, action: Action) -> Reason | None:
    """Return why a placement is illegal, or None if it is legal."""
    verb, cell, way, length = action[:4]
    if (verb, way, length) not in _ACTIONS:
        return Reason.NO_SUCH_SHAPE
    if cell not in ALL_CELLS:
        return Reason.OUTSIDE
    for reason, passing in _rules(board, bubble, verb, way, length):
        if not passing >> cell & 1:
            return reason
    return None


def placed(board: Board, action: Action) -> Board:
    """Return the board with a token laid on it. Nothing is checked."""
    verb = action.verb
    if verb is FAN:
        return board.with_fan(action.cell, action.way)
    if verb is BOUNCE:
        return board.with_bounce(action.cell)
    if verb is OBSTACLE:
        return board.with_obstacles(action.cells)
    if verb is TELEPORT:
        return board.with_teleport(action.cell, action.way)
    return board.with_spikes(action.cell)
