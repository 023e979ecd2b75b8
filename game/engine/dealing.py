"""Classic deals: the spinner, the cards and the shuffled bag (rules B3 and S1 to S4)."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.bag import BAGS
from game.engine.board import Board, Frame
from game.engine.cards import DECK, FIRST_ROWS, Card, card_cells, widened
from game.engine.dice import Dice
from game.engine.grid import Cell, cell_at
from game.engine.setup import Setup

WIDTHS = (8, 9, 10)
ROWS = 19


class Layout(NamedTuple):
    """What the spinner and the deck decide, or a scenario fixes."""

    cards: tuple[int, int, int]  # places in the deck: for row 5, for row 10, and the third card
    entrance: Cell
    exit: Cell


def entrances(columns: int) -> list[Cell]:
    """Return the spinner's entrances, from left to right."""
    last = columns - 1
    return [cell_at(0, 1), *(cell_at(column, 0) for column in range(1, last)), cell_at(last, 1)]


def exits(columns: int) -> list[Cell]:
    """Return the spinner's exits, from left to right."""
    last = columns - 1
    ceiling = (cell_at(column, ROWS - 1) for column in range(1, last))
    return [cell_at(0, 16), cell_at(0, 17), *ceiling, cell_at(last, 17), cell_at(last, 16)]


def spin(seed: str, columns: int) -> Layout:
    dice = Dice(f"layout:{seed}")
    first, second, third, *_ = dice.shuffled(range(len(DECK)))
    return Layout((first, second, third), dice.pick(entrances(columns)), dice.pick(exits(columns)))


def deal(
    seed: str,
    columns: int = 8,
    bag: str = "coop",
    players: int = 1,
    shared: bool = False,
    *,
    layout: Layout | None = None,
    low_card: bool = False,
) -> Setup:
    """Deal a classic game. `low_card` keeps the third card off the top two rows."""
    if columns not in WIDTHS or bag not in BAGS:
        raise ValueError(f"a classic game has 8, 9 or 10 columns, and the bag {' or '.join(BAGS)}")
    layout = layout or spin(seed, columns)
    if layout.entrance not in entrances(columns) or layout.exit not in exits(columns):
        raise ValueError(f"the layout's doors are not on the spinner of a board of {columns} columns")
    lower, upper, third = (widened(DECK[card], columns) for card in layout.cards)
    obstacles = card_cells(lower, FIRST_ROWS[0]) | card_cells(upper, FIRST_ROWS[1])
    return Setup(
        Board.of(Frame(columns, ROWS, layout.entrance, layout.exit), obstacles),
        tuple(Dice(f"bag:{seed}").shuffled(BAGS[bag])),
        players,
        shared,
        Card(third, (*FIRST_ROWS, ROWS - 1) if low_card else FIRST_ROWS),
    )
