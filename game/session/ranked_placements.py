"""The places where a token can go, the likeliest first. Next spot visits them in this order."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Action, State
from game.engine.actions import BOUNCE, FAN, PLACING, TELEPORT
from game.engine.bag import Token
from game.engine.board import NO_ARROWS, mouths_of
from game.engine.grid import Cell, Cells, beside, cell_set, column_of, each_cell, row_of
from game.engine.placement import placements
from game.engine.preview import preview


@lru_cache(maxsize=16)
def ranked_placements(state: State, token: Token) -> dict[Cell, list[Action]]:
    """Return the legal placements by cell. Those that meet the bubble's path soonest come first."""
    if token not in PLACING:
        return {}
    path = [state.bubble, *(hop.end for leg in preview(state).path.legs for hop in leg.branch.hops)]
    on_path = cell_set(path)

    def rank(action: Action) -> tuple[int, ...]:
        met = _acts_on(state, action, on_path) & on_path
        apart = abs(row_of(action.cell) - row_of(state.bubble)) + abs(
            column_of(action.cell) - column_of(state.bubble)
        )
        soonest = min(map(path.index, each_cell(met)), default=len(path))
        return soonest, action.length, row_of(action.cell) < row_of(state.bubble), apart

    found: dict[Cell, list[Action]] = {}
    for action in sorted(placements(state.board, state.bubble, PLACING[token]), key=rank):
        found.setdefault(action.cell, []).append(action)
    return found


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
def shapes_at(state: State, token: Token, cell: Cell) -> list[Action]:
    """Return one legal placement for each shape that can cover this cell, the likeliest first."""
    by_cell = ranked_placements(state, token)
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
