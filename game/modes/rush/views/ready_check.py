"""The screen before a run: left and right pick its kind, and it starts when everybody is ready."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.engine.rush.tuning import Pace, current_rules
from game.intents import Command, Intent
from game.language import _, date_text
from game.modes.rush.active_run import daily_is_unplayed
from game.modes.rush.routes import Rush, RushMenu, RushReady
from game.modes.rush.views.hud import draw_stopwatch
from game.modes.rush.views.words import kind_name
from game.playfield.board.bubble import Mood, bubble_art
from game.playfield.characters import character_pictures, draw_character, player_colour
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.menu_scene import Item
from game.scenes.routes import Transition, home, swap
from game.scenes.setup.ready_check import SIDEWAYS, ReadyCheckBase, draw_step_arrow, manner_of
from game.scenes.views.title_cards import draw_daily_badge
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import draw_glyph, glyph_width
from game.ui.menu import Response, stepped
from game.ui.palette import CREAM, INK, MINT, RAISED, WHITE
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import HEADING, LABEL, write
from game.ui.widgets import draw_footer, draw_hanging_sign, draw_plate, draw_ribbon

_CHARACTER = 170
_DAILY = "day"
_KINDS: dict[Hashable, Pace] = {**{pace: pace for pace in Pace}, _DAILY: Pace.STANDARD}


def _draw_tick(canvas: Canvas, centre: Point) -> None:
    canvas.panel(FRect(0, 0, 60, 60).move_to(center=centre), MINT, radius=30, edge=INK)
    canvas.icon("check", centre, 34, INK)


class RushReadyScene(ReadyCheckBase):
    """The focus never leaves Ready, so that one player's move cannot change what another's press does."""

    def __init__(self, context: Context, _destination: RushReady) -> None:
        super().__init__(context)
        self._kind: Hashable = Pace.STANDARD

    def items(self) -> list[list[Item]]:
        kinds = [
            Item(key=kind, label=kind_name(pace, None), choose=partial(self._click, kind))
            for kind, pace in _KINDS.items()
        ]
        kinds[-1].label, kinds[-1].note = _("Run of the day"), date_text(date.today())
        return [[self.ready_item()], kinds]

    def _click(self, kind: Hashable) -> None:
        """With nobody to wait for, choosing a run is also saying Ready."""
        self._pick(kind)
        if len(self.context.party.steering) == 1:
            self.say_ready()

    def _pick(self, kind: Hashable) -> None:
        """Those who were ready get time to see the change."""
        self._kind = kind
        self.ready.discard(self.presser)
        if self.ready:
            self.hold()

    def begin(self) -> Transition:
        return home(Rush(_KINDS[self._kind], day=date.today() if self._kind == _DAILY else None))

    def handle(self, intent: Intent) -> Transition | None:
        party, command, way = self.context.party, intent.command, None
        self.presser = intent.player if intent.player in party.steering else party.steering[0]
        if command in SIDEWAYS:
            self._pick(stepped(list(_KINDS), self._kind, SIDEWAYS[command]))
            self.respond(Response.CHANGED)
        elif command is Command.BACK and self.presser in self.ready:
            self.take_back_ready()
        elif command is Command.PAUSE:
            self.say_ready()
        elif command is Command.HINT:
            way = swap(RushMenu())
        elif command in (Command.CONFIRM, Command.CLICK, Command.BACK, Command.ESCAPE):
            way = super().handle(intent)
        self.focus = "ready"
        return way

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        cast = character_pictures(canvas, len(self.context.party), _CHARACTER)
        return [*pictures_matching("title/stopwatch"), *cast]

    def draw(self, canvas: Canvas) -> None:
        page, (ready, kinds), present = canvas.page, self.items(), self.context.party.present
        sign = FRect(0, 0, 1460, 600).move_to(midtop=(page.centerx, page.y + 80))
        draw_hanging_sign(canvas, sign)
        draw_ribbon(canvas, _("New run"), (sign.centerx, sign.y + 4))
        for at, item in enumerate(kinds):
            self._draw_kind(canvas, FRect(sign.x + 55 + 460 * at, sign.y + 84, 430, 360), item)
        self.draw_items(canvas, ready, [FRect(sign.centerx - 215, sign.bottom - 136, 430, 104)])
        for at, player in enumerate(present):
            x = page.centerx + (at - (len(present) - 1) / 2) * 370
            self._draw_player(canvas, FRect(x - 170, page.y + 890, 340, 72), player)
        draw_footer(canvas, [(Command.BACK, _("Back")), (Command.HINT, _("Scores"))], self.context.glyphs())

    def _draw_kind(self, canvas: Canvas, box: FRect, item: Item) -> None:
        """Its stopwatch goes round once in its first beat, above its lives."""
        chosen, rules = item.key == self._kind, current_rules(_KINDS[item.key])
        x = draw_plate(canvas, box, item.key, 0, True, CREAM if chosen else RAISED).centerx
        ink = INK if chosen else WHITE
        write(canvas, item.label, (x, box.y + 46), HEADING.tinted(ink), "center", room=380)
        draw_stopwatch(canvas, (x, box.y + 190), 190, canvas.ambient_time * 1000 / rules.first_beat_ms % 1)
        if chosen:
            _draw_tick(canvas, (box.right - 20, box.y + 16))
            for by in () if self.context.by_mouse else (-1, 1):
                draw_step_arrow(canvas, (x + by * (box.w / 2 - 8), box.centery), by)
        if item.note:
            write(canvas, item.note, (x, box.y + 308), LABEL.tinted(ink), "center")
            if daily_is_unplayed(self.context.profile):
                draw_daily_badge(canvas, (box.right - 64, box.centery))
            return
        for at in range(rules.lives):
            canvas.put(
                bubble_art(canvas, 60, Mood.CALM), (x + (at - (rules.lives - 1) / 2) * 68, box.y + 304)
            )

    def _draw_player(self, canvas: Canvas, plate: FRect, player: int) -> None:
        party = self.context.party
        ready, seat = player in self.ready or player not in party.steering, party.players[player]
        draw_character(canvas, player, (plate.centerx, plate.y - 90), _CHARACTER, *manner_of(seat, ready))
        canvas.panel(plate, edge=player_colour(canvas, player))
        write(canvas, player_name(party, player), plate.center, LABEL, "center", room=plate.w - 40)
        if ready:
            _draw_tick(canvas, (plate.right - 30, plate.y - 20))
        elif seat.device and not seat.unplugged and len(party.steering) > 1:
            glyph = self.context.devices.glyph(seat.device, Command.CONFIRM)
            draw_glyph(canvas, glyph, (plate.right - 6 - glyph_width(canvas, glyph), plate.y - 30))
