"""The base class of the modes that play the board game in turns."""

from __future__ import annotations

from typing import ClassVar

from game.engine import State
from game.modes.turns.routes import Play, Replay, Rescue, SeatPicker
from game.modes.turns.variant import Variant
from game.modes.turns.variant_lookup import game_name, variants_in
from game.modes.turns.views.game import TurnGame
from game.modes.turns.views.replay import TurnRecording
from game.modes.turns.views.rescue import RescueScene
from game.modes.turns.views.seat_picker import SeatPickerScene
from game.playfield.messages import moves_text
from game.scenes.mode import Mode, Screens
from game.scenes.play.play import playing
from game.scenes.play.replay import watching
from game.scenes.routes import Destination
from game.storage.records import positions
from game.storage.saves.rows import BOARD_GAME, SavedGame


class TurnMode(Mode):
    kinds = (BOARD_GAME,)
    variants: ClassVar[tuple[type[Variant], ...]]
    screens: ClassVar[Screens] = {
        Play: playing(TurnGame),
        Replay: watching(TurnRecording),
        Rescue: RescueScene,
        SeatPicker: SeatPickerScene,
    }

    def to_continue(self) -> SavedGame | None:
        return self.context.profile.games.to_continue()

    def describe(self, game: SavedGame) -> tuple[str, str]:
        return game_name(variants_in(self.context.modes), game), moves_text(game.moves)

    def last_position(self, game: SavedGame) -> State | None:
        record = self.context.profile.games.record(game)
        return positions(record)[-1] if record else None

    def open_saved(self, game: SavedGame) -> Destination | None:
        if not (record := self.context.profile.games.record(game)):
            return None
        return Play(record, game.id or None) if game.status == "playing" else Replay(record)
