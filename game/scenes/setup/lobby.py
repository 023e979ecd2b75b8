"""Joining: press to take a seat."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.intents import KEYBOARD, KEYS_LEFT, KEYS_RIGHT, MOUSE, Command, Device, Intent
from game.language import N_, _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition, swap
from game.session.party import MOST_PLAYERS, Player
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyph, draw_glyph, glyph_width
from game.ui.palette import CREAM, INK
from game.ui.text import SIGN, write
from game.ui.widgets import AtItem, draw_footer, draw_heading
from game.view.hud.badges import draw_badge
from game.view.table.garden import arrived, draw_garden, jolted, on_page
from game.view.table.labels import draw_big_button, draw_name_plate
from game.view.table.tableware import draw_ornament, draw_place, draw_snack

_DESK = {
    MOUSE: ("mouse", N_("Mouse")),
    KEYS_LEFT: ("keys", N_("Keyboard, left")),
    KEYS_RIGHT: ("keys", N_("Keyboard, right")),
}


class LobbyScene(MenuScene):
    paints_scenery = True

    def __init__(self, context: Context, destination: routes.Lobby) -> None:
        super().__init__(context)
        self._session, players = destination.session, context.party.players
        self._in_game = self._session is not None
        # A dealt hand has just so many seats, and none of them can be empty.
        self._fixed = len(players) if self._session and self._session.seating.dealt else 0
        # Seats keep their places here, so that nobody changes colour when somebody else leaves.
        self.seats: list[Player | None] = [replace(player) for player in players]
        self.seats += [None] * ((self._fixed or MOST_PLAYERS) - len(players))
        self.focus = "ready"
        self._laid_for = [0.0] * len(self.seats)  # seconds since each place was taken

    def _seat_of(self, device: Device) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat and seat.device == device), None)

    def items(self) -> list[list[Item]]:
        upper, lower = zip(*map(self._seat_items, range(len(self.seats))), strict=True)
        return [
            list(upper),
            list(lower),
            [Item(key="ready", label=_("Ready"), choose=self._ready)],
        ]

    def _seat_items(self, at: int) -> tuple[Item, Item]:
        def becoming(key: str, label: str, player: Player) -> Item:
            return Item(key=f"{key}{at}", label=label, choose=partial(self.seats.__setitem__, at, player))

        seat = self.seats[at]
        if seat is None:
            mouse_joins = self.context.by_mouse and self._seat_of(MOUSE) is None
            person = becoming("seat", _("Add a player"), Player(MOUSE if mouse_joins else None))
            return person, becoming("other", _("Add a computer"), Player(computer=True))
        if seat.computer:
            change = becoming("seat", _("Make it a person"), Player())
        else:
            change = becoming("seat", _("Make it a computer"), Player(computer=True))
        stays = self._must_stay(at)
        label, enabled = (_("Let go of the device"), bool(seat.device)) if stays else (_("Remove"), True)
        return change, Item(key=f"other{at}", label=label, enabled=enabled, choose=partial(self._vacate, at))

    def _vacate(self, at: int) -> None:
        self.seats[at] = Player() if self._must_stay(at) else None

    def _must_stay(self, at: int) -> bool:
        """During a game, closing a gap would change the colours of those after it."""
        return at < self._fixed or (self._in_game and any(self.seats[at + 1 :]))

    def _join(self, device: Device) -> bool:
        people = [(at, seat) for at, seat in enumerate(self.seats) if seat and not seat.computer]
        lost = [at for at, seat in people if seat.unplugged]
        sharing = [at for at, seat in people if seat.device is None]
        empty = [at for at, seat in enumerate(self.seats) if seat is None]
        free = lost + (sharing + empty if self._in_game else empty + sharing)
        if free:
            self.seats[free[0]] = Player(device)
            self.context.speaker.play(Cue.JOIN, 2 * free[0])
            if self.context.settings.rumble:
                self.context.devices.rumble(device, 0.5, 120)
        return bool(free)

    def handle(self, intent: Intent) -> Transition | None:
        seat = self._seat_of(intent.device)
        if intent.device != MOUSE:
            if intent.command is Command.CONFIRM and seat is None and self._join(intent.device):
                return None
            if intent.command is Command.BACK and seat is not None:
                self._vacate(seat)
                self.context.speaker.play(Cue.LEAVE)
                return None
        return self._ready() if intent.command is Command.PAUSE else super().handle(intent)

    def back(self) -> Transition:
        self._take_seats()
        return BACK

    def _take_seats(self) -> None:
        players = [seat for seat in self.seats if seat]
        if all(player.computer for player in players):  # somebody has to be able to press a button
            players = [Player(), *players[1:]]
        self.context.party.seat(players)
        if self._session:
            self._session.party_changed()

    def _ready(self) -> Transition:
        self._take_seats()
        return swap(routes.Hungriest()) if len(self.context.party) > 1 and not self._in_game else BACK

    def update(self) -> Transition | None:
        for seat in self.seats:
            if seat and seat.device and seat.device not in (*_DESK, *self.context.devices.pads):
                seat.unplugged = True
        self._laid_for = [
            age + TICK if seat else 0 for age, seat in zip(self._laid_for, self.seats, strict=True)
        ]
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        draw_garden(canvas)
        draw_heading(canvas, _("Who is playing?"))
        draw_ornament(canvas, "teapot", on_page(canvas, (590, 900)), 220)
        draw_ornament(canvas, "biscuits", on_page(canvas, (1340, 892)), 190)
        upper, lower, (ready,) = self.items()
        for at in range(len(upper)):
            x, y = on_page(canvas, (960 + 440 * (at - (len(upper) - 1) / 2), 380))
            self._draw_seat(canvas, (x, y), at)
            if self.seats[at] is None:
                canvas.hotspot(FRect(x - 190, y - 180, 380, 420), AtItem(upper[at].key))
            for item, down in ((upper[at], 292), (lower[at], 370)):
                draw_name_plate(canvas, (x, y + down), 380, item, self.glow(item))
        draw_big_button(canvas, on_page(canvas, (960, 892)), ready, self.glow(ready))
        leave = (
            _("Back")
            if self.context.by_mouse or self._seat_of(self.context.devices.latest) is None
            else _("Leave")
        )
        draw_footer(
            canvas,
            [(Command.CONFIRM, _("Choose")), (Command.BACK, leave)],
            partial(self.context.devices.glyph, self.context.devices.latest),
        )

    def _draw_seat(self, canvas: Canvas, centre: Point, at: int) -> None:
        seat, glyph, (x, y) = self.seats[at], self.context.devices.glyph, centre
        if seat is None:
            canvas.put(canvas.picture("hud/dish-shared", 300), centre)
            draw_badge(canvas, at, (x, y + 5 * math.sin(canvas.sway * 3 + at)), 96)
            free = [glyph(half, Command.CONFIRM) for half in KEYBOARD if self._seat_of(half) is None]
            _draw_glyphs(canvas, [("xbox", "a"), *free], (x, y + 156))
            write(canvas, _("Press to join"), (x, y + 220), SIGN, "center", room=420)
            return
        age = self._laid_for[at]
        draw_place(canvas, centre, at, 390, arrived(canvas, age + 0.1))
        hop = 6 * math.sin(canvas.sway * 3 + at)
        draw_snack(canvas, (x, y + hop), at, 190, jolted(canvas, age, arrived(canvas, age, 2)))
        draw_badge(canvas, at, (x - 126, y - 112), 104)
        if seat.computer:
            icon, name = "robot", N_("Computer")
        elif seat.device is None:
            icon, name = "players", N_("Shares a device")
        else:
            icon, name = _DESK.get(seat.device, ("pad", N_("Unplugged") if seat.unplugged else N_("Gamepad")))
        if seat.device in KEYBOARD:
            keys = Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT, Command.CONFIRM
            _draw_glyphs(canvas, [glyph(seat.device, command) for command in keys], (x, y + 156))
        else:
            canvas.panel(FRect(x - 66, y + 98, 132, 92), CREAM, radius=46, lip=5)
            canvas.icon(icon, (x, y + 141), 68, INK)
        write(canvas, _(name), (x, y + 220), SIGN, "center", room=420)


def _draw_glyphs(canvas: Canvas, glyphs: list[Glyph], centre: Point) -> None:
    x = centre[0] - sum(glyph_width(canvas, glyph) + 10 for glyph in glyphs) / 2 + 5
    for glyph in glyphs:
        x += draw_glyph(canvas, glyph, (x, centre[1])) + 10
