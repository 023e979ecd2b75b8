"""A position: everything that decides what can happen next."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from game.engine.bag import Bag, Token
from game.engine.board import Board
from game.engine.cards import Card
from game.engine.grid import Cell, Cells, Direction
from game.engine.turns import Turns

MOVE_LIMIT = 100


class Phase(StrEnum):
    """What the game is waiting for, or how it ended."""

    TOKEN = "token"
    SIDE = "side"
    CARD = "card"
    DRIFT = "drift"
    WON = "won"
    LOST = "lost"


_ENDINGS = (Phase.WON, Phase.LOST)


class State(NamedTuple):
    """Immutable and hashable. `status`, `seat`, `hand` and `moves` are public; the rest is the engine's."""

    board: Board
    bubble: Cell
    air: Direction
    phase: Phase
    turns: Turns
    bag: Bag
    card: Card | None  # until it is laid or dropped
    open_bag: bool
    moves: int  # begun so far
    left_from: Cells  # while a side is awaited, the cells that this move has hopped from
    redraws: int  # so far; that many turn tokens have gone to the back of the bag

    # These two do what `_replace` does, for the steps of every action, in a quarter of its time.
    # A test compares them with `_replace`, so a new field cannot be omitted unnoticed.
    def with_play(self, board: Board, air: Direction, turns: Turns) -> State:
        return tuple.__new__(State, (
            board, self.bubble, air, self.phase, turns, self.bag, self.card, self.open_bag,
            self.moves, self.left_from, self.redraws,
        ))  # fmt: skip

    def with_move(self, bubble: Cell, phase: Phase, moves: int, left_from: Cells) -> State:
        return tuple.__new__(State, (
            self.board, bubble, self.air, phase, self.turns, self.bag, self.card, self.open_bag,
            moves, left_from, self.redraws,
        ))  # fmt: skip

    @property
    def moves_done(self) -> int:
        """A move that waits for a side is begun, but not done."""
        return self.moves - (self.phase is Phase.SIDE)

    @property
    def over(self) -> bool:
        return self.phase in _ENDINGS

    @property
    def status(self) -> str:
        """`playing`, `won` or `lost`."""
        return self.phase.value if self.over else "playing"

    @property
    def seat(self) -> int | None:
        return None if self.over else self.turns.seat

    @property
    def hand(self) -> tuple[Token | None, ...]:
        return self.turns.hand
