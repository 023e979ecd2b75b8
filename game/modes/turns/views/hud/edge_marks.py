"""Indicators at the edges of a scrolling view, for the part of the shaft that is off screen."""

from __future__ import annotations

import math

from pygame import FRect

from game.engine.grid import COLUMN_NAMES, Cell, row_of
from game.playfield.board.bubble import Mood, draw_bubble
from game.playfield.board.camera import Camera
from game.playfield.hud.state import AtHeight
from game.ui.canvas import Canvas
from game.ui.palette import INK, SOFT, WHITE
from game.ui.text import SMALLEST, stamp

_PAGE = 5  # rows that an arrow scrolls by


def draw_column_letters(canvas: Canvas, camera: Camera) -> None:
    """Draw the column letters, which hints use, as those on the floor and ceiling may be off screen."""
    if (
        camera.box.bottom - camera.size / 2 > camera.viewport.bottom
        and camera.box.top + camera.size / 2 < camera.viewport.top
    ):
        for column in range(1, camera.frame.columns - 1):
            letter = stamp(canvas, COLUMN_NAMES[column], SMALLEST, SOFT, INK)
            centre = camera.point((column, 0))[0], camera.viewport.bottom - 18
            if canvas.clearance.is_free(FRect(0, 0, 28, 32).move_to(center=centre)):
                canvas.put(letter, centre)


def draw_scroll_arrows(canvas: Canvas, camera: Camera) -> None:
    """Draw the arrows on the wall, where they cover no cell."""
    area, here = camera.viewport, camera.row_at(camera.viewport.centery)
    for more, y, way in (
        (camera.box.top < area.top, area.top + 50, 1),
        (camera.box.bottom > area.bottom, area.bottom - 50, -1),
    ):
        if more:
            box = FRect(0, 0, 76, 76).move_to(center=(camera.box.right - camera.size / 2, y))
            box = canvas.clearance.place(box)
            canvas.put(canvas.picture("hud/dish-shared", 88), box.center)
            canvas.icon(
                "chevron",
                (box.centerx, y - way * 2 * math.sin(canvas.ambient_time * 4)),
                32,
                WHITE,
                -90 * way,
            )
            canvas.hotspot(box, AtHeight(here + way * _PAGE))


def draw_offscreen_bubble(canvas: Canvas, camera: Camera, bubble: Cell) -> None:
    """Mark an off-screen bubble at the edge. A click on the marker scrolls to it."""
    x, y = camera.centre(bubble)
    if camera.viewport.top <= y <= camera.viewport.bottom:
        return
    down = -1 if y < camera.viewport.top else 1
    box = FRect(0, 0, 64, 100).move_to(center=(x, y))
    box = canvas.clearance.place(box.clamp(camera.viewport.inflate(0, -16)))
    tip = box.centery + down * (30 + 4 * math.sin(canvas.ambient_time * 6))
    canvas.icon("chevron", (box.centerx, tip), 36, WHITE, 90 * down)
    draw_bubble(canvas, (box.centerx, box.centery - down * 16), 56, Mood.WONDERING, (0, down))
    canvas.hotspot(box, AtHeight(row_of(bubble) + 2))
