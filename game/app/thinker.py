"""Asks the worker one question at a time, and drops the answers that nobody is waiting for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.app.worker import start_worker
from game.scenes.kit.context import Thought

T = TypeVar("T")


class ProcessThinker:
    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._thought: Thought[Any] | None = None

    def ask(self, question: Callable[..., T], *arguments: Any) -> Thought[T]:
        self.drop(self._thought)
        if self._worker is None or not self._worker[0].is_alive():
            self.close()
            self._worker = start_worker()
        self._worker[1].send(partial(question, *arguments))
        thought = self._thought = Thought[T]()
        return thought

    def drop(self, thought: Thought[Any] | None) -> None:
        if thought is not None and thought is self._thought:
            self.close()

    def poll(self) -> None:
        if not (self._thought and self._worker and self._worker[1].poll()):
            return
        try:
            answer, error = self._worker[1].recv()
        except (EOFError, OSError):  # killed from outside
            self.close()
            return
        self._thought.done, self._thought.answer = True, answer
        self._thought = None
        if error:
            raise error

    def close(self) -> None:
        if self._thought:
            self._thought.done, self._thought = True, None
        if self._worker:
            process, line = self._worker
            process.kill()
            line.close()
            self._worker = None
