"""Joining: press to take a seat."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.language import N_, _
from game.scenes.kit import routes
from game.scenes.kit.context import Context
from game.scenes.kit.routes import BACK, Transition, swap
from game.scenes.kit.scene import Item, Menu
from game.table.intents import KEYBOARD, KEYS_LEFT, KEYS_RIGHT, MOUSE, Command, Device, Intent
from game.table.party import MOST_PLAYERS, Player
from game.view.badges import draw_badge
from game.view.canvas import Canvas
from game.view.glyphs import draw_glyph, glyph_width
from game.view.palette import PLAYER_COLOURS, RAISED, WHITE
from game.view.text import BODY, HEADING, paragraph
from game.view.widgets import columns, draw_footer, draw_heading

_DESK = {
    MOUSE: ("mouse", N_("Mouse")),
    KEYS_LEFT: ("keys", N_("Keyboard, left")),
    KEYS_RIGHT: ("keys", N_("Keyboard, right")),
}


class LobbyScene(Menu):
    def __init__(self, context: Context, destination: routes.Lobby) -> None:
        super().__init__(context)
        seating, players = destination.seating, context.party.players
        self._in_game = seating is not None
        # A dealt hand has just so many seats, and none of them can be empty.
        self._fixed = len(players) if seating and seating.dealt else 0
        # Seats keep their places here, so that nobody changes colour when somebody else leaves.
        self.seats: list[Player | None] = [replace(player) for player in players]
        self.seats += [None] * ((self._fixed or MOST_PLAYERS) - len(players))
        self.focus = "ready"

    def _seat_of(self, device: Device) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat and seat.device == device), None)

    def items(self) -> list[list[Item]]:
        cards = [
            Item(key=f"seat{at}", label=self._next_step(at), choose=partial(self._change, at))
            for at in range(len(self.seats))
        ]
        return [cards, [Item(key="ready", label=_("Ready"), icon="check", choose=self._ready)]]

    def _next_step(self, at: int) -> str:
        seat = self.seats[at]
        if seat is None:
            return _("Add a player")
        if seat.computer:
            return _("Make it a person") if self._must_stay(at) else _("Remove")
        return _("Let go of the device") if seat.device else _("Make it a computer")

    def _change(self, at: int) -> None:
        seat = self.seats[at]
        if seat is None:
            joins = self.context.by_mouse and self._seat_of(MOUSE) is None
            self.seats[at] = Player(MOUSE if joins else None)
        elif seat.computer:
            self._vacate(at)
        else:
            self.seats[at] = Player(computer=seat.device is None)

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
        if self.context.sitting:
            self.context.sitting.table.reseat()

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
        cards, ready = self.items()
        seats = room.move_to(w=room.w * len(cards) / MOST_PLAYERS, h=660).move_to(centerx=room.centerx)
        for at, (item, box) in enumerate(zip(cards, columns(seats, len(cards), 24), strict=True)):
            self._draw_seat(canvas, box.move_to(h=550), at)
            canvas.hotspot(box, item.key)
            self.draw_items(canvas, [item], [FRect(box.x, box.y + 562, box.w, 96)])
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
        seat = self.seats[at]
        words = FRect(box.x + 20, box.bottom - 130, box.w - 40, 110)
        if seat is None:
            canvas.panel(box, opacity=0.6)
            draw_badge(canvas, at, (box.centerx, box.y + 150), 150, 0.25)
            free = [device for device in KEYBOARD if self._seat_of(device) is None]
            glyphs = [
                ("xbox", "a"),
                *(self.context.devices.glyph(device, Command.CONFIRM) for device in free),
            ]
            x = box.centerx - sum(glyph_width(canvas, glyph) + 16 for glyph in glyphs) / 2 + 8
            for glyph in glyphs:
                x += draw_glyph(canvas, glyph, (x, box.y + 350)) + 16
            paragraph(canvas, _("Press to join"), words, BODY._replace(size=32), centred=True, middle=True)
            return
        canvas.panel(box, RAISED, opacity=0.9, edge=PLAYER_COLOURS[at])
        draw_badge(canvas, at, (box.centerx, box.y + 150 + 8 * math.sin(canvas.sway * 3 + at)), 200)
        if seat.computer:
            icon, name = "robot", N_("Computer")
        elif seat.device is None:
            icon, name = "players", N_("Shares a device")
        else:
            icon, name = _DESK.get(seat.device, ("pad", N_("Unplugged") if seat.unplugged else N_("Gamepad")))
        canvas.icon(icon, (box.centerx, box.y + 350), 130, WHITE)
        paragraph(canvas, _(name), words, HEADING, centred=True, middle=True)
