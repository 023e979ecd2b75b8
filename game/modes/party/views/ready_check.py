"""The screen before a stage or a cup. Computers show the hall in play while people join and get ready."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.engine.party.rules import MOST_PLAYERS
from game.intents import DESK, MOUSE, Command, Device, Intent
from game.language import N_, _
from game.modes.party.active_game import beginning
from game.modes.party.gathering import Gathering
from game.modes.party.routes import ReadyCheck
from game.modes.party.views import seats
from game.modes.party.views.preview import Preview
from game.modes.party.views.words import hall_title
from game.playfield.characters import character_pictures
from game.playfield.hud.badges import draw_badge
from game.playfield.messages import player_name
from game.scenes.context import Context
from game.scenes.joining import chime, join, remember_party
from game.scenes.menu_scene import Item
from game.scenes.routes import Transition, swap
from game.scenes.setup.ready_check import SIDEWAYS, ReadyCheckBase
from game.ui.canvas import Canvas
from game.ui.menu import Response, stepped
from game.ui.pictures import Picture
from game.ui.text import LABEL, paragraph
from game.ui.widgets import draw_footer, draw_hanging_sign, draw_ribbon, rows

_STRENGTHS = N_("Sleepy"), N_("Lively"), N_("Fierce")


class ReadyCheckScene(ReadyCheckBase):
    """Every player has a focus of their own. `focus` is that of whoever pressed last."""

    def __init__(self, context: Context, destination: ReadyCheck) -> None:
        self._party = context.party
        self.gathering = Gathering(destination, context.party, context.profile, context.random)
        super().__init__(context)  # once the gathering has numbered the players
        self._preview = Preview(self.gathering.record())
        self.theme = self._preview.view.theme
        self._foci: dict[int, Hashable] = {}

    def admits(self, device: Device) -> bool:
        return True

    def items(self) -> list[list[Item]]:
        gathering, party = self.gathering, self._party
        items = [self.ready_item(), self._switch("slow", _("Relaxed pace"))]
        if len(gathering.computer_counts) > 1:
            count = str(len(party.computers))
            items.append(Item(key="computers", label=_("Computers"), value=count, step=self._step_computers))
        if gathering.versus and party.computers:
            strength = _(_STRENGTHS[gathering.strength])
            items.append(Item(key="strength", label=_("Rivals"), value=strength, step=self._step_strength))
        if gathering.versus and len(party.present) == MOST_PLAYERS:
            items.append(self._switch("teams", _("Two against two")))
        if gathering.versus:
            helped = gathering.favoured
            name = (
                player_name(party, helped) if helped is not None and helped in party.present else _("Nobody")
            )
            items.append(Item(key="handicap", label=_("Wider door"), value=name, step=self._step_handicap))
        return [[item] for item in items]

    def _switch(self, option: str, label: str) -> Item:
        on = getattr(self.gathering, option)
        return Item(
            key=option, label=label, switch=on, choose=partial(setattr, self.gathering, option, not on)
        )

    def _step_computers(self, by: int) -> None:
        self.gathering.set_computers(stepped(self.gathering.computer_counts, len(self._party.computers), by))

    def _step_strength(self, by: int) -> None:
        self.gathering.strength = (self.gathering.strength + by) % len(_STRENGTHS)

    def _step_handicap(self, by: int) -> None:
        self.gathering.favoured = stepped([None, *self._party.present], self.gathering.favoured, by)

    def _join(self, device: Device) -> None:
        """A mouse that has only clicked its way here gives up its seat."""
        party, ready = self._party, self.ready
        if (
            (clicker := party.holder(MOUSE)) is not None
            and party.holders == [clicker]
            and clicker not in ready
        ):
            party.hand_over(clicker, None)
        if (player := join(self.context, device, new_place_first=False, from_computer=True)) is None:
            return
        chime(self.context, player)
        ready.add(player)
        self._foci.pop(player, None)
        self.hold()

    def handle(self, intent: Intent) -> Transition | None:
        party, device, command = self._party, intent.device, intent.command
        seat = (
            intent.target.seat
            if isinstance(intent.target, seats.AtSeat) and command is Command.CLICK
            else None
        )
        clicks_in = seat is not None and party.player_for(MOUSE, None) is None
        if party.holder(device) is None and (command is Command.CONFIRM or clicks_in):
            self._join(device)
            return None
        if device in DESK and intent.pressed:
            party.used(device)
        player = party.player_for(device, None)
        if player is None and device != MOUSE:
            return None
        self.presser = self._party.steering[0] if player is None else player
        self.focus = self._foci.get(self.presser, "ready")
        way = self._act(intent, seat)
        self._foci[self.presser] = self.focus
        return way

    def _act(self, intent: Intent, seat: int | None) -> Transition | None:
        """Going to the options takes back "ready", so that the game does not start under one's hands."""
        gathering, player, command = self.gathering, self.presser, intent.command
        if seat == player or (command in SIDEWAYS and self.focus == "ready"):
            self._party.next_character(player, SIDEWAYS.get(command, 1))
            self.respond(Response.CHANGED)
            if player in self.ready:
                self.hold()
        elif command is Command.PAUSE:
            self.say_ready()
        elif command is Command.BACK and player in self.ready:
            self.take_back_ready()
        elif command is Command.BACK and self._back_leaves(player):
            gathering.leave(player)
            self.context.speaker.play(Cue.LEAVE)
            self.hold()  # time to come back, if it was a press too many
        else:
            way = super().handle(intent)
            if self.focus != "ready" and intent.pressed:
                self.ready.discard(player)
            return way
        return None

    def _back_leaves(self, player: int) -> bool:
        """Only the first player takes everybody back."""
        return player in self._party.steering[1:] and player not in self.ready

    def update(self) -> Transition | None:
        self._preview.follow(self.gathering.record())
        return super().update()

    def begin(self) -> Transition:
        return swap(beginning(self.gathering.close(self.ready)))

    def leave(self) -> None:
        remember_party(self.context)

    def _viewport(self, canvas: Canvas) -> FRect:
        return FRect(canvas.on_page((80, 126)), (960, 540))

    def pictures(self, canvas: Canvas) -> Sequence[Picture]:
        return [
            *self._preview.view.pictures(canvas, self._viewport(canvas)),
            *character_pictures(canvas, MOST_PLAYERS, seats.CHARACTER),
            Picture("party/podium"),
        ]

    def draw(self, canvas: Canvas) -> None:
        gathering, page, viewport = self.gathering, canvas.page, self._viewport(canvas)
        self._preview.draw(canvas, viewport)
        title = _("Versus") if gathering.versus else hall_title(gathering.hall, gathering.stage)
        draw_ribbon(canvas, title, (viewport.centerx, page.y + 64), room=viewport.w + 100)
        items = [item for (item,) in self.items()]
        sign = FRect(page.x + 1110, page.y + 36, 750, 640)
        draw_hanging_sign(canvas, sign)
        inside = sign.inflate(-72, -64)
        if gathering.versus:
            goal = _("Blow bubbles into your own door, and thistles into a rival's.")
            paragraph(canvas, goal, inside.move_to(h=96), LABEL, centred=True, middle=True)
            inside = inside.move_to(y=inside.y + 112, h=inside.h - 112)
        else:
            idea = _(gathering.hall.idea) if gathering.hall.idea else ""
            seats.draw_toys(canvas, (inside.centerx, inside.y + 66), gathering.hall, gathering.stage)
            paragraph(
                canvas, idea, FRect(inside.x, inside.y + 134, inside.w, 130), LABEL, centred=True, middle=True
            )
            inside = inside.move_to(y=inside.y + 276, h=inside.h - 276)
        boxes = rows(inside, len(items), 110, 8)
        self.draw_items(canvas, items, boxes)
        for at, player in enumerate(self._party.steering if len(self._party.steering) > 1 else ()):
            box = boxes[next((n for n, item in enumerate(items) if item.key == self._foci.get(player)), 0)]
            draw_badge(canvas, player, (box.right - 40 - 46 * at, box.y + 4), 36)
        seats.draw_seats(canvas, self.context, gathering, self.ready)
        back = _("Leave") if self._back_leaves(self.presser) else _("Back")
        draw_footer(canvas, [(Command.BACK, back)], self.context.glyphs())
