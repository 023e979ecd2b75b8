"""The pause menu."""

from __future__ import annotations

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.playfield.characters import (
    draw_character,
    player_colour,
)
from game.playfield.messages import player_name
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.joining import leave_party
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.play.items import players_item, settings_item, shared_decision, ways_out
from game.scenes.routes import BACK, Transition
from game.scenes.views.button_card import draw_button_list
from game.scenes.views.code_ticket import COPIES, draw_ticket
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.text import LABEL, write
from game.ui.widgets import draw_hanging_sign, draw_ribbon, rows


class PauseScene(MenuScene):
    overlay = True

    def __init__(self, context: Context, _destination: routes.Pause) -> None:
        super().__init__(context)
        self._game = context.games[-1]

    def items(self) -> list[list[Item]]:
        game = self._game
        guide = Item(key="guide", label=_("How to play"), icon="book", choose=Transition(routes.Guide()))
        items = [
            Item(key="resume", label=_("Resume"), icon="play", choose=BACK),
            *map(shared_decision, [*game.pause_items(), players_item()]),
            *[guide] * (not game.real_time),  # the guide is about the board game
            *map(shared_decision, [settings_item(), *ways_out(game)]),
        ]
        if len(self.context.party.holders) > 1 and self.context.menu_owner is not None:
            items.append(Item(key="leave", label=_("Leave my seat"), icon="away", choose=self._leave_seat))
        return [[item] for item in items]

    def _leave_seat(self) -> Transition:
        if self.context.menu_owner is not None:
            leave_party(self.context, self.context.menu_owner)
            self._game.party_changed()
        return BACK

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in COPIES and self._game.code:
            self.context.copy(self._game.code)
        return BACK if intent.command is Command.PAUSE else super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        drop = 0 if canvas.look.reduced_motion else 40 * (1 - overshoot(self.age * 3))
        items = [item for (item,) in self.items()]
        sign = FRect(page.x + 70, page.y + 96 - drop, 600, min(880, 106 + 104 * len(items)))
        card, owner = FRect(page.right - 570, page.y + 70 - drop, 500, 960), (page.centerx + 50, page.y + 230)
        if self._game.real_time:  # over the field, so that a pause is no time to plan in
            sign = sign.move_to(x=page.centerx - 610, h=820)
            card, owner = sign.move(620, 0).move_to(h=920), (page.right - 175, page.y + 230)
        draw_hanging_sign(canvas, sign)
        draw_ribbon(canvas, _("Paused"), (sign.centerx, sign.y + 4), room=sign.w - 120)
        self._draw_owner(canvas, owner[0], owner[1] - drop, 330 if self._game.real_time else 560)
        self.draw_items(canvas, items, rows(sign.inflate(-76, -104).move(0, 24), len(items), 94, 10))
        self._draw_card(canvas, card)
        self.draw_prompts(canvas)

    def _draw_owner(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        if (owner := self.context.menu_owner) is None:
            return
        plate = FRect(0, 0, width, 110).move_to(center=(x, y + 70))
        canvas.panel(plate, edge=player_colour(canvas, owner))
        draw_character(canvas, owner, (x, y - 56), 160)
        text = _("Paused by {player}").format(player=player_name(self.context.party, owner))
        write(canvas, text, (x, plate.centery + 4), LABEL, "center", room=plate.w - 40)

    def _draw_card(self, canvas: Canvas, card: FRect) -> None:
        code = self._game.code
        draw_hanging_sign(canvas, card.move_to(h=card.h - (0 if code else 100)))
        inside = FRect(card.x + 40, card.y + 36, card.w - 80, card.h - (188 if code else 164))
        glyphs = self.context.glyphs(self.context.menu_owner)
        draw_button_list(canvas, inside, self._game.buttons(), glyphs, self._game.button_icons)
        if code:
            ticket = FRect(card.x + 22, card.bottom - 148, card.w - 44, 128)
            draw_ticket(canvas, ticket, code, glyphs)
