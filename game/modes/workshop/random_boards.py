"""Random boards that look drawn: a few figures, mirrored about the middle, and two doors."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from game.engine.board import Board
from game.engine.notation import parse_board

# A figure is its rows from the top, with the marks of a record. X is obstacles or spikes, all the same.
# Corners and ledges begin at the left wall, and islands in the middle column.
_CORNERS = ("", "", "#", "## #", "## #", "X", "XX X", "##", "# #", "*# #")
_LEDGES = (
    "X", "XX", "XX", "X XX X", "X XX", "XX X", "#*", "##*", "* #", "* # *", "X X", ".X", "** ##", "## **",
    ">", "> #", "o #",
)  # fmt: skip
_ISLANDS = (
    "X", "XX", "XX", "XXX", "X X", "X X X", "X XX", "XX X", "X XX X", "XX .X", ".X XX", "X .X", ".X X", ".X",
    ".X .X", "X .X ..X", "..X .X X", "X.X", "#*", "*#", "## **", "** ##", "# *", "* #* *", "#**",
    "o", ".o", "o ##", "# v",
)  # fmt: skip
_SIZES = (5, 7), (5, 8), (6, 7), (6, 8), (7, 7), (7, 8), (7, 8), (7, 9), (8, 8)  # of the field
_FLIPPED = str.maketrans("<>", "><")
_FILLED = 0.2, 0.4  # the share of the field that is neither bare nor cluttered
_Marks = dict[tuple[int, int], str]  # by column and row of the field, from the top left


def random_board(dice: Random) -> Board:
    width, height = dice.choice(_SIZES)
    marks: _Marks = {}
    while not _is_fit(marks, width, height):
        marks = _scenery(dice, width, height)
    entrances = [(x, height) for x in range(width) if (x, height - 1) not in marks]
    exits = [(x, -1) for x in range(width) if (x, 0) not in marks]
    exits += [(x, y) for x in (-1, width) for y in (0, 1) if (0, y) not in marks]
    field = {(x, y): "." for x in range(width) for y in range(height)}
    marks = field | marks | {dice.choice(entrances): "S", dice.choice(exits): "E"}
    return parse_board(
        ["".join(marks.get((x, y), "#") for x in range(-1, width + 1)) for y in range(-1, height + 1)]
    )


def _is_fit(marks: _Marks, width: int, height: int) -> bool:
    is_shut = any(all((x, y) in marks for x in range(width)) for y in range(height))
    return _FILLED[0] <= len(marks) / (width * height) <= _FILLED[1] and not is_shut


def _figure(dice: Random, figures: tuple[str, ...]) -> list[str]:
    return dice.choice(figures).replace("X", dice.choice("#*")).split()


def _marks(figure: list[str]) -> Iterator[tuple[int, int, str]]:
    return ((x, y, mark) for y, row in enumerate(figure) for x, mark in enumerate(row) if mark != ".")


def _scenery(dice: Random, width: int, height: int) -> _Marks:
    """Round the corners, and stack ledges and islands by turns between them."""
    half = {(x, y): mark for x, y, mark in _marks(_figure(dice, _CORNERS))}
    half |= {(x, height - 1 - y): mark for x, y, mark in _marks(_figure(dice, _CORNERS))}
    top, is_island = dice.randint(1, 2), dice.random() < 0.5
    while top < height - 2:
        figure = _figure(dice, _ISLANDS if is_island else _LEDGES)
        if top + len(figure) < height - 1:
            for x, y, mark in _marks(figure):
                half[(width - 1) // 2 - x if is_island else x, top + y] = mark
        top, is_island = top + len(figure) + dice.randint(0, 1), not is_island
    return {(width - 1 - x, y): mark.translate(_FLIPPED) for (x, y), mark in half.items()} | half
