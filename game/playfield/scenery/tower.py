"""The tower around a board. Its parts are painted at 100 units a cell, and laid here in whole pixels."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pygame import Color, Rect

from game.engine.grid import COLUMN_NAMES
from game.playfield.board.camera import Camera
from game.playfield.scenery.places import place_named
from game.playfield.scenery.shaft_light import draw_shaft_light
from game.playfield.scenery.themes import Theme, stark
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import clamp
from game.ui.palette import WHITE, mix
from game.ui.pictures import Picture, picture_size, pictures_matching
from game.ui.sprite import Sprite
from game.ui.text import stamp

# In cells, from the edge of the field.
_WALL_SHADOW = 0.4
_WALL_MIDDLE = 0.95
_SOLID_WALL = 1.6

_WALL_PARTS = "field", "wall-left", "wall-right", "floor", "roof"
_OUTSIDE_PARTS = "cap-left", "cap-right", "ground"
_LABELLED_FROM = 44  # smaller boards are illustrations, and go without coordinates
_CARVED = "#46205c"


class Fixtures(NamedTuple):
    """The static contents of the shaft. They are redrawn only for another `key`."""

    key: Hashable
    draw: Callable[[Camera], None]


def wall_pictures(canvas: Canvas, theme: Theme, side: int) -> list[Picture]:
    """Return what `draw_walls` needs for cells of `side` pixels, and the ledges."""
    if canvas.look.high_contrast:
        return []
    walls = (_picture(theme.name, name, side, canvas.scale) for name in _WALL_PARTS)
    return [*walls, *pictures_matching(f"places/{theme.name}/ledge-*")]


def tower_pictures(canvas: Canvas, camera: Camera, theme: Theme) -> list[Picture]:
    if canvas.look.high_contrast:
        return []
    side = canvas.px(camera.size)
    outside = (_picture(theme.name, name, side, canvas.scale) for name in _OUTSIDE_PARTS)
    return [*wall_pictures(canvas, theme, side), *outside, Picture("places/beam")]


def draw_tower(
    canvas: Canvas, camera: Camera, theme: Theme, fixtures: Fixtures | None = None, *, labelled: bool = True
) -> None:
    box, side = pixel_box(canvas, camera), canvas.px(camera.size)
    core = _core_box(box, side)
    canvas.clearance.keep(Kept.FIELD, camera.box)
    if canvas.look.high_contrast:
        draw_plain_walls(canvas, box, side, theme)
        if labelled:
            draw_coordinates(canvas, box, side, theme)
        if fixtures:
            fixtures.draw(camera)
        return

    def make() -> Sprite:
        sprite, within = Sprite.blank(core.size, theme.wall, opaque=True), box.move(-core.x, -core.y)
        with canvas.drawing_on(sprite):
            draw_walls(canvas, within, side, theme)
            if labelled:
                draw_coordinates(canvas, within, side, theme)
        return sprite

    def furnish() -> Sprite:
        sprite = canvas.cached(("tower", theme, box.size, side, labelled), make)
        if fixtures:
            with canvas.drawing_on(sprite := sprite.copy()):
                fixtures.draw(
                    replace(camera, box=camera.box.move(-core.x / canvas.scale, -core.y / canvas.scale))
                )
        return sprite

    # All that is solid is one sprite, since copying is faster than blending. The ragged rest goes round it.
    solid = canvas.cached(("tower", theme, box.size, side, labelled, fixtures and fixtures.key), furnish)
    canvas.blit(solid, core.topleft)
    left, right = _part(canvas, theme, "wall-left", side), _part(canvas, theme, "wall-right", side)
    fringe, top = left.width - round(side * _WALL_SHADOW) - side - (box.left - core.left), box.top + side
    for wall, start, x in ((left, 0, core.left - fringe), (right, right.width - fringe, core.right)):
        canvas.tile(wall, Rect(x, top, fringe, box.h - side), Rect(start, 0, fringe, wall.height))
    roof = _part(canvas, theme, "roof", side)
    crest = Rect(0, 0, roof.width, roof.height - side)
    canvas.tile(roof, Rect(box.left, box.top - crest.h, box.w, crest.h), crest)
    draw_shaft_light(canvas, camera, place_named(theme.name).light)
    _draw_caps(canvas, box, side, theme)
    with canvas.clipped(camera.seen):
        _draw_ground(canvas, box, side, theme, canvas.pixel_rect(camera.seen))


def pixel_box(canvas: Canvas, camera: Camera) -> Rect:
    side, frame = canvas.px(camera.size), camera.frame
    return Rect(canvas.px(camera.box.x), canvas.px(camera.box.y), side * frame.columns, side * frame.rows)


def covered_by_tower(canvas: Canvas, camera: Camera) -> Rect:
    """Return the pixels that a tower hides, down to where its ground hides the rest."""
    return _core_box(pixel_box(canvas, camera), canvas.px(camera.size)).clip(
        canvas.pixel_rect(camera.viewport)
    )


def draw_walls(canvas: Canvas, box: Rect, side: int, theme: Theme) -> None:
    """Draw the field and the ring of a board that fills `box`, with cells of `side` pixels."""
    inner = box.inflate(-2 * side, -2 * side)
    field = _part(canvas, theme, "field", side)
    start = max(0, field.width - inner.w) // side // 2 * side
    canvas.tile(field, inner, Rect(start, 0, min(inner.w, field.width), inner.h))
    left, right = (_part(canvas, theme, name, side) for name in ("wall-left", "wall-right"))
    shadow = round(side * _WALL_SHADOW)
    for wall, x in ((left, inner.left + shadow - left.width), (right, inner.right - shadow)):
        canvas.tile(wall, Rect(x, inner.top, wall.width, inner.h + side))
    canvas.tile(_part(canvas, theme, "floor", side), Rect(inner.bottomleft, (inner.w, side)))
    canvas.tile(_part(canvas, theme, "roof", side), Rect(box.topleft, (box.w, side)))


def draw_plain_walls(canvas: Canvas, box: Rect, side: int, theme: Theme) -> None:
    theme = stark(theme)
    inner = box.inflate(-2 * side, -2 * side)
    canvas.fill(theme.wall, box)
    canvas.fill(theme.floor, inner)
    grid, line = mix(theme.floor, theme.wall, 0.8), max(1, side // 40)
    for x in range(inner.left + side, inner.right, side):
        canvas.fill(grid, Rect(x, inner.top, line, inner.h))
    for y in range(inner.top + side, inner.bottom, side):
        canvas.fill(grid, Rect(inner.left, y, inner.w, line))


def draw_coordinates(canvas: Canvas, box: Rect, side: int, theme: Theme) -> None:
    """Carve row numbers into the left wall, and column letters into the floor and the ceiling."""
    size = side / canvas.scale
    if size < _LABELLED_FROM:
        return
    if canvas.look.high_contrast:
        colour = WHITE
    else:
        colour = mix(theme.wall, _CARVED if Color(theme.wall).grayscale().r > 140 else WHITE, 0.68)
    columns, rows = box.w // side, box.h // side
    labels = [(0.04, row, str(row)) for row in range(1, rows - 1)]
    labels += [(x, row, COLUMN_NAMES[x]) for x in range(1, columns - 1) for row in (0, rows - 1)]
    for column, row, label in labels:
        letters = stamp(canvas, label, clamp(size * 0.36, 26, 32), colour)
        centre = box.left + (column + 0.5) * side, box.bottom - (row + 0.5) * side
        canvas.blit(letters, letters.rect.move_to(center=centre).topleft)


def _core_box(box: Rect, side: int) -> Rect:
    return box.inflate(2 * round(side * (_SOLID_WALL - 1)), 0)


@lru_cache(maxsize=128)
def _picture(place: str, name: str, side: int, scale: float) -> Picture:
    path = f"places/{place}/{name}"
    width, height = (length / 100 * side / scale for length in picture_size(path))
    return Picture(path, width, height)


def _part(canvas: Canvas, theme: Theme, name: str, side: int) -> Sprite:
    picture = _picture(theme.name, name, side, canvas.scale)
    return canvas.picture(picture.name, picture.width, height=picture.height)


def _draw_caps(canvas: Canvas, box: Rect, side: int, theme: Theme) -> None:
    inset, mounted = round(side * (1 - _WALL_MIDDLE)), place_named(theme.name).cap_sails
    for name, x, lead in (("cap-left", box.left + inset, 45), ("cap-right", box.right - inset, 0)):
        cap = _part(canvas, theme, name, side)
        canvas.blit(cap, cap.rect.move_to(midbottom=(x, box.top + side)).topleft)
        if mounted and box.top + 2 * side > 0:
            angle = (canvas.ambient_time * 60 + lead) % 90
            sails = canvas.picture(f"places/{mounted.picture}", mounted.width * side / canvas.scale)
            canvas.put(
                sails, (x / canvas.scale, (box.top - side * mounted.height) / canvas.scale), angle=angle
            )


def _draw_ground(canvas: Canvas, box: Rect, side: int, theme: Theme, viewport: Rect) -> None:
    """Draw the plants, then the solid earth, and below that its last row's average colour."""
    ground = _part(canvas, theme, "ground", side)
    last_row = Rect(0, ground.height - 1, ground.width, 1)

    def make() -> Sprite:
        size = ground.width, ground.height - side + 1
        sprite = Sprite.blank(size, ground.average_colour(last_row), opaque=True)
        with canvas.drawing_on(sprite):
            canvas.blit(ground, (0, -side))
        return sprite

    earth = canvas.cached(("ground", theme, side), make)
    left = viewport.left + (box.centerx - viewport.left) % ground.width - ground.width
    width, end = viewport.right - left, box.bottom + earth.height
    canvas.tile(ground, Rect(left, box.bottom - side, width, side), Rect(0, 0, ground.width, side))
    canvas.tile(earth, Rect(left, box.bottom, width, earth.height))
    if end < viewport.bottom:
        colour = earth.average_colour(Rect(0, earth.height - 1, 1, 1))
        canvas.fill(colour, Rect(left, end, width, viewport.bottom - end))
