"""Asks the worker for advice about a position."""

from __future__ import annotations

from collections.abc import Sequence

from game.modes.turns.gentle_teammate import gentle_advice
from game.solver.advice import Advice, advice_along, advise, advise_on_level
from game.solver.jobs import Job, Worker
from game.solver.known_wins import known_win
from game.solver.winning_lines import Line
from game.storage.history import History


class AdviceJob:
    """The solver's advice about one position. Along a level's stored `solutions` it needs no search."""

    def __init__(
        self, worker: Worker, history: History, solutions: Sequence[Line], *, gentle: bool = False
    ) -> None:
        self.state, self._score = history.state, history.score
        self._start, self._solutions = history.start, solutions
        self._gentle = gentle
        self._worker = worker
        self._job: Job[Advice] | None = None

    @property
    def answer(self) -> Advice | None:
        return self._job.answer if self._job else None

    @property
    def failed(self) -> bool:
        return bool(self._job and self._job.failed)

    def want(self) -> None:
        """Submit the job, or resubmit it if another job has displaced it."""
        if self._job is None or (self._job.done and not (self.answer or self.failed)):
            self._job = self._ask()

    def _ask(self) -> Job[Advice]:
        state, drops = self.state, self._score.drops
        if self._gentle:
            return self._worker.ask(gentle_advice, state)
        if not state.open_bag:
            return self._worker.ask(advise, state, self._score)
        known = known_win(self._start, self._solutions, state, drops)
        if known and not known.missed:
            return Job(done=True, answer=advice_along(state, known))
        return self._worker.ask(advise_on_level, state, drops, known)

    def drop(self) -> None:
        self._worker.drop(self._job)
        self._job = None
