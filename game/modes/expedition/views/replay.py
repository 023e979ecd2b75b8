"""A stored run as a recording, an action at a time."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.engine.expedition.actions import BUY, SELL, Play, Trade
from game.engine.expedition.resolution import play
from game.language import _
from game.modes.expedition.records import positions
from game.modes.expedition.routes import WatchExpedition
from game.modes.expedition.views.acts import music_of
from game.modes.expedition.views.shaft_view import ShaftLayout, ShaftView
from game.modes.expedition.views.stall import ware_topic
from game.modes.expedition.views.topics import Topic, draw_card
from game.scenes.context import Context
from game.scenes.play.game import Recording
from game.ui.canvas import Canvas
from game.ui.pictures import Picture

_PLAY_TICKS, _TRADE_TICKS = 14, 90  # of the pause after each


class ExpeditionRecording(Recording):
    def __init__(self, context: Context, destination: WatchExpedition) -> None:
        self._context, self._actions = context, destination.record.actions
        self._runs = list(positions(destination.record))
        self.seek(0)

    @property
    def length(self) -> int:
        return len(self._actions)

    @property
    def position(self) -> int:
        return self._at

    def seek(self, position: int) -> None:
        self._at, self.view = position, ShaftView(self._runs[position])
        self._wait = _TRADE_TICKS if self._news() else _PLAY_TICKS
        self.theme = self.view.theme
        self.music, self.tempo = music_of(self.view.run.shaft.layout)

    def step(self, by: int) -> None:
        if by > 0 and self._at < self.length and isinstance(action := self._actions[self._at], Play):
            self.view.add_play(*play(self._runs[self._at], action))
            self._at, self._wait = self._at + 1, _PLAY_TICKS
        else:
            super().step(by)

    def update(self, playing: bool) -> None:
        self.view.update(self._context)
        if playing and not self.view.playback.behind:
            self._wait -= 1
            if self._wait <= 0:
                self.step(1)

    def _news(self) -> tuple[Topic, str] | None:
        """Return what the last action bought or sold."""
        before = self._runs[self._at - 1]
        match self._actions[self._at - 1] if self._at else None:
            case Trade(errand, which) if errand is BUY:
                return ware_topic(before.stall.wares[which]), _("Bought")
            case Trade(errand, which) if errand is SELL:
                return Topic(before.charms[which]), _("Sold")
        return None

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.pictures(canvas)

    def draw(self, canvas: Canvas) -> tuple[FRect, FRect]:
        layout, view = ShaftLayout.of(canvas), self.view
        view.draw_board(canvas)
        view.draw_readouts(canvas)
        if news := self._news():
            draw_card(canvas, layout.on_right(214, 330), news[0], news[0].sentence(view.run.rules), news[1])
        else:
            view.draw_keeper(canvas)
        return layout.on_left(700, 90), layout.on_right(740, 324).inflate(-20, 0)
