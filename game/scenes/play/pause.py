"""The pause menu."""

from __future__ import annotations

from pygame import FRect

from game.intents import ARROWS, Command, Intent
from game.language import _
from game.playfield.characters import player_colour
from game.playfield.hud.badges import draw_badge
from game.playfield.messages import COMMANDS, player_name
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.game_items import (
    players_item,
    rescue_items,
    resume_item,
    settings_item,
    shared_decision,
    ways_out,
)
from game.scenes.joining import leave_party
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition
from game.scenes.views.button_card import draw_button_list
from game.scenes.views.code_ticket import COPIES, draw_ticket
from game.storage.metadata import Assist
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.text import LABEL, write
from game.ui.widgets import draw_hanging_sign, draw_ribbon, rows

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
        guide = Item(key="guide", label=_("How to play"), icon="book", choose=Transition(routes.Guide()))
        items = []
        if game.session.history.steps and game.session.state.status != "won":
            if Assist.UNDO in game.session.allowed:
                items.append(Item(key="restart", label=_("Restart"), icon="restart", choose=self._restart))
            items += rescue_items(game)
        if game.session.may_coast and not game.session.only_coasting_is_left:
            items.append(Item(key="coast", label=_("Coast home"), icon="home", choose=self._coast))
        items += [
            players_item(game.session),
            guide,
            settings_item(),
            *ways_out(game),
        ]
        if len(self.context.party.holders) > 1:
            items.append(Item(key="leave", label=_("Leave my seat"), icon="away", choose=self._leave_seat))
        return [[resume_item()], *([item if item is guide else shared_decision(item)] for item in items)]

    def _leave_seat(self) -> Transition:
        if self.context.menu_owner is not None:
            leave_party(self.context, self.context.menu_owner)
            self._game.session.party_changed()
        return BACK

    def _coast(self) -> Transition:
        session = self._game.session
        session.handle(Intent(Command.COAST, self.context.devices.latest, session.leader))
        return BACK

    def _restart(self) -> Transition:
        self._game.session.restart(self._game.session.leader)
        return BACK

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in COPIES and self._game.mode.code:
            self.context.copy(self._game.mode.code)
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
        self._draw_owner(canvas, page.centerx + 50, page.y + 230 - drop)
        self.draw_items(canvas, items, rows(sign.inflate(-76, -104).move(0, 24), len(items), 94, 10))
        self._draw_card(canvas, FRect(page.right - 570, page.y + 70 - drop, 500, 960))
        self.draw_prompts(canvas)

    def _draw_owner(self, canvas: Canvas, x: float, y: float) -> None:
        if (owner := self.context.menu_owner) is None:
            return
        plate = FRect(0, 0, 560, 110).move_to(center=(x, y + 70))
        canvas.panel(plate, edge=player_colour(canvas, owner))
        draw_badge(canvas, owner, (x, y - 30), 110)
        text = _("Paused by {player}").format(player=player_name(self.context.party, owner))
        write(canvas, text, (x, plate.centery + 4), LABEL, "center", room=plate.w - 40)

    def _draw_card(self, canvas: Canvas, card: FRect) -> None:
        code = self._game.mode.code
        draw_hanging_sign(canvas, card.move_to(h=card.h - (0 if code else 100)))
        inside = FRect(card.x + 40, card.y + 36, card.w - 80, card.h - (188 if code else 164))
        glyphs = self.context.glyphs(self.context.menu_owner)
        draw_button_list(canvas, inside, self._buttons(), glyphs)
        if code:
            ticket = FRect(card.x + 22, card.bottom - 148, card.w - 44, 128)
            draw_ticket(canvas, ticket, code, glyphs)
