"""Slow work that is done somewhere else, so that it stalls no frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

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
