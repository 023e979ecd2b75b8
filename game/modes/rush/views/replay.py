"""A stored run as a recording, with one step for each second."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from pygame import FRect

from game.engine.rush.events import RushEvent
from game.engine.rush.log import RunReplay
from game.engine.timed_orders import BadOrder
from game.language import _
from game.modes.rush.next_shaft import NextShaft
from game.modes.rush.routes import WatchRun
from game.modes.rush.views.run_view import RushHudState, RushView
from game.modes.rush.views.sounds import music_of, show_run
from game.playfield.hud.layout import HudLayout
from game.scenes.context import Context
from game.scenes.play.game import Recording
from game.timing import TICKS_A_SECOND
from game.ui.canvas import Canvas
from game.ui.pictures import Picture

_SOUGHT_A_TICK = 600  # ticks of the run


class RunRecording(Recording):
    speeds = (1, 2, 4, 8)

    def __init__(self, context: Context, destination: WatchRun) -> None:
        self._context, self._record = context, destination.record
        self.rerun = RunReplay(self._record.log)
        self._checkpoints = [copy(self.rerun)]  # one for each second that has been reached
        self._last_tick = self._record.log.ticks
        self._wanted: int | None = None  # the tick that is being sought
        self._playing = True
        self._next_shaft = NextShaft()
        self.view = RushView(self.rerun.run)

    @property
    def length(self) -> int:
        return -(-self._last_tick // TICKS_A_SECOND)

    @property
    def position(self) -> int:
        tick = self.rerun.run.tick if self._wanted is None else self._wanted
        return self.length if tick >= self._last_tick else tick // TICKS_A_SECOND

    def seek(self, position: int) -> None:
        self._wanted = position * TICKS_A_SECOND
        self.rerun = copy(self._checkpoints[min(position, len(self._checkpoints) - 1)])

    def update(self, playing: bool) -> None:
        self._playing = playing
        if self._wanted is not None:
            self._advance_seek(self._wanted)
        for _step in range(self.speed if playing and self._wanted is None else 0):
            events = self._tick()
            show_run(self._context, self.view, self.rerun.run, list(events), ticked=True)
            self.view.update({})
            self._next_shaft.work(self.rerun.run)
        self.music, self.tempo = music_of(self.rerun.run)

    def _advance_seek(self, to: int) -> None:
        """Simulate towards the target. A part that has not been played yet takes several ticks to reach."""
        for _step in range(_SOUGHT_A_TICK):
            if self.rerun.run.tick >= min(to, self._last_tick):
                self._wanted, self.view = None, RushView(self.rerun.run)
                return
            self._tick()

    def _tick(self) -> list[RushEvent]:
        events: list[RushEvent] = []
        if self.rerun.run.tick < self._last_tick:
            try:
                self.rerun.step(events)
            except BadOrder:
                self._context.toasts.add(_("This run is damaged, and cannot be shown any further."))
                self._last_tick = self.rerun.run.tick
        if self.rerun.done:
            self._last_tick = self.rerun.run.tick
        if self.rerun.run.tick == len(self._checkpoints) * TICKS_A_SECOND:
            self._checkpoints.append(copy(self.rerun))
        return events

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.pictures(canvas)

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.later_pictures(canvas)

    def draw(self, canvas: Canvas) -> tuple[FRect, FRect]:
        hud = RushHudState(
            self._context.glyphs(), [], [], computers=self._record.computers, running=self._playing
        )
        self.view.draw(canvas, hud)
        layout = HudLayout.of(canvas)
        menu = FRect(layout.right.x + 84, layout.right.y + 556, layout.right.w - 84, 330)
        return layout.buttons.move(0, -56).move_to(w=440, h=90), menu
