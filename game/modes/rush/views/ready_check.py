"""The screen before a run: left and right pick the pace, and it starts when everybody is ready."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.engine.rush.tuning import Pace, current_rules
from game.intents import Command, Intent
from game.language import _, date_text
from game.modes.rush.routes import Rush, RushReady
from game.modes.rush.views.hud import draw_stopwatch
from game.modes.rush.views.words import kind_name
from game.playfield.board.bubble import Mood, bubble_art
from game.playfield.characters import Feeling, Motion, character_pictures, draw_character, player_colour
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import Transition, home
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.menu import Response, stepped
from game.ui.palette import CREAM, INK, MINT, RAISED, WHITE
from game.ui.pictures import Picture, pictures_matching
from game.ui.text import HEADING, LABEL, write
from game.ui.widgets import draw_hanging_sign, draw_plate, draw_ribbon

_CHARACTER = 170
_SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}


def _draw_tick(canvas: Canvas, centre: Point) -> None:
    canvas.panel(FRect(0, 0, 60, 60).move_to(center=centre), MINT, radius=30, edge=INK)
    canvas.icon("check", centre, 34, INK)


class RushReadyScene(MenuScene):
    """The focus never leaves Ready, so that one player's move cannot change what another's press does."""

    music = "menu"

    def __init__(self, context: Context, destination: RushReady) -> None:
        super().__init__(context)
        self._daily = destination.daily
        self._paces = [Pace.STANDARD] if destination.daily else list(Pace)
        self._pace = Pace.STANDARD
        self._ready: set[int] = set()
        self._presser: int | None = None

    @property
    def animating(self) -> bool:
        return True

    @property
    def _awaited(self) -> set[int]:
        """Those who have a device to answer with, and have not yet."""
        party = self.context.party
        return {player for player in party.holders if not party.players[player].unplugged} - self._ready

    def items(self) -> list[list[Item]]:
        paces = [
            Item(key=pace, label=self._name(pace), choose=partial(self._pick, pace)) for pace in self._paces
        ]
        return [[Item(key="ready", label=_("Ready"), icon="check", choose=self._say_ready)], paces]

    def _name(self, pace: Pace) -> str:
        return date_text(date.today()) if self._daily else kind_name(pace, None)

    def _pick(self, pace: Pace) -> None:
        """Nobody is ready for a pace that they have not seen."""
        if pace is not self._pace:
            self._pace, self._ready = pace, set()

    def _say_ready(self) -> Transition | None:
        if self._presser is not None:
            self._ready.add(self._presser)
        return None if self._awaited else home(Rush(self._pace, day=date.today() if self._daily else None))

    def handle(self, intent: Intent) -> Transition | None:
        self._presser, command, way = intent.player, intent.command, None
        if command in _SIDEWAYS:
            self._pick(stepped(self._paces, self._pace, _SIDEWAYS[command]))
            self.respond(Response.CHANGED)
        elif command is Command.BACK and intent.player in self._ready:
            self._ready.remove(intent.player)
            self.respond(Response.WENT_BACK)
        elif command in (Command.CONFIRM, Command.CLICK, Command.BACK, Command.ESCAPE):
            way = super().handle(intent)
        self.focus = "ready"
        return way

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        cast = character_pictures(canvas, len(self.context.party), _CHARACTER)
        return [*pictures_matching("title/stopwatch"), *cast]

    def draw(self, canvas: Canvas) -> None:
        page, (ready, paces), present = canvas.page, self.items(), self.context.party.present
        sign = FRect(0, 0, 640 if self._daily else 1000, 600).move_to(midtop=(page.centerx, page.y + 80))
        draw_hanging_sign(canvas, sign)
        draw_ribbon(canvas, _("Run of the day") if self._daily else _("New run"), (sign.centerx, sign.y + 4))
        for at, (pace, item) in enumerate(zip(self._paces, paces, strict=True)):
            x = sign.centerx + (at - (len(paces) - 1) / 2) * 460
            self._draw_pace(canvas, FRect(x - 215, sign.y + 84, 430, 360), pace, item.label)
        self.draw_items(canvas, ready, [FRect(sign.centerx - 215, sign.bottom - 136, 430, 104)])
        for at, player in enumerate(present):
            x = page.centerx + (at - (len(present) - 1) / 2) * 370
            self._draw_player(canvas, FRect(x - 170, page.y + 890, 340, 72), player)
        self.draw_prompts(canvas)

    def _draw_pace(self, canvas: Canvas, box: FRect, pace: Pace, label: str) -> None:
        """Its stopwatch goes round once in its first beat, above its lives."""
        chosen, rules = pace is self._pace, current_rules(pace)
        x = draw_plate(canvas, box, pace, 0, True, CREAM if chosen else RAISED).centerx
        write(canvas, label, (x, box.y + 46), HEADING.tinted(INK if chosen else WHITE), "center", room=380)
        draw_stopwatch(canvas, (x, box.y + 190), 190, canvas.ambient_time * 1000 / rules.first_beat_ms % 1)
        if chosen:
            _draw_tick(canvas, (box.right - 20, box.y + 16))
        for at in range(rules.lives):
            canvas.put(
                bubble_art(canvas, 60, Mood.CALM), (x + (at - (rules.lives - 1) / 2) * 68, box.y + 304)
            )

    def _draw_player(self, canvas: Canvas, plate: FRect, player: int) -> None:
        party = self.context.party
        ready = player in self._ready or player in party.computers
        manner = (Feeling.HAPPY, Motion.DANCING) if ready else (Feeling.CALM, Motion.FLYING)
        draw_character(canvas, player, (plate.centerx, plate.y - 90), _CHARACTER, *manner)
        canvas.panel(plate, edge=player_colour(canvas, player))
        write(canvas, player_name(party, player), plate.center, LABEL, "center", room=plate.w - 40)
        if ready:
            _draw_tick(canvas, (plate.right - 30, plate.y - 20))
