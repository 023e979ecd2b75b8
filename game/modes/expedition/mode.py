"""What Expedition adds to the window."""

from __future__ import annotations

from typing import ClassVar

from game.engine import NotationError
from game.language import _
from game.modes.expedition.active_run import daily_is_unplayed
from game.modes.expedition.codes import challenge_from_code
from game.modes.expedition.feats import feats
from game.modes.expedition.records import KIND, parse_checked_run
from game.modes.expedition.routes import Collection, Expedition, ExpeditionMenu, WatchExpedition
from game.modes.expedition.views.camp import CampScene
from game.modes.expedition.views.collection import CollectionScene
from game.modes.expedition.views.game import ExpeditionGame
from game.modes.expedition.views.replay import ExpeditionRecording
from game.playfield.messages import shafts_text
from game.scenes.menu_scene import link
from game.scenes.mode import TITLE, Mode, Screens
from game.scenes.play.play import playing
from game.scenes.play.replay import watching
from game.scenes.routes import Destination
from game.scenes.views.title_cards import Card, Figure, bubble_figure
from game.solver.code_letters import NewerCode
from game.storage.saves.rows import SavedGame

_FIGURES = (
    Figure("expedition/rucksack", -26, 8, 160, (0, 4), 6),
    Figure(bubble_figure, 62, 20, 76, (4, -14), 4),
)


class ExpeditionMode(Mode):
    kinds = (KIND,)
    feats = staticmethod(feats)
    screens: ClassVar[Screens] = {
        Expedition: playing(ExpeditionGame),
        ExpeditionMenu: CampScene,
        Collection: CollectionScene,
        WatchExpedition: watching(ExpeditionRecording),
    }

    def cards(self) -> list[Card]:
        """The door leads a newcomer straight into a run, and others to the camp. Both offer the daily."""
        known = self.context.profile.games.newest(KIND) is not None
        door = link("expedition", _("Expedition"), "expedition", ExpeditionMenu() if known else Expedition())
        return [Card(TITLE, 30, door, _FIGURES, daily_is_unplayed(self.context.profile))]

    def to_continue(self) -> SavedGame | None:
        return self.context.profile.games.newest_unfinished(KIND)

    def describe(self, game: SavedGame) -> tuple[str, str]:
        return _("Expedition"), shafts_text(game.moves)

    def outcome(self, game: SavedGame) -> str:
        """A run is lost by a pop or by a missed toll."""
        return _("Fell short") if game.status == "lost" else super().outcome(game)

    def open_saved(self, game: SavedGame) -> Destination | None:
        if not (loaded := self.context.profile.games.load(game, parse_checked_run)):
            return None
        record, run = loaded
        return WatchExpedition(record) if run.over or not game.id else Expedition(resumed=(game.id, record))

    def open_own_code(self, code: str) -> Destination | None:
        try:
            return Expedition(challenge=challenge_from_code(code))
        except NewerCode:
            raise
        except NotationError:
            return None


MODE = ExpeditionMode
