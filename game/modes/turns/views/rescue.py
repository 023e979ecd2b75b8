"""Waits while the solver looks into the bag for the last position with a known win."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.intents import Command, Intent
from game.language import _, ngettext
from game.modes.turns.routes import Replay, Rescue
from game.modes.turns.views.game import open_turn_game
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.messages import SOLVER_FAILED
from game.scenes.context import Context
from game.scenes.routes import BACK, Transition, swap
from game.scenes.scene import Scene
from game.solver.hints import rescue
from game.storage.history import History
from game.storage.metadata import Assist
from game.ui.canvas import Canvas
from game.ui.pictures import Picture, pictures_matching
from game.ui.widgets import draw_footer, draw_ribbon


class RescueScene(Scene):
    overlay = True

    def __init__(self, context: Context, destination: Rescue) -> None:
        super().__init__(context)
        self._game, self._show = open_turn_game(context).active, destination.show
        self._job = context.worker.ask(
            rescue, self._game.session.history.states, self._game.variant.solutions
        )

    def handle(self, intent: Intent) -> Transition | None:
        return BACK if intent.command in (Command.BACK, Command.ESCAPE) else None

    def leave(self) -> None:
        self.context.worker.drop(self._job)

    def update(self) -> Transition | None:
        if not self._job.done:
            return None
        game, say = self._game, self.context.toasts.add
        if (found := self._job.answer) is None:
            say(_(SOLVER_FAILED) if self._job.failed else _("No way to win was found, even from the start."))
            return BACK
        game.session.used(Assist.RESCUE)
        if self._show:
            line = History.of(game.record())
            line.seek(found.index)
            for action in found.actions:
                line.play(action)
            record = line.written_to(game.record())
            return swap(Replay(record, found.index, _("A way to win")))
        if undone := len(game.session.history.steps) - found.index:
            game.session.rewind(found.index)
            text = ngettext(
                "Went back {count} step. From here it can be won.",
                "Went back {count} steps. From here it can be won.",
                undone,
            )
            say(text.format(count=undone))
        else:
            say(_("It can still be won from here."))
        return BACK

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return pictures_matching("menus/lifebuoy")

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.page.center
        centre = x, y - 120 + 12 * math.sin(canvas.ambient_time * 2)
        canvas.put(canvas.picture("menus/lifebuoy"), centre)
        draw_bubble(canvas, centre, 220, Mood.WONDERING, (1 if canvas.ambient_time % 1.2 < 0.6 else -1, -1))
        draw_ribbon(canvas, _("Looking for a way to win…"), (x, y + 180))
        draw_footer(canvas, [(Command.BACK, _("Back"))], self.context.glyphs())
