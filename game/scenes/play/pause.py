"""The pause menu."""

from __future__ import annotations

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.game_menu_items import rescue_items, ways_out
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition
from game.storage.metadata import Assist
from game.ui.canvas import Canvas
from game.ui.palette import GOLD
from game.ui.text import BODY, HEADLINE, LABEL, write
from game.ui.widgets import rows


class PauseScene(MenuScene):
    overlay = True

    def __init__(self, context: Context, destination: routes.Pause) -> None:
        super().__init__(context)
        self._game = destination.game

    def items(self) -> list[list[Item]]:
        game = self._game
        lobby = routes.Lobby(game.session)
        items = [Item(key="resume", label=_("Resume"), icon="play", choose=BACK)]
        if game.session.history.steps and game.session.state.status != "won":
            if Assist.UNDO in game.session.allowed:
                items.append(Item(key="restart", label=_("Restart"), icon="restart", choose=self._restart))
            items += rescue_items(game)
        items += [
            Item(key="players", label=_("Players"), icon="players", choose=Transition(lobby)),
            Item(key="guide", label=_("How to play"), icon="book", choose=Transition(routes.Guide())),
            Item(key="options", label=_("Settings"), icon="gear", choose=Transition(routes.SettingsMenu())),
            *ways_out(game),
        ]
        return [[item] for item in items]

    def _restart(self) -> Transition:
        self._game.session.rewind(0)
        return BACK

    def handle(self, intent: Intent) -> Transition | None:
        return BACK if intent.command is Command.PAUSE else super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        write(canvas, _("Paused"), (page.centerx, page.y + 80), HEADLINE, "center")
        items = [item for (item,) in self.items()]
        self.draw_items(
            canvas, items, rows(FRect(page.centerx - 370, page.y + 150, 740, 810), len(items), 104, 10)
        )
        if code := self._game.metadata.code:
            line = write(
                canvas, code, (page.right - 70, page.bottom - 54), LABEL.tinted(GOLD), "midright", room=900
            )
            write(canvas, _("Deal code"), (line.left - 16, line.centery), BODY, "midright")
        self.draw_prompts(canvas)
