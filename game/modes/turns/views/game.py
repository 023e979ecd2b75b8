"""A turn-based game for the shell. Intents go to the session, and its events to `Feedback`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.audio.cues import Cue
from game.intents import ARROWS, MOUSE, Command, Intent
from game.language import _
from game.modes.turns.active_game import open_game, variant_for
from game.modes.turns.computer_player import ComputerPlayer
from game.modes.turns.events import Held, Played, Refused, Rewound, SessionRefusal
from game.modes.turns.hints import Hints
from game.modes.turns.resuming import resume_attempt
from game.modes.turns.routes import Play, Rescue, SeatPicker
from game.modes.turns.seating import saved_seats
from game.modes.turns.session import TurnSession
from game.modes.turns.variant import Variant
from game.modes.turns.variant_lookup import variants_in
from game.modes.turns.views.board_sounds import advance_board
from game.modes.turns.views.camera_control import CameraControl
from game.modes.turns.views.feedback import Feedback
from game.modes.turns.views.hud.readouts import GameHeading
from game.modes.turns.views.hud_model import HudModel
from game.modes.turns.views.intro_guard import IntroGuard
from game.modes.turns.views.items import offer_item
from game.modes.turns.views.party_words import question_before, when_they_play
from game.modes.turns.views.play_view import PlayView
from game.modes.turns.views.results import TurnResults
from game.playfield.board.cursors import cursor_pictures
from game.playfield.messages import COMMANDS
from game.playfield.scenery.themes import theme_of
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.joining import remember_party
from game.scenes.menu.guide_pages import page_about
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game
from game.scenes.play.play import PlayScene
from game.scenes.routes import BACK, SceneFactory, Transition, agreed
from game.storage.json_documents import Document
from game.storage.levels.level import Landmark
from game.storage.metadata import Assist
from game.storage.records import record_json
from game.ui.canvas import Canvas
from game.ui.pictures import Picture

_NEEDS = {
    Command.BACK: Assist.UNDO,
    Command.REDO: Assist.UNDO,
    Command.RESTART: Assist.UNDO,
    Command.HINT: Assist.HINT,
}


def playing_as(variant: Variant, play: Play) -> SceneFactory:
    """Return a factory for a game with this variant, rather than the one that its record names."""
    return lambda context: PlayScene(context, TurnGame(context, play, variant))


def open_turn_game(context: Context) -> TurnGame:
    """Return the open turn-based game, for the screens above it on the stack."""
    assert isinstance(context.game, TurnGame)
    return context.game


class TurnGame(Game):
    session: TurnSession

    def __init__(self, context: Context, destination: Play, variant: Variant | None = None) -> None:
        super().__init__(context)
        destination = resume_attempt(destination, context.party, context.profile.games)
        self.variant = variant or variant_for(destination, variants_in(context.modes), context.profile)
        self.active = game = open_game(destination, self.variant, context.party, context.profile)
        self.session = game.session
        self._guide()
        self.theme = theme_of(self.variant.world or context.settings.scenery)
        self.music = self.theme.name
        self.hints = Hints(
            self.session, context.worker, self.variant.solutions, has_sentence=bool(self.variant.idea)
        )
        self._computer = ComputerPlayer(self.session, context.worker, self.variant.solutions)
        self._hud = HudModel(context, game, self.hints, self._computer)
        self._hud.offers_restart = destination.picked and self.session.may_go_back
        self._camera = CameraControl(context, self.session, sweep=destination.just_dealt)
        self._intro = IntroGuard(just_dealt=destination.just_dealt)
        self.view = PlayView(
            self.session,
            self.theme,
            self._camera.tracking,
            GameHeading(self.variant.name, game.metadata.par, game.metadata.medals),
        )
        self.playback = self.view.board_view.playback
        self.playback.show(*self.session.flights.on_screen)
        self._feedback = Feedback(context, self.session, self.view, self._hud)
        reseats = destination.game_id and not destination.picked
        saved = saved_seats(destination.record.setup, game.metadata) if reseats else []
        people = tuple(number for number, seat in enumerate(saved) if not (seat.computer or seat.away))
        self._seats_to_pick = people if len(people) > 1 and not self.session.state.over else ()
        if len(context.party.holders) > 1 and not self._seats_to_pick:
            remember_party(context)
        self._follow_prompt()
        self.unsaved = True

    @property
    def finished(self) -> bool:
        return self.session.state.over and not self.playback.busy

    @property
    def under_way(self) -> bool:
        """Even a finished game can be undone."""
        return True

    @property
    def quick_exit(self) -> bool:
        return self.variant.quick_exit

    @property
    def code(self) -> str:
        return self.variant.code

    @property
    def acting(self) -> int | None:
        return self.session.actor

    @property
    def animating(self) -> bool:
        return self.playback.busy or self._camera.tracking.moving

    def repeats(self, intent: Intent) -> bool:
        """In a party, a hold asks the others instead."""
        history = self.session.history
        left = {Command.UNDO: self.session.may_go_back, Command.REDO: history.next_redo}
        return len(self.context.party.humans) == 1 and bool(left.get(intent.command))

    def handle(self, intent: Intent) -> Transition | None:
        if intent.device != MOUSE or intent.command is Command.POINT:
            self._hud.hover(intent.target if intent.device == MOUSE else None)
        session, player = self.session, intent.player
        if intent.command is Command.GUIDE:
            return Transition(routes.Guide(page_about(session.aims[session.leader].token)), personal=True)
        if player is not None and (question := question_before(session, intent.command, player)):
            return agreed(question, partial(self._forward, intent))
        acts = player is not None and (
            session.aims[player].acting or session.computers_turn or session.state.over
        )
        if intent.command is Command.ZOOM and not acts:
            session.report(Refused(player, SessionRefusal.NOT_YOUR_VIEW))
            return None
        if intent.command is Command.ZOOM:
            toggled = self._camera.toggle()
            self.context.speaker.play(Cue.TOGGLE if toggled else Cue.REFUSE)
            return routes.ZOOM if toggled else None
        skips = self._intro.stops(intent)
        if self._camera.handle(intent) or skips:
            return None
        # Those who are only planning do not rush the others.
        hurries = intent.pressed or intent.command is Command.REDO
        if hurries and (intent.player in (session.leader, session.mover) or session.computers_turn):
            self.playback.hurry()
        if intent.command is Command.HINT and intent.player is not None:
            if acts and self.hints.offers_rescue:
                return agreed(_("Go back to where it can be won?"), Transition(Rescue(show=False)))
            self.context.speaker.play(Cue.HINT if self.hints.ask(intent.player) else Cue.REFUSE)
        elif not self.session.state.over or intent.command in (Command.UNDO, Command.RESTART):
            self.session.handle(intent)
        self._dispatch_events()
        return None

    def _forward(self, intent: Intent) -> None:
        self.session.handle(intent)
        self._dispatch_events()

    def party_changed(self, newcomer: int | None = None) -> None:
        self.session.party_changed(newcomer)
        self._guide()
        self.unsaved = True

    def welcome(self, player: int) -> str:
        when = when_they_play(self.session, player)
        return " ".join([_("You are rivals."), when]) if self.session.rivals else when

    def update(self) -> Transition | None:
        if seats := self._seats_to_pick:
            self._seats_to_pick = ()
            return Transition(SeatPicker(seats))
        self.session.tick()
        assists = self.session.assists
        self.hints.tick()
        self._computer.tick(self.view.settled, self.playback.speed, worker_busy=self.hints.thinking)
        self.unsaved |= self.session.assists != assists
        self._dispatch_events()
        advance_board(self.context, self.view.board_view, self.session.history)
        self._camera.update(self.playback, self.hints.focus)
        self._intro.tick(sweeping=self._camera.tracking.sweeping)
        self.view.update()
        self.session.shown(self.view.settled)
        self._hud.update(self.view.settled)
        if self.view.settled and self._feedback.announced is not self.session.state:
            self._follow_prompt()
            self._feedback.announce_turn()
        return routes.ZOOM if self._camera.frame_card_rows(self.playback) else None

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.pictures(canvas)

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*cursor_pictures(canvas), *self.view.later_pictures(canvas)]

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._hud.state(self.view.settled))

    def save(self) -> None:
        self.active.save()

    def document(self) -> Document:
        return record_json(self.active.record())

    def results(self) -> TurnResults:
        return TurnResults(self.context, self, self.active)

    def again_route(self) -> SceneFactory:
        return playing_as(self.variant, self.active.again())

    def buttons(self) -> dict[Command, str]:
        barred = [command for command, assist in _NEEDS.items() if assist not in self.session.allowed]
        barred += [Command.NEXT, Command.JUMP] * self.context.by_mouse  # it clicks the token or the cell
        named = {command: _(name) for command, name in COMMANDS.items() if command not in (*ARROWS, *barred)}
        return {Command.UP: _("Aim"), **named, Command.GUIDE: _("How to play")}

    def pause_items(self) -> list[Item]:
        restart = Item(key="restart", label=_("Restart"), icon="restart", choose=self._restart)
        return [restart] * (self.session.may_go_back and self.session.state.status != "won")

    def ways_out(self) -> list[Item]:
        return [offer_item(way) for way in (self.variant.way_back, *self.variant.other_ways) if way]

    def _restart(self) -> Transition:
        self.session.restart(self.session.leader)
        return BACK

    def _guide(self) -> None:
        settings = self.context.settings
        self.session.guide(shows_path=settings.path_preview, smart_aim=settings.smart_aim)

    def resume(self) -> None:
        self.session.party_changed()
        self._guide()
        self._dispatch_events()
        self.unsaved = True

    def leave(self) -> None:
        self.hints.stop()
        self._computer.stop()

    def _dispatch_events(self) -> None:
        events = self.session.take_events()
        self._feedback.show(events)
        if any(isinstance(event, Played | Held | Rewound) for event in events):
            self._hud.played()
            self.context.proposals.clear()  # they were about the position before
            self.unsaved = True

    def _follow_prompt(self) -> None:
        prompt = self.active.prompt
        if prompt and prompt.aims and not isinstance(prompt.at, Landmark):
            self.session.aims.suggest(self.session.leader, prompt.at)
