"""A run for the shell: a shaft, its tally, the stall and the choice of the next, in turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from game.audio.cues import Cue
from game.engine.expedition.actions import BUY, CHOOSE, REMOVE, RESTOCK, SELL, Play, Trade
from game.engine.expedition.keepers import ACTS
from game.engine.expedition.layouts import keeper_of
from game.engine.expedition.state import Stage
from game.input.party import Player
from game.intents import Command, Intent
from game.language import N_, NC_, _, pgettext
from game.modes.expedition.active_run import ActiveRun, daily_is_unplayed
from game.modes.expedition.records import run_json
from game.modes.expedition.routes import Expedition, ExpeditionMenu
from game.modes.expedition.session import OTHER_SIDE, Acted, ExpeditionSession
from game.modes.expedition.views.acts import act_theme, music_of
from game.modes.expedition.views.crossroads import CrossroadsPage
from game.modes.expedition.views.results import ExpeditionResults
from game.modes.expedition.views.shaft_page import LOOK, ShaftPage
from game.modes.expedition.views.shaft_view import shaft_camera
from game.modes.expedition.views.stall import StallPage
from game.modes.expedition.views.stall_view import STALL_PICTURES
from game.playfield.board.shaft import shaft_pictures
from game.playfield.messages import COMMANDS
from game.playfield.scenery.backdrop import backdrop_pictures, draw_backdrop
from game.playfield.surroundings import place_pictures
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game
from game.scenes.play.items import again_item
from game.scenes.routes import CROSS_FADE, Guide, Transition, agreed, home, swap
from game.storage.json_documents import Document
from game.ui.canvas import Canvas
from game.ui.glyphs import ICONS
from game.ui.pictures import Picture, small_pictures

_BUTTONS = {
    Command.UP: N_("Aim"),
    **{
        command: COMMANDS[command]
        for command in (Command.CONFIRM, Command.ROTATE, Command.NEXT, Command.JUMP)
    },
    Command.AWAY: N_("Throw away"),
    OTHER_SIDE: N_("Other side"),
    LOOK: N_("Explain"),
    Command.PING: COMMANDS[Command.PING],
    Command.RESTART: NC_("expedition", "New run"),
}
_TRADE_CUES = {BUY: Cue.BUY, SELL: Cue.COIN, REMOVE: Cue.DISCARD, RESTOCK: Cue.CARD_FLIP, CHOOSE: Cue.GO}


class ExpeditionGame(Game):
    session: ExpeditionSession
    button_icons = {**ICONS, Command.AWAY: "bin", OTHER_SIDE: "mirror", LOOK: "eye"}  # noqa: RUF012

    def __init__(self, context: Context, destination: Expedition) -> None:
        super().__init__(context)
        party = context.party
        party.close_gaps()
        self.active = ActiveRun(destination, context.profile, len(party.humans), context.random)
        if party.computers:
            context.toasts.add(_("Computer players sit out an expedition."))
        if len(party.humans) < self.active.record.players:
            party.seat_in_saved_game([Player(guest=True) for _seat in range(self.active.record.players)])
        self.session = ExpeditionSession(self.active, context.party)
        self.page: ShaftPage | StallPage | CrossroadsPage
        self._open_page()

    def _open_page(self, *, onward: bool = False) -> None:
        run = self.session.run
        in_shaft = run.stage not in (Stage.STALL, Stage.CHOICE)
        if in_shaft:
            self.page = ShaftPage(self.context, self.session)
        elif onward or run.stage is Stage.CHOICE:
            self.page = CrossroadsPage(self.context, run, self._trade)
        else:
            self.page = StallPage(self.context, self.session, self._trade)
        self.theme = act_theme(run.cleared)
        self.music, self.tempo = music_of(run.shaft.layout) if in_shaft else (self.theme.name, 0)

    @property
    def finished(self) -> bool:
        return self.session.run.over and isinstance(self.page, ShaftPage) and self.page.closed

    @property
    def code(self) -> str:
        return self.active.code

    @property
    def acting(self) -> int | None:
        return self.session.leader if isinstance(self.page, ShaftPage) else None

    @property
    def animating(self) -> bool:
        return isinstance(self.page, ShaftPage) and not self.page.settled

    def repeats(self, intent: Intent) -> bool:
        return intent.command is Command.AWAY

    def party_changed(self, newcomer: int | None = None) -> None:
        self.session.party_changed()

    def resume(self) -> None:
        self.session.party_changed()

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command is Command.RESTART:
            return agreed(pgettext("expedition", "Start a new run?"), swap(self.again_route()))
        if intent.command is Command.GUIDE:
            return Transition(Guide(), personal=True)
        if intent.command is Command.UNDO:  # there is none, so its control stays Back
            intent = replace(intent, command=Command.BACK)
        transition = self.page.handle(intent)
        self._dispatch_events()
        return self._turn_page() or transition

    def _turn_page(self) -> Transition | None:
        page = self.page
        if (page.closed and not self.finished) if isinstance(page, ShaftPage) else page.leaving:
            self.context.speaker.set_wind(0)
            self.context.proposals.clear()
            self._open_page(onward=isinstance(page, StallPage))
            return CROSS_FADE
        return None

    def update(self) -> Transition | None:
        if isinstance(self.page, ShaftPage):
            self.session.tick()
            self._dispatch_events()
        self.page.update()
        return None

    def _trade(self, trade: Trade) -> None:
        self.session.trade(trade)
        self._dispatch_events()

    def _dispatch_events(self) -> None:
        for event in self.session.take_events():
            self.unsaved |= isinstance(event, Acted)
            match event, self.page:
                case Acted(Trade(errand)), _:
                    self.context.speaker.play(_TRADE_CUES[errand])
                    if errand is CHOOSE:
                        self._open_page()
                case Acted(Play(), after, events), ShaftPage(view=view):
                    view.add_play(after, events)
                case _, ShaftPage() as page if not isinstance(event, Acted):
                    page.handle_event(event)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        run = self.session.run
        own = [Picture(f"expedition/keeper-{keeper_of(run.deal, act)}") for act in range(len(ACTS))]
        own += small_pictures("expedition")
        if isinstance(self.page, ShaftPage):
            return [*self.page.view.pictures(canvas), *own]
        own += STALL_PICTURES if isinstance(self.page, StallPage) else shaft_pictures(canvas, self.theme)
        return [*backdrop_pictures(canvas, self.theme, canvas.area), *own]

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        """What follows is loaded meanwhile: the stall during a tally, and the next shaft in the stall."""
        if isinstance(self.page, ShaftPage):
            return STALL_PICTURES if self.page.tally else ()
        return place_pictures(
            canvas, shaft_camera(canvas, self.session.run.offers[0].board.frame), self.theme
        )

    def draw(self, canvas: Canvas) -> None:
        if not isinstance(self.page, ShaftPage):
            draw_backdrop(canvas, self.theme)
        self.page.draw(canvas)

    def save(self) -> None:
        self.active.save()

    def document(self) -> Document:
        return run_json(self.active.record)

    def results(self) -> ExpeditionResults:
        return ExpeditionResults(self, self.active)

    def again_route(self) -> Expedition:
        return self.active.again

    def buttons(self) -> dict[Command, str]:
        pointed_at = (Command.NEXT, Command.JUMP, LOOK) if self.context.by_mouse else ()
        return {command: _(label) for command, label in _BUTTONS.items() if command not in pointed_at}

    def pause_items(self) -> list[Item]:
        """A first run is reached without the camp, so it offers the daily itself."""
        again = again_item(self, pgettext("expedition", "New run"))
        if not (self.active.record.deal.lesson and daily_is_unplayed(self.context.profile)):
            return [again]
        label, daily = pgettext("expedition", "Run of the day"), home(Expedition(day=date.today()))
        return [again, Item(key="day", label=label, icon="calendar", choose=daily)]

    def ways_out(self) -> list[Item]:
        return [Item(key="camp", label=_("To the camp"), icon="flag", choose=home(ExpeditionMenu()))]
