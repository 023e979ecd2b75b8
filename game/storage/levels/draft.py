"""A level as it is drawn, which need not be playable yet."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from game.engine.actions import Action
from game.engine.bag import Bag
from game.engine.board import Board
from game.engine.flaws import NO_DOOR, Finding, start_flaws
from game.engine.grid import UP, Cell, Cells, Direction, column_of, row_of
from game.engine.notation import board_rows, check_board, parse_board
from game.engine.setup import Setup
from game.engine.state import MOVE_LIMIT


@dataclass(frozen=True)
class LevelDraft:
    rows: tuple[str, ...]  # as in a record: the top one first
    bag: Bag = ()
    dealt: bool = False  # a team level
    bubble: Cell | None = None  # None: the entrance's doorstep
    air: Direction = UP
    dew: Cells = 0
    gold: Cells = 0
    name: str = ""
    par: int | None = None
    solution: tuple[Action, ...] = ()
    dew_solution: tuple[Action, ...] = ()

    def __post_init__(self) -> None:
        """Cut the queue to what a map and a code can hold. A game's bag may be longer."""
        object.__setattr__(self, "bag", self.bag[:MOVE_LIMIT])

    @staticmethod
    def of(
        setup: Setup,
        name: str = "",
        par: int | None = None,
        solution: tuple[Action, ...] = (),
        dew_solution: tuple[Action, ...] = (),
    ) -> LevelDraft:
        rows = tuple(board_rows(setup.board))
        return LevelDraft(
            rows, setup.bag, setup.is_team_level, setup.bubble, setup.air, setup.dew, setup.gold,
            name, par, solution, dew_solution,
        )  # fmt: skip

    @property
    def unsolved(self) -> LevelDraft:
        """The draft without the solver's results."""
        return replace(self, par=None, solution=(), dew_solution=())

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def mark(self, cell: Cell) -> str:
        return self.rows[-1 - row_of(cell)][column_of(cell)]

    @cached_property
    def _surveyed(self) -> tuple[Board, list[Finding]]:
        return check_board(self.rows)

    @property
    def board(self) -> Board:
        """As much of the board as can be built."""
        return self._surveyed[0]

    @property
    def first_cell(self) -> Cell | None:
        frame = self.board.frame
        if self.bubble is None and frame.entrance != NO_DOOR:
            return frame.doorstep(frame.entrance)
        return self.bubble

    @cached_property
    def findings(self) -> list[Finding]:
        return self._surveyed[1] + start_flaws(self.board, self.first_cell, self.dew, self.gold)

    @cached_property
    def setup(self) -> Setup:
        """Raises `NotationError` for the first of the `findings`."""
        board = parse_board(self.rows)
        return Setup.of_level(board, self.bag, self.dealt, self.bubble, self.air, self.dew, self.gold)
