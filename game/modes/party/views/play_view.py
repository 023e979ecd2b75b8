"""The whole screen of a game: its hall, and what stands beside it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from game.engine.party import events as happened
from game.engine.party.state import Game
from game.language import _
from game.modes.party.records import GameRecord
from game.modes.party.session import Counted, PartyEvent
from game.modes.party.views import hud
from game.modes.party.views.hall_view import HallView
from game.modes.party.views.looks import theme_for
from game.modes.party.views.words import SURPRISES
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, approach
from game.ui.pictures import Picture, pictures_matching

_NEWS_SECONDS = 2.2


class PlayView:
    def __init__(self, record: GameRecord, game: Game) -> None:
        self.hall = HallView(game, theme_for(game.hall, record.stage))
        self._cup = record.cup
        self._time = 0.0
        self._score = float(game.score)
        self._multiplied_at = -9.0
        self._call = "", 0.0, 0.0  # across the field while nothing is in play, with its start and its life
        self._news = "", 0.0  # along the floor

    def apply_events(self, game: Game, events: Sequence[PartyEvent]) -> None:
        if game.multiplier != self.hall.game.multiplier:
            self._multiplied_at = self._time
        self.hall.apply_events(game, events)
        for event in events:
            match event:
                case Counted(left):
                    self._call = str(left) if left else _("Go!"), self._time, 0.55
                case happened.Ended():
                    self._call = _("Time!"), self._time, 9
                case happened.Surprised(surprise):
                    self._news = _(SURPRISES[surprise]), self._time
                case happened.FinaleBegan():
                    self._news = _("Double points!"), self._time

    def update(self, places: Mapping[int, Point]) -> None:
        self._time += TICK
        self._score = approach(self._score, self.hall.game.score, 0.4)
        self.hall.update(places)

    def pictures(self, canvas: Canvas) -> list[Picture]:
        return [*self.hall.pictures(canvas), *pictures_matching("hud/rosette", "hud/crown")]

    def draw(self, canvas: Canvas, *, running: bool) -> None:
        game, page, camera, now = (
            self.hall.game,
            canvas.page,
            self.hall.camera(canvas),
            self._time + canvas.lag,
        )
        self.hall.draw(canvas, camera, running=running)
        left, right = page.x + hud.MARGIN, page.right - hud.MARGIN
        hud.draw_clock(canvas, (left, page.y + 226), game)
        hud.draw_multiplier(canvas, (left, page.y + 356), game, now - self._multiplied_at)
        if not game.versus:
            hud.draw_star_tube(
                canvas, page.move_to(size=(200, 800), midtop=(right, page.y + 190)), game, self._score
            )
        elif self._cup:
            hud.draw_cup(canvas, (right, page.y + 190), game, self._cup)
        (call, called, life), (news, told) = self._call, self._news
        if call and now - called < life:
            hud.draw_call(canvas, (page.centerx, camera.inner.y + 170), call, 200, now - called, life)
        if news and now - told < _NEWS_SECONDS:
            hud.draw_call(canvas, (page.centerx, page.bottom - 40), news, 56, now - told, _NEWS_SECONDS)
