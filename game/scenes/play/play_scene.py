"""Intents go to the table; what the table reports goes to the screen, the speaker and the shelf."""

from __future__ import annotations

from game.audio.cues import Cue
from game.engine.events import CardDropped
from game.engine.state import Phase
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.feedback import advance_board
from game.scenes.common.routes import Transition
from game.scenes.common.scene import Scene
from game.session.guide_pages import page_about
from game.session.intents import Command, Intent
from game.session.session_events import Aimed, Doubted, Pinged, Played, Refused, Rewound, SessionEvent
from game.session.sitting import Sitting
from game.session.solver_help import Helper
from game.ui.canvas import Canvas
from game.ui.palette import theme_of
from game.view.hud.hud_model import HudModel
from game.view.play_view import PlayView
from game.view.words import player_name


class PlayScene(Scene):
    paints_scenery = True

    def __init__(self, context: Context, game: routes.Play) -> None:
        super().__init__(context)
        self.sitting = context.sitting = Sitting(
            game.record, context.party, context.profile, game.game_id, game.level
        )
        self.session = self.sitting.session
        self.theme = theme_of(self.sitting.world)
        self.music = self.theme.name
        self.helper = Helper(self.sitting, context.worker)
        self._hud = HudModel(self.sitting, self.helper, context.profile)
        self.screen = PlayView(context, self.sitting, self.theme, self.helper, self._hud)
        self.playback = self.screen.board_view.playback
        self._announced = self.session.state
        self._follow_prompt()
        self.sitting.save()

    @property
    def acting(self) -> int | None:
        return self.session.actor

    @property
    def lively(self) -> bool:
        return self.playback.busy

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.PAUSE, Command.ESCAPE):
            return Transition(routes.Pause(self.sitting))
        if intent.command is Command.GUIDE:
            return Transition(routes.Guide(page_about(self.session.aims[self.session.leader].token)))
        session, party = self.session, self.context.party
        if intent.pressed and (guest := party.welcome(intent.device, session.actor)) is not None:
            self.context.toasts.add(_("{player} has joined.").format(player=player_name(party, guest)))
            self.context.speaker.play(Cue.JOIN, 2 * guest)
            return None
        # Those who are only planning do not rush the others.
        if intent.pressed and (
            intent.player in (session.leader, session.mover) or self.helper.computers_turn
        ):
            self.playback.hurry()
        if intent.command is Command.HINT and intent.player is not None:
            if self.helper.hopeless:
                return Transition(routes.Rescue(self.sitting, show=False))
            self.context.speaker.play(Cue.HINT if self.helper.ask(intent.player) else Cue.REFUSE)
        elif not self.session.state.over or intent.command in (Command.BACK, Command.RESTART):
            self.session.handle(intent)
        self._hear_news()
        return None

    def update(self) -> Transition | None:
        if self.context.party.unplugged is not None:
            return Transition(routes.Reconnect())
        self.session.tick()
        self.helper.update(self.screen.settled, self.playback.speed)
        self._hear_news()
        advance_board(self.context, self.screen.board_view)
        self.screen.update()
        self.session.seen = self.screen.settled
        self._hud.update(self.screen.settled)
        if self.screen.settled and self._announced is not self.session.state:
            self._announce_turn()
        if self.session.state.over and not self.playback.busy:
            return Transition(routes.Results(self.sitting))
        return None

    def draw(self, canvas: Canvas) -> None:
        self.screen.draw(canvas)

    def resume(self) -> None:
        self._hear_news()
        self.sitting.save()

    def leave(self) -> None:
        self.helper.stop()
        self.context.speaker.set_wind(0)
        if self.context.sitting is self.sitting:
            self.context.sitting = None

    def _hear_news(self) -> None:
        news = self.session.take_events()
        for item in news:
            self._hear(item)
        if any(isinstance(item, Played | Rewound) for item in news):
            self._hud.played()
            self.sitting.save()

    def _hear(self, news: SessionEvent) -> None:
        play = self.context.speaker.play
        match news:
            case Played(step, redone):
                self.playback.add(step)
                if any(isinstance(event, CardDropped) for event in step.events):
                    self.context.toasts.add(_("No row is left for the third card, so it is dropped."))
                if redone:
                    play(Cue.REDO)
            case Rewound():
                self.sitting.rewound()
                self.playback.show(self.session.state)
                play(Cue.UNDO)
            case Refused(player):
                self._hud.refused(news)
                play(Cue.REFUSE)
                if player is not None:
                    self.screen.cursors.refuse(player)
            case Doubted():
                play(Cue.WARNING)
            case Aimed(player, turned) if player == self.session.leader:
                self._hud.refused(None)
                play(Cue.ROTATE if turned else Cue.CURSOR)
            case Pinged(player, cell):
                self.screen.cursors.ping(player, cell)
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
        """Where a level says "press here", one press must be enough."""
        prompt, aim = self.sitting.prompt, self.session.aims[self.session.leader]
        if prompt and isinstance(prompt.at, int) and "{confirm}" in prompt.text and not aim.planned:
            aim.point(prompt.at)
