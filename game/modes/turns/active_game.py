"""The game that is open: its variant, its session and its autosave."""

from __future__ import annotations

from dataclasses import replace

from game.input.party import Party
from game.modes.turns.autosave import Autosave, drop_untouched_game
from game.modes.turns.puzzle import Puzzle
from game.modes.turns.routes import Play
from game.modes.turns.seating import seat_party
from game.modes.turns.session import TurnSession
from game.modes.turns.undo import assists_after_rewind
from game.modes.turns.variant import Finish, Result, Variant
from game.modes.turns.variant_lookup import Variants, variant_named, variant_of
from game.storage.history import History
from game.storage.levels import Prompt
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile
from game.storage.records import Record


class ActiveGame:
    def __init__(
        self, record: Record, variant: Variant, session: TurnSession, profile: Profile, autosave: Autosave
    ) -> None:
        self.variant = variant
        self.session = session
        self._opened = record
        self._profile = profile
        self._autosave = autosave
        self._progress_before = profile.progress

    @property
    def metadata(self) -> GameMetadata:
        """The metadata from when the game was opened."""
        return self.variant.metadata

    @property
    def prompt(self) -> Prompt | None:
        return self.variant.prompt(self.session.history)

    def record(self) -> Record:
        session, party = self.session, self.session.party
        metadata = replace(
            self.metadata,
            assists=session.assists,
            computers=tuple(session.party.computers),
            gentle=tuple(number for number in party.computers if party.players[number].gentle),
            party=len(party),
            characters=party.characters if party.characters != (0,) or session.seating.dealt else (),
            away=tuple(number for number, player in enumerate(party.players) if player.away),
            first=session.seating.first,
        )
        return session.history.written_to(metadata.written_to(self._opened))

    def result(self) -> Result:
        history = self.session.history
        return self.variant.result(
            Finish(
                history.state,
                history.score,
                self.session.party,
                self._progress_before,
                self._profile.progress,
                self.session.assists,
            )
        )

    def again(self) -> Play:
        """Return the same game with nothing played."""
        setup = self._opened.setup
        metadata = replace(self.metadata, assists=assists_after_rewind(self.session.assists, setup, 0))
        return Play(History(setup).written_to(metadata.written_to(self._opened)))

    def save(self) -> None:
        history = self.session.history
        if not (history.steps or history.undone or self.variant.saves_untouched):
            return
        if history.state.over:
            self.session.party.hungriest = self.session.seating.next_starter
        if history.steps:
            self.variant.keep_results(self._profile, self.session)
        if self.variant.is_saved:
            self._autosave.save(self.record(), won=history.state.status == "won")


def variant_for(play: Play, variants: Variants, profile: Profile) -> Variant:
    named = variant_named(variants, GameMetadata.of(play.record.extras).mode)
    if play.level and issubclass(named, Puzzle):
        return named(play.record, play.level)
    return variant_of(variants, play.record, profile.folder)


def open_game(play: Play, variant: Variant, party: Party, profile: Profile) -> ActiveGame:
    """Open a game, new or saved, and seat the party."""
    record, metadata = play.record, GameMetadata.of(play.record.extras)
    resumed = bool(play.game_id or record.actions) and not play.picked
    seating = seat_party(party, record.setup, metadata, resumed=resumed)
    if play.game_id is None and variant.is_saved:
        drop_untouched_game(profile.games)
    session = TurnSession(
        History.of(record), seating, metadata.assists, variant.allowed_assists, variant.has_rivals
    )
    return ActiveGame(record, variant, session, profile, Autosave(profile.games, play.game_id))
