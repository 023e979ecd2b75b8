"""The static parts of a board: a miniature's walls, and the ledges that obstacles make."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from pygame import Rect

from game.engine.grid import WAYS, Cells, column_of, each_cell, row_of
from game.playfield.board.camera import Camera
from game.playfield.scenery.themes import Theme, stark
from game.playfield.scenery.tower import (
    Fixtures,
    draw_coordinates,
    draw_plain_walls,
    draw_walls,
    pixel_box,
    wall_pictures,
)
from game.ui.canvas import Canvas
from game.ui.palette import INK, mix
from game.ui.pictures import Picture, small_pictures
from game.ui.sprite import Sprite

# A ledge's picture is numbered by the sum of the sides on which it joins a neighbour.
_ABOVE, _RIGHT, _BELOW, _LEFT = JOINS = 1, 2, 4, 8
_BUILT_SIDES = 32, 64, 100  # pixels
_OVERHANG = 0.2  # of a cell, on every side of a ledge's picture


def shaft_pictures(canvas: Canvas, theme: Theme, cell: float = 0) -> list[Picture]:
    """Return what `draw_shaft` needs for cells of this many units, or by default for any small board."""
    sides = [_built_side(canvas.px(cell))] if cell else _BUILT_SIDES
    walls = (picture for side in sides for picture in wall_pictures(canvas, theme, side))
    return [*walls, *small_pictures("pieces")]


def _built_side(side: int) -> int:
    """A shaft is built at one of a few sizes and shrunk, so that a new size seldom has to load pictures."""
    return next((step for step in _BUILT_SIDES if step >= side), side)


def draw_shaft(canvas: Canvas, camera: Camera, theme: Theme, *, labelled: bool = True) -> None:
    """Draw the tower cut down to `camera.box`."""
    columns, rows = camera.frame.columns, camera.frame.rows
    box, side, plain = pixel_box(canvas, camera), canvas.px(camera.size), canvas.look.high_contrast

    def make() -> Sprite:
        built = side if plain else _built_side(side)
        whole = Sprite.blank((columns * built, rows * built), theme.wall)
        with canvas.drawing_on(whole):
            (draw_plain_walls if plain else draw_walls)(canvas, whole.rect, built, theme)
        return _framed(whole.scaled(box.size), side, mix(theme.wall, INK, 0.7))

    canvas.blit(canvas.cached(("shaft", columns, rows, theme, side, plain), make), box.topleft)
    if labelled:
        draw_coordinates(canvas, box, side, theme)


def _framed(sprite: Sprite, side: int, colour: str) -> Sprite:
    """Round off a sprite's corners and outline it."""
    (width, height), line = sprite.size, max(1.5, side / 20)
    edge = (
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" rx="{side / 3}"'
    )
    mask = Sprite.from_svg(f'{edge} fill="#fff"/>', sprite.size, sprite.size)
    outline = f'{edge} fill="none" stroke="{colour}" stroke-width="{line}"/>'
    return sprite.masked(mask).overlaid(Sprite.from_svg(outline, sprite.size, sprite.size))


def draw_obstacles(
    canvas: Canvas,
    camera: Camera,
    theme: Theme,
    cells: Cells,
    alpha: float = 1,
    shift: tuple[float, float] = (0, 0),
) -> None:
    """Draw obstacles on inner cells, merged where they touch each other or, once at rest, the ring."""
    frame = camera.frame
    cells &= frame.inner
    solid = cells if any(shift) else cells | frame.walls & ~(1 << frame.entrance)
    draw_ledges(canvas, camera, theme, _joined(cells, solid), alpha, shift)


def draw_ledges(
    canvas: Canvas,
    camera: Camera,
    theme: Theme,
    blocks: Iterable[tuple[int, int, int]],
    alpha: float = 1,
    shift: tuple[float, float] = (0, 0),
) -> None:
    """Each block is a column, a row, and the sum of the `JOINS` on which it has a neighbour."""
    side = canvas.px(camera.size)
    box = pixel_box(canvas, camera).move(canvas.px(shift[0]), canvas.px(shift[1]))
    window = canvas.clip.inflate(side, side)
    squares = (
        (Rect(box.left + column * side, box.bottom - (row + 1) * side, side, side), joins)
        for column, row, joins in blocks
    )
    shown = [(square, joins) for square, joins in squares if window.colliderect(square)]
    if not canvas.look.high_contrast:
        shadow = canvas.picture("places/ledge-shadow", camera.size * 1.4)
        with canvas.clipped(camera.inner):
            for square, joins in shown:
                if not joins & _BELOW or not joins & _RIGHT:
                    x, y = square.centerx + side * 0.06, square.centery + side * 0.2
                    canvas.put(shadow, (x / canvas.scale, y / canvas.scale), alpha)
    for square, joins in shown:
        sprite, place = _ledge(canvas, theme, joins, side), _overhung(square, joins)
        canvas.put(
            sprite, ((place.x + place.w / 2) / canvas.scale, (place.y + place.h / 2) / canvas.scale), alpha
        )


def ledges(canvas: Canvas, camera: Camera, theme: Theme, cells: Cells) -> Fixtures:
    return Fixtures((camera.frame, cells), lambda seen: draw_obstacles(canvas, seen, theme, cells))


@lru_cache(maxsize=64)
def _joined(cells: Cells, solid: Cells) -> list[tuple[int, int, int]]:
    return [
        (
            column_of(cell),
            row_of(cell),
            sum(join for join, way in zip(JOINS, WAYS, strict=True) if solid >> cell + way & 1),
        )
        for cell in each_cell(cells)
    ]


def _overhung(square: Rect, joins: int) -> Rect:
    """Grow a cell by the overhang on its open sides. Joined sides end with the cell, and so leave no seam."""
    top, right, bottom, left = (0 if joins & join else round(square.w * _OVERHANG) for join in JOINS)
    return Rect(square.x - left, square.y - top, square.w + left + right, square.h + top + bottom)


def _ledge(canvas: Canvas, theme: Theme, joins: int, side: int) -> Sprite:
    plain = canvas.look.high_contrast

    def make() -> Sprite:
        place = _overhung(Rect(0, 0, side, side), joins)
        if plain:
            return _plain_ledge(place, side, joins, stark(theme).block)
        picture = Sprite.from_picture(f"places/{theme.name}/ledge-{joins}", (280, 280))
        return picture.cropped(_overhung(Rect(40, 40, 200, 200), joins)).scaled(place.size)

    return canvas.cached(("ledge", theme, joins, side, plain), make)


def _plain_ledge(place: Rect, side: int, joins: int, colour: str) -> Sprite:
    sprite = Sprite.blank(place.size)
    corners = (_ABOVE | _LEFT, _ABOVE | _RIGHT, _BELOW | _LEFT, _BELOW | _RIGHT)
    radii = [0 if joins & corner else side // 6 for corner in corners]
    square = Rect(-place.x, -place.y, side, side)
    top, right, bottom, left = (0 if joins & join else max(1, side // 12) for join in JOINS)
    face = Rect(square.x + left, square.y + top, side - left - right, side - top - bottom)
    sprite.paint_rect(mix(colour, INK, 0.7), square, radii)
    sprite.paint_rect(colour, face, [radius // 2 for radius in radii])
    return sprite
