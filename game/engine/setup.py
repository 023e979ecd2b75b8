"""A starting position, with the bag already shuffled."""

from __future__ import annotations

from dataclasses import dataclass

from game.engine.bag import Bag, Token
from game.engine.board import Board
from game.engine.cards import Card
from game.engine.grid import DOWN, UP, Cell, Cells, Direction, cell_name, each_cell
from game.engine.notation import NotationError, quoted
from game.engine.resolution import begin_round
from game.engine.state import Phase, State
from game.engine.turns import PLAYER_COUNTS, Turns, owners_for


@dataclass(frozen=True, slots=True)
class Setup:
    """Raises `NotationError` if no game can start like this."""

    board: Board
    bag: Bag = ()
    players: int = 1
    shared: bool = False
    card: Card | None = None
    open_bag: bool = False
    bubble: Cell | None = None  # None: the entrance's doorstep
    air: Direction = UP
    dew: Cells = 0
    gold: Cells = 0  # golden drops, which are not among `dew`

    def __post_init__(self) -> None:
        # As in an action, plain values become members, since the rules compare with `is`.
        object.__setattr__(self, "air", Direction(self.air))
        object.__setattr__(self, "bag", tuple(map(Token, self.bag)))
        if self.players not in PLAYER_COUNTS:
            raise NotationError("a game has 1 to 4 players")
        if self.air is DOWN:
            raise NotationError("the air never blows down")
        if not (self.board.open | self.board.teleports.cells) >> self.first_cell & 1:
            raise NotationError(f"the bubble cannot survive on its first cell, {cell_name(self.first_cell)}")
        for cell in each_cell((self.dew | self.gold) & ~self.board.frame.inner):
            raise NotationError(f"the drop at {cell_name(cell)} must lie inside the walls (D1)")
        for cell in each_cell(self.dew & self.gold):
            raise NotationError(f"{cell_name(cell)} holds both a plain and a golden drop (D1)")
        if self.card is not None:
            width = self.board.frame.columns - 2
            if len(self.card.face) != width or self.card.face.strip("#."):
                raise NotationError(f"the card {quoted(self.card.face)} must be {width} marks, each # or .")
            if not self.bag:
                raise NotationError("a card needs a bag that is not empty")

    @property
    def first_cell(self) -> Cell:
        frame = self.board.frame
        return frame.doorstep(frame.entrance) if self.bubble is None else self.bubble

    def start(self) -> State:
        """Return the first position, with the first hand drawn."""
        undrawn = State(
            board=self.board,
            bubble=self.first_cell,
            air=self.air,
            phase=Phase.TOKEN,
            turns=Turns(owners_for(self.players, self.shared)),
            bag=self.bag,
            card=self.card,
            open_bag=self.open_bag,
            moves=0,
            left_from=0,
            redraws=0,
        )
        return begin_round(undrawn)
