"""After Continue: each person finds the seat that was theirs."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.input.party import Player
from game.intents import MOUSE, Command, Device, Intent
from game.language import _
from game.modes.turns.routes import SeatPicker
from game.modes.turns.views.game import open_turn_game
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.joining import chime
from game.scenes.menu_scene import Item, MenuScene
from game.scenes.routes import BACK, Transition, agreed, home
from game.scenes.views.garden import draw_garden, garden_pictures
from game.scenes.views.lobby_table import draw_device, draw_player_place, place_centre
from game.scenes.views.table_labels import draw_big_button, draw_explanation, draw_focus_rays, draw_name_plate
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.pictures import Picture, pictures_matching
from game.ui.widgets import AtItem, draw_heading

_SETTLE_SECONDS = 0.8  # to see who sits where, once every seat is taken


class SeatPickerScene(MenuScene):
    """Every device has a focus of its own. `focus` is that of whichever was pressed last."""

    paints_scenery = True

    def __init__(self, context: Context, destination: SeatPicker) -> None:
        super().__init__(context)
        self._party, self._session = context.party, open_turn_game(context).session
        self._seats = destination.seats
        self._foci: dict[Device, Hashable] = {
            device: seat for seat in self._seats if (device := self._party.players[seat].device)
        }
        self._taken: dict[int, Device] = {}
        self._device = context.devices.latest
        self.focus = self._foci.get(self._device)
        self._full_for = 0.0

    def admits(self, device: Device) -> bool:
        return True

    def items(self) -> list[list[Item]]:
        seats = [
            Item(
                key=seat,
                label=player_name(self._party, seat),
                enabled=self._taken.get(seat, self._device) == self._device,
                choose=partial(self._take, seat),
            )
            for seat in self._seats
        ]
        start = agreed(_("Begin, and share the free seats?"), self._begin)
        alone = len({*self._foci, self._device} - {MOUSE}) < 2
        return [seats, [Item(key="start", label=_("Resume"), choose=self._begin if alone else start)]]

    def _take(self, seat: int) -> None:
        self._release_seat()
        self._taken[seat], self.focus = self._device, "start"
        for other in self._party.humans:
            if self._party.players[other].device == self._device:
                self._party.hand_over(other, None)
        self._party.hand_over(seat, self._device)
        chime(self.context, seat)
        for device, focus in self._foci.items():
            self._foci[device] = self._first_free() if focus == seat else focus

    def _release_seat(self) -> None:
        self._taken = {seat: device for seat, device in self._taken.items() if device != self._device}

    def _first_free(self) -> Hashable:
        return next((seat for seat in self._seats if seat not in self._taken), "start")

    def _begin(self) -> Transition:
        """Those who took no seat keep the one that they were shown, or else come in as latecomers."""
        party = self._party
        for number in party.humans:
            if number not in self._seats and party.players[number].device is None:
                party.leave(number)
        for device in self._foci.keys() - {MOUSE}:
            if party.holder(device) is None and device in self.context.devices.pads:
                party.join(device, new_place_first=False)
        self._session.party_changed()
        return BACK

    def back(self) -> Transition | None:
        if self._device not in self._taken.values():
            return agreed(_("Main menu?"), home()) if self._taken else home()
        self._release_seat()
        self.focus = self._first_free()
        return None

    def handle(self, intent: Intent) -> Transition | None:
        self._device = device = intent.device
        if device not in self._foci and intent.pressed and device != MOUSE:
            # Its first press only shows where it stands, so that nobody sits down by the order of presses.
            self.focus = self._foci[device] = self._first_free()
            self.context.speaker.play(Cue.MOVE)
            if intent.command not in (Command.BACK, Command.ESCAPE):
                return None
        if device not in self._foci and device != MOUSE:
            return None
        self.focus = self._foci.get(device)
        way = super().handle(intent)
        self._foci[device] = self.focus
        return way

    def update(self) -> Transition | None:
        self._full_for = self._full_for + TICK if len(self._taken) == len(self._seats) else 0
        return self._begin() if self._full_for > _SETTLE_SECONDS else super().update()

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [*garden_pictures(canvas), *pictures_matching("table/mat-*", "hud/sunburst")]

    def draw(self, canvas: Canvas) -> None:
        draw_garden(canvas)
        draw_heading(canvas, _("Which seat was yours?"))
        seats, (start,) = self.items()
        glyph = self.context.devices.glyph
        for at, (seat, item) in enumerate(zip(self._seats, seats, strict=True)):
            x, y = place_centre(canvas, at, len(seats), 400)
            canvas.hotspot(FRect(x - 190, y - 180, 380, 380), AtItem(seat))
            draw_focus_rays(canvas, (x, y), 520, self.glow(item))
            draw_player_place(canvas, (x, y), seat, self.age, ready=seat in self._taken)
            draw_name_plate(canvas, (x, y + 236), 340, item, self.glow(item))
            if seat in self._taken:
                draw_device(canvas, (x, y + 150), Player(self._taken[seat]), glyph)
            standing = [
                one for one, focus in self._foci.items() if focus == seat and one != self._taken.get(seat)
            ]
            for place, device in enumerate(standing):
                spot = x + 50 * (2 * place - len(standing) + 1), y + 322 - 10 * (device == self._device)
                draw_device(canvas, spot, Player(device), glyph)
        draw_big_button(canvas, canvas.on_page((960, 872)), start, self.glow(start))
        draw_explanation(canvas, _("Move to your seat and take it. Seats that stay free share a device."))
        self.draw_prompts(canvas)
