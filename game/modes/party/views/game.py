"""A stage or a round. Intents go to the session; what it reports goes to the view and the speaker."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.engine.party import toys
from game.engine.party.events import Poked
from game.engine.party.orders import Order, Verb
from game.engine.party.state import Thing, Toy
from game.intents import ARROWS, KEYBOARD, Command, Intent
from game.language import _
from game.modes.party import lesson
from game.modes.party.active_game import ActiveGame
from game.modes.party.controls import STEPS
from game.modes.party.records import record_json
from game.modes.party.routes import PartyMenu, ReadyCheck, ResumeGame
from game.modes.party.session import AtHallCell, PartySession
from game.modes.party.views import hud
from game.modes.party.views.play_view import PlayView
from game.modes.party.views.prompts import buttons_of, commands_of, draw_button_cards, draw_prompt
from game.modes.party.views.results import PartyResults
from game.modes.party.views.sounds import play_sounds, rumble
from game.playfield.hud.buttons import draw_pause_button
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.mode import PARTY_DOOR
from game.scenes.play.game import Game
from game.scenes.play.items import again_item
from game.scenes.routes import Door, Transition, home
from game.storage.json_documents import Document
from game.timing import TICKS_A_SECOND
from game.ui.canvas import Canvas
from game.ui.glyphs import glyph_width
from game.ui.pictures import Picture

_SAVE_EVERY = 3 * TICKS_A_SECOND
_LINGER = 100  # ticks between the whistle and the results


class PartyGame(Game):
    session: PartySession
    real_time = animating = computers_give_way = True
    debounced = False  # a poke does no harm, and a child may never stop pressing

    def __init__(self, context: Context, destination: ResumeGame) -> None:
        super().__init__(context)
        self.active = ActiveGame(destination, context.party, context.profile)
        self.session = self.active.session
        self.view = PlayView(destination.record, self.session.game)
        self.theme = self.view.hall.theme
        self.music = self.theme.name
        self.lesson: dict[int, Order] = {}  # a press for each player to try
        self._teaches = destination.record.stage == 1
        self._poked = {Toy.DEW}  # the first stage teaches that one
        self._since_end = 0

    @property
    def finished(self) -> bool:
        return self._since_end > _LINGER

    @property
    def may_pause(self) -> bool:
        return not self.session.game.over

    def party_changed(self, newcomer: int | None = None) -> None:
        self.active.follow_party()

    def welcome(self, player: int) -> str:
        return "" if player in self.session.game.crew else _("They play from the next round.")

    def handle(self, intent: Intent) -> Transition | None:
        party, player = self.context.party, intent.player
        if player is not None and intent.pressed and party.players[player].device is None:
            party.hand_over(player, intent.device)
            self.active.follow_party()
        if not (intent.command in ARROWS and any(self.context.devices.tilt(intent.device))):  # a stick glides
            self.session.handle(intent)
            self._dispatch_events()
        return None

    def update(self) -> Transition | None:
        session = self.session
        self.active.follow_party()
        for player in self.active.people:
            self._steer(player)
        was_over = session.game.over
        session.tick()
        self._dispatch_events()
        self.view.update(session.places())
        self._since_end += was_over
        self.unsaved |= not (was_over or session.countdown) and (
            session.game.over or session.game.tick % _SAVE_EVERY == 0
        )
        return None

    def _steer(self, player: int) -> None:
        devices, party = self.context.devices, self.context.party
        own = [device for device in (*KEYBOARD, *devices.pads) if party.player_for(device, None) == player]
        x, y = next((tilt for tilt in map(devices.tilt, own) if any(tilt)), (0, 0))
        held = [
            way for command, way in STEPS.items() if any(devices.is_down(device, command) for device in own)
        ]
        self.session.cursors[player].tick((x, -y), (sum(way[0] for way in held), sum(way[1] for way in held)))

    def _dispatch_events(self) -> None:
        before, game, events = self.view.hall.game, self.session.game, self.session.take_events()
        self.view.apply_events(game, events)
        if not events:
            return
        play_sounds(self.context, before, game, events, self.music)
        rumble(self.context, game, events)
        self._poked |= {
            e.thing.toy
            for e in events
            if isinstance(e, Poked) and e.thing and e.player not in self.session.bots
        }
        if self._teaches:
            self.lesson = {} if game.over else lesson.prompts(game)

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return self.view.pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        session, page, camera = self.session, canvas.page, self.view.hall.camera(canvas)
        self.view.draw(canvas, running=not (session.countdown or self.paused))
        canvas.hotspot(
            camera.inner.inflate(camera.size, camera.size),
            lambda point: AtHallCell(camera.place_at(point)),
        )
        buttons = {player: buttons_of(self.context, player) for player in self.active.people}
        draw_button_cards(canvas, (page.x + hud.MARGIN, page.bottom - 24), buttons)
        self._draw_pause_button(canvas)
        for player, press in self.lesson.items():
            if player in buttons:
                draw_prompt(canvas, camera, press, dict(buttons[player])[press.verb], player)
        player, own = next(iter(buttons.items()))
        for thing in self._untried(player)[:1]:
            draw_prompt(canvas, camera, Order(Verb.POKE, thing.cell), dict(own)[Verb.POKE])
        self.view.hall.draw_players(canvas, camera, session.places(), session.bots)

    def toast_margin(self, canvas: Canvas) -> FRect:
        return FRect(0, 0, 190, 320).move_to(midtop=canvas.on_page((hud.MARGIN, 464)))

    def _untried(self, player: int) -> list[Thing]:
        """Return the toys that want a poke, of a sort that nobody has poked in this stage."""
        game = self.session.game
        return [
            thing
            for thing in (() if game.versus or game.over else game.things)
            if thing.toy not in self._poked
            and toys.can_poke(game, thing, player)
            and not (thing.toy in (Toy.LEVER, Toy.LANTERN) and thing.is_on(game.beat))
        ]

    def _draw_pause_button(self, canvas: Canvas) -> None:
        glyph = self.context.glyphs(self.active.people[0])(Command.PAUSE)
        width = 0 if glyph[0] == "mouse" else glyph_width(canvas, glyph)
        centre = canvas.page.right - hud.MARGIN, canvas.page.bottom - 44
        draw_pause_button(canvas, FRect(0, 0, width + 64, 60).move_to(center=centre), glyph)

    def resume(self) -> None:
        self.session.count_down()

    def save(self) -> None:
        self.active.save()

    def document(self) -> Document:
        return record_json(self.active.record)

    def results(self) -> PartyResults:
        return PartyResults(self.context, self, self.active)

    def again_route(self) -> ReadyCheck:
        return self.active.again

    def buttons(self) -> dict[Command, str]:
        commands = commands_of(self.context, self.context.shown_device(self.context.menu_owner))
        labels = {Verb.LEFT: _("Blow left"), Verb.RIGHT: _("Blow right"), Verb.POKE: _("Poke")}
        named = {command: labels[verb] for verb, command in commands.items()}
        return {Command.UP: _("Fly"), **named} | (
            {} if Command.PING in named else {Command.PING: _("Where am I?")}
        )

    def pause_items(self) -> list[Item]:
        return [again_item(self, _("New cup") if self.session.game.versus else _("Start again"))]

    def ways_out(self) -> list[Item]:
        if own := self.active.again.hall:
            for shelf in filter(None, (mode.own_maps(own.name) for mode in self.context.modes)):
                return [Item(key="shelf", label=_("Workshop"), icon="pencil", choose=home(shelf))]
        if self.session.game.versus:
            return [Item(key=PARTY_DOOR, label=_("Party"), icon="players", choose=home(Door(PARTY_DOOR)))]
        return [Item(key="stages", label=_("Stages"), icon="map", choose=home(PartyMenu()))]
