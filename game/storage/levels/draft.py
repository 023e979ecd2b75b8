"""A map as it is drawn, which need not be playable yet."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Self, TypeAlias

from game.engine.actions import Action
from game.engine.bag import Bag
from game.engine.board import Board
from game.engine.flaws import NO_DOOR, Finding, start_flaws
from game.engine.grid import UP, Cell, Cells, Direction, cell_at, column_of, row_of
from game.engine.notation import board_rows, check_board, parse_board
from game.engine.setup import Setup
from game.engine.state import MOVE_LIMIT
from game.storage.levels.tilesets import MARKS, TILESET

Place: TypeAlias = tuple[int, int]  # column and row, from the bottom left corner of the ring
Layers: TypeAlias = dict[str, dict[Place, str]]


@dataclass(frozen=True)
class Draft(ABC):
    """What the levels folder needs of any kind of map."""

    tileset: ClassVar[Path]

    rows: tuple[str, ...]  # as in a record: the top one first
    name: str = field(default="", kw_only=True)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @cached_property
    def marks(self) -> dict[Place, str]:
        return {(x, y): mark for y, row in enumerate(reversed(self.rows)) for x, mark in enumerate(row)}

    @property
    @abstractmethod
    def unsolved(self) -> Self:
        """The draft without the solver's results."""

    @property
    @abstractmethod
    def layers(self) -> Layers:
        """Each tile layer of its map by name, with the class of every tile in it."""

    @property
    @abstractmethod
    def properties(self) -> dict[str, tuple[str | int, bool]]:
        """Each property of its map but the name, and whether a map that lacks it must be given it."""


@dataclass(frozen=True)
class LevelDraft(Draft):
    tileset = TILESET

    bag: Bag = ()
    dealt: bool = False  # a team level
    bubble: Cell | None = None  # None: the entrance's doorstep
    air: Direction = UP
    dew: Cells = 0
    gold: Cells = 0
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
            par, solution, dew_solution, name=name,
        )  # fmt: skip

    @property
    def unsolved(self) -> Self:
        return replace(self, par=None, solution=(), dew_solution=())

    @cached_property
    def layers(self) -> Layers:
        classes, inner = {mark: name for name, mark in MARKS.items()}, self.board.frame.inner
        cells = {place: cell_at(*place) for place in self.marks}
        drops = ("dew", self.dew), ("gold", self.gold)
        return {
            "Board": {
                place: "wall" if mark == "#" and not inner >> cells[place] & 1 else classes[mark]
                for place, mark in self.marks.items()
                if mark != "."
            },
            "Dew": {place: name for name, own in drops for place, cell in cells.items() if own >> cell & 1},
            "Bubble": {place: "bubble" for place, cell in cells.items() if cell == self.bubble},
        }

    @property
    def properties(self) -> dict[str, tuple[str | int, bool]]:
        return {
            "air": (self.air.word, self.air is not UP),
            "hand": ("dealt" if self.dealt else "shared", self.dealt),
            "par": (self.par or 0, True),
            "queue": (", ".join(self.bag), True),
            "solution": (", ".join(map(str, self.solution)), True),
            "dew_solution": (", ".join(map(str, self.dew_solution)), bool(self.dew_solution)),
        }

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
