"""The interface to background work, which must not block a frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")


@dataclass
class Job(Generic[T]):
    """A future. One that is cancelled, or has `failed`, is done with no answer."""

    done: bool = False
    answer: T | None = None
    failed: bool = False  # the worker crashed repeatedly, so the answer is unknown


class Worker(Protocol):
    def ask(self, question: Callable[..., T], *arguments: Any) -> Job[T]:
        """Submit a job, and cancel the previous one."""

    def drop(self, job: Job[Any] | None) -> None:
        """Cancel a job, if it is still running."""
