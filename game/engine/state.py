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
    moves: int = 0  # begun so far
    left_from: Cells = 0  # while a side is awaited, the cells that this move has hopped from

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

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
