"""A hall being tried from the editor, with computers in the empty seats. Nothing of the game is kept."""

from __future__ import annotations

from pygame import FRect

from game.engine.party.hall import Hall
from game.engine.party.log import GameLog
from game.engine.party.rules import MOST_PLAYERS
from game.intents import Command
from game.language import _
from game.modes.party.active_game import beginning, seat_party
from game.modes.party.cup import new_cup
from game.modes.party.records import GameRecord
from game.modes.party.stages import stage_setup
from game.modes.party.views.game import PartyGame
from game.playfield.hud.buttons import draw_buttons
from game.playfield.hud.state import Button
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.items import WITH_THE_GAME
from game.scenes.routes import BACK, Transition
from game.ui.canvas import Canvas


class HallTrial(PartyGame):
    quick_exit = True

    def __init__(self, context: Context, hall: Hall) -> None:
        seed, seats = f"{context.random.getrandbits(40):010x}", tuple(range(MOST_PLAYERS))
        setup = new_cup(seed, seats).next_round(hall) if hall.versus else stage_setup(hall, seed, len(seats))
        start = beginning(GameRecord(GameLog(setup), computers=seats[len(context.party.steering) :]))
        seat_party(context.party, start.record, start.game)
        super().__init__(context, start)

    def update(self) -> Transition | None:
        super().update()
        return BACK if self.finished else None

    def save(self) -> None:
        pass

    def pause_items(self) -> list[Item]:
        return []

    def ways_out(self) -> list[Item]:
        back = Transition(close=WITH_THE_GAME)
        return [Item(key="editor", label=_("Back to the editor"), icon="pencil", choose=back)]

    def _draw_pause_button(self, canvas: Canvas) -> None:
        room = FRect(canvas.page.right - 200, canvas.page.bottom - 74, 196, 204)
        edit = Button(Command.PAUSE, _("Edit"), icon="pencil")
        draw_buttons(canvas, room, [edit], self.context.glyphs(self.active.people[0]))

    def leave(self) -> None:
        self.context.party.restore_seats()
