"""A stored run, played again before the players' eyes."""

from __future__ import annotations

from game.intents import Command, Intent
from game.language import _
from game.modes.rush.viewing import RunViewing
from game.modes.rush.views.run_view import RushReadings, RushView
from game.modes.rush.views.sounds import music_of, show_run
from game.playfield.hud.state import Button
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.routes import BACK, Transition
from game.scenes.scene import Scene
from game.ui.canvas import Canvas


class WatchRunScene(Scene):
    paints_scenery = True

    def __init__(self, context: Context, destination: routes.WatchRun) -> None:
        super().__init__(context)
        self._computers = destination.record.computers
        self.viewing = RunViewing(destination.record.log)
        self.view = RushView(self.viewing.run)
        self.music, self.tempo = music_of(self.viewing.run)

    @property
    def animating(self) -> bool:
        return not self.viewing.paused

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.BACK, Command.ESCAPE):
            return BACK
        self.viewing.handle(intent)
        return None

    def update(self) -> Transition | None:
        viewing = self.viewing
        for _step in range(0 if viewing.paused else viewing.speed):
            viewing.tick()
            show_run(self.context, self.view, viewing.run, viewing.take_events(), ticked=True)
            self.view.update({})
        self.music, self.tempo = music_of(viewing.run)
        if viewing.fault:
            self.context.toasts.add(_("This run is damaged, and cannot be shown any further."))
        return BACK if viewing.done else None

    def draw(self, canvas: Canvas) -> None:
        viewing = self.viewing
        buttons = [
            Button(Command.CONFIRM, _("Resume") if viewing.paused else _("Pause"), icon="play"),
            Button(Command.NEXT, _("Speed ×{speed}").format(speed=viewing.speed), icon="speed"),
        ]
        menu = [Button(Command.BACK, _("Back"))]
        glyphs, running = self.context.glyphs(), not viewing.paused
        self.view.draw(
            canvas,
            RushReadings(
                glyphs, buttons, menu, computers=self._computers, coming=viewing.coming.shaft, running=running
            ),
        )

    def leave(self) -> None:
        self.context.speaker.set_wind(0)
