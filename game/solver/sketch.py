"""A sketch: the bubble's route so far, with only the tokens that have touched it.

Every other token is left undecided. It may turn out to have been laid for a cell that the bubble has yet to
reach, or else it is put out of the way when the sketch is made into a line.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from game.engine import wind
from game.engine.actions import Action
from game.engine.board import Board
from game.engine.cards import Card
from game.engine.flight import ASKS, RESTS, Landing, fly
from game.engine.grid import ALL_CELLS, UP, Arrows, Cell, Cells, Direction, sides_of
from game.engine.state import Phase, State
from game.solver.timetable import ScheduleNode, Task

# Marks are a bit mask of what would have changed a flight, three sets of cells in one int: anything at all
# (the cells that the bubble landed on), anything solid, and a bounce bubble. These shift the last two.
SOLID = len(ALL_CELLS)
SPRINGY = 2 * SOLID
EVERY_CELL = (1 << SOLID) - 1


@dataclass(eq=False, slots=True)
class Draft:
    """The tokens decided so far. `tasks` says when each of `laid` may be played."""

    board: Board
    laid: tuple[Action, ...] = ()
    tasks: tuple[Task, ...] = ()
    pieces: tuple[Cells, ...] = ()  # what each obstacle of `laid` fills
    # Where the bubble has been with just these tokens; kept here so that it is freed with the draft.
    visits: dict[Hashable, list[tuple[int, int]]] | None = field(default=None, repr=False)


class LaidCard(NamedTuple):
    row: int
    cells: Cells
    move: int  # the move that it follows


NO_CARD = LaidCard(0, 0, 0)


class Stretch(NamedTuple):
    """How a flight begins: at the start of a move, or at a choice of side."""

    before: Sketch | None
    schedule_node: ScheduleNode
    air: Direction
    start: Cell
    left_from: Cells
    side: int
    passed: int  # the marks of this move's earlier stretches
    history: tuple[int, ...]  # the marks of each earlier move; idle moves share the last
    card_due: Card | None
    card: LaidCard

    def first_move(self, marks: int) -> int:
        """Return the first move in which a token with these marks would have left the route as it is."""
        history = self.history
        for move in range(len(history) - 1, 0, -1):
            if history[move] & marks:
                return move + 1
        return 1


class Sketch(NamedTuple):
    stretch: Stretch
    draft: Draft
    trail: list[Cell]  # from the stretch's start
    landing: Landing
    left_from: Cells
    settled: int  # the cells of the trail before this one take no more tokens

    @staticmethod
    def at(state: State, node: ScheduleNode) -> Sketch:
        stretch = Stretch(None, node, state.air, state.bubble, 0, 0, 0, (), state.card, NO_CARD)
        landing = ASKS if state.phase is Phase.SIDE else RESTS
        return Sketch(stretch, Draft(state.board), [state.bubble], landing, state.left_from, 1)

    @property
    def moves(self) -> int:
        return self.stretch.schedule_node.move

    @property
    def effort(self) -> int:
        """The number of plays that matter: tokens decided, and turns of the air."""
        return len(self.draft.tasks) + self.stretch.schedule_node.turns_made

    def marks(self, *, lanes: bool = False) -> int:
        """Return what would have changed this stretch. With `lanes`, a screen for its wind counts too."""
        trail, air = self.trail, self.stretch.air
        cells = self.left_from | 1 << trail[-1]
        marks = cells | cells << SOLID
        bounces = self.draft.board.bounces
        for start, end in pairwise(trail):
            if end - start == 2 * air:
                marks |= 1 << SOLID + start + air
            elif bounces >> start & 1 and (flat := flattening(self.draft.board, air, start, end)):
                marks |= 1 << SPRINGY + flat
        if lanes and any(self.draft.board.fans):
            marks |= lanes_to(self, cells) << SOLID
        return marks

    def legs(self) -> list[Sketch]:
        """Return the sketch as it stood at the end of each stretch, first to last."""
        legs = []
        sketch = self
        while sketch.stretch.before:
            legs.append(sketch)
            sketch = sketch.stretch.before
        return legs[::-1]

    def route(self) -> tuple[Cell, ...]:
        return tuple(cell for leg in self.legs() for cell in leg.trail[1:])


def lanes_to(sketch: Sketch, cells: Cells) -> Cells:
    """Return the cells through which the sketch's fans blow on these."""
    board = sketch.draft.board
    up, right, down, left = board.streams
    upwind = Arrows(down & cells, left & cells, up & cells, right & cells)
    return wind.streams(upwind, board.open, board.frame.reach).cells


def flattening(board: Board, air: Direction, start: Cell, end: Cell) -> Cell | None:
    """Return where another bounce bubble would have made this hop from a bounce bubble a flat one (M5)."""
    aside = end - air - start
    if aside not in sides_of(air):
        return None
    winds = board.winds
    cross = winds.left | winds.right if air is UP else winds.up | winds.down
    return None if cross >> start & 1 else start + aside


def flown(stretch: Stretch, draft: Draft, settled: int = 0) -> Sketch:
    trail = [stretch.start]
    landing, _, left_from = fly(
        draft.board, stretch.air, stretch.start, stretch.left_from, stretch.side, None, trail
    )
    return Sketch(stretch, draft, trail, landing, left_from, settled)
