"""A designer's drawing: a board with some choices left open, and what the level is to be about."""

from __future__ import annotations

import random
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from game.engine.board import Board
from game.engine.grid import cell_at, cell_set
from game.engine.notation import NotationError, parse_board
from game.engine.setup import Setup
from game.storage.levels.properties import parse_air, parse_hand, parse_queue, parse_words
from tools.levels.tightening import Brief, obstacle
from tools.levels.tricks import Trick

OPEN_CHOICE, KEEP_CLEAR = "?", "_"
_SOLIDS = {"#": obstacle, "*": Board.with_spikes}
_MIRROR = str.maketrans("<>LR", "><RL")
_TRIES = 200
_CHANGE = 0.08  # the share of lots drawn again for a near variant
Lots = list[float]


@dataclass(frozen=True)
class Drawing:
    """The fields are the keys of its TOML table, which docs/developers/balance.md explains."""

    board: str
    queues: list[str]
    hand: str = "shared"
    air: str = "up"
    scatter: str = ""
    tricks: str = ""
    solids: str = "#*"
    mirrored: bool = False
    gentle: bool = False
    most_blocks: int = 4
    drops: int = 0
    nodes: int = 60_000

    @staticmethod
    def of(table: Mapping[str, Any]) -> Drawing:
        """Raises `ValueError`, `TypeError` or `Fault` for a table that describes no level."""
        drawing = Drawing(**table)
        for key, value in table.items():
            if type(value) is not type(getattr(Drawing("", []), key)):
                raise ValueError(f"{key} cannot be {value!r}")
        for queue in drawing.queues:
            parse_queue(queue)
        if set(drawing.solids) - set(_SOLIDS) or not drawing.queues:
            raise ValueError("it needs a queue, and its solids can only be # and *")
        drawing.brief()
        drawing.some_variant(random.Random(0))
        return drawing

    def brief(self) -> Brief:
        rows = self.board.split()[::-1]
        marks = {cell_at(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        return Brief(
            frozenset(map(Trick, parse_words(self.tricks))),
            [_SOLIDS[mark] for mark in self.solids],
            self.mirrored,
            self.gentle,
            cell_set(cell for cell, mark in marks.items() if mark == KEEP_CLEAR),
            self.most_blocks,
            self.nodes,
        )

    def lots(self, dice: random.Random) -> Lots:
        """Draw a lot for each mark of the board, and a last one for the queue."""
        return [dice.random() for _ in range(len("".join(self.board.split())) + 1)]

    def variant(self, lots: Lots) -> Setup:
        """Settle the open choices: doors and scattered marks go to the places with the lowest lots.

        Raises `NotationError` if that is no board, as when a mark falls on a doorstep.
        """
        grid = [list(row) for row in self.board.replace(KEEP_CLEAR, ".").split()]
        places = [(row, x) for row in grid for x in range(len(row))]
        left = {"S": ["S"], "E": ["E"], OPEN_CHOICE: list(self.scatter)}
        for _, (row, x) in sorted(zip(lots, places, strict=False), key=itemgetter(0)):
            if (choice := row[x]) in left:
                row[x] = left[choice].pop() if left[choice] else "." if choice == OPEN_CHOICE else "#"
                if self.mirrored and row[-1 - x] == choice == OPEN_CHOICE:
                    row[-1 - x] = row[x].translate(_MIRROR)
        board = parse_board(["".join(row) for row in grid])
        bag = parse_queue(self.queues[int(lots[-1] * len(self.queues))])
        return Setup.of_level(board, bag, parse_hand(self.hand), None, parse_air(self.air), 0, 0)

    def some_variant(self, dice: random.Random, like: Lots | None = None) -> tuple[Lots, Setup]:
        """Return a legal variant: any, or one that differs a little from the one that it is to be `like`."""
        before = like and self.variant(like)
        for _ in range(_TRIES):
            lots = self.lots(dice)
            if like:
                lots = [new if dice.random() < _CHANGE else old for new, old in zip(lots, like, strict=True)]
            with suppress(NotationError):
                if (setup := self.variant(lots)) != before:
                    return lots, setup
        lots = like or self.lots(dice)
        return lots, self.variant(lots)
