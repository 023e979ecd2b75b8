"""Closing a drawing's short cuts with as few solid cells as it takes, while one chosen win still works."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from game.engine.board import Board
from game.engine.grid import Cell, Cells, cell_at, column_of, each_cell, row_of
from game.engine.setup import Setup
from game.solver.budget import Budget, BudgetExhausted
from game.solver.exploring import every_win
from game.solver.level_analysis import won_line
from game.solver.sketch import EVERY_CELL, SOLID, lanes_to
from game.solver.solving import Win
from game.solver.winning_lines import Line
from tools.levels.tricks import Trick, tricks_in

Block = tuple[Callable[[Board, Cell], Board], Cells]
_HOPELESS = 12
_RIVALS_AT_ONCE = 40
_NODES_FOR_MORE_RIVALS = 2_500


def obstacle(board: Board, cell: Cell) -> Board:
    return board.with_obstacles(1 << cell)


@dataclass(frozen=True)
class Brief:
    """What every win of the finished level must be like, and what may be added to make it so."""

    tricks: frozenset[Trick] = frozenset()
    solids: Sequence[Callable[[Board, Cell], Board]] = (obstacle, Board.with_spikes)  # the likelier first
    mirrored: bool = False  # add cells in pairs, where the chosen win allows it
    gentle: bool = False  # whether the preview should show the way
    keep_clear: Cells = 0
    most_blocks: int = 6
    nodes: int = 60_000  # for each proof


def footprint(win: Win) -> Cells:
    """Return the cells that a win needs left open: its route, its tokens and their streams."""
    marks = 0
    for leg in win.sketch.legs():
        marks |= leg.marks()
    cells = marks >> SOLID & EVERY_CELL | lanes_to(win.sketch, marks & EVERY_CELL)
    for action in win.sketch.draft.laid:
        cells |= action.cells
    return cells


def blocks_needed(room: Cells, rivals: Collection[Cells]) -> int:
    """Guess how many cells of the room stop rivals with these footprints. Any that none stops count dear."""
    left, count = [rival & room for rival in rivals], 0
    if unstoppable := left.count(0):
        return _HOPELESS + unstoppable
    while left:
        cell = Counter(cell for rival in left for cell in each_cell(rival)).most_common(1)[0][0]
        left, count = [rival for rival in left if not rival >> cell & 1], count + 1
    return count


def room_in(setup: Setup, brief: Brief) -> Cells:
    return setup.board.free(setup.first_cell) & ~(setup.board.frame.doorsteps | brief.keep_clear)


def tighten(setup: Setup, chosen: Line, brief: Brief) -> Setup | None:
    """Return the drawing with additions after which every win needs every token and shows the tricks.

    None means that no such additions were found, or that their proof was too long.
    """
    blocks: list[Block] = []
    options = list(_blocks(setup, chosen, brief))
    with suppress(BudgetExhausted):
        while rivals := _rivals(_built(setup, blocks), brief, _RIVALS_AT_ONCE):
            if len(blocks) > brief.most_blocks:  # one over, as some may turn out to be needless
                return None
            block = _best_block(_built(setup, blocks), chosen, rivals, options)
            if block is None:
                return None
            blocks.append(block)
        for block in blocks[:-1]:
            fewer = [other for other in blocks if other is not block]
            if won_line(_built(setup, fewer), chosen) and not _rivals(_built(setup, fewer), brief, 1):
                blocks = fewer
        return _built(setup, blocks) if len(blocks) <= brief.most_blocks else None
    return None


def _built(setup: Setup, blocks: Sequence[Block]) -> Setup:
    board = setup.board
    for solid, cells in blocks:
        for cell in each_cell(cells & board.open):
            board = solid(board, cell)
    return replace(setup, board=board)


def _blocks(setup: Setup, chosen: Line, brief: Brief) -> Iterator[Block]:
    """Yield the additions that leave the chosen line a win."""
    frame = setup.board.frame
    free = room_in(setup, brief)
    for solid in brief.solids:
        for cell in each_cell(free):
            twin = cell_at(frame.columns - 1 - column_of(cell), row_of(cell))
            for cells in ((1 << cell | 1 << twin) & free, 1 << cell)[not brief.mirrored :]:
                if won_line(_built(setup, [(solid, cells)]), chosen):
                    yield solid, cells
                    break


def _rivals(setup: Setup, brief: Brief, most: int) -> list[Win]:
    """Return some wins that miss the point, those with a token to spare first. Finding none is a proof."""
    start, tokens, budget = setup.start(), len(setup.bag), Budget(brief.nodes)
    searches = [every_win(start, budget, effort) for effort in range(tokens)]
    if brief.tricks:
        wins = every_win(start, budget)
        searches.append(win for win in wins if not brief.tricks <= tricks_in(start, win.actions))
    for search in searches:
        if first := next(search, None):
            found = [first]
            with suppress(BudgetExhausted), budget.share(_NODES_FOR_MORE_RIVALS):
                for win in islice(search, most - 1):
                    found.append(win)  # one by one, since the share may run out
            return found
    return []


def _best_block(setup: Setup, chosen: Line, rivals: list[Win], options: list[Block]) -> Block | None:
    footprints = [footprint(rival) for rival in rivals]

    def stopped(block: Block) -> int:
        return sum(bool(block[1] & setup.board.open & cells) for cells in footprints)

    useful = sorted(filter(stopped, options), key=stopped, reverse=True)
    return next((block for block in useful if won_line(_built(setup, [block]), chosen)), None)
