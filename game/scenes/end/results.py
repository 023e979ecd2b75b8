"""The results screen of every mode: the mode's picture of how the game went, and a menu."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.items import WITH_THE_GAME, shared_decision, ways_out
from game.scenes.routes import Transition, agreed
from game.scenes.views.code_ticket import COPIES, draw_ticket
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.pictures import Picture
from game.ui.widgets import draw_footer

_ANIMATION_SECONDS = 5


class ResultsScene(MenuScene):
    def __init__(self, context: Context, _destination: routes.Results) -> None:
        super().__init__(context)
        self._game = context.games[-1]
        self.view = view = self._game.results()
        self.theme, self.music = view.theme, view.music
        self.paints_scenery, self.in_game = view.paints_scenery, view.undoes
        self._ticks = 0
        self.focus = self.items()[0][0].key

    @property
    def animating(self) -> bool:
        return self._ticks * TICK < _ANIMATION_SECONDS

    @property
    def takes_text(self) -> bool:
        return self.view.takes_text(self)

    def repeats(self, intent: Intent) -> bool:
        return self.view.repeats(intent, self)

    def items(self) -> list[list[Item]]:
        own = self.view.items()
        return own + [[shared_decision(way)] for way in ways_out(self._game) if way.key != own[0][0].key]

    def enter(self, row: list[Item]) -> Item | None:
        return row[0]

    def back(self) -> None:
        self.focus = "menu"

    def handle(self, intent: Intent) -> Transition | None:
        game, command = self._game, intent.command
        chooses = command in (Command.CONFIRM, Command.CLICK) or (
            game.real_time and command is not Command.POINT
        )
        if chooses and self._ticks * TICK < self.view.deaf_seconds:
            return None
        if handled := self.view.handle(intent, self):
            return None if handled is True else handled
        if command in COPIES and game.code:
            self.context.copy(game.code)
        if command in (Command.PAUSE, Command.ESCAPE) and game.quick_exit:
            return Transition(close=WITH_THE_GAME)
        if command is Command.RESTART:
            return agreed(f"{self.view.again_label}?", lambda: Transition(game.again_route(), WITH_THE_GAME))
        return super().handle(intent)

    def update(self) -> Transition | None:
        self._ticks += 1
        self.view.update(self._ticks)
        return super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        boxes, glyphs = self.view.draw(canvas, self), self.context.glyphs()
        self.draw_items(canvas, [row[0] for row in self.items()[-len(boxes) :]], boxes)
        if code := self._game.code:
            menu = boxes[0].unionall(boxes)
            draw_ticket(canvas, FRect(menu.x, menu.bottom + 20, menu.w, 128), code, glyphs)
        back = (Command.UNDO, _("Undo")) if self.view.undoes else (Command.BACK, _("Back"))
        draw_footer(canvas, [(Command.CONFIRM, _("Choose")), back], glyphs)
