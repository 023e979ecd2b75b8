"""Where a hall stands on the screen, and the scenery round it."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, lru_cache

from pygame import FRect

from game.engine.board import Frame
from game.engine.party.hall import TELEPORTS, WALL, Hall
from game.playfield.board.camera import Camera
from game.playfield.board.shaft import JOINS, draw_ledges
from game.playfield.scenery.backdrop import backdrop_pictures, draw_backdrop
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import Fixtures, draw_tower, tower_pictures
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK
from game.ui.pictures import Picture, small_pictures
from game.ui.sprite import Sprite
from game.ui.text_backgrounds import Size, rounded

_LARGEST_CELL = 112
_SIDES, _HEADROOM = 5.33, 2  # cells: both walls with what stands beside them, and the doors
_NEIGHBOURS = (0, 1), (1, 0), (0, -1), (-1, 0)  # in the order of `JOINS`


@cache
def ring(columns: int, rows: int) -> Frame:
    """Only its size is used, as a hall has a grid of its own."""
    return Frame(columns, rows, 0, 0)


def hall_camera(canvas: Canvas, rows: tuple[str, ...], viewport: FRect | None = None) -> Camera:
    """Stand a hall on the foot of a viewport, or of the page."""
    room, width, height = viewport or canvas.page, len(rows[0]) - 2, len(rows) - 2
    size = min(room.w / (width + _SIDES), room.h / (height + 1 + _HEADROOM), _LARGEST_CELL)
    frame, foot = ring(width + 2, height + 2), ((width + 1) / 2, -0.5)
    return Camera.looking_at(canvas, frame, viewport or canvas.area, size, foot, room.midbottom)


@lru_cache(maxsize=8)
def hall_ledges(rows: tuple[str, ...]) -> list[tuple[int, int, int]]:
    inner = {(x, y): row[x] for y, row in enumerate(rows[-2:0:-1], 1) for x in range(1, len(row) - 1)}
    clear = {cell for cell, mark in inner.items() if mark not in (WALL, *TELEPORTS)}

    def joins(x: int, y: int) -> int:
        sides = zip(JOINS, _NEIGHBOURS, strict=True)
        return sum(join for join, (dx, dy) in sides if (x + dx, y + dy) not in clear)

    return [(x, y, joins(x, y)) for x, y in sorted(inner.keys() - clear)]


def scenery_pictures(canvas: Canvas, camera: Camera, theme: Theme) -> list[Picture]:
    return [
        *backdrop_pictures(canvas, theme, camera.viewport),
        *tower_pictures(canvas, camera, theme),
        *small_pictures("pieces"),
    ]


def draw_scenery(canvas: Canvas, camera: Camera, theme: Theme, hall: Hall) -> None:
    """It is one still sprite: the hall hides nearly all that would move, and has enough going on."""
    pixels = canvas.pixel_rect(camera.viewport)

    def ledges(seen: Camera) -> None:
        draw_ledges(canvas, seen, theme, hall_ledges(hall.rows))

    def make() -> Sprite:
        shift = -pixels.x / canvas.scale, -pixels.y / canvas.scale
        within = replace(camera, box=camera.box.move(shift), viewport=camera.viewport.move(shift))
        with canvas.drawing_on(sprite := Sprite.blank(pixels.size, opaque=True)):
            draw_backdrop(canvas, theme, 0.3, behind=within)
            draw_tower(canvas, within, theme, Fixtures(hall.rows, ledges), labelled=False)
        return sprite

    key = hall.rows, theme, pixels.size, canvas.look.high_contrast
    canvas.blit(canvas.cached(key, make), pixels.topleft)


def _rim(size: Size) -> str:
    strokes = ((INK, 20), (CREAM, 12))
    return "".join(
        rounded(size, 10, 28, f'fill="none" stroke="{paint}" stroke-width="{w}"') for paint, w in strokes
    )


def draw_frame(canvas: Canvas, viewport: FRect) -> None:
    """Frame a hall that is shown in a part of the window."""
    box = viewport.inflate(24, 24)

    def make() -> Sprite:
        sprite = Sprite.from_svg(_rim(box.size), box.size, canvas.pixel_rect(box).size)
        sprite.mark_sparse()
        return sprite

    canvas.put(canvas.cached((_rim, box.size), make), box.center)
