"""Deciding a token without deciding what holds it up or screens it.

Most of an exhaustive search goes into those choices and into the row of the third card. A loose sketch
leaves them open. An obstacle anchors any cell, and the card any cell that it might. A cell is filled, with
nothing in particular, only to screen a fan or carry a teleport. Every real line still has a loose sketch, so
if none of them wins, no line does.
"""

from __future__ import annotations

from collections.abc import Iterator

from game.engine import wind
from game.engine.actions import BOUNCE, FAN, OBSTACLE, SPIKES, TELEPORT, Action, Verb
from game.engine.board import Board
from game.engine.grid import Arrows, Cell, Cells, beside, each_cell
from game.engine.placement import placed
from game.solver.sketch import SOLID, Draft
from game.solver.timetable import NO_PREREQUISITE, Task
from game.solver.token_placer import TokenPlacer, marks_of

_SOME_PIECE = Action(OBSTACLE)
_FIRST_PIECE = 0  # as a prerequisite: whichever obstacle is played first
_PIECE_SPAN = 2  # from one end of the longest obstacle to the other


class LoosePlacer(TokenPlacer):
    """In its drafts, `pieces` holds the cells that each of the needed obstacles could reach."""

    loose = True

    def verbs_in_stock(self, draft: Draft) -> set[Verb]:
        """An obstacle stands for any screen here."""
        return {OBSTACLE, *(verb for verb in (FAN, BOUNCE, TELEPORT) if self._has_one_more(draft, verb))}

    def footings(self, board: Board, verbs: set[Verb]) -> tuple[Cells, Cells]:
        card, empty = self._stretch.card.cells, board.open & ~board.bounces
        anywhere = empty if self._node.stock[OBSTACLE] else 0
        return beside(self._ground | card) | anywhere, board.obstacles | card & empty | anywhere

    def under_card(self, board: Board) -> Cells:
        """Like the card's cells, a filled one may yet turn out to hold a fan."""
        return board.obstacles & ~(self._ground | board.teleports.cells)

    def pieces_on(self, board: Board, cells: Cells, barred: Cells = 0) -> Iterator[Action]:
        return (Action(OBSTACLE, cell) for cell in each_cell(cells))

    def lay(self, draft: Draft, action: Action) -> Iterator[Draft]:
        """A fan is decided only once it really blows on the bubble, so it may bring a screen further on."""
        verb, cell, way = action[:3]
        if verb is OBSTACLE:
            yield from self._screened(draft, cell)
            return
        yield from self._supported(draft, action)
        if verb is FAN:
            board = draft.board
            stream, first_move = board.stream_of(cell, way), self._stretch.first_move
            for screen in each_cell(stream & board.stream_of(self.cell, way) & ~board.bounces):
                hidden = stream & board.stream_of(screen, way)
                shown = stream & ~hidden | 1 << SOLID + cell
                # A screen that lets the fan come no sooner can wait until the bubble is behind it.
                if hidden & self.fixed or first_move(hidden) > first_move(shown):
                    for screened in self._screened(draft, screen):
                        yield from self._supported(screened, action)

    def _screened(self, draft: Draft, cell: Cell) -> Iterator[Draft]:
        """Fill a cell, if anything solid can be there. It costs no token: one obstacle may fill several."""
        bit, before = 1 << cell, self._stretch.before
        if bit & self.fixed >> SOLID:
            return
        board = _filled(draft.board, bit)
        for verb, site, way, *_ in draft.laid[len(before.draft.laid) if before else 0 :]:
            if verb is FAN and not board.stream_of(site, way) & (self.fixed | 1 << self.cell):
                return  # it has not blown on the bubble after all
        self._problem.budget.spend()
        vacated = self.vacated(bit)
        if (
            self._may_be_card(bit, vacated)
            or self._can_be_played((OBSTACLE, vacated, self._now, NO_PREREQUISITE))
            or any(self._fits(draft, (verb, vacated, self._now, NO_PREREQUISITE)) for verb in (SPIKES, FAN))
        ):
            yield Draft(board, draft.laid, draft.tasks, draft.pieces)

    def _supported(self, draft: Draft, action: Action) -> Iterator[Draft]:
        """Lay a token, and count one more obstacle if it needs one that no earlier token can share."""
        verb, board, bit, now = action.verb, draft.board, 1 << action.cell, self._now
        footing, base = (bit, bit & board.open) if verb is TELEPORT else (beside(bit), 0)
        marks = marks_of(board, action, bit)
        if (marks | base << SOLID) & self.fixed or (verb is TELEPORT and bit & board.frame.doorsteps):
            return
        first, vacated = self._stretch.first_move(marks), self.vacated(base) if base else 1
        if first > now:
            return
        self._problem.budget.spend()
        laid, tasks, pieces, prerequisite = draft.laid, draft.tasks, draft.pieces, NO_PREREQUISITE
        on_card = self._may_be_card(footing, vacated) and self._stretch.card.move < now
        if not (footing & self._ground or on_card):
            first, prerequisite = max(first, vacated + 1), _FIRST_PIECE
            if not self._can_be_played((OBSTACLE, vacated, now, NO_PREREQUISITE), (verb, first, now, 0)):
                return
            footing &= self.start.open
            if not any(footing & reach for reach in pieces):
                laid, tasks = (*laid, _SOME_PIECE), (*tasks, (OBSTACLE, 1, now - 1, NO_PREREQUISITE))
                pieces += (
                    footing | wind.streams(Arrows(*[footing] * 4), self.start.open, _PIECE_SPAN).cells,
                )
        tasks += ((verb, first, now, prerequisite),)
        if self._can_be_played(*tasks):
            if base:
                board = _filled(board, base)
            elif verb is FAN and bit & board.obstacles:
                board = board._replace(obstacles=board.obstacles & ~bit)
            yield Draft(placed(board, action), (*laid, action), tasks, pieces)

    def _may_be_card(self, cells: Cells, vacated: int) -> bool:
        card = self._stretch.card
        return bool(cells & card.cells) and vacated <= card.move + 1

    def _can_be_played(self, *tasks: Task) -> bool:
        return self._problem.timetable.schedule(self._node, tasks) is not None


def _filled(board: Board, cells: Cells) -> Board:
    """Unlike an obstacle, this may fill a doorstep."""
    return Board.of(
        board.frame, board.obstacles | cells, board.bounces, board.spikes, board.fans, board.teleports
    )
