"""A run of Rush. Intents go to the session; what it reports goes to the view and the speaker."""

from __future__ import annotations

from dataclasses import replace

from game.audio.cues import Cue
from game.engine.rush.state import RunPhase
from game.input.targets import AtCell, AtSlot
from game.intents import MOUSE, Command, Device, Intent
from game.language import _, points_text
from game.modes.rush.events import OrderRefused
from game.modes.rush.runs import RushGame
from game.modes.rush.views.run_view import RushReadings, RushView
from game.modes.rush.views.sounds import music_of, show_run
from game.modes.rush.views.words import buttons_for, lesson, refusal_text
from game.playfield.hud.state import Button
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.play.session import Aimed, Pinged
from game.scenes.routes import Transition, agreed, swap
from game.scenes.scene import Scene
from game.timing import TICKS_A_SECOND
from game.ui.canvas import Canvas


class RushScene(Scene):
    paints_scenery = True
    in_game = True

    def __init__(self, context: Context, destination: routes.Rush) -> None:
        super().__init__(context)
        self.rush = RushGame(destination, context.party, context.profile, context.random)
        self._hurrying: dict[int, Device] = {}  # the device on which each player holds its button
        self._pointing = False  # whether the mouse, and not a key, last moved its player's cursor
        self._stopped = False  # by a screen that lies over this one
        self._show_session()

    def _show_session(self) -> None:
        self.session = self.rush.session
        self.view = RushView(self.session.run, self.rush.best_height)
        self.view.update(self.session.cursors)
        self.music, self.tempo = music_of(self.session.run)

    @property
    def animating(self) -> bool:
        return True

    def welcome(self, player: int) -> str:
        return "" if self.rush.can_start_again else _("They play from the next shaft.")

    def interrupt(self) -> Transition | None:
        return self._pause()

    def _pause(self, *, personal: bool = False) -> Transition | None:
        """After the last pop there is nothing to stop."""
        self._stopped = bool(self.session.run.lives)
        self.rush.save()
        return Transition(routes.RushPause(self.rush), personal=personal) if self._stopped else None

    def handle(self, intent: Intent) -> Transition | None:
        player, run = intent.player, self.session.run
        if intent.command in (Command.PAUSE, Command.ESCAPE, Command.GUIDE):
            return self._pause(personal=True)
        if intent.command is Command.RESTART:
            return agreed(_("Start a new run?"), swap(self.rush.again))
        if player is None:
            return None
        if intent.command is Command.AWAY:
            self._hurrying[player] = intent.device
        if intent.device == MOUSE or player == self.context.party.player_for(MOUSE, None):
            self._pointing = intent.device == MOUSE and (self._pointing or isinstance(intent.target, AtCell))
        if isinstance(intent.target, AtSlot) and intent.device != MOUSE:  # the number keys count one's own
            own = run.slots_of(player)[intent.target.slot :]
            intent = replace(intent, target=AtSlot(own[0]) if own else None)
        self.session.handle(intent)
        self._hear(ticked=False)
        return None

    def update(self) -> Transition | None:
        context = self.context
        self._stopped = context.party.unplugged is not None
        if self._stopped:
            return Transition(routes.Reconnect())
        self._hurrying = {
            who: held for who, held in self._hurrying.items() if context.devices.is_down(held, Command.AWAY)
        }
        for player in self.session.run.crew:
            self.session.set_hurry(player, player in self._hurrying)
        # The board slides under a resting mouse, and the ghost must be where a click would land.
        if self._pointing and isinstance(target := context.devices.under_mouse(), AtCell):
            self.session.handle(Intent(Command.POINT, MOUSE, context.party.player_for(MOUSE, None), target))
        before = self.session.run.tick
        self.rush.tick()
        if self.session is not self.rush.session:  # somebody has joined in time for the first shaft
            self._show_session()
        run = self.session.run
        self._hear(ticked=run.tick > before)
        self.view.update(self.session.cursors)
        self.view.best_height = self.rush.best_height
        self.music, self.tempo = music_of(run)
        left = self.session.countdown or (run.wait if run.phase is RunPhase.READY else 0)
        if left % TICKS_A_SECOND == TICKS_A_SECOND - 1 and left < 3 * TICKS_A_SECOND:
            context.speaker.play(Cue.BEAT, 4)
        return swap(routes.RushResults(self.rush)) if run.over else None

    def _hear(self, *, ticked: bool) -> None:
        events, play = self.rush.take_events(), self.context.speaker.play
        show_run(self.context, self.view, self.session.run, events, ticked=ticked)
        for event in events:
            match event:
                case OrderRefused(player, why) if player in self.context.party.humans:
                    self.view.cursors.refuse(player, refusal_text(why))
                    self.context.rumble(player, 0.4, 60)
                    play(Cue.REFUSE)
                case Aimed(_, turned) if not ticked:
                    play(Cue.ROTATE if turned else Cue.CURSOR)
                case Pinged(player, cell):
                    self.view.cursors.ping(player, cell)
                    play(Cue.PING, 2 * player)

    def draw(self, canvas: Canvas) -> None:
        context, session, run = self.context, self.session, self.session.run
        people = [player for player in context.party.humans if player in run.crew]
        glyphs = context.glyphs(people[0] if people else None)
        cursor = session.cursors[(people or run.crew)[0]]
        remarks, beacon = lesson(run, cursor) if self.rush.teaches else ([], None)
        best = self.rush.high_scores
        readings = RushReadings(
            glyphs,
            buttons_for(run, cursor, by_mouse=glyphs(Command.PAUSE)[0] == "mouse"),
            [Button(Command.PAUSE, _("Pause"))],
            _("best {points}").format(points=points_text(best[0].points)) if best else "",
            remarks,
            beacon,
            people,
            context.party.computers,
            session.countdown,
            session.coming.shaft,
            running=not (session.countdown or self._stopped),
        )
        self.view.draw(canvas, readings)

    def resume(self) -> None:
        self.session.count_down()

    def save_now(self) -> None:
        self.rush.save()

    def leave(self) -> None:
        self.rush.save()
        self.context.speaker.set_wind(0)
