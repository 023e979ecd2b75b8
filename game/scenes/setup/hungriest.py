"""Who goes first: whoever grabs their snack first."""

from __future__ import annotations

import math
from functools import partial

from game.audio.cues import Cue
from game.intents import Command, Intent
from game.language import _
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.menu_scene import Item, MenuScene
from game.scenes.common.routes import BACK, Transition
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import overshoot
from game.ui.palette import GOLD, INK, WHITE
from game.ui.text import BODY, HEADING, TITLE, write
from game.ui.widgets import columns, draw_heading, draw_plate
from game.view.hud.badges import draw_badge
from game.view.messages import player_name

_MUNCH_SECONDS = 1.0


class HungriestScene(MenuScene):
    def __init__(self, context: Context, _destination: routes.Hungriest) -> None:
        super().__init__(context)
        self._steered = False
        self._since_picked: float | None = None

    def items(self) -> list[list[Item]]:
        party = self.context.party
        return [
            [
                Item(key=n, label=player_name(party, n), choose=partial(self._pick, n))
                for n in range(len(party))
            ]
        ]

    def moved(self) -> None:
        self._steered = True

    def _pick(self, player: int) -> None:
        self.context.party.hungriest = player
        self.focus, self._since_picked = player, 0.0
        self.context.speaker.play(Cue.STAR)
        self.context.rumble(player, 0.6, 200)

    def handle(self, intent: Intent) -> Transition | None:
        if self._since_picked is not None:
            return None  # the slower presses of the race
        holder = self.context.party.holder(intent.device)
        if intent.command is Command.CONFIRM and holder is not None and not self._steered:
            self._pick(holder)
            return None
        if intent.command is Command.POINT:  # a nudged mouse must not spoil the race
            return None
        return super().handle(intent)

    def update(self) -> Transition | None:
        if self._since_picked is not None:
            self._since_picked += TICK
            if self._since_picked > _MUNCH_SECONDS:
                return BACK
        return super().update()

    def draw(self, canvas: Canvas) -> None:
        room = draw_heading(canvas, _("Who is the hungriest?"))
        about = _("The first to press goes first. Sharing a device? Pick with left and right.")
        write(canvas, about, (room.x, room.y + 10), BODY._replace(size=32), room=room.w)
        (items,) = self.items()
        table = room.move_to(w=440 * len(items), h=540).move_to(center=room.center)
        shown = self._steered or self._since_picked is not None
        for player, (item, box) in enumerate(zip(items, columns(table, len(items), 30), strict=True)):
            glow = self.glow(item) if shown else 0
            face = draw_plate(canvas, box, item.key, glow)
            grown = 1 + 0.25 * overshoot((self._since_picked or 0) * 4) * (item.key == self.focus)
            hop = 14 * abs(math.sin(canvas.sway * 4 + player))
            canvas.put(
                canvas.art(f"snack-{player + 1}", 240),
                (face.centerx, face.y + 190 - hop),
                zoom=(grown, grown),
            )
            draw_badge(canvas, player, (face.centerx, face.y + 390), 90)
            write(
                canvas,
                item.label,
                (face.centerx, face.bottom - 50),
                HEADING.tinted(INK if glow > 0.5 else WHITE),
                "center",
            )
        if self._since_picked is not None:
            winner = _("{player} goes first!").format(player=items[self.context.party.hungriest].label)
            write(canvas, winner, (room.centerx, room.bottom - 50), TITLE.tinted(GOLD), "center")
        self.draw_prompts(canvas)
