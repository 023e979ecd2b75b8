"""Which tokens would affect the bubble's hop from one cell."""

from __future__ import annotations

from game.engine import wind
from game.engine.actions import BOUNCE, FAN, OBSTACLE, SHAPES, SPIKES, TELEPORT, Action, Verb
from game.engine.board import Board
from game.engine.grid import WAYS, Cell, Cells, each_cell, shifted
from game.engine.placement import teleport_sites
from game.solver.sketch import SOLID
from game.solver.token_placer import TokenPlacer


class Candidates:
    def __init__(self, placer: TokenPlacer, board: Board, verbs: set[Verb]) -> None:
        self._placer, self._board, self._verbs = placer, board, verbs
        self._empty = board.open & ~board.bounces
        anchored, self._bases = placer.footings(board, verbs)
        self._sites = self._empty & anchored
        self._mouths = board.mouths.cells if any(board.teleports) else 0

    def bounce_on(self, cell: Cell) -> list[Action]:
        return [Action(BOUNCE, cell)] if BOUNCE in self._verbs and self._sites >> cell & 1 else []

    def touches(self, cell: Cell, *, arriving: bool) -> list[Action]:
        """Return every touch at a cell that the bubble starts its move on, or is `arriving` at."""
        board, bit = self._board, 1 << cell
        found = self._teleports(bit, arriving) if TELEPORT in self._verbs else []
        if not bit & board.open:
            return found
        if arriving:
            found += self.bounce_on(cell)
        # Streams are symmetric: a fan reaches this cell from wherever a stream from this cell would reach.
        up, right, down, left = wind.around(cell, board.open, board.frame.reach)
        upwind = (down, left, up, right)
        if FAN in self._verbs:
            found += self._fans(bit, upwind)
        if any(board.fans) and (self._placer.thorough or bit & board.winds.cells):
            for blown, lane in zip(board.streams, upwind, strict=True):
                if blown & bit and lane & self._empty:
                    found += self._screens(lane & self._empty)
        return found

    def _teleports(self, bit: Cells, arriving: bool) -> list[Action]:
        """The cell may be the teleport's mouth, or the teleport itself, entered on a diagonal."""
        return [
            Action(TELEPORT, site, way)
            for way, _ in SHAPES[TELEPORT]
            if (near := self._bases & (shifted(bit, way) | (bit if arriving else 0)))
            for site in each_cell(near & teleport_sites(self._board, way))
        ]

    def _fans(self, bit: Cells, upwind: tuple[Cells, ...]) -> list[Action]:
        board = self._board
        sites = self._sites & ~(self._mouths | self._placer.fixed >> SOLID)
        under_card = self._placer.under_card(board)
        found = []
        for way, lane in zip(WAYS, upwind, strict=True):
            if lane & sites:
                found += [Action(FAN, site, way) for site in each_cell(lane & sites)]
            if under_card and (end := under_card & shifted(lane | bit, -way)):
                found += [
                    Action(FAN, site, way) for site in each_cell(end) if board.stream_of(site, way) & bit
                ]
        return found

    def _screens(self, lane: Cells) -> list[Action]:
        """Anything solid in the lane cuts the stream off."""
        placer, found = self._placer, []
        if SPIKES in self._verbs:
            found += [Action(SPIKES, cell) for cell in each_cell(lane & self._sites)]
        if FAN in self._verbs and not placer.loose:
            for way in WAYS:  # judged on the first board: whatever is in front now may have come later
                sites = lane & self._sites & ~self._mouths & shifted(placer.start.open, -way)
                found += [Action(FAN, cell, way) for cell in each_cell(sites)]
        if OBSTACLE in self._verbs:
            found += placer.pieces_on(self._board, lane)
        return found
