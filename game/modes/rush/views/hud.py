"""Rush's objects beside the tower: the stopwatch that shows the beat, the lives, and the best height."""

from __future__ import annotations

import math
from functools import lru_cache

from pygame import FRect

from game.engine.rush.state import Run
from game.language import _, pgettext
from game.modes.rush.views.board import DIAL_STEPS
from game.playfield.board.bubble import Mood, bubble_art
from game.playfield.board.camera import Camera
from game.playfield.board.pieces import piece
from game.playfield.hud.layout import HudLayout
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import CORAL, CREAM, GOLD, INK, WHITE
from game.ui.text import SIGN, SMALLEST, stamp, write
from game.ui.vector import ROUND
from game.ui.widgets import wobble

_FACE = 0.53  # of the stopwatch's picture


@lru_cache(maxsize=128)
def dial_wedge(step: int, colour: str, *, hand: bool) -> str:
    """Return a wedge from twelve o'clock round to a hand."""
    angle = math.tau * min(step, DIAL_STEPS - 0.01) / DIAL_STEPS
    x, y = 50 + 46 * math.sin(angle), 50 - 46 * math.cos(angle)
    wedge = f'<path d="M50 50V4A46 46 0 {int(angle > math.pi)} 1 {x:.2f} {y:.2f}Z" fill="{colour}"/>'
    pointer = f'<path d="M50 50L{x:.2f} {y:.2f}" stroke="{INK}" stroke-width="7" {ROUND}/>'
    return wedge + (pointer + f'<circle cx="50" cy="50" r="8" fill="{INK}"/>') * hand


def draw_stopwatch(canvas: Canvas, centre: Point, width: float, share: float, zoom: float = 1) -> None:
    canvas.put(canvas.picture("title/stopwatch", width), centre, zoom=(zoom, zoom))
    face = canvas.shape(dial_wedge(round(share * DIAL_STEPS), CORAL, hand=True), width * _FACE)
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
