"""Rush's hooks into the shell."""

from __future__ import annotations

from typing import ClassVar

from game.engine.rush.log import RunReplay
from game.engine.timed_orders import BadOrder
from game.language import _
from game.modes.rush.active_run import daily_is_unplayed
from game.modes.rush.feats import feats
from game.modes.rush.records import KIND, RunRecord, parse_run
from game.modes.rush.routes import Rush, RushMenu, RushReady, WatchRun
from game.modes.rush.views.demo import RushDemo
from game.modes.rush.views.game import RushGame
from game.modes.rush.views.hud import draw_stopwatch
from game.modes.rush.views.menu import RushMenuScene
from game.modes.rush.views.ready_check import RushReadyScene
from game.modes.rush.views.replay import RunRecording
from game.playfield.messages import shafts_text
from game.scenes.dialogs.working import Working
from game.scenes.menu_scene import link
from game.scenes.mode import PARTY_DOOR, Mode, Screens
from game.scenes.play.play import playing
from game.scenes.play.replay import watching
from game.scenes.routes import BACK, Destination, SceneFactory, Transition, swap
from game.scenes.views.title_cards import Card, Figure, bubble_figure
from game.storage.saves.rows import NO_DOCUMENT, SavedGame
from game.tasks import Steps
from game.ui.canvas import Canvas
from game.ui.easing import Point


def _stopwatch(canvas: Canvas, at: Point, width: float, lit: bool, zoom: float) -> None:
    draw_stopwatch(canvas, at, width, (0.3 + canvas.ambient_time * 0.5 * lit) % 1, zoom)


_FIGURES = Figure(_stopwatch, -12, -24, 206, (0, 4), 12), Figure(bubble_figure, 62, 38, 76, (4, -14), 6)


class RushMode(Mode):
    kinds = (KIND,)
    feats = staticmethod(feats)
    screens: ClassVar[Screens] = {
        Rush: playing(RushGame),
        RushMenu: RushMenuScene,
        RushReady: RushReadyScene,
        WatchRun: watching(RunRecording),
    }

    def cards(self) -> list[Card]:
        """The card leads to a new run, unless there is one to resume."""
        waits = self.to_continue()
        card = link("rush", _("Rush"), "rush", RushMenu() if waits else RushReady())
        card.note = _("A run is waiting") if waits else ""
        return [Card(PARTY_DOOR, 30, card, _FIGURES, daily_is_unplayed(self.context.profile))]

    def to_continue(self) -> SavedGame | None:
        return self.context.profile.games.newest_unfinished(KIND)

    def demo(self, seed: str) -> RushDemo:
        return RushDemo(seed)

    def describe(self, game: SavedGame) -> tuple[str, str]:
        return _("Rush"), shafts_text(game.moves)

    def open_saved(self, game: SavedGame) -> Destination | SceneFactory | None:
        record = None if game.document == NO_DOCUMENT else self.context.profile.games.load(game, parse_run)
        if not record:
            self.context.toasts.add(_("That run is no longer stored."))
            return None
        if game.status != "playing" or not game.id:
            return WatchRun(record)
        return Working(_("Finding your place"), self._replay(game.id, record))

    def _replay(self, run_id: str, record: RunRecord) -> Steps[Transition]:
        """A run is stored as its orders, so its position comes from playing them again."""
        rerun = RunReplay(record.log)
        try:
            while not rerun.done:
                rerun.step([])
                yield rerun.run.tick / max(1, record.log.ticks)
        except BadOrder:
            self.context.toasts.add(_("This run is damaged, and cannot be shown any further."))
            return BACK
        return swap(Rush(resumed=(run_id, record, rerun.run)))


MODE = RushMode
