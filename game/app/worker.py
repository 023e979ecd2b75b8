"""Sends one request at a time to the solver's process, and restarts the process if it dies."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.app.worker_process import start_worker
from game.solver.jobs import Job

T = TypeVar("T")
ATTEMPTS = 3  # processes that may be started for one request


class ProcessWorker:
    def __init__(self, start: Callable[[], tuple[BaseProcess, Connection]] = start_worker) -> None:
        self._start = start
        self._process: tuple[BaseProcess, Connection] | None = None
        self._job: Job[Any] | None = None
        self._question: Callable[[], object] | None = None
        self._attempts = 0

    def ask(self, question: Callable[..., T], *arguments: Any) -> Job[T]:
        self.drop(self._job)
        job = self._job = Job[T]()
        self._question, self._attempts = partial(question, *arguments), 0
        self._send(job)
        return job

    def drop(self, job: Job[Any] | None) -> None:
        if job is not None and job is self._job:
            self.close()

    def poll(self) -> None:
        if (job := self._job) is None or self._process is None:
            return
        pipe = self._process[1]
        try:
            if not pipe.poll():  # on Windows, this is what raises once the process is dead
                return
            answer, error = pipe.recv()
        except (EOFError, OSError):
            self._kill()
            self._send(job)
            return
        job.done, job.answer, self._job = True, answer, None
        if error:
            raise error

    def close(self) -> None:
        if self._job:
            self._job.done, self._job = True, None
        self._kill()

    def _send(self, job: Job[Any]) -> None:
        while self._attempts < ATTEMPTS:
            self._attempts += 1
            try:
                self._process = self._process or self._start()
                self._process[1].send(self._question)
            except OSError:  # it died while idle, or the system cannot start another
                self._kill()
            else:
                return
        job.done = job.failed = True
        self._job = None

    def _kill(self) -> None:
        if self._process:
            process, pipe = self._process
            process.kill()
            pipe.close()
            self._process = None
