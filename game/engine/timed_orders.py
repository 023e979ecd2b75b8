"""The orders of a game against the clock. With its start, they replay it exactly at any frame rate."""

from __future__ import annotations

from typing import Generic, NamedTuple, TypeVar

from game.error_messages import ErrorMessage, MessageError

T = TypeVar("T")


class TimedOrder(NamedTuple, Generic[T]):
    tick: int  # it is given after this many ticks
    player: int
    order: T


class BadOrder(MessageError, ValueError):
    """A log holds an order that the rules refuse."""

    def __init__(self, number: int, order: str, cause: str) -> None:
        super().__init__(
            ErrorMessage(
                "order {number}, {order}, is refused: {cause}", number=number, order=repr(order), cause=cause
            )
        )
