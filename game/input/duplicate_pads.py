"""Some systems report one pad as two devices. This removes the duplicate presses."""

from __future__ import annotations

from collections import deque

from game.intents import Command, Device, Intent

WINDOW = 2  # ticks between a press and its duplicate, at most


class DuplicatePadFilter:
    """A pad counts as a duplicate while each of its presses has coincided with the same on another."""

    def __init__(self) -> None:
        self._ticks = 0
        self._recent: deque[tuple[int, Intent]] = deque(maxlen=16)
        self._distinct: set[Device] = set()
        self._suspects: set[Device] = set()
        self._held_back: list[tuple[int, Intent]] = []

    def admit(self, intent: Intent) -> bool:
        device = intent.device
        if device in self._suspects or intent.command is Command.UNMAPPED:
            # The original may be reported second this time, so wait for it.
            self._held_back.append((self._ticks, intent))
            return False
        if device not in self._distinct and self._matched(self._ticks, intent):
            self._suspects.add(device)
            return False
        self._distinct.add(device)
        self._recent.append((self._ticks, intent))
        return True

    def tick(self) -> list[Intent]:
        """Return the delayed presses that turned out not to be duplicates."""
        self._ticks += 1
        due = [(tick, intent) for tick, intent in self._held_back if self._ticks - tick > WINDOW]
        del self._held_back[: len(due)]
        own = [intent for tick, intent in due if not self._matched(tick, intent)]
        self._distinct |= {intent.device for intent in own}
        self._suspects -= self._distinct
        return own

    def _matched(self, tick: int, intent: Intent) -> bool:
        unnamed = intent.command is Command.UNMAPPED  # the raw side of a known pad numbers its buttons
        return any(
            abs(tick - then) <= WINDOW
            and (unnamed or other.control == intent.control)
            and other.device != intent.device
            for then, other in self._recent
        )
