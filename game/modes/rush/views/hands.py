"""Each player's dishes, in a corner of the screen."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping

from pygame import FRect

from game.engine.rush.state import Run
from game.input.targets import AtSlot
from game.language import _, points_text
from game.modes.rush.cursor import RushCursor
from game.modes.rush.views.board import DIAL_STEPS
from game.modes.rush.views.hud import dial_wedge
from game.playfield.board.pieces import draw_token
from game.playfield.characters import (
    draw_character,
    player_colour,
    player_picture,
)
from game.playfield.hud.badges import draw_badge, draw_sunburst
from game.playfield.hud.layout import HudLayout
from game.timing import TICK
from game.ui.canvas import Canvas
from game.ui.easing import Point, clamp, overshoot
from game.ui.palette import CREAM, INK
from game.ui.text import SIGN, SMALLEST, write

_DISH = 128
_RING = 0.8  # of a dish's picture


class RushHands:
    def __init__(self) -> None:
        self._time = 0.0
        self._filled: dict[int, float] = {}  # when each slot last was

    def update(self) -> None:
        self._time += TICK

    def filled(self, slot: int) -> None:
        self._filled[slot] = self._time

    def draw(
        self,
        canvas: Canvas,
        layout: HudLayout,
        run: Run,
        cursors: Mapping[int, RushCursor],
        computers: Collection[int],
    ) -> None:
        for player in run.crew:
            slots, at_right = run.slots_of(player), player % 2
            y = layout.left.bottom - 124 if player > 1 else layout.left.y + 100
            width = len(slots) * (_DISH + 14)
            left = layout.right.right - width - 10 if at_right else layout.left.x + 10
            for at, slot in enumerate(slots):
                chosen = player in cursors and cursors[player].slot == slot
                self._draw_dish(canvas, (left + (at + 0.5) * (_DISH + 14), y), run, slot, chosen)
            if run.most_players > 1:
                x = layout.right.right - 44 if at_right else layout.left.x + 44
                draw_badge(canvas, player, (x, y + 84), 54)
                style = SIGN._replace(size=30, colour=player_colour(canvas, player))
                beside, anchor = (x - 44, "midright") if at_right else (x + 44, "midleft")
                if credit := run.score.credit[player]:
                    write(canvas, points_text(credit), (beside, y + 90), style, anchor)
                if player in computers:
                    canvas.panel(FRect(x - 27, y - 89, 54, 54), INK, radius=27, edge=CREAM)
                    canvas.icon("robot", (x, y - 62), 36)
        for at, player in enumerate(sorted(set(run.next_crew) - set(run.crew))):
            y = (layout.left.bottom - 124 if player > 1 else layout.left.y + 100) + 130 * (
                len(run.crew) == 1 == at
            )
            x = layout.right.right - 150 if player % 2 else layout.left.x + 150
            draw_character(canvas, player, (x, y - 18), 110)
            write(canvas, _("Next shaft"), (x, y + 64), SIGN._replace(size=SMALLEST), "center", room=280)

    def _draw_dish(self, canvas: Canvas, centre: Point, run: Run, at: int, chosen: bool) -> None:
        slot = run.slots[at]
        lit = chosen and slot.token is not None
        size = _DISH * (1.1 if lit else 0.88)
        if lit and not canvas.look.high_contrast:
            draw_sunburst(canvas, centre, _DISH * 1.9)
        name = player_picture(canvas, "hud/dish-lit" if lit else "hud/dish", slot.player)
        canvas.put(canvas.picture(name, size / _RING), centre)
        canvas.hotspot(FRect(0, 0, _DISH, _DISH).move_to(center=centre), AtSlot(at))
        if slot.token is None:
            wait = run.rules.swap if slot.excluded else run.rules.refill[len(run.crew) - 1]
            step = round(DIAL_STEPS * clamp(1 - (slot.due - run.tick) / wait))
            canvas.put(
                canvas.shape(dial_wedge(step, player_colour(canvas, slot.player), hand=False), 56), centre
            )
            return
        grown = (
            overshoot((self._time + canvas.lag - self._filled.get(at, -9)) * 4) if canvas.ambient_time else 1
        )
        lift = lit * (8 + 4 * math.sin(canvas.ambient_time * 4))
        place = centre[0], centre[1] - lift
        draw_token(canvas, slot.token, place, size * 0.76, canvas.ambient_time * lit, (grown, grown))
