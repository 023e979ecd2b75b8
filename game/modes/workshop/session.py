"""A map being edited: undo, its check, and the autosave."""

from __future__ import annotations

from itertools import pairwise
from typing import Generic

from game.scenes.map_kind import D, MapKind
from game.solver.jobs import Worker
from game.storage.levels.level_file import LevelFile

IDLE_TICKS = 10  # ticks without an edit before the solver is asked


class EditSession(Generic[D]):
    def __init__(self, file: LevelFile[D], kind: MapKind[D], worker: Worker) -> None:
        self.kind, self.draft = kind, file.draft
        self.check = kind.check_type(worker, self._keep_improvement)
        self.undone: list[D] = []
        self.earlier: list[D] = []
        versions = [*file.earlier_drafts(), self.draft]
        # From before this visit, oldest first. Undo goes on to them when `earlier` is used up.
        self._older = [one for one, later in pairwise(versions) if one.unsolved != later.unsolved]
        self._stored = [] if file.is_new else versions  # these keep the par and solutions that they have
        self._file = file
        self._quiet = 0
        self._edited = False  # until then, nothing is written
        self.check.follow(self.draft)

    @property
    def thinking(self) -> bool:
        return not self.check.done

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier or self._older)

    @property
    def finished(self) -> D:
        """The draft as it is saved, with all that has been worked out about it."""
        if any(self.draft is stored for stored in self._stored):
            return self.draft
        return self.check.filled_in(self.draft)

    def change(self, draft: D, *, same_step: bool = False) -> bool:
        """Make this the draft, as one step of undo, and say whether it is any different."""
        if draft == self.draft:
            return False
        if not same_step:
            self.earlier.append(self.draft)
        self.undone = []
        self._show_and_save(draft)
        return True

    def undo(self) -> bool:
        return self._travel(self.earlier or self._older, self.undone)

    def redo(self) -> bool:
        return self._travel(self.undone, self.earlier)

    def tick(self) -> None:
        self._quiet += 1
        if self._quiet >= IDLE_TICKS:
            self.check.tick()
            self.save()

    def save(self) -> None:
        if self._edited and (finished := self.finished) != self._file.draft:
            self._file.save(finished)

    def _keep_improvement(self) -> None:
        """The author's win that beats what was known is saved, as an edit is."""
        if not self._file.is_new:
            self._stored = []
            self._mark_edited()
            self.save()

    def _mark_edited(self) -> None:
        if not self._edited:
            self._file.back_up()
        self._edited = True

    def _travel(self, source: list[D], other: list[D]) -> bool:
        if not source:
            return False
        other.append(self.draft)
        self._show_and_save(source.pop())
        return True

    def _show_and_save(self, draft: D) -> None:
        self.draft, self._quiet = draft, 0
        self.check.follow(draft)
        self._mark_edited()
        self.save()
