"""The replay screen of every mode: play, step and scrub."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.intents import Command, Intent, Target
from game.language import _, pgettext
from game.playfield.board.bubble import bubble_art
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.game import Recording
from game.scenes.routes import BACK, Transition
from game.scenes.scene import Scene
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp
from game.ui.menu import stepped
from game.ui.palette import SOFT
from game.ui.pictures import Picture
from game.ui.widgets import rows


def watching(make_recording: Callable[[Context, Any], Recording]) -> Callable[[Context, Any], Scene]:
    """Return the entry in `Mode.screens` for a destination that shows a replay."""
    return lambda context, destination: ReplayScene(context, make_recording(context, destination))


@dataclass(frozen=True, slots=True)
class Scrub(Target):
    to: int


class ReplayScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, recording: Recording) -> None:
        super().__init__(context)
        self.recording, self.theme = recording, recording.theme
        self.playing = True

    @property
    def animating(self) -> bool:
        return self.playing

    def items(self) -> list[list[Item]]:
        place = f"{self.recording.position} / {self.recording.length}"
        label, icon = (
            (pgettext("a replay", "Pause"), "pause")
            if self.playing
            else (pgettext("a replay", "Play"), "play")
        )
        speed = Item(key="speed", label=_("Speed"), value=f"×{self.recording.speed}", step=self._change_speed)
        items = [
            Item(key="play", label=label, icon=icon, choose=self._toggle),
            Item(key="step", label=pgettext("a replay", "Step"), value=place, step=self._seek_by),
            *[speed] * bool(self.recording.speeds),
            *self.recording.items(),
            Item(key="back", label=_("Back"), icon="undo", choose=BACK),
        ]
        return [[item] for item in items]

    def _toggle(self) -> None:
        if self.recording.position == self.recording.length:
            self.recording.seek(0)
        self.playing = not self.playing

    def _change_speed(self, by: int) -> None:
        self.recording.speed = stepped(self.recording.speeds, self.recording.speed, by)

    def _seek_by(self, by: int) -> None:
        self.playing = False
        self.recording.step(by)

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent.target, Scrub) and intent.command in (Command.CLICK, Command.DRAG):
            self.playing = False
            self.recording.seek(intent.target.to)
        elif intent.command in (Command.LEFT, Command.RIGHT):
            items = self.items()
            self.focus = self.focus if items[self.focused(items)[0]][0].step else "step"
        return super().handle(intent)

    def update(self) -> Transition | None:
        recording = self.recording
        recording.update(self.playing)
        self.playing &= recording.position < recording.length
        self.music, self.tempo = recording.music, recording.tempo
        return super().update()

    def leave(self) -> None:
        self.context.speaker.set_wind(0)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.recording.pictures(canvas)

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.recording.later_pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        timeline, menu = self.recording.draw(canvas)
        self._draw_timeline(canvas, timeline)
        items = [item for (item,) in self.items()]
        self.draw_items(canvas, items, rows(menu, len(items), 100, 8))

    def _draw_timeline(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        track, length = box.inflate(-100, -76), self.recording.length
        canvas.panel(track, SOFT, opacity=0.5)
        x = track.x + track.w * self.recording.position / max(1, length)
        canvas.put(bubble_art(canvas, 60), (x, track.centery))

        def scrub(point: Point) -> Scrub:
            return Scrub(round(length * clamp((point[0] - track.x) / track.w)))

        canvas.hotspot(box, scrub)
