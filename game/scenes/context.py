"""The services and state that all scenes share."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.audio.speaker import Speaker
from game.input.devices import Devices
from game.input.party import Party
from game.input.proposals import Proposals
from game.intents import KEYBOARD, KEYS_LEFT, KEYS_RIGHT, MOUSE, Device
from game.language import _, date_text
from game.scenes.file_manager import open_in_file_manager
from game.scenes.mode import Mode
from game.scenes.play.game import Game
from game.scenes.routes import Transition
from game.solver.jobs import Worker
from game.storage.looks import Feat
from game.storage.profile import Profile
from game.storage.saves.rows import SavedGame
from game.storage.settings import Settings
from game.ui.glyphs import Glyphs
from game.ui.toasts import Toasts


@dataclass
class Context:
    profile: Profile
    speaker: Speaker
    devices: Devices
    worker: Worker
    party: Party = field(default_factory=Party)
    random: Random = field(default_factory=Random)  # picks the seeds of new deals
    toasts: Toasts = field(default_factory=Toasts)
    proposals: Proposals[Transition | None] = field(default_factory=Proposals)
    menu_owner: int | None = None  # the player that the open menu follows; None: everyone
    said_ready: bool = False  # whether the next ready check may take a party's Ready as said
    modes: list[Mode] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)  # of the play scenes on the stack

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def game(self) -> Game | None:
        """The game that is open, whatever menus lie over it."""
        return self.games[-1] if self.games else None

    def feats(self) -> list[Feat]:
        return [feat for mode in self.modes for feat in mode.feats(self.profile.progress)]

    def mode_of(self, game: SavedGame) -> Mode:
        return next((mode for mode in self.modes if game.kind in mode.kinds), None) or Mode(self)

    def describe(self, game: SavedGame) -> tuple[str, str]:
        """Return a saved game's name, with its day if it is a daily, and its length."""
        name, length = self.mode_of(game).describe(game)
        return f"{name} · {date_text(game.day)}" if game.day else name, length

    def open_saved(self, game: SavedGame) -> Transition | None:
        destination = self.mode_of(game).open_saved(game)
        return Transition(destination) if destination else None

    def glyphs(self, player: int | None = None) -> Glyphs:
        return partial(self.devices.glyph, self.shown_device(player))

    def shown_device(self, player: int | None = None) -> Device:
        """Return a player's own device, or else the device used last."""
        latest, party = self.devices.latest, self.party
        device = latest
        if player is not None and player < len(party) and party.player_for(latest, player) != player:
            device = party.players[player].device or latest
        # Both halves work for one person, who is better off seeing the same letters all the time.
        if device == KEYS_RIGHT and None in map(party.holder, KEYBOARD):
            device = KEYS_LEFT
        return device

    @property
    def by_mouse(self) -> bool:
        return self.devices.latest == MOUSE

    def copy(self, text: str) -> None:
        """Put text on the clipboard, and confirm with a toast."""
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, UnicodeError):
            self.toasts.add(_("There is no clipboard to copy to: {text}").format(text=" ".join(text.split())))
        else:
            self.toasts.add(_("Copied. Paste it wherever you like."))

    def paste(self) -> str:
        """Return the text on the clipboard, if there is any."""
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def show_folder(self, folder: Path) -> None:
        opened = open_in_file_manager(folder)
        self.toasts.add(
            str(folder) if opened else _("No file manager would open {folder}").format(folder=folder)
        )

    def rumble(self, player: int | None, strength: float, milliseconds: int) -> None:
        """Shake one player's pad, or with no player everyone's."""
        for number, holder in enumerate(self.party.players if self.settings.rumble else ()):
            if player in (None, number) and not holder.away:
                self.devices.rumble(
                    holder.device or (None if holder.computer else self.devices.latest),
                    strength,
                    milliseconds,
                )
