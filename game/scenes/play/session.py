"""What every kind of session is: intents and ticks in, events out."""

from abc import ABC, abstractmethod

from game.intents import Intent
from game.modes.turns.events import SessionEvent


class Session(ABC):
    def __init__(self) -> None:
        self._events: list[SessionEvent] = []

    @abstractmethod
    def handle(self, intent: Intent) -> None:
        """Act on what a player wants, at once."""

    @abstractmethod
    def tick(self) -> None:
        """Let one fixed step of time pass."""

    def report(self, event: SessionEvent) -> None:
        self._events.append(event)

    def take_events(self) -> list[SessionEvent]:
        """Return what has happened since the last call."""
        events, self._events = self._events, []
        return events
