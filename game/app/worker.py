"""Asks the worker one question at a time, and drops the answers that nobody is waiting for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.app.worker_process import start_worker
from game.scenes.common.context import Job

T = TypeVar("T")


class ProcessWorker:
    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._job: Job[Any] | None = None

    def ask(self, question: Callable[..., T], *arguments: Any) -> Job[T]:
        self.drop(self._job)
        if self._worker is None or not self._worker[0].is_alive():
            self.close()
            self._worker = start_worker()
        self._worker[1].send(partial(question, *arguments))
        job = self._job = Job[T]()
        return job

    def drop(self, job: Job[Any] | None) -> None:
        if job is not None and job is self._job:
            self.close()

    def poll(self) -> None:
        if not (self._job and self._worker and self._worker[1].poll()):
            return
        try:
            answer, error = self._worker[1].recv()
        except (EOFError, OSError):  # killed from outside
            self.close()
            return
        self._job.done, self._job.answer = True, answer
        self._job = None
        if error:
            raise error

    def close(self) -> None:
        if self._job:
            self._job.done, self._job = True, None
        if self._worker:
            process, line = self._worker
            process.kill()
            line.close()
            self._worker = None
