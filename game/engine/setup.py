"""A starting position, with the bag already shuffled."""

from __future__ import annotations

from dataclasses import dataclass

from game.engine.bag import Bag, Token
from game.engine.board import Board
from game.engine.cards import Card
from game.engine.flaws import start_flaws
from game.engine.grid import DOWN, UP, Cell, Cells, Direction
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
        for finding in start_flaws(self.board, self.first_cell, self.dew, self.gold):
            raise NotationError(finding.cause)
        if self.card is not None:
            width = self.board.frame.columns - 2
            if len(self.card.face) != width or self.card.face.strip("#."):
                raise NotationError(
                    "the card {text} must be {width} marks, each # or .",
                    text=quoted(self.card.face),
                    width=width,
                )
            if not self.bag:
                raise NotationError("a card needs a bag that is not empty")

    @staticmethod
    def of_level(
        board: Board, bag: Bag, dealt: bool, bubble: Cell | None, air: Direction, dew: Cells, gold: Cells
    ) -> Setup:
        """A level shows its queue, and has a shared hand or else four seats (L2)."""
        players = PLAYER_COUNTS[-1] if dealt else 1
        bubble = None if bubble == board.frame.doorstep(board.frame.entrance) else bubble
        return Setup(board, bag, players, not dealt, None, True, bubble, air, dew, gold)

    @property
    def is_team_level(self) -> bool:
        return self.open_bag and self.players == PLAYER_COUNTS[-1] and not self.shared

    @property
    def drops(self) -> Cells:
        return self.dew | self.gold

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
