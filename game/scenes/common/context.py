"""What every scene may use."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from game.audio.speaker import Speaker
from game.engine.dealing import Layout
from game.input.devices import Devices
from game.session.intents import KEYBOARD, KEYS_LEFT, KEYS_RIGHT, MOUSE
from game.session.party import Party
from game.session.sitting import Sitting
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.ui.glyphs import Glyphs
from game.ui.toasts import Toasts

T = TypeVar("T")


@dataclass
class Job(Generic[T]):
    """An answer on its way. One that is given up on is done, with no answer."""

    done: bool = False
    answer: T | None = None


class Worker(Protocol):
    def ask(self, question: Callable[..., T], *arguments: Any) -> Job[T]:
        """Work something out without stalling a frame, and give up on whatever was asked before."""

    def drop(self, job: Job[Any] | None) -> None:
        """Give up on a thought, if it is still under way."""


@dataclass
class Context:
    profile: Profile
    speaker: Speaker
    devices: Devices
    worker: Worker
    party: Party = field(default_factory=Party)
    random: Random = field(default_factory=Random)  # picks the seeds of new deals
    toasts: Toasts = field(default_factory=Toasts)
    sitting: Sitting | None = None  # the game that is open
    layout: Layout | None = None  # of the last scenario dealt, for another deal of it

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def glyphs(self, player: int | None = None) -> Glyphs:
        """Return the glyphs of a player's own device, or else of the device used last."""
        latest, party = self.devices.latest, self.party
        device = latest
        if player is not None and party.player_for(latest, player) != player:
            device = party.players[player].device or latest
        # Both halves work for one person, who is better off seeing the same letters all the time.
        if device == KEYS_RIGHT and None in map(party.holder, KEYBOARD):
            device = KEYS_LEFT
        return partial(self.devices.glyph, device)

    @property
    def by_mouse(self) -> bool:
        return self.devices.latest == MOUSE

    def rumble(self, player: int | None, strength: float, milliseconds: int) -> None:
        """Shake one player's pad, or with no player everyone's."""
        for number, holder in enumerate(self.party.players if self.settings.rumble else ()):
            if player in (None, number):
                self.devices.rumble(
                    holder.device or (None if holder.computer else self.devices.latest),
                    strength,
                    milliseconds,
                )
