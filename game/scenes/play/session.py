"""The base class of sessions: intents and ticks in, events out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.grid import Cell
from game.intents import Intent

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Aimed:
    player: int
    turned: bool


@dataclass(frozen=True, slots=True)
class Pinged:
    player: int
    cell: Cell


class Session(ABC, Generic[E]):
    def __init__(self) -> None:
        self._events: list[E] = []

    @abstractmethod
    def handle(self, intent: Intent) -> None:
        """Act on what a player wants, at once."""

    @abstractmethod
    def tick(self) -> None:
        """Let one fixed step of time pass."""

    def report(self, event: E) -> None:
        self._events.append(event)

    def take_events(self) -> list[E]:
        """Return what has happened since the last call."""
        events, self._events = self._events, []
        return events
