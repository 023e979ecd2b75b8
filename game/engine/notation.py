"""Cells, actions and boards as text. `str(action)` writes what `parse_action` reads."""

from __future__ import annotations

import re
from collections.abc import Sequence

from game.engine.actions import CARD, DISCARD, FAN, OBSTACLE, PLACED, STEER, TELEPORT, TURN, Action, Verb
from game.engine.bag import Token
from game.engine.board import Board
from game.engine.flaws import Finding, check_marks
from game.engine.grid import (
    COLUMN_COUNTS,
    COLUMN_NAMES,
    RIGHT,
    ROW_COUNTS,
    UP,
    Cell,
    Cells,
    Direction,
    cell_at,
    cell_name,
    column_of,
    each_cell,
    row_of,
)
from game.engine.pieces import PIECES, piece_marks
from game.error_messages import MessageError

_MARKS = ".SE" + "".join(mark for _, _, mark in piece_marks())
_ANY_CASE = {mark.swapcase(): mark for mark in _MARKS} | {mark: mark for mark in _MARKS}
_EXAMPLES = {
    **{verb: PIECES[token].example for verb, token in PLACED.items()},
    TURN: "left",
    STEER: "left",
    DISCARD: "teleport",
    CARD: "14",
}


class NotationError(MessageError, ValueError):
    """Text that is no cell, action or starting position, whatever the state of the game."""


def quoted(text: str) -> str:
    """Show input inside a one-line message, however long or odd it is."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def parse_cell(text: str) -> Cell:
    match = re.fullmatch(r"([A-Ja-j]) *([0-9]{1,2})", text.strip())
    if not match or int(match[2]) >= ROW_COUNTS[-1]:
        raise NotationError("{text} is not a cell (A0 to J18)", text=quoted(text))
    return cell_at(COLUMN_NAMES.index(match[1].upper()), int(match[2]))


def parse_direction(text: str) -> Direction:
    try:
        return Direction[text.strip().upper()]
    except KeyError:
        raise NotationError("{text} is not up, down, left or right", text=quoted(text)) from None


def parse_token(text: str) -> Token:
    try:
        return Token(text.strip().lower())
    except ValueError:
        raise NotationError(
            "{text} is not a token ({choices})", text=quoted(text), choices=", ".join(Token)
        ) from None


def parse_action(text: str) -> Action:
    """Read an action such as `fan B4 right`, in any letter case and spacing, or raise `NotationError`."""
    word, *rest = text.lower().split() or [""]
    try:
        verb = Verb(word)
    except ValueError:
        raise NotationError(
            "{text} is not an action ({choices})", text=quoted(word), choices=", ".join(Verb)
        ) from None
    match rest:
        case [cell, way] if verb in (FAN, TELEPORT):
            return Action(verb, parse_cell(cell), parse_direction(way))
        case [_, *_] if verb is OBSTACLE:
            return _parse_piece(" ".join(rest))
        case [cell] if verb in PLACED and verb not in (FAN, TELEPORT):
            return Action(verb, parse_cell(cell))
        case [way] if verb in (TURN, STEER):
            return Action(verb, way=parse_direction(way))
        case [token] if verb is DISCARD:
            return Action(verb, discarded=parse_token(token))
        case [row] if verb is CARD and re.fullmatch("[0-9]{1,3}", row):
            return Action(verb, row=int(row))
        case [] if verb not in _EXAMPLES:
            return Action(verb)
    example = f"{verb} {_EXAMPLES.get(verb, '')}".strip()
    raise NotationError("{text} should be written like '{example}'", text=quoted(text), example=example)


def _parse_piece(text: str) -> Action:
    ends = sorted(parse_cell(end) for end in re.split("[-–]", text, maxsplit=1))
    first, last = ends[0], ends[-1]
    if column_of(first) == column_of(last):
        return Action(OBSTACLE, first, UP, row_of(last) - row_of(first) + 1)
    if row_of(first) == row_of(last):
        return Action(OBSTACLE, first, RIGHT, last - first + 1)
    raise NotationError("{text} is not a straight piece", text=quoted(text.upper()))


def board_rows(board: Board) -> list[str]:
    """Return the board as text, top row first."""
    frame = board.frame
    layers = [
        (frame.walls, "#"),
        (1 << frame.entrance, "S"),
        (1 << frame.exit, "E"),
        *((PIECES[token].cells(board, way), mark) for token, way, mark in piece_marks()),
    ]
    marks = {cell: mark for cells, mark in layers for cell in each_cell(cells)}
    return [
        "".join(marks.get(cell_at(column, row), ".") for column in range(frame.columns))
        for row in reversed(range(frame.rows))
    ]


def parse_board(rows: Sequence[str]) -> Board:
    """Read a starting board, top row first. An error names the cell that is wrong."""
    board, findings = check_board(rows)
    if findings:
        raise NotationError(findings[0].cause)
    return board


def check_board(rows: Sequence[str]) -> tuple[Board, list[Finding]]:
    """Read a board that may break the rules, with everything that is wrong with it."""
    columns, marks = _read_marks(rows)
    return check_marks(columns, len(rows), marks)


def _read_marks(rows: Sequence[str]) -> tuple[int, dict[str, Cells]]:
    if len(rows) not in ROW_COUNTS:
        raise NotationError(
            "a board has {lowest} to {highest} rows, not {count}",
            lowest=ROW_COUNTS[0],
            highest=ROW_COUNTS[-1],
            count=len(rows),
        )
    lines = ["".join(row.split()) for row in reversed(rows)]
    columns = len(lines[-1])
    if columns not in COLUMN_COUNTS:
        raise NotationError(
            "a board has {narrowest} to {widest} columns, not {columns}",
            narrowest=COLUMN_COUNTS[0],
            widest=COLUMN_COUNTS[-1],
            columns=columns,
        )
    marks = dict.fromkeys(_MARKS, 0)
    for row, line in enumerate(lines):
        if len(line) != columns:
            raise NotationError(
                "row {row} has {count} cells, but the top row has {columns}",
                row=row,
                count=len(line),
                columns=columns,
            )
        for column, mark in enumerate(line):
            cell = cell_at(column, row)
            if mark not in _ANY_CASE:
                raise NotationError("unknown mark {text} at {cell}", text=quoted(mark), cell=cell_name(cell))
            marks[_ANY_CASE[mark]] |= 1 << cell
    return columns, marks
