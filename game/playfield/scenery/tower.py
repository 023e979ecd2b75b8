"""The tower around a board. Its parts are painted at 100 units a cell, and laid here in whole pixels."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from pygame import Color, Rect, Surface
from pygame.transform import average_color

from game.engine.grid import COLUMN_NAMES
from game.playfield.board.camera import Camera
from game.playfield.scenery.places import place_named
from game.playfield.scenery.props import wheel
from game.playfield.scenery.shaft_light import draw_shaft_light
from game.playfield.scenery.themes import Theme, stark
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.palette import WHITE, mix
from game.ui.pictures import picture_size
from game.ui.text import stamp

# In cells, from the edge of the field.
_WALL_SHADOW = 0.4
_WALL_MIDDLE = 0.95
_SOLID_WALL = 1.6

_LABELLED_FROM = 44  # smaller boards are illustrations, and go without coordinates
_CARVED = "#46205c"


class Fixtures(NamedTuple):
    """What stands still in the shaft. It is drawn again only for another `key`."""

    key: Hashable
    draw: Callable[[Camera], None]


def draw_tower(canvas: Canvas, camera: Camera, theme: Theme, fixtures: Fixtures | None = None) -> None:
    surface, box, side = canvas.surface, pixel_box(canvas, camera), canvas.px(camera.size)
    core = _core_box(box, side)
    if canvas.look.high_contrast:
        draw_plain_walls(surface, box, side, theme)
        draw_coordinates(canvas, surface, box, side, theme)
        if fixtures:
            fixtures.draw(camera)
        return

    def make() -> Surface:
        sprite, within = Surface(core.size).convert(), box.move(-core.x, -core.y)
        sprite.fill(theme.wall)
        draw_walls(canvas, sprite, within, side, theme)
        draw_coordinates(canvas, sprite, within, side, theme)
        return sprite

    def furnish() -> Surface:
        sprite = canvas.sprites.get(("tower", theme, box.size, side), make)
        if fixtures:
            with canvas.drawing_on(sprite := sprite.copy()):
                fixtures.draw(
                    replace(camera, box=camera.box.move(-core.x / canvas.scale, -core.y / canvas.scale))
                )
        return sprite

    # All that is solid is one sprite, since copying is faster than blending. The ragged rest goes round it.
    surface.blit(
        canvas.sprites.get(("tower", theme, box.size, side, fixtures and fixtures.key), furnish), core
    )
    left, right = _part(canvas, theme, "wall-left", side), _part(canvas, theme, "wall-right", side)
    fringe, top = left.width - round(side * _WALL_SHADOW) - side - (box.left - core.left), box.top + side
    for wall, start, x in ((left, 0, core.left - fringe), (right, right.width - fringe, core.right)):
        _tile(surface, wall.subsurface(start, 0, fringe, wall.height), Rect(x, top, fringe, box.h - side))
    roof = _part(canvas, theme, "roof", side)
    crest = roof.subsurface(0, 0, roof.width, roof.height - side)
    _tile(surface, crest, Rect(box.left, box.top - crest.height, box.w, crest.height))
    draw_shaft_light(canvas, camera, place_named(theme.name).light)
    _draw_caps(canvas, box, side, theme)
    _draw_ground(canvas, box, side, theme)


def pixel_box(canvas: Canvas, camera: Camera) -> Rect:
    side, frame = canvas.px(camera.size), camera.frame
    return Rect(canvas.px(camera.box.x), canvas.px(camera.box.y), side * frame.columns, side * frame.rows)


def covered_by_tower(canvas: Canvas, camera: Camera) -> Rect:
    """Return the pixels of the window that a tower hides, down to where its ground hides the rest."""
    return _core_box(pixel_box(canvas, camera), canvas.px(camera.size)).clip(canvas.surface.get_rect())


def draw_walls(canvas: Canvas, surface: Surface, box: Rect, side: int, theme: Theme) -> None:
    """Draw the field and the ring of a board that fills `box`, with cells of `side` pixels."""
    inner = box.inflate(-2 * side, -2 * side)
    field = _part(canvas, theme, "field", side)
    surface.blit(field, inner, ((field.width - inner.w) // side // 2 * side, 0, *inner.size))
    left, right = (_part(canvas, theme, name, side) for name in ("wall-left", "wall-right"))
    shadow = round(side * _WALL_SHADOW)
    for wall, x in ((left, inner.left + shadow - left.width), (right, inner.right - shadow)):
        _tile(surface, wall, Rect(x, inner.top, wall.width, inner.h + side))
    _tile(surface, _part(canvas, theme, "floor", side), Rect(inner.bottomleft, (inner.w, side)))
    _tile(surface, _part(canvas, theme, "roof", side), Rect(box.topleft, (box.w, side)))


def draw_plain_walls(surface: Surface, box: Rect, side: int, theme: Theme) -> None:
    theme, window = stark(theme), surface.get_rect()
    inner = box.inflate(-2 * side, -2 * side)
    surface.fill(theme.wall, box.clip(window))
    surface.fill(theme.floor, inner.clip(window))
    grid, line = mix(theme.floor, theme.wall, 0.8), max(1, side // 40)
    for x in range(inner.left + side, inner.right, side):
        surface.fill(grid, window.clip(x, inner.top, line, inner.h))
    for y in range(inner.top + side, inner.bottom, side):
        surface.fill(grid, window.clip(inner.left, y, inner.w, line))


def draw_coordinates(canvas: Canvas, surface: Surface, box: Rect, side: int, theme: Theme) -> None:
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
        surface.blit(letters, letters.get_rect(center=centre))


def _core_box(box: Rect, side: int) -> Rect:
    return box.inflate(2 * round(side * (_SOLID_WALL - 1)), 0)


def _part(canvas: Canvas, theme: Theme, name: str, side: int) -> Surface:
    picture = f"places/{theme.name}/{name}"
    width, height = (length / 100 * side / canvas.scale for length in picture_size(picture))
    return canvas.picture(picture, width, height=height)


def _tile(surface: Surface, sprite: Surface, box: Rect) -> None:
    """Fill a box with copies of a sprite, starting from its lower left corner."""
    before = surface.get_clip()
    surface.set_clip(before.clip(box))
    for x in range(box.left, box.right, sprite.width):
        for bottom in range(box.bottom, box.top, -sprite.height):
            surface.blit(sprite, (x, bottom - sprite.height))
    surface.set_clip(before)


def _draw_caps(canvas: Canvas, box: Rect, side: int, theme: Theme) -> None:
    inset, mounted = round(side * (1 - _WALL_MIDDLE)), place_named(theme.name).cap_sails
    for name, x, lead in (("cap-left", box.left + inset, 45), ("cap-right", box.right - inset, 0)):
        cap = _part(canvas, theme, name, side)
        canvas.surface.blit(cap, cap.get_rect(midbottom=(x, box.top + side)))
        if mounted and box.top + 2 * side > 0:
            angle = (canvas.ambient_time * 60 + lead) % 90
            sails = wheel(canvas, mounted.picture, mounted.width * side / canvas.scale, angle)
            canvas.surface.blit(sails, sails.get_rect(center=(x, box.top - side * mounted.height)))


def _draw_ground(canvas: Canvas, box: Rect, side: int, theme: Theme) -> None:
    ground, (width, height) = _part(canvas, theme, "ground", side), canvas.pixels
    plants = ground.subsurface(0, 0, ground.width, side)

    def make() -> Surface:
        """Return the solid part, and one more row in the colour that runs on below it."""
        sprite = Surface((ground.width, ground.height - side + 1)).convert()
        sprite.fill(average_color(ground, (0, ground.height - 1, ground.width, 1)))
        sprite.blit(ground, (0, -side))
        return sprite

    earth = canvas.sprites.get(("ground", theme, side), make)
    left = box.centerx % ground.width - ground.width
    _tile(canvas.surface, plants, Rect(left, box.bottom - side, width - left, side))
    _tile(canvas.surface, earth, Rect(left, box.bottom, width - left, earth.height))
    if (end := box.bottom + earth.height) < height:
        canvas.surface.fill(earth.get_at((0, earth.height - 1)), (0, end, width, height - end))
