"""Long work as a generator, so that the window can run it in slices and show its progress."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[float, None, T]  # yields the share that is done, and returns the result


def finish(steps: Steps[T]) -> T:
    """Run all the steps, and return the result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
