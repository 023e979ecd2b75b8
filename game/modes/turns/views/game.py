"""Intents go to the session; what it reports goes to the view, the speaker and the autosave."""

from __future__ import annotations

from functools import partial

from game.audio.cues import Cue
from game.engine.events import CardDropped
from game.engine.state import Phase
from game.intents import MOUSE, Command, Intent
from game.language import _
from game.modes.turns.active_game import ActiveGame, open_game
from game.modes.turns.carrying_on import carried_on
from game.modes.turns.computer_player import ComputerPlayer
from game.modes.turns.events import (
    Doubted,
    Objection,
    Played,
    Refused,
    Rewound,
    SolverFailed,
    Suggested,
    TurnEvent,
)
from game.modes.turns.hints import Hints
from game.modes.turns.seating import saved_seats
from game.modes.turns.views.board_sounds import advance_board
from game.modes.turns.views.camera_control import CameraControl
from game.modes.turns.views.hud_model import HudModel
from game.modes.turns.views.party_words import question_before, when_they_play
from game.modes.turns.views.play_view import Billing, PlayView
from game.playfield.messages import SOLVER_FAILED
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.joining import remember_party
from game.scenes.menu.guide_pages import page_about
from game.scenes.play.session import Aimed, Pinged
from game.scenes.routes import Transition, agreed
from game.scenes.scene import Scene
from game.storage.levels.level import Landmark
from game.storage.metadata import Assist
from game.ui.canvas import Canvas


class PlayScene(Scene):
    paints_scenery = True
    in_game = True

    def __init__(self, context: Context, destination: routes.Play) -> None:
        super().__init__(context)
        destination = carried_on(destination, context.party, context.profile.games)
        self._game = game = open_game(destination, context.party, context.profile)
        self.session = game.session
        self._guide()
        self.theme = context.theme_for(game.mode)
        self.music = self.theme.name
        self.hints = Hints(
            self.session, context.worker, game.mode.solutions, has_sentence=bool(game.mode.idea)
        )
        self._computer = ComputerPlayer(self.session, context.worker, game.mode.solutions)
        self._hud = HudModel(context, game, self.hints, self._computer)
        self._hud.offers_restart = destination.picked and self.session.may_go_back
        self._camera = CameraControl(context, self.session, sweep=destination.just_dealt)
        self.view = PlayView(
            self.session,
            self.theme,
            self._camera.tracking,
            Billing(
                game.mode.name, game.metadata.par, game.metadata.medals, game.mode.has_rivals(context.party)
            ),
        )
        self.playback = self.view.board_view.playback
        self._announced, self._announced_actor = self.session.state, self.session.actor
        reseats = destination.game_id and not destination.picked
        saved = saved_seats(destination.record.setup, game.metadata) if reseats else []
        people = tuple(number for number, seat in enumerate(saved) if not (seat.computer or seat.away))
        self._seats_to_pick = people if len(people) > 1 and not self.session.state.over else ()
        if len(context.party.holders) > 1 and not self._seats_to_pick:
            remember_party(context)
        self._follow_prompt()
        game.save()

    @property
    def game(self) -> ActiveGame:
        return self._game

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
        if intent.command in (Command.PAUSE, Command.ESCAPE):
            if way_out := self.game.mode.quick_exit:
                return Transition(way_out.destination, close=1)
            return Transition(routes.Pause(self.game), personal=True)
        if intent.command is Command.GUIDE:
            return Transition(routes.Guide(page_about(session.aims[session.leader].token)), personal=True)
        if player is not None and (question := question_before(session, intent.command, player)):
            return agreed(question, partial(self._pass_on, intent))
        acts = player is not None and (
            session.aims[player].acting or session.computers_turn or session.state.over
        )
        if intent.command is Command.ZOOM and not acts:
            session.report(Refused(player, Objection.NOT_YOUR_VIEW))
            return None
        if intent.command is Command.ZOOM:
            toggled = self._camera.toggle()
            self.context.speaker.play(Cue.TOGGLE if toggled else Cue.REFUSE)
            return routes.CROSS_FADE if toggled else None
        if self._camera.handle(intent):
            return None
        # Those who are only planning do not rush the others.
        hurries = intent.pressed or intent.command is Command.REDO
        if hurries and (intent.player in (session.leader, session.mover) or session.computers_turn):
            self.playback.hurry()
        if intent.command is Command.HINT and intent.player is not None:
            if acts and self.hints.hopeless and Assist.RESCUE in session.allowed:
                return agreed(f"{_('Rescue')}?", Transition(routes.Rescue(self.game, show=False)))
            self.context.speaker.play(Cue.HINT if self.hints.ask(intent.player) else Cue.REFUSE)
        elif not self.session.state.over or intent.command in (Command.UNDO, Command.RESTART):
            self.session.handle(intent)
        self._dispatch_events()
        return None

    def _pass_on(self, intent: Intent) -> None:
        self.session.handle(intent)
        self._dispatch_events()

    def welcome(self, player: int) -> str:
        self.session.party_changed(player)
        self.game.save()
        return when_they_play(self.session, player)

    def update(self) -> Transition | None:
        if seats := self._seats_to_pick:
            self._seats_to_pick = ()
            return Transition(routes.SeatPicker(self.session, seats))
        if self.context.party.unplugged is not None:
            return Transition(routes.Reconnect())
        self.session.tick()
        assists = self.session.assists
        self.hints.tick()
        self._computer.tick(self.view.settled, self.playback.speed, worker_busy=self.hints.thinking)
        if self.session.assists != assists:
            self.game.save()
        self._dispatch_events()
        advance_board(self.context, self.view.board_view, self.session.history)
        self._camera.update(self.playback, self.hints.focus)
        self.view.update()
        self.session.shown(self.view.settled)
        self._hud.update(self.view.settled)
        if self.view.settled and self._announced is not self.session.state:
            self._announce_turn()
        if self.session.state.over and not self.playback.busy:
            return Transition(routes.Results(self.game))
        return None

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._hud.state(self.view.settled))

    def _guide(self) -> None:
        settings = self.context.settings
        self.session.guide(shows_path=settings.path_preview, smart_aim=settings.smart_aim)

    def resume(self) -> None:
        self.session.party_changed()
        self._guide()
        self._dispatch_events()
        self.game.save()

    def leave(self) -> None:
        self.hints.stop()
        self._computer.stop()
        self.context.speaker.set_wind(0)

    def _dispatch_events(self) -> None:
        events = self.session.take_events()
        for event in events:
            self._hear(event)
        if any(isinstance(event, Played | Rewound) for event in events):
            self._hud.played()
            self.context.proposals.clear()  # they were about the position before
            self.game.save()

    def _hear(self, event: TurnEvent) -> None:
        play = self.context.speaker.play
        match event:
            case Played(step, redone):
                self.playback.add(step)
                if any(isinstance(each, CardDropped) for each in step.events):
                    self.context.toasts.add(_("No row is left for the third card, so it is dropped."))
                if redone:
                    play(Cue.REDO)
            case Rewound(state, score):
                self.playback.show(state, score)
                play(Cue.UNDO)
            case Refused(player):
                self._hud.refused(event)
                play(Cue.REFUSE)
                if player is not None:
                    self.view.cursors.refuse(player)
            case SolverFailed():
                self.context.toasts.add(_(SOLVER_FAILED))
                play(Cue.NOTICE)
            case Suggested():
                play(Cue.HINT)
            case Doubted():
                play(Cue.WARNING)
            case Aimed(player, turned) if player == self.session.leader:
                self._hud.aimed()
                play(Cue.ROTATE if turned else Cue.CURSOR)
            case Pinged(player, cell):
                self.view.cursors.ping(player, cell)
                play(Cue.PING, 2 * player)

    def _announce_turn(self) -> None:
        session = self.session
        before, self._announced_actor = self._announced_actor, session.actor
        self._announced = session.state
        self._follow_prompt()
        if session.state.phase in (Phase.SIDE, Phase.CARD):
            self.context.speaker.play(Cue.ASK if session.state.phase is Phase.SIDE else Cue.CARD_FLIP)
        if session.actor is not None and session.actor != before:
            self.context.speaker.play(Cue.YOUR_TURN, 2 * session.actor)
            self.context.rumble(session.actor, 0.35, 140)

    def _follow_prompt(self) -> None:
        prompt = self.game.prompt
        if prompt and prompt.aims and not isinstance(prompt.at, Landmark):
            self.session.aims.suggest(self.session.leader, prompt.at)
