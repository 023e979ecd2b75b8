"""Deciding one token of a sketch: when it can have been laid, and what holds it up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from game.engine.actions import BOUNCE, FAN, OBSTACLE, PLACED, SHAPES, TELEPORT, Action, Verb
from game.engine.board import Board
from game.engine.grid import Cells, beside, each_cell
from game.engine.placement import placed
from game.solver.problem import Problem
from game.solver.sketch import SOLID, SPRINGY, Draft, Stretch
from game.solver.timetable import NO_PREREQUISITE, Task

# When not exhaustive, this many obstacles are tried under each token, the shortest first.
_PIECES_TRIED = 2


@lru_cache(maxsize=2048)
def _pieces_meeting(cells: Cells) -> list[tuple[Action, Cells]]:
    pieces = dict.fromkeys(
        Action(OBSTACLE, cell - way * back, way, length)
        for way, length in SHAPES[OBSTACLE]
        for cell in each_cell(cells)
        for back in range(length)
        if cell >= way * back
    )
    return [(piece, piece.cells) for piece in pieces]


class TokenPlacer:
    """Places tokens on the moves up to one stretch. `fixed` holds the marks of this move up to `cell`.

    Each token rests on exactly `new_pieces` new obstacles; with None, every anchor is tried.
    `ground` anchors tokens as the walls do.
    """

    loose = False

    def __init__(self, problem: Problem, stretch: Stretch, new_pieces: int | None, ground: Cells = 0) -> None:
        self.start = problem.state.board
        self.thorough = new_pieces is None
        self.fixed, self.cell = stretch.passed, stretch.start
        self._problem, self._stretch, self._new_pieces = problem, stretch, new_pieces
        self._node = stretch.schedule_node.last_busy
        self._now = self._node.move
        self._most_tasks = min(self._now, problem.most_effort - stretch.schedule_node.turns_made)
        self._ground = self.start.frame.walls | self.start.obstacles | ground

    def _fits(self, draft: Draft, task: Task) -> bool:
        return self._problem.timetable.schedule(self._node, (*draft.tasks, task)) is not None

    def verbs_in_stock(self, draft: Draft) -> set[Verb]:
        """Return the kinds of token of which one more can have been played."""
        if len(draft.tasks) >= self._most_tasks - (self._new_pieces or 0):
            return set()
        if self._new_pieces and self._node.stock[OBSTACLE] <= len(draft.pieces):
            return set()
        return {verb for verb in PLACED if self._has_one_more(draft, verb)}

    def _has_one_more(self, draft: Draft, verb: Verb) -> bool:
        return self._node.stock[verb] > 0 and self._fits(draft, (verb, 1, self._now, NO_PREREQUISITE))

    def footings(self, board: Board, verbs: set[Verb]) -> tuple[Cells, Cells]:
        """Return the cells worth trying for a token that needs an anchor, and for a teleport."""
        anchored = beside(self._ground | board.obstacles | self._stretch.card.cells)
        empty = board.open & ~board.bounces if OBSTACLE in verbs else 0
        if self.thorough:
            return anchored | empty, board.obstacles | empty
        return (empty & ~anchored, empty) if self._new_pieces else (anchored, board.obstacles)

    def under_card(self, board: Board) -> Cells:
        """Return the third card's cells, which were free until it was laid."""
        return self._stretch.card.cells & board.obstacles if self.thorough else 0

    def pieces_on(self, board: Board, cells: Cells, barred: Cells = 0) -> Iterator[Action]:
        """Yield the obstacles that would fill one of these cells and none of the barred ones."""
        doorsteps = board.frame.doorsteps
        room = (board.open & ~(board.bounces | self.fixed >> SOLID) | self.under_card(board)) & ~barred
        # A piece leaves a doorstep free (B5), so the route and later tokens may use it all the same.
        room = room | doorsteps & self.start.open if self.thorough else room & ~doorsteps
        cells &= board.frame.inner & ~doorsteps
        for piece, covered in _pieces_meeting(cells):
            if covered & room == covered:
                yield piece

    def lay(self, draft: Draft, action: Action) -> Iterator[Draft]:
        """Yield the draft with this token in it, with each anchor that it can have."""
        room = self._room(draft, action)
        if self._new_pieces is not None:
            room = min(room, self._new_pieces)
        return self._lay(draft, action, self._now, 0, self._new_pieces or 0, room)

    def hold(self, draft: Draft, action: Action, first: int | None, barred: Cells) -> Iterator[Draft]:
        """As `lay`, with the fewest new obstacles first and none on a barred cell. It may be told `first`."""
        for pieces in range(self._room(draft, action) + 1):
            yield from self._lay(draft, action, self._now, barred, pieces, pieces, first)

    def vacated(self, cells: Cells) -> int:
        """Return the first move in which something solid can have been laid on these cells."""
        return self._stretch.first_move(cells << SOLID)

    def _room(self, draft: Draft, action: Action) -> int:
        """Return how many new obstacles this token can rest on."""
        pieces = self._node.stock[OBSTACLE] - len(draft.pieces) - (action.verb is OBSTACLE)
        return min(pieces, self._most_tasks - len(draft.tasks) - 1)

    def _lay(
        self,
        draft: Draft,
        action: Action,
        last: int,
        barred: Cells,
        fewest: int,
        most: int,
        first: int | None = None,
    ) -> Iterator[Draft]:
        """Lay it by move `last`, held up by `fewest` to `most` new obstacles on no barred cell."""
        verb, board, card = action.verb, draft.board, self._stretch.card
        cells = action.cells if verb is OBSTACLE else 1 << action.cell
        footing = cells if verb is TELEPORT else beside(cells)
        grounded = footing & self._ground
        if most < fewest or (fewest if grounded else not (most or footing & (board.obstacles | card.cells))):
            return
        if verb is OBSTACLE:
            cells &= ~board.frame.doorsteps
        marks = marks_of(board, action, cells)
        if first is None:
            if marks & self.fixed:
                return
            first = self._stretch.first_move(marks)
        if verb is not TELEPORT and cells & card.cells:
            last = min(last, card.move)
        if first > last:
            return
        self._problem.budget.spend()
        if not self._fits(draft, task := (verb, first, last, NO_PREREQUISITE)):
            return
        if grounded:
            yield _with(draft, action, cells, task)
            return

        if not fewest:
            tasks = [(verb, first, last, aid) for aid, piece in enumerate(draft.pieces) if piece & footing]
            if footing & card.cells and card.move < last:
                tasks.append((verb, max(first, card.move + 1), last, NO_PREREQUISITE))
            yield from (_with(draft, action, cells, task) for task in tasks if self._fits(draft, task))
        if not most or last == 1:
            return
        if verb is not TELEPORT:
            barred |= cells if self.thorough else cells | marks
        tried = 0
        for piece in self.pieces_on(board, footing, barred):
            for below in self._lay(draft, piece, last - 1, barred, max(0, fewest - 1), most - 1):
                if self._fits(below, task := (verb, first, last, len(below.pieces) - 1)):
                    yield _with(below, action, cells, task)
                    tried += 1
                    if tried == _PIECES_TRIED and not self.thorough:
                        return


def marks_of(board: Board, action: Action, cells: Cells) -> int:
    """Return the marks of every flight that this token would have touched."""
    verb, cell, way = action[:3]
    if verb is FAN:
        return cells << SOLID | board.stream_of(cell, way)
    if verb is BOUNCE:
        return cells | cells << SPRINGY
    return 1 << cell - way if verb is TELEPORT else cells << SOLID


def _with(draft: Draft, action: Action, cells: Cells, task: Task) -> Draft:
    board, verb = draft.board, action.verb
    if verb is FAN and cells & board.obstacles:  # it was there before the card
        board = board._replace(obstacles=board.obstacles & ~cells)
    pieces = (*draft.pieces, cells) if verb is OBSTACLE else draft.pieces
    return Draft(placed(board, action), (*draft.laid, action), (*draft.tasks, task), pieces)
