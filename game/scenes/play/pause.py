"""The pause menu."""

from __future__ import annotations

from pygame import FRect

from game.intents import ARROWS, Command, Intent
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.game_menu_items import rescue_items, ways_out
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition
from game.storage.metadata import Assist
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.palette import GOLD, INK
from game.ui.text import LABEL, SMALL, write
from game.ui.widgets import draw_hanging_sign, draw_ribbon, rows
from game.view.menus.button_card import draw_button_list
from game.view.messages import COMMANDS

_NEEDS = {
    Command.BACK: Assist.UNDO,
    Command.REDO: Assist.UNDO,
    Command.RESTART: Assist.UNDO,
    Command.HINT: Assist.HINT,
}


class PauseScene(MenuScene):
    overlay = True

    def __init__(self, context: Context, destination: routes.Pause) -> None:
        super().__init__(context)
        self._game = destination.game
        self._age = 0.0

    def items(self) -> list[list[Item]]:
        game = self._game
        lobby = routes.Lobby(game.session)
        items = [Item(key="resume", label=_("Resume"), icon="play", choose=BACK)]
        if game.session.history.steps and game.session.state.status != "won":
            if Assist.UNDO in game.session.allowed:
                items.append(Item(key="restart", label=_("Restart"), icon="restart", choose=self._restart))
            items += rescue_items(game)
        if game.session.may_coast and not game.session.only_coasting_is_left:
            items.append(Item(key="coast", label=_("Coast home"), icon="home", choose=self._coast))
        items += [
            Item(key="players", label=_("Players"), icon="players", choose=Transition(lobby)),
            Item(key="guide", label=_("How to play"), icon="book", choose=Transition(routes.Guide())),
            Item(key="options", label=_("Settings"), icon="gear", choose=Transition(routes.SettingsMenu())),
            *ways_out(game),
        ]
        return [[item] for item in items]

    def _coast(self) -> Transition:
        session = self._game.session
        session.handle(Intent(Command.COAST, self.context.devices.latest, session.leader))
        return BACK

    def _restart(self) -> Transition:
        self._game.session.rewind(0)
        return BACK

    def handle(self, intent: Intent) -> Transition | None:
        return BACK if intent.command is Command.PAUSE else super().handle(intent)

    def update(self) -> Transition | None:
        self._age += TICK
        return super().update()

    def _buttons(self) -> dict[Command, str]:
        """Return what the buttons do in this game."""
        barred = [command for command, assist in _NEEDS.items() if assist not in self._game.session.allowed]
        named = {command: _(name) for command, name in COMMANDS.items() if command not in (*ARROWS, *barred)}
        return {Command.UP: _("Aim"), **named, Command.GUIDE: _("How to play")}

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        drop = 0 if canvas.look.reduced_motion else 40 * (1 - overshoot(self._age * 3))
        items = [item for (item,) in self.items()]
        sign = FRect(page.x + 70, page.y + 96 - drop, 600, min(880, 106 + 104 * len(items)))
        draw_hanging_sign(canvas, sign)
        draw_ribbon(canvas, _("Paused"), (sign.centerx, sign.y + 4), room=sign.w - 120)
        self.draw_items(canvas, items, rows(sign.inflate(-76, -104).move(0, 24), len(items), 94, 10))
        self._draw_card(canvas, FRect(page.right - 570, page.y + 70 - drop, 500, 960))
        self.draw_prompts(canvas)

    def _draw_card(self, canvas: Canvas, card: FRect) -> None:
        code = self._game.metadata.code
        draw_hanging_sign(canvas, card.move_to(h=card.h - (0 if code else 100)))
        inside = FRect(card.x + 40, card.y + 36, card.w - 80, card.h - 164)
        draw_button_list(canvas, inside, self._buttons(), self.context.glyphs())
        if code:
            ticket = FRect(card.x + 22, card.bottom - 124, card.w - 44, 102)
            canvas.panel(ticket, INK, radius=18)
            write(canvas, _("Deal code"), (ticket.centerx, ticket.y + 28), SMALL, "center")
            write(
                canvas,
                code,
                (ticket.centerx, ticket.y + 70),
                LABEL.tinted(GOLD),
                "center",
                room=ticket.w - 20,
            )
