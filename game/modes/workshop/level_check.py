"""The solver's analysis of a level, gathered one job at a time without stalling a frame."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from game.engine import Action
from game.engine.setup import Setup
from game.scenes.map_kind import Verdict
from game.solver.jobs import Job, Worker
from game.solver.level_analysis import (
    DewFinding,
    SpareTokens,
    WonLine,
    most_dew,
    shortest_win,
    spare_tokens,
    won_line,
)
from game.solver.solving import Solution
from game.storage.levels.draft import LevelDraft

# In nodes. A first answer comes soon, and a longer search follows only if that was inconclusive.
QUICK, PATIENT = 3_000, 100_000
_Questions: TypeAlias = Generator[Callable[[], Any], Any, None]


class LevelCheck:
    def __init__(self, setup: Setup, worker: Worker) -> None:
        self.setup = setup
        self.win: WonLine | None = None  # the shortest that is known
        self.proven = False  # that there is none shorter, or none at all
        self.dew: DewFinding | None = None
        self.spare: SpareTokens | None = None
        self.answered = False  # the first, quick question
        self._searched = False  # for a win, for as long as we ever do
        self._worker = worker
        self._lines: list[WonLine] = []
        self._job: Job[Any] | None = None
        self._question: Callable[[], Any] | None = None
        self._start()

    @property
    def done(self) -> bool:
        return self._question is None

    @property
    def verdict(self) -> Verdict:
        if self.win:
            return Verdict.WINNABLE
        return Verdict.IMPOSSIBLE if self.proven else Verdict.NOT_FOUND if self.done else Verdict.THINKING

    @property
    def best_line(self) -> WonLine | None:
        """The win that earns the most stars."""
        return self.dew.best if self.dew else self.win

    @property
    def dew_solution(self) -> tuple[Action, ...]:
        """The first known win that takes every drop, if the level has any."""
        return next((line.actions for line in self._lines if self.setup.drops and not line.missed), ())

    def consider(self, actions: Iterable[Action]) -> bool:
        """Record a line, and return whether it is the shortest win yet or takes the most dew."""
        line = won_line(self.setup, actions)
        if line is None or line in self._lines:
            return False
        richer = all(line.missed.bit_count() < other.missed.bit_count() for other in self._lines)
        self._note(line)
        if richer and self.answered:  # the spare tokens were judged against a poorer win, or not at all
            self.spare = self._job = None
            self._start()
        return richer or self.win is line

    def filled_in(self, draft: LevelDraft) -> LevelDraft:
        """Return the draft with the par and the solutions that are known, or with none."""
        if self.win is None:
            return draft.unsolved
        return replace(draft, par=self.win.moves, solution=self.win.actions, dew_solution=self.dew_solution)

    def tick(self) -> None:
        job = self._job
        if self._question is None or (job and not job.done):
            return
        self._job = None
        if job and job.failed:
            self._question, self.answered = None, True
        elif job and job.answer is not None:
            try:
                self._question = self._questions.send(job.answer)
            except StopIteration:
                self._question = None
        else:  # not submitted yet, or displaced by another job
            self._job = self._worker.ask(self._question)

    def pause(self) -> None:
        self._worker.drop(self._job)

    def _start(self) -> None:
        self._questions = self._analysis_steps()
        self._question = next(self._questions)

    def _note(self, line: WonLine) -> None:
        self._lines.append(line)
        if self.win is None or line.moves < self.win.moves:
            self.win = line
        if self.dew and line.missed.bit_count() < self.dew.best.missed.bit_count():
            self.dew = DewFinding(line, not line.missed)

    def _analysis_steps(self) -> _Questions:
        yield from self._look_for_a_win(QUICK)
        self.answered = True
        if not (self.win or self.proven):
            yield from self._look_for_a_win(PATIENT)
        if self.win:
            for nodes in (4 * QUICK, PATIENT) if self.setup.drops else ():
                if not (self.dew and self.dew.proven):
                    richest = min(self._lines, key=lambda line: line.missed.bit_count())
                    self.dew = found = yield partial(most_dew, self.setup, richest, nodes)
                    self._note(found.best)
            missed = self.dew.best.missed.bit_count() if self.dew else 0
            known = [line.actions for line in self._lines]
            self.spare = yield partial(spare_tokens, self.setup, missed, known, QUICK)
        if not (self.proven or self._searched):
            yield from self._look_for_a_win(PATIENT)

    def _look_for_a_win(self, nodes: int) -> _Questions:
        found: Solution = yield partial(shortest_win, self.setup, self.win, nodes)
        self._searched |= self.answered
        self.proven |= found.shortest or found.result == "impossible"
        if line := won_line(self.setup, found.actions):
            self._note(line)
