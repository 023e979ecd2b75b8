"""Intents go to the session; what it reports goes to the view, the speaker and the autosave."""

from __future__ import annotations

from game.audio.cues import Cue
from game.engine.events import CardDropped
from game.engine.state import Phase
from game.intents import MOUSE, Command, Intent
from game.language import _
from game.modes.active_game import ActiveGame, open_game
from game.scenes.common import routes
from game.scenes.common.board_sounds import advance_board
from game.scenes.common.context import Context
from game.scenes.common.routes import Transition
from game.scenes.common.scene import Scene
from game.scenes.play.camera_control import CameraControl
from game.scenes.play.hud_model import HudModel
from game.session.computer_player import ComputerPlayer
from game.session.guide_pages import page_about
from game.session.hint_steps import Hints
from game.session.session_events import (
    Aimed,
    Doubted,
    Pinged,
    Played,
    Refused,
    Rewound,
    SessionEvent,
    SolverFailed,
)
from game.storage.levels.level import Landmark
from game.storage.metadata import Assist
from game.ui.canvas import Canvas
from game.view.messages import SOLVER_FAILED, player_name
from game.view.play_view import Billing, PlayView
from game.view.scenery.themes import theme_of


class PlayScene(Scene):
    paints_scenery = True
    in_game = True

    def __init__(self, context: Context, destination: routes.Play) -> None:
        super().__init__(context)
        self._game = game = open_game(destination, context.party, context.profile)
        self.session = game.session
        self._guide()
        self.theme = theme_of(game.mode.world)
        self.music = self.theme.name
        self.hints = Hints(self.session, context.worker)
        self._computer = ComputerPlayer(self.session, context.worker)
        self._hud = HudModel(context, game, self.hints)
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
        self._announced = self.session.state
        self._follow_prompt()
        game.save()

    @property
    def game(self) -> ActiveGame:
        return self._game

    @property
    def acting(self) -> int | None:
        return self.session.actor

    @property
    def lively(self) -> bool:
        return self.playback.busy or self._camera.tracking.moving

    def handle(self, intent: Intent) -> Transition | None:
        if intent.device != MOUSE or intent.command is Command.POINT:
            self._hud.hover(intent.target if intent.device == MOUSE else None)
        if intent.command in (Command.PAUSE, Command.ESCAPE):
            return Transition(routes.Pause(self.game))
        if intent.command is Command.GUIDE:
            return Transition(routes.Guide(page_about(self.session.aims[self.session.leader].token)))
        session, party = self.session, self.context.party
        if intent.pressed and (guest := party.welcome(intent.device, session.actor)) is not None:
            self.context.toasts.add(_("{player} has joined.").format(player=player_name(party, guest)))
            self.context.speaker.play(Cue.JOIN, 2 * guest)
            return None
        if intent.command is Command.ZOOM:
            toggled = self._camera.toggle()
            self.context.speaker.play(Cue.TOGGLE if toggled else Cue.REFUSE)
            return routes.CROSS_FADE if toggled else None
        if self._camera.handle(intent):
            return None
        # Those who are only planning do not rush the others.
        if intent.pressed and (intent.player in (session.leader, session.mover) or session.computers_turn):
            self.playback.hurry()
        if intent.command is Command.HINT and intent.player is not None:
            if self.hints.hopeless and Assist.RESCUE in session.allowed:
                return Transition(routes.Rescue(self.game, show=False))
            self.context.speaker.play(Cue.HINT if self.hints.ask(intent.player) else Cue.REFUSE)
        elif not self.session.state.over or intent.command in (Command.UNDO, Command.RESTART):
            self.session.handle(intent)
        self._hear_events()
        return None

    def update(self) -> Transition | None:
        if self.context.party.unplugged is not None:
            return Transition(routes.Reconnect())
        self.session.tick()
        assists = self.session.assists
        self.hints.tick()
        self._computer.tick(self.view.settled, self.playback.speed)
        if self.session.assists != assists:
            self.game.save()
        self._hear_events()
        advance_board(self.context, self.view.board_view, self.session.history)
        self._camera.update(self.playback, self.hints.beacon)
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
        self._guide()
        self._hear_events()
        self.game.save()

    def leave(self) -> None:
        self.hints.stop()
        self._computer.stop()
        self.context.speaker.set_wind(0)

    def _hear_events(self) -> None:
        events = self.session.take_events()
        for event in events:
            self._hear(event)
        if any(isinstance(event, Played | Rewound) for event in events):
            self._hud.played()
            self.game.save()

    def _hear(self, event: SessionEvent) -> None:
        play = self.context.speaker.play
        match event:
            case Played(step, redone):
                self.playback.add(step)
                if any(isinstance(each, CardDropped) for each in step.events):
                    self.context.toasts.add(_("No row is left for the third card, so it is dropped."))
                if redone:
                    play(Cue.REDO)
            case Rewound():
                self.playback.show(self.session.state, self.session.history.score)
                play(Cue.UNDO)
            case Refused(player):
                self._hud.refused(event)
                play(Cue.REFUSE)
                if player is not None:
                    self.view.cursors.refuse(player)
            case SolverFailed():
                self.context.toasts.add(_(SOLVER_FAILED))
                play(Cue.NOTICE)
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
        before, self._announced = self._announced, session.state
        self._follow_prompt()
        if session.state.phase in (Phase.SIDE, Phase.CARD):
            self.context.speaker.play(Cue.ASK if session.state.phase is Phase.SIDE else Cue.CARD_FLIP)
        if session.actor is not None and session.actor != session.seating.actor(before):
            self.context.speaker.play(Cue.YOUR_TURN, 2 * session.actor)
            self.context.rumble(session.actor, 0.35, 140)

    def _follow_prompt(self) -> None:
        prompt = self.game.prompt
        if prompt and prompt.aims and not isinstance(prompt.at, Landmark):
            self.session.aims.suggest(self.session.leader, prompt.at)
