"""Pauses the game when a pad is unplugged, and says whose it was."""

from __future__ import annotations

import math
from functools import partial

from pygame import FRect

from game.audio.cues import Cue
from game.intents import Command, Device, Intent
from game.language import _
from game.playfield.characters import Feeling, draw_character
from game.playfield.messages import player_name
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.joining import leave_party
from game.scenes.routes import BACK, Transition, agreed
from game.scenes.scene import Scene
from game.scenes.views.device_pictures import draw_pad
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, WHITE
from game.ui.text import BODY, TITLE, paragraph, write
from game.ui.widgets import draw_footer, draw_hanging_sign


class ReconnectScene(Scene):
    overlay = True

    def __init__(self, context: Context, _destination: routes.Reconnect) -> None:
        super().__init__(context)
        context.speaker.play(Cue.LEAVE)

    def admits(self, device: Device) -> bool:
        return True

    def handle(self, intent: Intent) -> Transition | None:
        party = self.context.party
        player = party.unplugged
        if player is None or not intent.pressed:
            return None
        if intent.command in (Command.PAUSE, Command.ESCAPE) and party.holder(intent.device) is not None:
            party.hand_over(player, None)
        elif intent.command is Command.BACK and party.holder(intent.device) is not None:
            question = _("Play on without {player}?").format(player=player_name(party, player))
            return agreed(question, partial(leave_party, self.context, player))
        elif party.holder(intent.device) is None:
            party.hand_over(player, intent.device)
            self.context.speaker.play(Cue.JOIN, 2 * player)
        return None

    def update(self) -> Transition | None:
        return BACK if self.context.party.unplugged is None else None

    def draw(self, canvas: Canvas) -> None:
        party = self.context.party
        if (player := party.unplugged) is None:
            return
        x, y = canvas.page.center
        draw_hanging_sign(canvas, FRect(x - 660, y - 400, 1320, 760))
        draw_pad(canvas, (x, y - 170), "xbox")
        draw_character(canvas, player, (x - 440, y - 170), 260, Feeling.WORRIED)
        alarm = FRect(0, 0, 150, 150).move_to(center=(x + 420, y - 170))
        canvas.panel(alarm, CORAL, radius=75, lip=8)
        canvas.icon(
            "warning",
            (alarm.centerx, alarm.centery - 8),
            90,
            WHITE,
            6 * round(math.sin(canvas.ambient_time * 6)),
        )
        news = _("{player}: the gamepad is unplugged").format(player=player_name(party, player))
        write(canvas, news, (x, y + 90), TITLE, "center", room=1220)
        about = _("Plug it in or take another, and press a button.")
        paragraph(canvas, about, FRect(x - 560, y + 160, 1120, 160), BODY._replace(size=34), centred=True)
        if others := [
            number
            for number in party.humans
            if party.players[number].device and not party.players[number].unplugged
        ]:
            draw_footer(
                canvas,
                [(Command.PAUSE, _("Share a device instead")), (Command.BACK, _("Play on without them"))],
                self.context.glyphs(others[0]),
            )
