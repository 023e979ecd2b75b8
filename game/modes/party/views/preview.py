"""A hall played by computers in a frame, which shows its toys better than words would."""

from __future__ import annotations

from pygame import FRect

from game.engine.party.clock import run_until, start_game
from game.modes.party.bots import QUICK
from game.modes.party.records import GameRecord
from game.modes.party.session import PartySession
from game.modes.party.views.hall_view import HallView
from game.modes.party.views.looks import theme_for
from game.modes.party.views.scenery import draw_frame
from game.ui.canvas import Canvas

_HEAD_START = 24  # beats, so that the streams and the first toys are there


class Preview:
    def __init__(self, record: GameRecord) -> None:
        self._begin(record)

    def _begin(self, record: GameRecord) -> None:
        setup = record.log.setup
        game = run_until(start_game(setup), _HEAD_START * setup.rules.beat_ticks, [])
        self._session = PartySession(record.log, game)
        self._session.set_computers(dict.fromkeys(game.crew, QUICK))
        self.view = HallView(game, theme_for(game.hall, record.stage))

    def follow(self, record: GameRecord) -> None:
        """Play on for a tick, or start again if the game has ended or its options have changed."""
        if self._session.game.over or self._session.game.setup != record.log.setup:
            self._begin(record)
        session = self._session
        session.tick()
        self.view.apply_events(session.game, session.take_events())
        self.view.update(session.places())

    def draw(self, canvas: Canvas, viewport: FRect) -> None:
        camera = self.view.camera(canvas, viewport)
        self.view.draw(canvas, camera)
        self.view.draw_players(canvas, camera, self._session.places(), ())
        draw_frame(canvas, viewport)
