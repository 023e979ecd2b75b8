"""The tower around a board. Its parts are painted at 100 units a cell, and laid here in whole pixels."""

from __future__ import annotations

import math

from pygame import BLEND_RGB_MULT, Color, Rect, Surface
from pygame.transform import smoothscale

from game.engine.grid import COLUMN_NAMES
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.palette import INK, WHITE, mix
from game.ui.pictures import picture_size
from game.ui.text import stamp
from game.view.board.camera import Camera
from game.view.scenery.places import painted, place_named
from game.view.scenery.props import scatter
from game.view.scenery.themes import Theme, stark

# In cells, from the edge of the field.
_WALL_SHADOW = 0.4
_WALL_MIDDLE = 0.95
_HUB_HEIGHT = 1.3  # over the ceiling row

_LABELLED_FROM = 44  # smaller boards are illustrations, and go without coordinates
_BEAMS = ((0.22, 2.2, 7.0), (0.45, 3.0, 11.0), (0.74, 1.8, 8.5))  # place across, width, seconds a swing
_MOTES = 18


def draw_tower(canvas: Canvas, camera: Camera, theme: Theme) -> None:
    surface, box, side = canvas.surface, pixel_box(canvas, camera), canvas.px(camera.size)
    if canvas.look.high_contrast:
        draw_plain_walls(surface, box, side, theme)
    else:
        draw_walls(canvas, surface, box, side, theme)
        place = place_named(theme.name)
        _draw_light(canvas, camera, place.light)
        reach = round(side * (1 - _WALL_MIDDLE))
        for name, x in (("cap-left", box.left + reach), ("cap-right", box.right - reach)):
            cap = _part(canvas, theme, name, side)
            surface.blit(cap, cap.get_rect(midbottom=(x, box.top + side)))
            if place.cap_sails and box.top + side > 0:
                angle = int(canvas.sway * 48 + (45 if name == "cap-left" else 0)) % 90 // 2 * 2
                sails = canvas.picture(f"places/{place.cap_sails}", camera.size * 2.5, angle=angle)
                surface.blit(sails, sails.get_rect(center=(x, box.top - side * _HUB_HEIGHT)))
        _draw_ground(canvas, box, side, theme)
    draw_coordinates(canvas, camera, theme)


def pixel_box(canvas: Canvas, camera: Camera) -> Rect:
    side, frame = canvas.px(camera.size), camera.frame
    return Rect(canvas.px(camera.box.x), canvas.px(camera.box.y), side * frame.columns, side * frame.rows)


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
    roof = _part(canvas, theme, "roof", side)
    _tile(surface, roof, Rect(box.left, inner.top - roof.height, box.w, roof.height))


def draw_plain_walls(surface: Surface, box: Rect, side: int, theme: Theme) -> None:
    theme, window = stark(theme), surface.get_rect()
    inner = box.inflate(-2 * side, -2 * side)
    surface.fill(theme.wall, box.clip(window))
    surface.fill(theme.floor, inner.clip(window))
    grid, line = mix(theme.floor, theme.wall, 0.55), max(1, side // 40)
    for x in range(inner.left + side, inner.right, side):
        surface.fill(grid, window.clip(x, inner.top, line, inner.h))
    for y in range(inner.top + side, inner.bottom, side):
        surface.fill(grid, window.clip(inner.left, y, inner.w, line))


def draw_coordinates(canvas: Canvas, camera: Camera, theme: Theme) -> None:
    """Carve row numbers into the left wall, and column letters into the floor and the ceiling."""
    if camera.size < _LABELLED_FROM:
        return
    if canvas.look.high_contrast:
        colour = WHITE
    else:
        colour = mix(theme.wall, INK if Color(theme.wall).grayscale().r > 140 else WHITE, 0.62)
    rows, columns = camera.frame.rows, camera.frame.columns
    labels = [((0.1, row), str(row)) for row in range(1, rows - 1)]
    labels += [((x, row), COLUMN_NAMES[x]) for x in range(1, columns - 1) for row in (0, rows - 1)]
    for place, label in labels:
        canvas.put(stamp(canvas, label, clamp(camera.size * 0.36, 26, 32), colour), camera.point(place))


def _part(canvas: Canvas, theme: Theme, name: str, side: int) -> Surface:
    picture = f"places/{painted(theme.name)}/{name}"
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


def _draw_ground(canvas: Canvas, box: Rect, side: int, theme: Theme) -> None:
    ground, (width, height) = _part(canvas, theme, "ground", side), canvas.pixels
    left = box.centerx % ground.width - ground.width
    strip = Rect(left, box.bottom - side, width - left, ground.height)
    _tile(canvas.surface, ground, strip)
    if strip.bottom < height:
        earth = canvas.sprites.get(("earth", theme, side), lambda: _last_row(ground))
        canvas.surface.fill(earth.get_at((0, 0)), (0, strip.bottom, width, height - strip.bottom))


def _last_row(sprite: Surface) -> Surface:
    """Return one pixel, in the average colour of a sprite's bottom edge."""
    return smoothscale(sprite.subsurface(0, sprite.height - 1, sprite.width, 1), (1, 1))


def _draw_light(canvas: Canvas, camera: Camera, colour: str) -> None:
    """Draw beams that wander over the top of whatever part of the field shows, and motes rising in them."""
    inner, size, time = camera.inner, camera.size, canvas.sway
    top = max(inner.top, canvas.area.top)
    with canvas.clipped(inner):
        for across, width, period in _BEAMS:
            beam = _tinted(canvas, "beam", width * size, colour)
            x = inner.left + inner.w * (across + 0.05 * math.sin(math.tau * time / period / 2 + width))
            canvas.put(beam, (x, top + beam.height / canvas.scale / 2 - 1))
        for index in range(_MOTES * camera.frame.rows // 12):
            across, down, pace = scatter(index)
            x = inner.left + inner.w * across + size * 0.25 * math.sin(time * 0.5 + index)
            y = inner.top + (down * inner.h - time * size * (0.06 + 0.12 * pace)) % inner.h
            mote = _tinted(canvas, "mote", size * (0.1 + 0.04 * (index % 3)), colour)
            canvas.put(mote, (x, y), 0.4 + 0.35 * math.sin(time * (0.7 + pace) + index))


def _tinted(canvas: Canvas, name: str, width: float, colour: str) -> Surface:
    def make() -> Surface:
        sprite = canvas.picture(f"places/{name}", width).copy()
        sprite.fill(colour, special_flags=BLEND_RGB_MULT)
        return sprite

    return canvas.sprites.get((name, canvas.px(width), colour), make)
