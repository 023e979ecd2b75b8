"""The game that is open: its mode, its session and its autosave."""

from __future__ import annotations

from dataclasses import replace

from game.input.party import Party
from game.modes.turns.autosave import Autosave, drop_untouched_game
from game.modes.turns.destinations import Play
from game.modes.turns.registry import mode_of
from game.modes.turns.seating import seat_party
from game.modes.turns.session import TurnSession
from game.modes.turns.undo import assists_after_rewind
from game.modes.turns.variant import Finish, Result, Variant
from game.storage.history import History
from game.storage.levels import Prompt
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile
from game.storage.records import Record


class ActiveGame:
    def __init__(
        self, record: Record, mode: Variant, session: TurnSession, profile: Profile, autosave: Autosave
    ) -> None:
        self.mode = mode
        self.session = session
        self._opened = record
        self._profile = profile
        self._autosave = autosave
        self._progress_before = profile.progress

    @property
    def metadata(self) -> GameMetadata:
        """As it was when the game was opened."""
        return self.mode.metadata

    @property
    def prompt(self) -> Prompt | None:
        return self.mode.prompt(self.session.history)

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
        return self.mode.result(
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
        return Play(History(setup).written_to(metadata.written_to(self._opened)), mode=self.mode)

    def save(self) -> None:
        history = self.session.history
        if not (history.steps or history.undone or self.mode.saves_untouched):
            return
        if history.state.over:
            self.session.party.hungriest = self.session.seating.next_starter
        with self._profile.database.transaction():
            if history.steps:
                self.mode.keep_results(self._profile, self.session)
            if self.mode.is_saved:
                self._autosave.save(self.record(), won=history.state.status == "won")


def open_game(play: Play, party: Party, profile: Profile) -> ActiveGame:
    """Sit the party down to a game, new or saved."""
    record, metadata = play.record, GameMetadata.of(play.record.extras)
    mode = play.mode or mode_of(record, profile.folder)
    resumed = bool(play.game_id or record.actions) and not play.picked
    seating = seat_party(party, record.setup, metadata, resumed=resumed)
    if play.game_id is None and mode.is_saved:
        drop_untouched_game(profile.games)
    session = TurnSession(History.of(record), seating, metadata.assists, mode.allowed_assists)
    return ActiveGame(record, mode, session, profile, Autosave(profile.games, play.game_id))
