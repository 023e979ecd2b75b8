"""Keeps a press that was meant to skip a deal's opening from playing a token."""

from game.input.targets import AtCell
from game.intents import Command, Intent

_LATE = 18  # ticks after the opening, in which a press was still aimed at it
_BURST = 30  # presses closer together than this are all one try at skipping


class IntroGuard:
    def __init__(self, *, just_dealt: bool) -> None:
        self._ticks_left = _LATE * just_dealt

    def stops(self, intent: Intent) -> bool:
        """Say whether an intent only skips. Any press that cannot play shows that the game has begun."""
        if not (self._ticks_left and intent.pressed):
            return False
        plays = intent.command in (Command.CONFIRM, Command.AWAY) or isinstance(intent.target, AtCell)
        self._ticks_left = _BURST * plays
        return plays

    def tick(self, *, sweeping: bool) -> None:
        self._ticks_left = max(self._ticks_left - 1, _LATE * sweeping)
