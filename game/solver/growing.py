"""The two ways in which a sketch grows: it flies on, or one more token touches its trail.

Grown `thorough`ly, sketches cover every real line. Follow any line hop by hop, and decide each of its tokens
when it first touches the bubble's cell, together with the obstacles that hold it up: every such step is
offered here. The reverse need not hold, so a winning sketch counts only once the engine has played it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from game.engine import wind
from game.engine.actions import BOUNCE, FAN, OBSTACLE, SHAPES, SPIKES, TELEPORT, Action, Verb
from game.engine.board import Board
from game.engine.flight import ASKS, POPS, RESTS
from game.engine.grid import WAYS, Cell, Cells, Direction, each_cell, sides_of
from game.engine.legality import turns_of
from game.engine.placement import teleport_sites
from game.engine.state import MOVE_LIMIT, State
from game.solver.budget import Budget
from game.solver.compass import Compass
from game.solver.laying import Layer
from game.solver.sketch import (
    SOLID,
    SPRINGY,
    Draft,
    LaidCard,
    Sketch,
    Stretch,
    flattening,
    flown,
)


class Grower:
    """Grows the sketches of one position, up to `most_moves` moves and `most_effort` plays that matter."""

    def __init__(self, state: State, budget: Budget, redraws: bool = True) -> None:
        self.state = state
        self.budget = budget
        self.compass = Compass(state)
        self.root = Sketch.at(state, redraws)
        self.most_moves = MOVE_LIMIT - state.moves
        self.most_effort = MOVE_LIMIT
        self.risk: Callable[[Sketch], float] | None = None
        self.most_risk = float("inf")

    def fresh_root(self) -> Sketch:
        """Return the root with no memory of an earlier search."""
        return self.root._replace(draft=Draft(self.state.board))

    def onward(self, sketch: Sketch, thorough: bool) -> Iterator[Sketch]:
        """Accept the trail as it is, and fly the next stretch in each way that it can begin."""
        _, clock, air, _, _, _, passed, history, card_due, card = sketch.stretch
        cell, draft = sketch.trail[-1], sketch.draft
        if sketch.landing is ASKS:
            passed |= sketch.marks()
            for side in sides_of(air):
                self.budget.spend()
                yield flown(
                    Stretch(
                        sketch, clock, air, cell, sketch.left_from, side, passed, history, card_due, card
                    ),
                    draft,
                )
        if sketch.landing is not RESTS or clock.move >= self.most_moves:
            return
        passed |= sketch.marks()
        if len(history) > clock.last_busy.move + 1:
            history = (*history[:-1], history[-1] | passed)
        else:
            history = (*history, passed)
        if thorough and _been_here(sketch, history):
            return
        starts = [(draft, card)]
        if card_due and clock.ends_round:
            starts, card_due = list(self._cards(sketch, history, thorough)) or starts, None
        for draft, card in starts:
            for later in clock.following:
                if len(draft.jobs) + later.turns_made > self.most_effort:
                    continue
                if later.narrowed and later.schedule(draft.jobs) is None:
                    continue
                for way in turns_of(air) if later.turning else (air,):
                    self.budget.spend()
                    yield flown(Stretch(sketch, later, way, cell, 0, 0, 0, history, card_due, card), draft)

    def _cards(
        self, sketch: Sketch, history: tuple[int, ...], thorough: bool
    ) -> Iterator[tuple[Draft, LaidCard]]:
        stretch, bubble = sketch.stretch._replace(history=history), sketch.trail[-1]
        card = stretch.card_due
        assert card is not None
        layer = Layer(self.state.board, stretch, self.budget, self.most_effort, thorough=True)

        def holed(draft: Draft, cells: Cells) -> Iterator[Draft]:
            # A bounce bubble that was laid first leaves a hole in the card.
            yield draft
            for cell in each_cell(cells):
                for more in layer.lay(draft, Action(BOUNCE, cell), layer.now):
                    yield from holed(more, cells & more.board.free(bubble) & -(2 << cell))

        for row in reversed(card.rows(sketch.draft.board, bubble)):
            for draft in holed(sketch.draft, card.covers(sketch.draft.board, bubble, row) if thorough else 0):
                cells = card.covers(draft.board, bubble, row) & ~draft.board.frame.doorsteps
                board = draft.board.with_obstacles(cells)
                yield (
                    Draft(board, draft.laid, draft.jobs, draft.pieces),
                    LaidCard(row, cells, stretch.clock.move),
                )

    def touched(self, sketch: Sketch, thorough: bool, new_pieces: int | None = None) -> Iterator[Sketch]:
        """Decide one more token, at each cell of the trail that is not settled.

        Unless `thorough`, it must change the next hop, and it rests on exactly `new_pieces` new obstacles.
        """
        stretch, draft, trail, _, _, settled = sketch
        layer = Layer(self.state.board, stretch, self.budget, self.most_effort, thorough, new_pieces)
        verbs = layer.verbs_in_stock(draft)
        if not verbs:
            return
        air, board = stretch.air, draft.board
        footings = layer.footings(board, verbs)
        for index, cell in enumerate(trail):
            if index and cell - trail[index - 1] == 2 * air:
                layer.fixed |= 1 << SOLID + cell - air
            flat = None
            if board.bounces >> cell & 1 and index + 1 < len(trail):
                flat = flattening(board, air, cell, trail[index + 1])
            if index >= settled:
                known = trail[: index + 1]
                for action, last in _touches(layer, board, verbs, footings, cell, flat, first=not index):
                    for more in layer.lay(draft, action, last):
                        child = flown(stretch, more, index)
                        if child.trail[: index + 1] != known or (
                            child.landing is POPS and child.trail == known
                        ):
                            continue
                        if (
                            thorough
                            or child.trail[: index + 2] != trail[: index + 2]
                            or child.trail == known
                            or action.verb is TELEPORT
                        ):
                            yield child
            layer.fixed |= (1 | 1 << SOLID) << cell | (1 << SPRINGY + flat if flat else 0)


def _been_here(sketch: Sketch, history: tuple[int, ...]) -> bool:
    """Say whether the same tokens have brought the bubble here as soon, over no cells but these."""
    stretch, draft = sketch.stretch, sketch.draft
    if draft.visits is None:
        draft.visits = {}
    move, marks = stretch.clock.move, history[-1]
    visits = draft.visits.setdefault((stretch.clock.era, stretch.air, sketch.trail[-1], history[:-1]), [])
    if any(then <= move and not others & ~marks for then, others in visits):
        return True
    visits.append((move, marks))
    return False


def _touches(
    layer: Layer,
    board: Board,
    verbs: set[Verb],
    footings: tuple[Cells, Cells],
    cell: Cell,
    flat: Cell | None,
    first: bool,
) -> Iterator[tuple[Action, int]]:
    """Yield each token that would bear on the hop from this cell, with the last move for laying it."""
    bit, now = 1 << cell, layer.now
    empty = board.open & ~board.bounces
    anchored, bases = footings
    sites = empty & anchored
    if flat and BOUNCE in verbs and sites >> flat & 1:
        yield Action(BOUNCE, flat), now
    if bit & layer.fixed:
        return
    if TELEPORT in verbs:
        for way, _ in SHAPES[TELEPORT]:
            if near := bases & (1 << cell + way if cell + way >= 0 else 0) | (0 if first else bases & bit):
                for site in each_cell(near & teleport_sites(board, way)):
                    yield Action(TELEPORT, site, way), now
    if not bit & board.open:
        return
    if BOUNCE in verbs and bit & sites and not first:
        yield Action(BOUNCE, cell), now
    around = wind.around(cell, board.open, board.frame.reach)
    # Streams are symmetric: a fan reaches this cell from wherever a stream from this cell would reach.
    behind = (around.down, around.left, around.up, around.right)
    if FAN in verbs:
        mouths = board.mouths.cells if any(board.teleports) else 0
        sites &= ~(mouths | layer.fixed >> SOLID)
        under_card = layer.card_cells(board) & ~mouths if layer.thorough else 0
        for way, cells in zip(WAYS, behind, strict=True):
            if cells & sites:
                for site in each_cell(cells & sites):
                    yield Action(FAN, site, way), now
            if under_card:
                for site in each_cell(under_card):
                    if board.stream_of(site, way) & bit:
                        yield Action(FAN, site, way), now
    screens: dict[Cell, int] = {}
    if board.fans.cells and (layer.thorough or bit & board.winds.cells):
        for blown, cells in zip(board.streams, behind, strict=True):
            if blown & bit:
                screens |= dict.fromkeys(each_cell(cells & empty), now)
    if layer.thorough and FAN in verbs:
        for way, cells in zip(WAYS, around, strict=True):
            _shelter(layer, screens, cells, way, empty)
    if screens:
        yield from _screens(layer, board, verbs, screens)


def _shelter(layer: Layer, screens: dict[Cell, int], stream: Cells, way: Direction, empty: Cells) -> None:
    """Add the screens that could have kept a stream off the route behind, so that its fan came earlier."""
    last = 0
    for cell in sorted(each_cell(stream), reverse=way > 0):
        visited = layer.last_visit(cell)
        if visited < last and empty >> cell & 1:
            screens[cell] = max(last, screens.get(cell, 0))
        last = max(last, visited)


def _screens(
    layer: Layer, board: Board, verbs: set[Verb], screens: dict[Cell, int]
) -> Iterator[tuple[Action, int]]:
    empty = board.open & ~board.bounces
    if FAN in verbs and layer.thorough:
        # A fan that serves as a screen blows too, and may need a screen of its own.
        known: dict[Cell, int] = {}
        while known != screens:
            known = dict(screens)
            for cell in known:
                for way in WAYS:
                    _shelter(layer, screens, board.stream_of(cell, way), way, empty)
    pieces: dict[Action, int] = {}
    for cell, last in screens.items():
        if SPIKES in verbs:
            yield Action(SPIKES, cell), last
        if FAN in verbs and not board.mouths.cells >> cell & 1:
            for way in WAYS:
                if layer.start.open >> cell + way & 1:
                    yield Action(FAN, cell, way), last
        if OBSTACLE in verbs:
            for piece in layer.pieces_on(board, 1 << cell, 0):
                pieces[piece] = max(last, pieces.get(piece, 0))
    yield from pieces.items()
