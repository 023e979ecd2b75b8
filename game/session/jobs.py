"""Slow work that is done somewhere else, so that it stalls no frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.session.gentle_teammate import gentle_advice
from game.session.history import History
from game.solver.advice import Advice, advise

T = TypeVar("T")


@dataclass
class Job(Generic[T]):
    """An answer on its way. One that is given up on, or has `failed`, is done with no answer."""

    done: bool = False
    answer: T | None = None
    failed: bool = False  # the worker kept dying, which says nothing about the question


class Worker(Protocol):
    def ask(self, question: Callable[..., T], *arguments: Any) -> Job[T]:
        """Start on a question, and give up on whatever was asked before."""

    def drop(self, job: Job[Any] | None) -> None:
        """Give up on a job, if it is still under way."""


class AdviceJob:
    """The solver's advice about one position."""

    def __init__(self, worker: Worker, history: History, *, gentle: bool = False) -> None:
        self.state, self._score = history.state, history.score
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
        """Ask for it, or ask again if another question has pushed this one aside."""
        if self._job is None or (self._job.done and not (self.answer or self.failed)):
            question = (gentle_advice, self.state) if self._gentle else (advise, self.state, self._score)
            self._job = self._worker.ask(*question)

    def drop(self) -> None:
        self._worker.drop(self._job)
        self._job = None
