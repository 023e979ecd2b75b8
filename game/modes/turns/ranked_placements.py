"""The places where a token can go, in the order that Next spot visits them."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from game.engine import Action, State
from game.engine.actions import BOUNCE, FAN, PLACING, TELEPORT
from game.engine.bag import Token
from game.engine.board import NO_ARROWS, mouths_of
from game.engine.grid import Cell, Cells, beside, cell_set, column_of, each_cell, row_of, sides_of
from game.engine.placement import placements
from game.engine.preview import preview


@lru_cache(maxsize=16)
def ranked_placements(state: State, token: Token, smart: bool = False) -> dict[Cell, list[Action]]:
    """Return the legal placements by cell.

    The plain order knows nothing of the bubble's path: it reads up the board from the bubble's row. The
    `smart` one begins with what meets the path soonest.
    """
    if token not in PLACING:
        return {}
    found: dict[Cell, list[Action]] = {}
    rank = _by_path(state) if smart else partial(_by_place, state)
    for action in sorted(placements(state.board, state.bubble, PLACING[token]), key=rank):
        found.setdefault(action.cell, []).append(action)
    return found


def _by_place(state: State, action: Action) -> tuple[int, ...]:
    """On its cell a fan first blows across the air, where it has the most room, and a teleport along it."""
    behind = row_of(action.cell) < row_of(state.bubble)
    if action.verb is FAN:
        room = state.board.stream_of(action.cell, action.way).bit_count()
        return behind, action.cell, action.way not in sides_of(state.air), -room
    return behind, action.cell, action.length, action.way is not state.air


def _by_path(state: State) -> Callable[[Action], tuple[int, ...]]:
    path = [state.bubble, *(hop.end for leg in preview(state).path.legs for hop in leg.branch.hops)]
    on_path = cell_set(path)

    def rank(action: Action) -> tuple[int, ...]:
        met = _acts_on(state, action, on_path) & on_path
        soonest = min(map(path.index, each_cell(met)), default=len(path))
        behind = row_of(action.cell) < row_of(state.bubble)
        return soonest, action.length, behind, steps_between(action.cell, state.bubble)

    return rank


def steps_between(first: Cell, second: Cell) -> int:
    return abs(row_of(first) - row_of(second)) + abs(column_of(first) - column_of(second))


def _acts_on(state: State, action: Action, on_path: Cells) -> Cells:
    """Return the cells in which a placement could be of use to the bubble."""
    if action.verb is BOUNCE:
        return action.cells
    if action.verb is TELEPORT:
        return mouths_of(NO_ARROWS.plus(action.cell, action.way)).cells
    if action.cells & on_path:
        return 0  # in the way, and solid
    return state.board.stream_of(action.cell, action.way) if action.verb is FAN else beside(action.cells)


@lru_cache(maxsize=64)
def shapes_at(state: State, token: Token, cell: Cell, smart: bool = False) -> list[Action]:
    """Return one legal placement for each shape that can cover this cell, the likeliest first."""
    by_cell = ranked_placements(state, token, smart)
    shapes = {(action.way, action.length): action for action in by_cell.get(cell, ())}
    if token is Token.OBSTACLE:
        # A long piece that does not fit from here slides back until it does.
        for start in sorted(by_cell, reverse=True):
            for action in by_cell[start]:
                if action.cells >> cell & 1:
                    shapes.setdefault((action.way, action.length), action)
    return list(shapes.values())


@lru_cache(maxsize=16)
def legal_cells(state: State, token: Token) -> Cells:
    cells = 0
    for actions in ranked_placements(state, token).values():
        for action in actions:
            cells |= action.cells
    return cells
