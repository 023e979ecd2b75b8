"""Long work as a generator, so that the window can do it a slice at a time and show how far it is."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[float, None, T]  # yields the share that is done, and returns the result


def finish(steps: Steps[T]) -> T:
    """Do all of it now."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
