"""Presses that must be made twice, and presses of two people that must count as one."""

from collections.abc import Callable

from game.engine import Action
from game.intents import Device
from game.modes.turns.events import ConfirmationAsked

SAME_MOMENT = 12  # ticks within which two people both meant the same turn
CONFIRM_TICKS = 240  # how long a second press still counts as one


class Confirmations:
    def __init__(self, report: Callable[[ConfirmationAsked], None]) -> None:
        self._report = report
        self._ticks = 0
        self._asked: tuple[ConfirmationAsked, Action, int] | None = None
        self._last_commit: tuple[Device, int] | None = None

    @property
    def pending(self) -> ConfirmationAsked | None:
        """The first press that is waiting for its second."""
        return self._asked[0] if self._asked else None

    def tick(self) -> None:
        self._ticks += 1
        if self._asked and self._ticks - self._asked[2] > CONFIRM_TICKS:
            self._asked = None

    def cancel(self, player: int | None = None) -> None:
        """Forget a first press: this player's, or with no player anyone's."""
        if self._asked and player in (None, self._asked[0].player):
            self._asked = None

    def confirmed(self, player: int, action: Action) -> bool:
        """Ask for confirmation on a first press, and accept the same press from the same player again."""
        asked = ConfirmationAsked(player)
        if self._asked and self._asked[:2] == (asked, action):
            return True
        self._asked = asked, action, self._ticks
        self._report(asked)
        return False

    def committed(self, device: Device) -> None:
        self._last_commit = device, self._ticks

    def raced(self, device: Device, players: int) -> bool:
        """Say whether another device has only just played the turn that this press was meant for."""
        if self._last_commit is None:
            return False
        other, tick = self._last_commit
        return other != device and self._ticks - tick < (SAME_MOMENT if players > 1 else 1)
