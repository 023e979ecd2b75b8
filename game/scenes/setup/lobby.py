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
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.glyphs import Glyph, draw_glyph, glyph_width
from game.ui.palette import RAISED, WHITE
from game.ui.text import BODY, HEADING, paragraph
from game.ui.widgets import AtItem, columns, draw_footer, draw_heading, rows
from game.view.hud.badges import draw_badge
from game.view.player_colours import PLAYER_COLOURS

_DESK = {
    MOUSE: ("mouse", N_("Mouse")),
    KEYS_LEFT: ("keys", N_("Keyboard, left")),
    KEYS_RIGHT: ("keys", N_("Keyboard, right")),
}


class LobbyScene(MenuScene):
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

    def _seat_of(self, device: Device) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat and seat.device == device), None)

    def items(self) -> list[list[Item]]:
        upper, lower = zip(*map(self._seat_items, range(len(self.seats))), strict=True)
        return [
            list(upper),
            list(lower),
            [Item(key="ready", label=_("Ready"), icon="check", choose=self._ready)],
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
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("Who is playing?"))
        upper, lower, ready = self.items()
        seats = room.move_to(w=room.w * len(upper) / MOST_PLAYERS, h=470).move_to(centerx=room.centerx)
        for at, box in enumerate(columns(seats, len(upper), 24)):
            self._draw_seat(canvas, box, at)
            if self.seats[at] is None:
                canvas.hotspot(box, AtItem(upper[at].key))
            self.draw_items(
                canvas, [upper[at], lower[at]], rows(FRect(box.x, box.bottom + 12, box.w, 188), 2, 90, 8)
            )
        self.draw_items(canvas, ready, [FRect(room.centerx - 260, room.bottom - 120, 520, 112)])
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

    def _draw_seat(self, canvas: Canvas, box: FRect, at: int) -> None:
        seat, glyph = self.seats[at], self.context.devices.glyph
        words = FRect(box.x + 20, box.bottom - 110, box.w - 40, 96)
        if seat is None:
            canvas.panel(box, opacity=0.6)
            draw_badge(canvas, at, (box.centerx, box.y + 110), 130, 0.25)
            canvas.icon("pad", (box.centerx - 34, box.y + 245), 64)
            draw_glyph(canvas, ("xbox", "a"), (box.centerx + 10, box.y + 245))
            free = [glyph(half, Command.CONFIRM) for half in KEYBOARD if self._seat_of(half) is None]
            _draw_glyphs(canvas, free, (box.centerx, box.y + 315))
            paragraph(canvas, _("Press to join"), words, BODY._replace(size=32), centred=True, middle=True)
            return
        canvas.panel(box, RAISED, opacity=0.9, edge=PLAYER_COLOURS[at])
        draw_badge(canvas, at, (box.centerx, box.y + 120 + 8 * math.sin(canvas.sway * 3 + at)), 170)
        if seat.computer:
            icon, name = "robot", N_("Computer")
        elif seat.device is None:
            icon, name = "players", N_("Shares a device")
        else:
            icon, name = _DESK.get(seat.device, ("pad", N_("Unplugged") if seat.unplugged else N_("Gamepad")))
        if seat.device in KEYBOARD:
            keys = Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT, Command.CONFIRM
            _draw_glyphs(
                canvas, [glyph(seat.device, command) for command in keys], (box.centerx, box.y + 290)
            )
        else:
            canvas.icon(icon, (box.centerx, box.y + 290), 120, WHITE)
        paragraph(canvas, _(name), words, HEADING, centred=True, middle=True)


def _draw_glyphs(canvas: Canvas, glyphs: list[Glyph], centre: Point) -> None:
    x = centre[0] - sum(glyph_width(canvas, glyph) + 10 for glyph in glyphs) / 2 + 5
    for glyph in glyphs:
        x += draw_glyph(canvas, glyph, (x, centre[1])) + 10
