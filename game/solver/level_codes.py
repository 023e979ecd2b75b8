"""Level codes: a whole level, but for its prompts and solution, as one line of text.

A code is W, a version, the level as one number, and three check letters. The number is a list of choices in
which likely ones take little room (asymmetric numeral systems). Players keep codes, so version 1, with every
table below, must read the same for ever.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from game.engine.bag import Token
from game.engine.grid import LEFT, RIGHT, UP, Cell, cell_at, cell_set, column_of, row_of
from game.engine.notation import NotationError, board_rows, parse_board, quoted
from game.engine.setup import Setup
from game.solver.code_letters import (
    NewerCode,
    checked_body,
    from_base32,
    normalized_code,
    to_base32,
    with_check,
)

KIND = "W"
MOST_LETTERS = 1200  # more than the fullest level with the longest name takes
_VERSION = "1"
_CHECK_PRIME = 32749
_GROUP = 6
_LONGEST_NAME = 40

Likelihoods: TypeAlias = Mapping[Any, int]  # how likely each value is


def _uniform(*values: object) -> Likelihoods:
    return dict.fromkeys(values, 1)


# Hard-coded, not taken from the engine: a new size or token must not shift what old codes mean.
_COLUMNS, _ROWS = _uniform(*range(5, 11)), _uniform(*range(7, 20))
_YES_OR_NO = _uniform(False, True)
_AIR = {UP: 6, LEFT: 1, RIGHT: 1}
_PAR: Likelihoods = {None: 8, **{par: 8 if par < 16 else 1 for par in range(1, 101)}}
_QUEUE_LENGTH = {length: 16 if length < 9 else 1 for length in range(101)}
_TOKEN = {"fan": 5, "bounce": 4, "teleport": 2, "turn": 2, "obstacle": 2, "spikes": 1}
_RARE = {"o": 4, **dict.fromkeys("^>v<URL", 1)}
# Ledges and spikes come in runs, so a cell's weights depend on the cell on its left.
_MARK_AFTER = {"#": {".": 90, "#": 150, "*": 5, **_RARE}, "*": {".": 120, "#": 25, "*": 100, **_RARE}}
_MARK = {".": 212, "#": 26, "*": 7, **_RARE}
_DROP = {"": 56, "dew": 7, "gold": 1}
_END = -1
_NAME_BYTE = {
    _END: 64,
    **dict.fromkeys(range(256), 1),
    **dict.fromkeys(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", 6),
    **dict.fromkeys(b" abcdefghijklmnopqrstuvwxyz", 40),
}


class CodedLevel(NamedTuple):
    setup: Setup
    name: str
    par: int | None


def level_code(setup: Setup, name: str = "", par: int | None = None) -> str:
    number = 0
    for value, weights in reversed(list(_choices(setup, name[:_LONGEST_NAME], par))):
        below = sum(list(weights.values())[: list(weights).index(value)])
        rest, place = divmod(number, weights[value])
        number = rest * sum(weights.values()) + below + place
    return with_check(KIND + _VERSION + to_base32(number, 1), _CHECK_PRIME, _GROUP)


def level_from_code(text: str) -> CodedLevel:
    """Return the level that a code holds, or raise `NotationError`."""
    letters = normalized_code(text)
    if len(letters) > MOST_LETTERS:
        raise NotationError(f"a level's code has at most {MOST_LETTERS:,} letters and digits")
    mistyped = NotationError(f"{quoted(text)} is not a level's code: check it for a slip")
    body = checked_body(letters, _CHECK_PRIME)
    if len(body) < 3 or body[0] != KIND:
        raise mistyped
    if body[1] != _VERSION:
        raise NewerCode(f"{quoted(text)} comes from a newer version of the game")
    try:
        level = _level(_Choices(from_base32(body[2:])))
    except ValueError:
        raise mistyped from None
    if normalized_code(level_code(*level)) != letters:  # each level has one code
        raise mistyped
    return level


def _inner(columns: int, rows: int) -> list[Cell]:
    return [cell_at(column, row) for row in range(1, rows - 1) for column in range(1, columns - 1)]


def _doorways(columns: int, rows: int) -> Likelihoods:
    ends = [cell_at(column, row) for row in (0, rows - 1) for column in range(1, columns - 1)]
    sides = [cell_at(column, row) for column in (0, columns - 1) for row in range(1, rows - 1)]
    return _uniform(*ends, *sides)


def _choices(setup: Setup, name: str, par: int | None) -> Iterator[tuple[object, Likelihoods]]:
    """Yield what `_level` takes, in its order."""
    frame, lines = setup.board.frame, board_rows(setup.board)[::-1]
    inner, doorways = _inner(frame.columns, frame.rows), _doorways(frame.columns, frame.rows)
    yield from ((frame.columns, _COLUMNS), (frame.rows, _ROWS))
    yield from ((frame.entrance, doorways), (frame.exit, doorways))
    marks = {cell: lines[row_of(cell)][column_of(cell)] for cell in inner}
    for cell in inner:
        yield marks[cell], _MARK_AFTER.get(marks.get(cell - 1, ""), _MARK)
    yield len(setup.bag), _QUEUE_LENGTH
    yield from ((token.value, _TOKEN) for token in setup.bag)
    yield from ((setup.air, _AIR), (setup.is_team_level, _YES_OR_NO), (par, _PAR))
    yield setup.bubble is not None, _YES_OR_NO
    if setup.bubble is not None:
        yield setup.bubble, _uniform(*inner)
    yield bool(setup.drops), _YES_OR_NO
    for cell in inner if setup.drops else ():
        yield "dew" if setup.dew >> cell & 1 else "gold" if setup.gold >> cell & 1 else "", _DROP
    yield from ((byte, _NAME_BYTE) for byte in (*name.encode(errors="replace"), _END))


class _Choices:
    def __init__(self, number: int) -> None:
        self._number = number

    def take(self, weights: Likelihoods) -> Any:
        rest, place = divmod(self._number, sum(weights.values()))
        values = iter(weights)
        while place >= weights[value := next(values)]:
            place -= weights[value]
        self._number = rest * weights[value] + place
        return value


def _level(choices: _Choices) -> CodedLevel:
    take = choices.take
    columns, rows = take(_COLUMNS), take(_ROWS)
    inner, doorways = _inner(columns, rows), _doorways(columns, rows)
    doors = {take(doorways): "S", take(doorways): "E"}
    marks: dict[Cell, str] = {}
    for cell in inner:
        marks[cell] = take(_MARK_AFTER.get(marks.get(cell - 1, ""), _MARK))
    marks |= doors
    lines = [
        "".join(marks.get(cell_at(column, row), "#") for column in range(columns)) for row in range(rows)
    ]
    bag = tuple(Token(take(_TOKEN)) for _ in range(take(_QUEUE_LENGTH)))
    air, dealt, par = take(_AIR), take(_YES_OR_NO), take(_PAR)
    bubble = take(_uniform(*inner)) if take(_YES_OR_NO) else None
    drops = {cell: take(_DROP) for cell in inner} if take(_YES_OR_NO) else {}
    dew, gold = (cell_set(cell for cell in drops if drops[cell] == kind) for kind in ("dew", "gold"))
    name = bytes(iter(lambda: take(_NAME_BYTE), _END)).decode()
    board = parse_board(lines[::-1])
    return CodedLevel(Setup.of_level(board, bag, dealt, bubble, air, dew, gold), name, par)
