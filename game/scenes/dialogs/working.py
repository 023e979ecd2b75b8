"""A progress bar for work that is too long for one frame. The work decides where to go afterwards."""

from __future__ import annotations

from dataclasses import dataclass
from time import perf_counter

from pygame import FRect

from game.intents import Intent
from game.language import _
from game.playfield.board.bubble import Mood, draw_bubble
from game.scenes.context import Context
from game.scenes.routes import Transition
from game.scenes.scene import Scene
from game.tasks import Steps
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.palette import GOLD, INK
from game.ui.text import HEADING, LABEL, write
from game.ui.widgets import draw_hanging_sign

_SLICE = 0.012  # seconds of work in a tick
_SHOWN_AFTER = 0.2  # seconds, so that quick work does not flash a sign


@dataclass(frozen=True)
class Working:
    """Opens the dialog."""

    title: str
    steps: Steps[Transition]  # the transition that they return must close it

    def __call__(self, context: Context) -> WorkingScene:
        return WorkingScene(context, self)


class WorkingScene(Scene):
    overlay = True
    animating = True

    def __init__(self, context: Context, work: Working) -> None:
        super().__init__(context)
        self._title, self._steps = work.title, work.steps
        self._done = self._age = 0.0

    def handle(self, intent: Intent) -> None:
        return None

    def update(self) -> Transition | None:
        self._age += TICK
        deadline = perf_counter() + _SLICE
        try:
            while perf_counter() < deadline:
                self._done = next(self._steps)
        except StopIteration as end:
            onward: Transition = end.value
            return onward
        return None

    def draw(self, canvas: Canvas) -> None:
        if self._age < _SHOWN_AFTER:
            return
        sign = FRect(0, 0, 1000, 340).move_to(center=canvas.page.center)
        draw_hanging_sign(canvas, sign)
        write(canvas, self._title, (sign.centerx, sign.y + 84), HEADING, "center", room=sign.w - 120)
        track = FRect(sign.x + 90, sign.y + 166, sign.w - 180, 40)
        filled = track.move_to(w=40 + round((track.w - 40) * self._done / 10) * 10)
        canvas.panel(track, INK, radius=20)
        canvas.panel(filled, GOLD, radius=20)
        draw_bubble(canvas, (filled.right - 20, filled.centery), 92, Mood.WONDERING)
        share = _("{share}%").format(share=int(100 * self._done))
        write(canvas, share, (sign.centerx, sign.bottom - 66), LABEL, "center")
