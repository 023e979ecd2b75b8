"""A run of Rush. Intents go to the session; what it reports goes to the view and the speaker."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.audio.cues import Cue
from game.input.targets import AtCell, AtSlot
from game.intents import MOUSE, Command, Device, Intent
from game.language import _, points_text
from game.modes.rush.active_run import ActiveRun
from game.modes.rush.events import OrderRefused
from game.modes.rush.records import run_json
from game.modes.rush.routes import Rush, RushMenu
from game.modes.rush.session import RushSession, ticks_to_start
from game.modes.rush.views.results import RushResults
from game.modes.rush.views.run_view import RushHudState, RushView
from game.modes.rush.views.sounds import music_of, show_run
from game.modes.rush.views.words import RUSH_BUTTONS, RUSH_ICONS, buttons_for, lesson, refusal_text
from game.playfield.hud.state import Button
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.play.game import Game
from game.scenes.play.items import again_item
from game.scenes.play.session import Aimed, Pinged
from game.scenes.routes import Transition, agreed, home, swap
from game.storage.json_documents import Document
from game.storage.saves.rows import SavedGame
from game.timing import TICKS_A_SECOND
from game.ui.canvas import Canvas
from game.ui.glyphs import is_mouse
from game.ui.pictures import Picture


class RushGame(Game):
    session: RushSession
    real_time = animating = True
    button_icons = RUSH_ICONS

    def __init__(self, context: Context, destination: Rush) -> None:
        super().__init__(context)
        self.active = ActiveRun(destination, context.party, context.profile, context.random)
        self._hurrying: dict[int, Device] = {}  # the device on which each player holds its button
        self._pointing = False  # whether the mouse, and not a key, last moved its player's cursor
        self._high_scores: dict[tuple[str, bool], list[SavedGame]] = {}  # to spare each frame a query
        self._show_session()

    def _show_session(self) -> None:
        self.session = self.active.session
        self.view = RushView(self.session.run, self.active.best_height)
        self.view.update(self.session.cursors)
        self.music, self.tempo = music_of(self.session.run)

    @property
    def finished(self) -> bool:
        return self.session.run.over

    @property
    def may_pause(self) -> bool:
        """After the last pop there is nothing to stop."""
        return bool(self.session.run.lives)

    def party_changed(self, newcomer: int | None = None) -> None:
        """The run looks at the party on every tick."""

    def welcome(self, player: int) -> str:
        return "" if self.active.can_start_again else _("They play from the next shaft.")

    def handle(self, intent: Intent) -> Transition | None:
        player, run = intent.player, self.session.run
        if intent.command is Command.RESTART:
            return agreed(_("Start a new run?"), swap(self.active.again))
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
        self._dispatch_events(ticked=False)
        return None

    def update(self) -> Transition | None:
        context = self.context
        self._hurrying = {
            who: held for who, held in self._hurrying.items() if context.devices.is_down(held, Command.AWAY)
        }
        for player in self.session.run.crew:
            self.session.set_hurry(player, player in self._hurrying)
        # The board slides under a resting mouse, and the ghost must be where a click would land.
        if self._pointing and isinstance(target := context.devices.under_mouse(), AtCell):
            self.session.handle(Intent(Command.POINT, MOUSE, context.party.player_for(MOUSE, None), target))
        before = self.session.run.tick
        self.active.tick()
        if self.session is not self.active.session:  # somebody has joined in time for the first shaft
            self._show_session()
        run = self.session.run
        self._dispatch_events(ticked=run.tick > before)
        self.view.update(self.session.cursors)
        self.view.best_height = self.active.best_height
        self.music, self.tempo = music_of(run)
        left = ticks_to_start(run, self.session.countdown)
        if left % TICKS_A_SECOND == TICKS_A_SECOND - 1 and left < 3 * TICKS_A_SECOND:
            context.speaker.play(Cue.BEAT, 4)
        return None

    def _dispatch_events(self, *, ticked: bool) -> None:
        events, play = self.session.take_events(), self.context.speaker.play
        self.unsaved |= not all(isinstance(event, Aimed | Pinged | OrderRefused) for event in events)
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

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.pictures(canvas)

    def later_pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.later_pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        context, session, run = self.context, self.session, self.session.run
        people = [player for player in context.party.humans if player in run.crew]
        glyphs = context.glyphs(people[0] if people else None)
        cursor = session.cursors[(people or run.crew)[0]]
        remarks, beacon = lesson(run, cursor) if self.active.teaches else ([], None)
        if (asked := (self.active.table, run.over)) not in self._high_scores:
            self._high_scores[asked] = self.active.high_scores
        best = self._high_scores[asked]
        hud = RushHudState(
            glyphs,
            buttons_for(run, cursor, by_mouse=is_mouse(glyphs)),
            [Button(Command.PAUSE, _("Pause"))],
            _("best {points}").format(points=points_text(best[0].points)) if best else "",
            remarks,
            beacon,
            people,
            context.party.computers,
            session.countdown,
            running=not (session.countdown or self.paused),
        )
        self.view.draw(canvas, hud)

    def resume(self) -> None:
        self.session.count_down()

    def save(self) -> None:
        self.active.save()

    def document(self) -> Document:
        return run_json(self.active.record)

    def results(self) -> RushResults:
        return RushResults(self.context, self, self.active)

    def again_route(self) -> Rush:
        return self.active.again

    def buttons(self) -> dict[Command, str]:
        return {command: _(label) for command, label in RUSH_BUTTONS.items()}

    def pause_items(self) -> list[Item]:
        return [again_item(self, _("New run"))]

    def ways_out(self) -> list[Item]:
        return [Item(key="hall", label=_("Scores and pace"), icon="peak", choose=home(RushMenu()))]
