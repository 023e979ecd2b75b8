"""Which tokens would bear on the bubble's hop from one cell."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from game.engine import wind
from game.engine.actions import BOUNCE, FAN, OBSTACLE, SHAPES, SPIKES, TELEPORT, Action, Verb
from game.engine.board import Board
from game.engine.grid import WAYS, Cell, Cells, Direction, each_cell, shifted
from game.engine.placement import teleport_sites
from game.solver.laying import Layer
from game.solver.sketch import SOLID

# A token, and the last move in which it can be laid to any purpose.
Touch: TypeAlias = tuple[Action, int]


class Toucher:
    def __init__(self, layer: Layer, board: Board, verbs: set[Verb]) -> None:
        self._layer, self._board, self._verbs = layer, board, verbs
        self._empty = board.open & ~board.bounces
        anchored, self._bases = layer.footings(board, verbs)
        self._sites = self._empty & anchored
        self._mouths = board.mouths.cells if any(board.teleports) else 0

    def bounce_on(self, cell: Cell) -> list[Touch]:
        fits = BOUNCE in self._verbs and self._sites >> cell & 1
        return [(Action(BOUNCE, cell), self._layer.now)] if fits else []

    def touches(self, cell: Cell, *, arriving: bool) -> Iterator[Touch]:
        """Yield every touch at a cell that the bubble starts its move on, or is `arriving` at."""
        layer, board, bit = self._layer, self._board, 1 << cell
        if TELEPORT in self._verbs:
            for way, _ in SHAPES[TELEPORT]:
                if near := self._bases & (shifted(bit, way) | (bit if arriving else 0)):
                    for site in each_cell(near & teleport_sites(board, way)):
                        yield Action(TELEPORT, site, way), layer.now
        if not bit & board.open:
            return
        if arriving:
            yield from self.bounce_on(cell)
        around = wind.around(cell, board.open, board.frame.reach)
        # Streams are symmetric: a fan reaches this cell from wherever a stream from this cell would reach.
        upwind = (around.down, around.left, around.up, around.right)
        screens: dict[Cell, int] = {}
        if FAN in self._verbs:
            sites = self._sites & ~(self._mouths | layer.fixed >> SOLID)
            under_card = layer.under_card(board)
            for way, behind, ahead in zip(WAYS, upwind, around, strict=True):
                if behind & sites:
                    for site in each_cell(behind & sites):
                        yield Action(FAN, site, way), layer.now
                if layer.thorough:
                    yield from self._fans_under_card(under_card & shifted(behind | bit, -way), way, bit)
                    self._add_shelters(screens, ahead, way)
        if any(board.fans) and (layer.thorough or bit & board.winds.cells):
            for blown, behind in zip(board.streams, upwind, strict=True):
                if blown & bit:
                    screens |= dict.fromkeys(each_cell(behind & self._empty), layer.now)
        if screens:
            yield from self._screens(screens)

    def _fans_under_card(self, sites: Cells, way: Direction, bit: Cells) -> list[Touch]:
        reaching = (site for site in each_cell(sites) if self._board.stream_of(site, way) & bit)
        return [(Action(FAN, site, way), self._layer.now) for site in reaching] if sites else []

    def _add_shelters(self, screens: dict[Cell, int], stream: Cells, way: Direction) -> None:
        """Add the screens that could have kept a stream off the route behind, and let its fan come sooner."""
        if not stream & self._layer.visited():
            return
        last = 0
        for cell in sorted(each_cell(stream), reverse=way > 0):
            visited = self._layer.last_visit(cell)
            if visited < last and self._empty >> cell & 1:
                screens[cell] = max(last, screens.get(cell, 0))
            last = max(last, visited)

    def _screens(self, screens: dict[Cell, int]) -> Iterator[Touch]:
        layer, board, verbs = self._layer, self._board, self._verbs
        known: dict[Cell, int] = {}
        # A fan that serves as a screen blows too, and may need a shelter of its own.
        while FAN in verbs and layer.thorough and known != screens:
            known = dict(screens)
            for cell in known:
                for way, stream in zip(WAYS, wind.around(cell, board.open, board.frame.reach), strict=True):
                    self._add_shelters(screens, stream, way)
        pieces: dict[Action, int] = {}
        for cell, last in screens.items():
            if SPIKES in verbs:
                yield Action(SPIKES, cell), last
            if FAN in verbs and not self._mouths >> cell & 1:
                # Whatever is in front of it now may have come later.
                yield from (
                    (Action(FAN, cell, way), last) for way in WAYS if layer.start.open >> cell + way & 1
                )
            if OBSTACLE in verbs:
                for piece in layer.pieces_on(board, 1 << cell):
                    pieces[piece] = max(last, pieces.get(piece, 0))
        yield from pieces.items()
