"""A level being edited: the cursor and its tool, undo, the solver's verdict, and the autosave."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from game.engine import Action
from game.engine.bag import Token
from game.engine.grid import RIGHT, UP, Cell, Direction, cell_at, column_of, row_of
from game.engine.setup import Setup
from game.modes.workshop import level_edits
from game.modes.workshop.level_check import LevelCheck, Verdict
from game.modes.workshop.level_edits import POINTING, Tool
from game.solver.jobs import Worker
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile

LULL = 10  # ticks without an edit before the solver is asked
_CHECKS_KEPT = 200


class EditSession:
    def __init__(self, file: LevelFile, worker: Worker) -> None:
        self.draft = file.draft
        self.tool = Tool.OBSTACLE
        self.ways: dict[Tool, Direction] = {Tool.FAN: RIGHT, Tool.TELEPORT: UP}
        self.cursor = cell_at(self.draft.size[0] // 2, self.draft.size[1] // 2)
        self.check: LevelCheck | None = None  # None while the draft has flaws
        self.undone: list[LevelDraft] = []
        self.earlier: list[LevelDraft] = []
        versions = [*file.earlier_drafts(), self.draft]
        # From before this visit, oldest first. Undo goes on to them when `earlier` is used up.
        self._older = [one for one, later in pairwise(versions) if one.unsolved != later.unsolved]
        self._stored = [] if file.is_new else versions  # these keep the par and solutions that they have
        self._file, self._worker = file, worker
        self._checks: dict[Setup, LevelCheck] = {}
        self._last_wins = self.draft.solution, self.draft.dew_solution
        self._stroke: tuple[LevelDraft, bool] | None = None  # the draft before it, and whether it erases
        self._quiet = 0
        self._edited = False  # until then, nothing is written
        self._changed()

    @property
    def way(self) -> Direction:
        return self.ways.get(self.tool, UP)

    @property
    def verdict(self) -> Verdict:
        return self.check.verdict if self.check else Verdict.UNFINISHED

    @property
    def thinking(self) -> bool:
        return self.check is not None and not self.check.done

    @property
    def painting(self) -> bool:
        return self._stroke is not None

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier or self._older)

    @property
    def can_rotate(self) -> bool:
        return self.tool in POINTING or level_edits.pointer_at(self.draft, self.cursor) is not None

    @property
    def finished(self) -> LevelDraft:
        """The draft as it is saved, with the par and the solutions that are known."""
        if any(self.draft is stored for stored in self._stored):
            return self.draft
        return self.check.filled_in(self.draft) if self.check else self.draft.unsolved

    def change(self, draft: LevelDraft) -> bool:
        """Make this the draft, as one step of undo, and say whether it is any different."""
        self._stroke = None
        return self._edit(draft)

    def begin_stroke(self, tool: Tool | None = None) -> bool:
        """Paint at the cursor, and say whether the tool can go there. On the same piece, it erases."""
        tool = tool or self.tool
        self._stroke = self.draft, level_edits.holds(self.draft, self.cursor, tool, self.way)
        return self._paint_cell(tool)

    def drag_to(self, goal: Cell, tool: Tool | None = None) -> None:
        """Continue the stroke, through every cell that a quick mouse has skipped."""
        (x, y), (to_x, to_y) = ((column_of(cell), row_of(cell)) for cell in (self.cursor, goal))
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps + 1):
            self.cursor = cell_at(x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps))
            if self._stroke:
                self._paint_cell(tool or self.tool)

    def end_stroke(self) -> None:
        self._stroke = None

    def rotate(self) -> bool:
        """Turn the fan or teleport under the cursor, or else the one in hand."""
        if found := level_edits.pointer_at(self.draft, self.cursor):
            tool, way = found
            self.ways[tool] = level_edits.next_way(tool, way)
            return self.change(level_edits.painted(self.draft, self.cursor, tool, self.ways[tool]))
        return self.rotate_tool()

    def rotate_tool(self) -> bool:
        if self.tool in POINTING:
            self.ways[self.tool] = level_edits.next_way(self.tool, self.way)
        return self.tool in POINTING

    def queue(self, token: Token) -> bool:
        return self.change(replace(self.draft, bag=(*self.draft.bag, token)))

    def unqueue(self, place: int) -> bool:
        bag = self.draft.bag
        return self.change(replace(self.draft, bag=bag[:place] + bag[place + 1 :]))

    def bring_forward(self, place: int) -> int:
        """Move a token one place towards the front, or from there to the back, and return where it is."""
        bag = list(self.draft.bag)
        goal = (place - 1) % len(bag)
        bag.insert(goal, bag.pop(place))
        self.change(replace(self.draft, bag=tuple(bag)))
        return goal

    def undo(self) -> bool:
        return self._travel(self.earlier or self._older, self.undone)

    def redo(self) -> bool:
        return self._travel(self.undone, self.earlier)

    def won_by_hand(self, actions: tuple[Action, ...]) -> None:
        """Count the author's win. One that beats what was known is saved, as an edit is."""
        if self.check and self.check.consider(actions) and not self._file.is_new:
            self._stored = []
            self._mark_edited()
            self.save()

    def tick(self) -> None:
        self._quiet += 1
        if self.check and self._quiet >= LULL:
            self.check.tick()
            self.save()

    def save(self) -> None:
        if self._edited and (finished := self.finished) != self._file.draft:
            self._file.save(finished)

    def pause(self) -> None:
        """Free the solver for another screen."""
        if self.check:
            self.check.pause()

    def _mark_edited(self) -> None:
        if not self._edited:
            self._file.back_up()
        self._edited = True

    def _paint_cell(self, tool: Tool) -> bool:
        assert self._stroke
        draft, cell = self.draft, self.cursor
        if not level_edits.can_paint(draft, cell, tool):
            return False
        if self._stroke[1] and tool not in (*level_edits.DOORS, Tool.BUBBLE):
            if level_edits.holds(draft, cell, tool, self.way):
                self._edit(level_edits.erased(draft, cell, tool))
        else:
            self._edit(level_edits.painted(draft, cell, tool, self.way))
        return True

    def _edit(self, draft: LevelDraft) -> bool:
        if draft == self.draft:
            return False
        if self._stroke is None or self._stroke[0] is self.draft:
            self.earlier.append(self.draft)
        self.undone = []
        self._show_and_save(draft)
        return True

    def _travel(self, source: list[LevelDraft], other: list[LevelDraft]) -> bool:
        if not source:
            return False
        other.append(self.draft)
        self._stroke = None
        self._show_and_save(source.pop())
        return True

    def _show_and_save(self, draft: LevelDraft) -> None:
        self.draft = draft
        self._changed()
        self._mark_edited()
        self.save()

    def _changed(self) -> None:
        columns, rows = self.draft.size
        self.cursor = cell_at(min(column_of(self.cursor), columns - 1), min(row_of(self.cursor), rows - 1))
        self._quiet = 0
        if self.check and self.check.win:
            self._last_wins = self.check.win.actions, self.check.dew_solution or self._last_wins[1]
        if self.draft.findings:
            self.check = None
            return
        setup = self.draft.setup
        self.check = self._checks.pop(setup, None) or LevelCheck(setup, self._worker, thorough=True)
        # Most edits leave them valid, and then the verdict is instant.
        for actions in dict.fromkeys((*self._last_wins, self.draft.solution, self.draft.dew_solution)):
            self.check.consider(actions)
        self._checks[setup] = self.check
        if len(self._checks) > _CHECKS_KEPT:
            del self._checks[next(iter(self._checks))]
