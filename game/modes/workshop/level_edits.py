"""The changes that the editor can make to a draft. Whether the result is legal is for the engine to say."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum, auto

from game.engine.bag import Token
from game.engine.grid import (
    COLUMN_COUNTS,
    LEFT,
    RIGHT,
    ROW_COUNTS,
    UP,
    Cell,
    Cells,
    Direction,
    cell_at,
    cell_set,
    column_of,
    each_cell,
    row_of,
)
from game.engine.notation import board_rows
from game.engine.pieces import PIECES
from game.engine.state import State
from game.storage.levels.draft import LevelDraft


class Tool(StrEnum):
    OBSTACLE = auto()
    SPIKES = auto()
    BOUNCE = auto()
    FAN = auto()
    TELEPORT = auto()
    DEW = auto()
    GOLD = auto()
    BUBBLE = auto()
    ENTRANCE = auto()
    EXIT = auto()
    ERASER = auto()


_PIECE_MARKS = {Tool(token): piece.mark for token, piece in PIECES.items()}
POINTING = {tool: marks for tool, marks in _PIECE_MARKS.items() if isinstance(marks, dict)}
DOORS = {Tool.ENTRANCE: "S", Tool.EXIT: "E"}
_MARKS = {tool: mark for tool, mark in _PIECE_MARKS.items() if isinstance(mark, str)} | DOORS
_MIRRORED = str.maketrans("<>LR", "><RL")

BLANK = LevelDraft(("###E####", *["#......#"] * 7, "####S###"), (Token.FAN,))


def draft_of_position(state: State, dew: Cells, gold: Cells) -> LevelDraft:
    """Return a game's position as a level, whose queue is the hand and then the bag."""
    bag = (*filter(None, state.hand), *state.bag)
    draft = LevelDraft(tuple(board_rows(state.board)), bag, air=state.air, dew=dew, gold=gold)
    return draft if state.bubble == draft.first_cell else replace(draft, bubble=state.bubble)


def can_paint(draft: LevelDraft, cell: Cell, tool: Tool) -> bool:
    """The editor keeps the ring closed, with its doors in it and everything else inside."""
    frame = draft.board.frame
    if frame.inner >> cell & 1:
        return tool not in DOORS
    if tool in DOORS:
        return frame.doorstep(cell) >= 0
    return tool in (Tool.OBSTACLE, Tool.ERASER) and not _is_only_door(draft, cell)


def _is_only_door(draft: LevelDraft, cell: Cell) -> bool:
    frame = draft.board.frame
    return cell in (frame.entrance, frame.exit) and "".join(draft.rows).count(draft.mark(cell)) == 1


def holds(draft: LevelDraft, cell: Cell, tool: Tool, way: Direction) -> bool:
    """Say whether a cell has just what a tool would put there."""
    return tool is not Tool.ERASER and painted(draft, cell, tool, way) == draft


def painted(draft: LevelDraft, cell: Cell, tool: Tool, way: Direction) -> LevelDraft:
    bit = 1 << cell
    if tool is Tool.ERASER:
        return erased(draft, cell, tool)
    if tool is Tool.DEW:
        return replace(draft, dew=draft.dew | bit, gold=draft.gold & ~bit)
    if tool is Tool.GOLD:
        return replace(draft, dew=draft.dew & ~bit, gold=draft.gold | bit)
    if tool is Tool.BUBBLE:
        on_doorstep = cell == replace(draft, bubble=None).first_cell
        return replace(draft, bubble=None if on_doorstep else cell)
    mark = POINTING[tool][way] if tool in POINTING else _MARKS[tool]
    if tool in DOORS:
        # The door moves. If it lands on the other one, the two change places.
        left = draft.mark(cell) if draft.mark(cell) in DOORS.values() and draft.mark(cell) != mark else "#"
        frame = draft.board.frame
        for old in each_cell(frame.inner | frame.walls | 1 << frame.exit):
            if draft.mark(old) == mark:
                draft = _marked(draft, old, "." if frame.inner >> old & 1 else left)
    return _marked(draft, cell, mark)


def erased(draft: LevelDraft, cell: Cell, tool: Tool) -> LevelDraft:
    """Take off a cell what this tool paints, or with the eraser everything."""
    everything, others = tool is Tool.ERASER, ~(1 << cell)
    if everything or tool in (Tool.DEW, Tool.GOLD):
        draft = replace(draft, dew=draft.dew & others, gold=draft.gold & others)
    if (everything or tool is Tool.BUBBLE) and draft.bubble == cell:
        draft = replace(draft, bubble=None)
    if tool in (Tool.DEW, Tool.GOLD, Tool.BUBBLE) or _is_only_door(draft, cell):
        return draft
    return _marked(draft, cell, "." if draft.board.frame.inner >> cell & 1 else "#")


def pointer_at(draft: LevelDraft, cell: Cell) -> tuple[Tool, Direction] | None:
    """Return the fan or teleport on a cell, and its way."""
    found = (
        (tool, way) for tool, marks in POINTING.items() for way in marks if marks[way] == draft.mark(cell)
    )
    return next(found, None)


def next_way(tool: Tool, way: Direction) -> Direction:
    ways = list(POINTING[tool])
    return ways[(ways.index(way) + 1) % len(ways)]


def _marked(draft: LevelDraft, cell: Cell, mark: str) -> LevelDraft:
    rows, column = list(draft.rows), column_of(cell)
    line = rows[-1 - row_of(cell)]
    rows[-1 - row_of(cell)] = line[:column] + mark + line[column + 1 :]
    return replace(draft, rows=tuple(rows))


def mirrored(draft: LevelDraft) -> LevelDraft:
    def across(cell: Cell) -> Cell:
        return cell_at(draft.size[0] - 1 - column_of(cell), row_of(cell))

    return replace(
        draft,
        rows=tuple(row[::-1].translate(_MIRRORED) for row in draft.rows),
        bubble=None if draft.bubble is None else across(draft.bubble),
        air={LEFT: RIGHT, RIGHT: LEFT}.get(draft.air, UP),
        dew=cell_set(map(across, each_cell(draft.dew))),
        gold=cell_set(map(across, each_cell(draft.gold))),
    )


def resized(draft: LevelDraft, columns: int, rows: int) -> LevelDraft:
    """Move the right wall and the ceiling, with their doors. What they pass over is lost."""
    if columns not in COLUMN_COUNTS or rows not in ROW_COUNTS:
        return draft
    wall = "#" * columns
    sized = replace(draft, rows=(wall, *["#" + "." * (columns - 2) + "#"] * (rows - 2), wall))
    inner, before = sized.board.frame.inner, draft.board.frame
    for cell in each_cell(inner & before.inner):
        sized = _marked(sized, cell, draft.mark(cell))

    def kept(place: int, old: int, new: int) -> int:
        return new - 1 if place == old - 1 else min(place, new - 2)

    for tool, door in ((Tool.ENTRANCE, before.entrance), (Tool.EXIT, before.exit)):
        if draft.mark(door) == DOORS[tool]:
            cell = cell_at(
                kept(column_of(door), before.columns, columns), kept(row_of(door), before.rows, rows)
            )
            if sized.mark(cell) != "#":  # both doors have been pushed into one place
                cell -= RIGHT if row_of(cell) in (0, rows - 1) else UP
            sized = _marked(sized, cell, DOORS[tool])
    bubble = draft.bubble if draft.bubble is not None and inner >> draft.bubble & 1 else None
    return replace(sized, bubble=bubble, dew=draft.dew & inner, gold=draft.gold & inner)
