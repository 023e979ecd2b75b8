"""Rush's objects beside the tower: everyone's dishes, the stopwatch that shows the beat, and the lives."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from functools import lru_cache

from pygame import FRect

from game.engine.rush.state import Run
from game.input.targets import AtSlot
from game.language import _, pgettext, points_text
from game.modes.rush.cursor import RushCursor
from game.modes.rush.views.board import DIAL_STEPS
from game.playfield.board.bubble import Mood, bubble_art
from game.playfield.board.camera import Camera
from game.playfield.board.pieces import draw_token, piece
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
from game.ui.palette import CORAL, CREAM, GOLD, INK, WHITE
from game.ui.text import SIGN, SMALLEST, stamp, write
from game.ui.vector import ROUND
from game.ui.widgets import wobble

_DISH = 128
_RING = 0.8  # of a dish's picture
_FACE = 0.53  # of the stopwatch's picture


@lru_cache(maxsize=128)
def _sweep(step: int, colour: str, *, hand: bool) -> str:
    """Return a wedge from twelve o'clock round to a hand."""
    angle = math.tau * min(step, DIAL_STEPS - 0.01) / DIAL_STEPS
    x, y = 50 + 46 * math.sin(angle), 50 - 46 * math.cos(angle)
    wedge = f'<path d="M50 50V4A46 46 0 {int(angle > math.pi)} 1 {x:.2f} {y:.2f}Z" fill="{colour}"/>'
    pointer = f'<path d="M50 50L{x:.2f} {y:.2f}" stroke="{INK}" stroke-width="7" {ROUND}/>'
    return wedge + (pointer + f'<circle cx="50" cy="50" r="8" fill="{INK}"/>') * hand


def draw_stopwatch(canvas: Canvas, centre: Point, width: float, share: float, zoom: float = 1) -> None:
    canvas.put(canvas.picture("title/stopwatch", width), centre, zoom=(zoom, zoom))
    face = canvas.shape(_sweep(round(share * DIAL_STEPS), CORAL, hand=True), width * _FACE)
    canvas.put(face, centre, zoom=(zoom, zoom))


def stopwatch_place(layout: HudLayout) -> Point:
    return layout.right.centerx - 30, layout.right.y + 356


def draw_clock(
    canvas: Canvas, layout: HudLayout, run: Run, share: float, since_beat: float, lives: int
) -> None:
    watch = stopwatch_place(layout)
    x, y = watch[0] + 70, watch[1]
    draw_stopwatch(canvas, watch, 250, share, 1 + 0.08 * wobble(canvas, since_beat))
    canvas.put(canvas.picture("hud/pennant", 140), (x + 124, y + 4))
    canvas.put(stamp(canvas, str(run.number + 1), 54, WHITE, INK, CREAM), (x + 124, y))
    write(canvas, _("Shaft"), (x + 124, y - 82), SIGN._replace(size=SMALLEST), "center", room=150)
    count = run.rules.lives
    for at in range(count):
        centre = x + (at - (count - 1) / 2) * 78, y + 146 + 4 * math.sin(canvas.ambient_time * 2 + at)
        if at < lives:
            canvas.put(bubble_art(canvas, 68, Mood.WORRIED if lives == 1 else Mood.CALM), centre)
        else:
            canvas.put(piece(canvas, "burst", 56), centre, 0.55)


def draw_best_height(canvas: Canvas, camera: Camera, row: float) -> None:
    """Draw a gold line across the shaft, with a crown on the wall."""
    y, inner = camera.point((0, row + 0.5))[1], camera.inner
    if not camera.viewport.top - 60 < y < camera.viewport.bottom + 60:
        return
    for at in range(2 * (camera.frame.columns - 2)):
        dash = FRect(inner.x + (at + 0.15) * camera.size / 2, y - 5, camera.size * 0.35, 10)
        canvas.panel(dash, GOLD, radius=5)
    x = inner.right + camera.size * 0.9
    canvas.put(canvas.picture("hud/crown", 76), (x, y - 34))
    write(
        canvas,
        pgettext("record height", "Best"),
        (x, y + 16),
        SIGN._replace(size=SMALLEST, colour=GOLD),
        "center",
        floating=True,
    )


class RushHands:
    """Each player has a corner of the screen."""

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
            canvas.put(canvas.shape(_sweep(step, player_colour(canvas, slot.player), hand=False), 56), centre)
            return
        grown = (
            overshoot((self._time + canvas.lag - self._filled.get(at, -9)) * 4) if canvas.ambient_time else 1
        )
        lift = lit * (8 + 4 * math.sin(canvas.ambient_time * 4))
        place = centre[0], centre[1] - lift
        draw_token(canvas, slot.token, place, size * 0.76, canvas.ambient_time * lit, (grown, grown))
