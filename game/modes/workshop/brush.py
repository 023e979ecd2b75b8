"""The editor's cursor and what it holds: a tool, a selection, or pieces on their way."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Generic, NamedTuple

from game.language import N_, _
from game.modes.workshop import painting
from game.modes.workshop.painting import Clip
from game.modes.workshop.session import EditSession
from game.scenes.map_kind import D
from game.scenes.map_pieces import Tool
from game.storage.levels.draft import Place

ERASER = Tool("eraser", N_("Eraser"))


class Use(StrEnum):
    """What a press on the board does."""

    PAINT = auto()
    FILL = auto()
    SELECT = auto()
    PICK = auto()


class Load(NamedTuple):
    """Pieces that follow the cursor. The map does not change until they are put down."""

    clip: Clip
    moved_from: Place | None = None  # None: a copy


class _Stroke(NamedTuple):
    piece: str | None
    rubs_out: bool


class Brush(Generic[D]):
    def __init__(self, session: EditSession[D]) -> None:
        self._session, self._kind = session, session.kind
        self.cursor: Place = session.draft.size[0] // 2, session.draft.size[1] // 2
        self.tool, self.use = self.tools[0], Use.PAINT
        self.corners: tuple[Place, Place] | None = None  # of the selection
        self.load: Load | None = None
        self.copied: Clip = {}
        self._turned: dict[str, str] = {}  # each tool's piece, by its key
        self._stroke: _Stroke | None = None
        self._stroke_has_step = False  # of undo
        self._selecting = self._off_board = False
        self._seen = session.draft

    @property
    def tools(self) -> Sequence[Tool]:
        return (*self._kind.tools(self._session.draft), ERASER)

    def piece_of(self, tool: Tool) -> str | None:
        turned = self._turned.get(tool.key)
        return turned if turned in tool.pieces else next(iter(tool.pieces), None)

    @property
    def piece(self) -> str | None:
        return self.piece_of(self.tool)

    @property
    def under_cursor(self) -> tuple[str, ...]:
        return self._kind.pieces_at(self._session.draft, self.cursor)

    @property
    def selection(self) -> list[Place]:
        return painting.rectangle(*self.corners) if self.corners else []

    @property
    def dragging(self) -> bool:
        return bool(self._stroke or self._selecting or self.load)

    @property
    def can_rotate(self) -> bool:
        return len(self.tool.pieces) > 1 or self._turnable() is not None

    def follow(self) -> None:
        """Drop whatever an undo, a mirror or a new size has made stale."""
        if (draft := self._session.draft) is not self._seen:
            self._seen, self.corners = draft, None
            self.load = self.load if self.load and self.load.moved_from is None else None
            self.cursor = min(self.cursor[0], draft.size[0] - 1), min(self.cursor[1], draft.size[1] - 1)
            self.tool = next((tool for tool in self.tools if tool.key == self.tool.key), self.tools[0])
            self.release()

    def take(self, tool: Tool) -> None:
        self.tool = tool
        self.set_use(Use.FILL if self.use is Use.FILL else Use.PAINT)

    def set_use(self, use: Use) -> None:
        self.use, self.corners, self.load = use, None, None
        self.release()

    def press(self) -> str:
        """Act at the cursor, and return why that cannot be done, if it cannot."""
        self.release()
        if self.load:
            return self._put_down(self.load)
        if self.use is Use.PICK:
            self.pick_up()
        elif self.use is Use.SELECT:
            self._lift_or_select()
        else:
            return self._paint(self.tool, fills=self.use is Use.FILL and not self.tool.single)
        return ""

    def erase(self) -> str:
        """Empty the selection, or else use the eraser at the cursor."""
        if not self.corners:
            return "" if self.load else self._paint(ERASER, fills=False)
        self._change(painting.painted_all(self._kind, self._session.draft, self.selection, None))
        self.set_use(self.use)
        return ""

    def drag_to(self, goal: Place) -> None:
        """Go on through every cell that a quick mouse has skipped, unless it went round the board."""
        for place in [goal] if self._off_board else painting.line(self.cursor, goal):
            self.cursor = place
            self._continue_stroke()
        self._off_board = False
        if self._selecting and self.corners:
            self.corners = self.corners[0], goal

    def leave_board(self) -> None:
        self._off_board = True

    def release(self) -> None:
        self._stroke = None
        self._selecting = self._stroke_has_step = self._off_board = False

    def let_go(self) -> bool:
        """Give up the load, or else the selection, and say whether there was one."""
        had = bool(self.load or self.corners)
        self.corners, self.load = self.corners if self.load else None, None
        return had

    def copy(self) -> bool:
        """Copy the selection, ready to be pasted. Return False if nothing is in it."""
        if not self.corners or not (clip := self._selected(self._nearest_selected())):
            return False
        self.copied = clip
        return self.take_copy()

    def take_copy(self) -> bool:
        if self.copied:
            self.set_use(Use.SELECT)
            self.load = Load(self.copied)
        return bool(self.copied)

    def pick_up(self) -> None:
        """Take the tool for the top piece in the cell, or for the next one down if that is in hand."""
        found = [(tool, p) for p in self.under_cursor for tool in self.tools if p in tool.pieces]
        at = next((at for at, (_tool, piece) in enumerate(found) if piece == self.piece), 0)
        if found:
            tool, self._turned[found[at - 1][0].key] = found[at - 1]
        self.take(tool if found else ERASER)

    def rotate(self) -> bool:
        """Turn the piece under the cursor, or else the one in hand."""
        if not (found := self._turnable()):
            return self.rotate_tool()
        tool, piece = found
        self.release()
        self._turned[tool.key] = turned = _after(tool, piece)
        pieces = [turned if each == piece else each for each in self.under_cursor]
        return self._change(self._kind.with_pieces(self._session.draft, self.cursor, pieces))

    def rotate_tool(self) -> bool:
        if piece := self.piece:
            self._turned[self.tool.key] = _after(self.tool, piece)
        return len(self.tool.pieces) > 1

    def _turnable(self) -> tuple[Tool, str] | None:
        tools, there = (tool for tool in (self.tool, *self.tools) if len(tool.pieces) > 1), self.under_cursor
        return next(((tool, piece) for tool in tools for piece in there[::-1] if piece in tool.pieces), None)

    def _change(self, draft: D, *, same_step: bool = False) -> bool:
        changed = self._session.change(draft, same_step=same_step)
        self._seen = self._session.draft
        return changed

    def _paint(self, tool: Tool, *, fills: bool) -> str:
        draft, piece = self._session.draft, self.piece_of(tool)
        refusal = self._kind.refusal(draft, self.cursor, piece)
        self.release()
        if not fills:
            self._stroke = _Stroke(piece, piece in self.under_cursor and not tool.single)
            self._continue_stroke()
        elif not refusal:
            self._change(painting.filled(self._kind, draft, self.cursor, piece))
        return refusal

    def _continue_stroke(self) -> None:
        if stroke := self._stroke:
            edit = painting.rubbed_out if stroke.rubs_out else painting.painted
            draft = edit(self._kind, self._session.draft, self.cursor, stroke.piece)
            self._stroke_has_step |= self._change(draft, same_step=self._stroke_has_step)

    def _selected(self, origin: Place) -> Clip:
        return painting.clip_of(self._kind, self._session.draft, self.selection, origin)

    def _nearest_selected(self) -> Place:
        x, y = self.cursor
        return min(self.selection, key=lambda place: abs(place[0] - x) + abs(place[1] - y))

    def _lift_or_select(self) -> None:
        if self.cursor in self.selection and (clip := self._selected(self.cursor)):
            self.load = Load(clip, self.cursor)
        else:
            self.corners, self._selecting = (self.cursor, self.cursor), True

    def _put_down(self, load: Load) -> str:
        """A copy stays in hand, to be pasted again."""
        kind, start = self._kind, load.moved_from
        left = painting.painted_all(kind, self._session.draft, self.selection, None)
        if (draft := painting.pasted(kind, left, painting.placed(load.clip, self.cursor))) is None:
            return _("That does not fit here")
        self._change(draft)
        if start and self.corners:
            shifts = [to - at for to, at in zip(self.cursor, start, strict=True)]
            first, last = (
                (max(0, min(x + shifts[0], draft.size[0] - 1)), max(0, min(y + shifts[1], draft.size[1] - 1)))
                for x, y in self.corners
            )
            self.corners, self.load = (first, last), None
        return ""


def _after(tool: Tool, piece: str) -> str:
    return tool.pieces[(tool.pieces.index(piece) + 1) % len(tool.pieces)]
