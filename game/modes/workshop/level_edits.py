"""The changes that the editor can make to a puzzle. Whether the result is legal is for the engine to say."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.engine.bag import Token
from game.engine.grid import (
    COLUMN_COUNTS,
    LEFT,
    RIGHT,
    ROW_COUNTS,
    UP,
    Cell,
    Cells,
    cell_at,
    cell_set,
    column_of,
    each_cell,
    row_of,
)
from game.engine.notation import board_rows
from game.engine.state import State
from game.language import _
from game.scenes.map_pieces import PIECES
from game.storage.levels.draft import LevelDraft, Place

_CLASSES = {piece.mark: name for name, piece in PIECES.items()}
DOORS = "entrance", "exit"
_MIRRORED = str.maketrans("<>LR", "><RL")

BLANK = LevelDraft(("###E####", *["#......#"] * 7, "####S###"), (Token.FAN,))


def draft_of_position(state: State, dew: Cells, gold: Cells) -> LevelDraft:
    """Return a game's position as a level, whose queue is the hand and then the bag."""
    bag = (*filter(None, state.hand), *state.bag)
    draft = LevelDraft(tuple(board_rows(state.board)), bag, air=state.air, dew=dew, gold=gold)
    return draft if state.bubble == draft.first_cell else replace(draft, bubble=state.bubble)


def pieces_at(draft: LevelDraft, place: Place) -> tuple[str, ...]:
    cell = cell_at(*place)
    is_wall = draft.mark(cell) == "#" and not draft.board.frame.inner >> cell & 1
    present = {
        _CLASSES.get(draft.mark(cell), ""): not is_wall,
        "dew": draft.dew >> cell & 1,
        "gold": draft.gold >> cell & 1,
        "bubble": draft.bubble == cell,
    }
    return tuple(piece for piece, there in present.items() if piece and there)


def refusal(draft: LevelDraft, place: Place, piece: str | None) -> str:
    """The editor keeps the ring closed, with its doors in it and everything else inside."""
    cell, frame = cell_at(*place), draft.board.frame
    inside = frame.inner >> cell & 1
    if piece in DOORS:
        return _("A door goes in the wall, not in a corner") if inside or frame.doorstep(cell) < 0 else ""
    if piece in (None, "obstacle") and _is_only_door(draft, cell) and not inside:
        return _("To move a door, paint it somewhere else")
    closes_gap = piece == "obstacle" and draft.mark(cell) != "#"
    return "" if inside or piece is None or closes_gap else _("Only doors go in the wall")


def with_pieces(draft: LevelDraft, place: Place, pieces: Sequence[str]) -> LevelDraft:
    cell = cell_at(*place)
    others, bubble = ~(1 << cell), None if draft.bubble == cell else draft.bubble
    draft = replace(draft, dew=draft.dew & others, gold=draft.gold & others, bubble=bubble)
    if not _is_only_door(draft, cell):
        draft = _marked(draft, cell, "." if draft.board.frame.inner >> cell & 1 else "#")
    for piece in pieces:
        if not refusal(draft, place, piece):
            draft = _painted(draft, cell, piece)
    return draft


def _is_only_door(draft: LevelDraft, cell: Cell) -> bool:
    frame = draft.board.frame
    return cell in (frame.entrance, frame.exit) and "".join(draft.rows).count(draft.mark(cell)) == 1


def _painted(draft: LevelDraft, cell: Cell, piece: str) -> LevelDraft:
    bit, mark = 1 << cell, PIECES[piece].mark
    if piece == "dew":
        return replace(draft, dew=draft.dew | bit, gold=draft.gold & ~bit)
    if piece == "gold":
        return replace(draft, dew=draft.dew & ~bit, gold=draft.gold | bit)
    if piece == "bubble":
        on_doorstep = cell == replace(draft, bubble=None).first_cell
        return replace(draft, bubble=None if on_doorstep else cell)
    if piece in DOORS:
        # The door moves. If it lands on the other one, the two change places.
        left = draft.mark(cell) if _CLASSES.get(draft.mark(cell)) in set(DOORS) - {piece} else "#"
        frame = draft.board.frame
        for old in each_cell(frame.inner | frame.walls | 1 << frame.exit):
            if draft.mark(old) == mark:
                draft = _marked(draft, old, "." if frame.inner >> old & 1 else left)
    return _marked(draft, cell, mark)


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

    for mark, door in (("S", before.entrance), ("E", before.exit)):
        if draft.mark(door) == mark:
            cell = cell_at(
                kept(column_of(door), before.columns, columns), kept(row_of(door), before.rows, rows)
            )
            if sized.mark(cell) != "#":  # both doors have been pushed into one place
                cell -= RIGHT if row_of(cell) in (0, rows - 1) else UP
            sized = _marked(sized, cell, mark)
    bubble = draft.bubble if draft.bubble is not None and inner >> draft.bubble & 1 else None
    return replace(sized, bubble=bubble, dew=draft.dew & inner, gold=draft.gold & inner)
