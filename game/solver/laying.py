"""Deciding one token of a sketch: when it can have been laid, and what holds it up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from game.engine.actions import BOUNCE, FAN, OBSTACLE, PLACED, SHAPES, TELEPORT, Action, Verb
from game.engine.board import Board
from game.engine.grid import Cell, Cells, beside, each_cell
from game.engine.placement import placed
from game.solver.budget import Budget
from game.solver.sketch import SOLID, SPRINGY, Draft, Stretch
from game.solver.timetable import UNAIDED

# When not thorough, this many obstacles are tried under each token, the shortest first.
_PIECES_TRIED = 2


@lru_cache(maxsize=4096)
def _pieces_meeting(cells: Cells) -> list[tuple[Action, Cells]]:
    pieces = dict.fromkeys(
        Action(OBSTACLE, cell - way * back, way, length)
        for way, length in SHAPES[OBSTACLE]
        for cell in each_cell(cells)
        for back in range(length)
        if cell >= way * back
    )
    return [(piece, piece.cells) for piece in pieces]


class Layer:
    """Lays tokens into the past of one stretch. `fixed` holds the marks of this move so far."""

    def __init__(
        self,
        start: Board,
        stretch: Stretch,
        budget: Budget,
        most_effort: int,
        thorough: bool,
        new_pieces: int | None = None,
    ) -> None:
        self.start, self.thorough = start, thorough
        self.fixed = stretch.passed
        self._stretch, self._budget, self._new_pieces = stretch, budget, new_pieces
        self._clock = stretch.clock.last_busy
        self.now = self._clock.move
        self._most_jobs = min(self.now, most_effort - stretch.clock.turns_made)
        self._footing = start.frame.walls | start.obstacles

    def verbs_in_stock(self, draft: Draft) -> set[Verb]:
        jobs, clock = draft.jobs, self._clock
        if len(jobs) >= self._most_jobs:
            return set()
        verbs = {
            verb
            for verb in PLACED
            if clock.stock[verb] and clock.schedule((*jobs, (verb, 1, self.now, UNAIDED))) is not None
        }
        return set() if self._new_pieces and OBSTACLE not in verbs else verbs

    def footings(self, board: Board, verbs: set[Verb]) -> tuple[Cells, Cells]:
        """Return the cells worth trying for a token that needs an anchor, and for a teleport."""
        if OBSTACLE not in verbs or self._new_pieces == 0:
            return beside(self._footing | board.obstacles | self._stretch.card.cells), board.obstacles
        empty = board.open & ~board.bounces
        if self._new_pieces:
            return ~beside(self._footing | board.obstacles), empty
        return -1, board.obstacles | empty

    def last_visit(self, cell: Cell) -> int:
        """Return the last move in which the bubble landed on a cell, or 0."""
        return self.now + 1 if self.fixed >> cell & 1 else self._stretch.first_move(1 << cell) - 1

    def card_cells(self, board: Board) -> Cells:
        """Return the cells of the third card, which were free until it was laid."""
        cells = self._stretch.card.cells
        return cells and cells & board.obstacles & ~board.teleports.cells

    def pieces_on(self, board: Board, cells: Cells, barred: Cells) -> Iterator[Action]:
        """Yield the obstacles that would fill one of these cells and none of the barred ones."""
        doorsteps = board.frame.doorsteps
        room = board.open & ~(board.bounces | barred | self.fixed >> SOLID)
        if self.thorough:
            room |= (
                self._stretch.card.cells & board.obstacles & ~barred
                | doorsteps & self.start.open & ~self.start.bounces
            )
        else:
            room &= ~doorsteps
        if cells := cells & ~doorsteps & board.frame.inner:
            for piece, filled in _pieces_meeting(cells):
                if filled & room == filled and filled & cells:
                    yield piece

    def lay(self, draft: Draft, action: Action, last: int) -> Iterator[Draft]:
        """Yield the draft with this token in it, laid by move `last`, on each footing that it can have."""
        room = min(
            self._clock.stock[OBSTACLE] - len(draft.pieces) - (action.verb is OBSTACLE),
            self._most_jobs - len(draft.jobs) - 1,
        )
        if self._new_pieces is None:
            return self._lay(draft, action, min(last, self.now), 0, room, 0)
        return self._lay(draft, action, min(last, self.now), 0, min(room, self._new_pieces), self._new_pieces)

    def _lay(
        self, draft: Draft, action: Action, last: int, barred: Cells, room: int, least: int
    ) -> Iterator[Draft]:
        """Between `least` and `room` new obstacles may hold the token up, on no barred cell."""
        verb, cell, way = action[:3]
        board, card = draft.board, self._stretch.card
        cells = action.cells if verb is OBSTACLE else 1 << cell
        footing = cells if verb is TELEPORT else beside(cells)
        if footing & self._footing:
            if least:
                return
        elif not (room > 0 or footing & (board.obstacles | card.cells)):
            return
        if room < least:
            return

        if verb is FAN:
            marks = cells << SOLID | board.stream_of(cell, way)
        elif verb is BOUNCE:
            marks = cells | cells << SPRINGY
        elif verb is TELEPORT:
            marks = 1 << cell - way
        else:
            if verb is OBSTACLE:
                cells &= ~board.frame.doorsteps
            marks = cells << SOLID
        if marks & self.fixed:
            return
        if verb is not TELEPORT and cells & card.cells:
            last = min(last, card.move)
        first = self._stretch.first_move(marks)
        if first > last:
            return
        self._budget.spend()
        if self._clock.schedule((*draft.jobs, (verb, first, last, UNAIDED))) is None:
            return

        if footing & self._footing:
            yield self._with(draft, action, cells, first, last, UNAIDED)
            return
        options = []
        if not least:
            options = [(draft, first, aid) for aid, piece in enumerate(draft.pieces) if piece & footing]
            if footing & card.cells:
                options.append((draft, max(first, card.move + 1), UNAIDED))
        for below, earliest, aid in options:
            if (
                earliest <= last
                and self._clock.schedule((*below.jobs, (verb, earliest, last, aid))) is not None
            ):
                yield self._with(below, action, cells, earliest, last, aid)
        if room <= 0 or last < 2:
            return
        if verb is not TELEPORT:
            barred |= cells if self.thorough else cells | marks
        tried = 0
        for piece in self.pieces_on(board, footing, barred):
            for below in self._lay(draft, piece, last - 1, barred, room - 1, max(0, least - 1)):
                aid = len(below.pieces) - 1
                if self._clock.schedule((*below.jobs, (verb, first, last, aid))) is not None:
                    yield self._with(below, action, cells, first, last, aid)
                    tried += 1
                    if tried == _PIECES_TRIED and not self.thorough:
                        return

    def _with(self, draft: Draft, action: Action, cells: Cells, first: int, last: int, aid: int) -> Draft:
        board, verb = draft.board, action.verb
        if verb is FAN and cells & board.obstacles:  # it came before the card
            board = board._replace(obstacles=board.obstacles & ~cells)
        return Draft(
            placed(board, action),
            (*draft.laid, action),
            (*draft.jobs, (verb, first, last, aid)),
            (*draft.pieces, cells) if verb is OBSTACLE else draft.pieces,
        )
