"""Intents go to the table; what the table reports goes to the screen, the speaker and the shelf."""

from __future__ import annotations

from game.audio.cues import Cue
from game.engine.events import CardDropped
from game.engine.state import Phase
from game.language import _
from game.scenes.kit import routes
from game.scenes.kit.context import Context
from game.scenes.kit.feedback import advance_stage
from game.scenes.kit.routes import Transition
from game.scenes.kit.scene import Scene
from game.scenes.play.helper import Helper
from game.scenes.play.narrator import Narrator
from game.scenes.play.screen import Screen
from game.table.intents import Command, Intent
from game.table.lessons import lesson_about
from game.table.news import Aimed, Doubted, News, Pinged, Played, Refused, Rewound
from game.table.sitting import Sitting
from game.view.canvas import Canvas
from game.view.palette import theme_of
from game.view.words import player_name


class PlayScene(Scene):
    paints_scenery = True

    def __init__(self, context: Context, game: routes.Play) -> None:
        super().__init__(context)
        self.sitting = context.sitting = Sitting(
            game.record, context.party, context.profile, game.game_id, game.level
        )
        self.table = self.sitting.table
        self.theme = theme_of(self.sitting.world)
        self.music = self.theme.name
        self.helper = Helper(self.sitting, context.thinker)
        self._narrator = Narrator(self.sitting, self.helper, context.profile)
        self.screen = Screen(context, self.sitting, self.theme, self.helper, self._narrator)
        self.playback = self.screen.stage.playback
        self._announced = self.table.state
        self._follow_prompt()
        self.sitting.save()

    @property
    def acting(self) -> int | None:
        return self.table.actor

    @property
    def lively(self) -> bool:
        return self.playback.busy

    def handle(self, intent: Intent) -> Transition | None:
        if intent.command in (Command.PAUSE, Command.ESCAPE):
            return Transition(routes.Pause(self.sitting))
        if intent.command is Command.GUIDE:
            return Transition(routes.Guide(lesson_about(self.table.aims[self.table.leader].token)))
        table, party = self.table, self.context.party
        if intent.pressed and (guest := party.welcome(intent.device, table.actor)) is not None:
            self.context.toasts.add(_("{player} has joined.").format(player=player_name(party, guest)))
            self.context.speaker.play(Cue.JOIN, 2 * guest)
            return None
        # Those who are only planning do not rush the others.
        if intent.pressed and (intent.player in (table.leader, table.mover) or self.helper.computers_turn):
            self.playback.hurry()
        if intent.command is Command.HINT and intent.player is not None:
            if self.helper.hopeless:
                return Transition(routes.Peek(self.sitting, show=False))
            self.context.speaker.play(Cue.HINT if self.helper.ask(intent.player) else Cue.REFUSE)
        elif not self.table.state.over or intent.command in (Command.BACK, Command.RESTART):
            self.table.handle(intent)
        self._hear_news()
        return None

    def update(self) -> Transition | None:
        if self.context.party.unplugged is not None:
            return Transition(routes.Reconnect())
        self.table.tick()
        self.helper.update(self.screen.settled, self.playback.speed)
        self._hear_news()
        advance_stage(self.context, self.screen.stage)
        self.screen.update()
        self.table.seen = self.screen.settled
        self._narrator.update(self.screen.settled)
        if self.screen.settled and self._announced is not self.table.state:
            self._announce_turn()
        if self.table.state.over and not self.playback.busy:
            return Transition(routes.End(self.sitting))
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
        news = self.table.take_news()
        for item in news:
            self._hear(item)
        if any(isinstance(item, Played | Rewound) for item in news):
            self._narrator.played()
            self.sitting.save()

    def _hear(self, news: News) -> None:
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
                self.playback.show(self.table.state)
                play(Cue.UNDO)
            case Refused(player):
                self._narrator.refused(news)
                play(Cue.REFUSE)
                if player is not None:
                    self.screen.cursors.refuse(player)
            case Doubted():
                play(Cue.WARNING)
            case Aimed(player, turned) if player == self.table.leader:
                self._narrator.refused(None)
                play(Cue.ROTATE if turned else Cue.CURSOR)
            case Pinged(player, cell):
                self.screen.cursors.ping(player, cell)
                play(Cue.PING, 2 * player)

    def _announce_turn(self) -> None:
        table = self.table
        before, self._announced = self._announced, table.state
        self._follow_prompt()
        if table.state.phase in (Phase.SIDE, Phase.CARD):
            self.context.speaker.play(Cue.ASK if table.state.phase is Phase.SIDE else Cue.CARD_FLIP)
        if table.actor is not None and table.actor != table.seating.actor(before):
            self.context.speaker.play(Cue.YOUR_TURN, 2 * table.actor)
            self.context.rumble(table.actor, 0.35, 140)

    def _follow_prompt(self) -> None:
        """Where a level says "press here", one press must be enough."""
        prompt, aim = self.sitting.prompt, self.table.aims[self.table.leader]
        if prompt and isinstance(prompt.at, int) and "{confirm}" in prompt.text and not aim.planned:
            aim.point(prompt.at)
