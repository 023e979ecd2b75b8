"""The pause menu of a run. It hides the shaft, so that a pause is no time to plan in."""

from __future__ import annotations

from pygame import FRect

from game.intents import Command, Intent
from game.language import _
from game.modes.rush.views.words import RUSH_BUTTONS, RUSH_ICONS
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.game_items import (
    WITH_THE_GAME,
    main_menu_item,
    players_item,
    resume_item,
    settings_item,
    shared_decision,
)
from game.scenes.joining import leave_party
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition, home
from game.scenes.views.button_card import draw_button_list
from game.ui.canvas import Canvas
from game.ui.text import SIGN, write
from game.ui.widgets import draw_hanging_sign, draw_ribbon, rows


class RushPauseScene(MenuScene):
    overlay = True

    def __init__(self, context: Context, destination: routes.RushPause) -> None:
        super().__init__(context)
        self._rush = destination.rush

    def items(self) -> list[list[Item]]:
        again = Transition(self._rush.again, close=WITH_THE_GAME)
        items = [
            Item(key="again", label=_("New run"), icon="restart", choose=again),
            players_item(self._rush),
            settings_item(),
            Item(key="hall", label=_("Scores and pace"), icon="peak", choose=home(routes.RushHall())),
            main_menu_item(),
        ]
        items = [resume_item(), *map(shared_decision, items)]
        if len(self.context.party.holders) > 1 and self.context.menu_owner is not None:
            items.append(Item(key="leave", label=_("Leave my seat"), icon="away", choose=self._leave_seat))
        return [[item] for item in items]

    def _leave_seat(self) -> Transition:
        if self.context.menu_owner is not None:
            leave_party(self.context, self.context.menu_owner)
        return BACK

    def handle(self, intent: Intent) -> Transition | None:
        return BACK if intent.command is Command.PAUSE else super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        page, items = canvas.page, [item for (item,) in self.items()]
        sign = FRect(page.centerx - 610, page.y + 110, 600, 820)
        card = sign.move(620, 0)
        draw_hanging_sign(canvas, sign)
        draw_hanging_sign(canvas, card)
        draw_ribbon(canvas, _("Paused"), (sign.centerx, sign.y + 4), room=sign.w - 120)
        self.draw_items(canvas, items, rows(sign.inflate(-76, -110).move(0, 24), len(items), 108, 10))
        labels = {command: _(label) for command, label in RUSH_BUTTONS.items()}
        draw_button_list(
            canvas, card.inflate(-90, -90), labels, self.context.glyphs(self.context.menu_owner), RUSH_ICONS
        )
        note = _("A run that is left waits for you, just as it is.")
        write(canvas, note, (page.centerx, sign.bottom + 34), SIGN, "center")
        self.draw_prompts(canvas)
