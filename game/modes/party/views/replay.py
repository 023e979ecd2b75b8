"""A stored stage or round as a recording, with one step for each second."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from pygame import FRect

from game.engine.party.events import Events
from game.engine.party.log import Replay
from game.engine.party.orders import Verb
from game.language import points_text
from game.modes.party.routes import WatchGame
from game.modes.party.views import hud
from game.modes.party.views.hall_view import HallView
from game.modes.party.views.looks import theme_for
from game.modes.party.views.scenery import draw_frame
from game.modes.party.views.sounds import play_sounds
from game.modes.party.views.words import hall_title
from game.playfield.scenery.backdrop import backdrop_pictures, draw_backdrop
from game.scenes.context import Context
from game.scenes.play.game import Recording
from game.timing import TICKS_A_SECOND
from game.ui.canvas import Canvas
from game.ui.easing import Point, between, smooth
from game.ui.pictures import Picture
from game.ui.text import BANNER, SIGN, paragraph, write

_TRAVEL = 30  # ticks in which a cursor is shown flying to its next press


class PartyRecording(Recording):
    """Its orders have been checked. A record has no cursors, so each flies from one press to the next."""

    speeds = (1, 2, 4)

    def __init__(self, context: Context, destination: WatchGame) -> None:
        self._context, self._record = context, destination.record
        log = self._record.log
        self.replay = Replay(log)
        self._checkpoints = [copy(self.replay)]  # one for each second that has been reached
        self._presses = [each for each in log.orders if each.order.verb not in (Verb.JOIN, Verb.LEAVE)]
        self._playing = True
        self.theme = theme_for(log.setup.hall, self._record.stage)
        self.music = self.theme.name
        self.view = HallView(self.replay.game, self.theme)

    @property
    def length(self) -> int:
        return -(-self._record.log.ticks // TICKS_A_SECOND)

    @property
    def position(self) -> int:
        return self.length if self.replay.done else self.replay.game.tick // TICKS_A_SECOND

    def seek(self, position: int) -> None:
        while len(self._checkpoints) <= position:
            self._checkpoints.append(copy(self._checkpoints[-1]))
            self._checkpoints[-1].step([], TICKS_A_SECOND)
        self.replay = copy(self._checkpoints[position])
        self.view = HallView(self.replay.game, self.theme)

    def update(self, playing: bool) -> None:
        self._playing = playing
        if playing:
            before, events = self.replay.game, Events()
            self.replay.step(events, self.speed)
            self.view.apply_events(self.replay.game, events)
            if self.speed == 1:
                play_sounds(self._context, before, self.replay.game, events, self.music)
        self.view.update(self._places())

    def _places(self) -> dict[int, Point]:
        game, places = self.replay.game, dict[int, Point]()
        for tick, player, order in self._presses:
            if player in game.crew and (player not in places or tick < game.tick + _TRAVEL):
                share = smooth(1 - (tick - game.tick) / _TRAVEL)
                places[player] = between(places.get(player, order.cell), order.cell, share)
        return places

    def _viewport(self, canvas: Canvas) -> FRect:
        return FRect(canvas.on_page((36, 50)), (1410, 850))

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [
            *backdrop_pictures(canvas, self.theme, canvas.area),
            *self.view.pictures(canvas, self._viewport(canvas)),
        ]

    def draw(self, canvas: Canvas) -> tuple[FRect, FRect]:
        page, game, viewport = canvas.page, self.replay.game, self._viewport(canvas)
        draw_backdrop(canvas, self.theme)
        camera = self.view.camera(canvas, viewport)
        self.view.draw(canvas, camera, running=self._playing)
        self.view.draw_players(canvas, camera, self._places(), self._record.computers)
        draw_frame(canvas, viewport)
        side = FRect(viewport.right + 24, page.y + 30, 420, 880)
        title = hall_title(game.hall, self._record.stage)
        paragraph(canvas, title, side.move_to(h=110), SIGN._replace(size=40), centred=True, middle=True)
        hud.draw_clock(canvas, (side.centerx, side.y + 180), game)
        if not game.versus:
            hud.draw_wins(canvas, (side.centerx, side.y + 290), game.stars, 120)
            write(
                canvas, points_text(game.score), (side.centerx, side.y + 380), BANNER, "center", room=side.w
            )
        return FRect(viewport.x, viewport.bottom + 36, viewport.w, 96), side.move_to(y=side.y + 460, h=424)
