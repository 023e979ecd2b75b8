"""The check of a puzzle that is being edited."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from game.engine import Action
from game.engine.grid import column_of, each_cell, row_of
from game.modes.workshop.level_check import LevelCheck
from game.modes.workshop.views.words import details, flaw_text, verdict_line
from game.scenes.map_kind import MapCheck, Problem, Report, Verdict
from game.solver.jobs import Worker
from game.storage.levels.draft import LevelDraft

_CHECKS_KEPT = 200


class PuzzleCheck(MapCheck[LevelDraft]):
    def __init__(self, worker: Worker, on_better: Callable[[], None] = lambda: None) -> None:
        super().__init__(worker, on_better)
        self.current: LevelCheck | None = None  # None while the draft has flaws
        self._check_of = lru_cache(_CHECKS_KEPT)(partial(LevelCheck, worker=worker))
        self._last_wins: tuple[tuple[Action, ...], ...] = (), ()

    def follow(self, draft: LevelDraft) -> None:
        self._draft, check = draft, self.current
        if check and check.win:
            self._last_wins = check.win.actions, check.dew_solution or self._last_wins[1]
        if draft.findings:
            self.current = None
            return
        self.current = check = self._check_of(draft.setup)
        # Most edits leave them valid, and then the verdict is instant.
        for actions in dict.fromkeys((*self._last_wins, draft.solution, draft.dew_solution)):
            check.consider(actions)

    def won_by_hand(self, actions: tuple[Action, ...]) -> None:
        if self.current and self.current.consider(actions):
            self.on_better()

    @property
    def flaws(self) -> list[Problem]:
        return [
            Problem(flaw_text(found), tuple((column_of(c), row_of(c)) for c in each_cell(found.cells)))
            for found in self._draft.findings
        ]

    @property
    def done(self) -> bool:
        return self.current is None or self.current.done

    @property
    def answered(self) -> bool:
        return self.current is None or self.current.answered

    def tick(self) -> None:
        if self.current:
            self.current.tick()

    def pause(self) -> None:
        if self.current:
            self.current.pause()

    def filled_in(self, draft: LevelDraft) -> LevelDraft:
        return self.current.filled_in(draft) if self.current else draft.unsolved

    def settled(self, draft: LevelDraft) -> LevelDraft:
        """A map from Tiled may have a solution and no par."""
        return draft if draft.par else self.filled_in(draft)

    def report(self, draft: LevelDraft) -> Report:
        check = self.current
        verdict = check.verdict if check else Verdict.UNFINISHED
        return Report(verdict, verdict_line(verdict, draft, check), details(draft, check))
