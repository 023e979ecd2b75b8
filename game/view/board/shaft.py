"""The parts of a board that stand still: the walls, the floor and the obstacles."""

from __future__ import annotations

from functools import lru_cache

from pygame import Surface

from game.engine.board import Frame
from game.engine.grid import (
    COLUMN_NAMES,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Cells,
    cell_at,
    column_of,
    each_cell,
    row_of,
)
from game.ui.canvas import Canvas
from game.ui.palette import WHITE, mix
from game.ui.text import stamp
from game.ui.vector import ROUND, rasterise, upright_gradient
from game.view.board.camera import Camera
from game.view.scenery.themes import Theme, stark

_LABELLED_FROM = 44  # smaller boards are illustrations, and go without coordinates

# What each world's obstacles are made of: bricks, cloud, sweets, ice, rock and riveted brass.
_MATERIALS = {
    "classic": '<path d="M18 34H82M18 58H82M38 36V56M64 18V32"/>',
    "fans": '<path d="M20 52Q20 38 33 40Q40 24 54 34M48 64Q54 50 66 56Q80 52 80 64"/>',
    "bounces": '<path d="M20 44L42 22M30 66L72 24M60 68L80 48" stroke-width="8"/>',
    "teleports": '<path d="M50 18L76 43L50 68L24 43ZM50 18V68"/>',
    "turns": '<path d="M22 26L42 38L38 56L54 68M42 38L64 30L78 44"/>',
    "mazes": (
        '<path d="M22 22h.1M78 22h.1M22 66h.1M78 66h.1" stroke-width="10"/><circle cx="50" cy="44" r="13"/>'
    ),
}


def _shaft(frame: Frame, theme: Theme) -> str:
    width, height = frame.columns * 100, frame.rows * 100
    light, dark = mix(theme.wall, WHITE, 0.3), mix(theme.wall, theme.deep, 0.55)
    parts = [
        upright_gradient("wall", 0, height, (0, theme.wall, 1), (100, mix(theme.wall, theme.deep, 0.3), 1)),
        upright_gradient("well", 0, height, (0, mix(theme.floor, theme.glow, 0.2), 1), (55, theme.floor, 1)),
        f'<rect width="{width}" height="{height}" rx="56" fill="{dark}"/>',
        f'<rect x="5" y="5" width="{width - 10}" height="{height - 20}" rx="52" fill="url(#wall)" '
        f'stroke="{light}" stroke-width="5"/>',
        f'<rect x="91" y="89" width="{width - 182}" height="{height - 180}" rx="22" fill="{dark}"/>',
        f'<rect x="100" y="100" width="{width - 200}" height="{height - 200}" rx="14" fill="url(#well)"/>',
    ]

    def square(cell: Cell, paint: str, inset: int, radius: int) -> str:
        x, y, side = column_of(cell) * 100 + inset, height - 100 - row_of(cell) * 100 + inset, 100 - 2 * inset
        return f'<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}" {paint}/>'

    for cell in each_cell(frame.inner):
        shade = 0.05 if (column_of(cell) + row_of(cell)) % 2 else 0.02
        parts.append(square(cell, f'fill="#fff" fill-opacity="{shade}"', 3, 12))
    for row in range(1, frame.rows - 1):
        parts.append(square(cell_at(frame.columns - 1, row), f'fill="{light}" fill-opacity=".45"', 44, 6))
    return "".join(parts)


def draw_shaft(canvas: Canvas, camera: Camera, theme: Theme) -> None:
    frame = camera.frame
    theme = stark(theme) if canvas.look.high_contrast else theme
    side = canvas.px(camera.size)

    def make() -> Surface:
        pixels = side * frame.columns, side * frame.rows
        sprite = rasterise(_shaft(frame, theme), (frame.columns * 100, frame.rows * 100), pixels)
        labels = {cell_at(0, row): str(row) for row in range(1, frame.rows - 1)}
        labels |= {cell_at(column, 0): COLUMN_NAMES[column] for column in range(1, frame.columns - 1)}
        for cell, label in labels.items() if camera.size >= _LABELLED_FROM else ():
            letters = stamp(canvas, label, min(30, camera.size * 0.38), mix(theme.wall, WHITE, 0.85))
            centre = (column_of(cell) + 0.5) * side, pixels[1] - (row_of(cell) + 0.5) * side
            sprite.blit(letters, letters.get_rect(center=centre))
        return sprite

    canvas.put(canvas.sprites.get(("shaft", frame.inner, theme, side), make), camera.box.center)


@lru_cache(maxsize=512)
def _block(theme: Theme, joins: frozenset[int]) -> str:
    """Draw one cell of obstacle, running on into the neighbours that these steps lead to."""

    def layer(colour: str, inset: int, foot: int) -> str:
        left, right = -30 if LEFT in joins else inset, 130 if RIGHT in joins else 100 - inset
        top, bottom = -30 if UP in joins else inset, 130 if DOWN in joins else foot
        boxes = [(left, inset, right, foot), (inset, top, 100 - inset, bottom)]
        for across, x in ((LEFT, -30), (RIGHT, 50)):
            for along, y in ((UP, -30), (DOWN, 50)):
                if {across, along, across + along} <= joins:
                    boxes.append((x, y, x + 80, y + 80))
        rects = (f'<rect x="{a}" y="{b}" width="{c - a}" height="{d - b}" rx="16"/>' for a, b, c, d in boxes)
        return f'<g fill="{colour}">{"".join(rects)}</g>'

    shine = (
        f'<path d="M{0 if LEFT in joins else 18} 11H{100 if RIGHT in joins else 82}" stroke="#fff" '
        'opacity=".5"/>'
    )
    marks = f'<g stroke="{theme.block_side}" opacity=".4">{_MATERIALS[theme.name]}</g>'
    return (
        layer(theme.block_side, 2, 98)
        + layer(theme.block, 4, 82)
        + f'<g fill="none" stroke-width="4" {ROUND}>{marks}{"" if UP in joins else shine}</g>'
    )


_AROUND = (UP, DOWN, LEFT, RIGHT, UP + LEFT, UP + RIGHT, DOWN + LEFT, DOWN + RIGHT)


@lru_cache(maxsize=64)
def _blocks(cells: Cells, theme: Theme) -> list[tuple[Cell, str]]:
    return [
        (cell, _block(theme, frozenset(step for step in _AROUND if cells >> cell + step & 1)))
        for cell in each_cell(cells)
    ]


def draw_obstacles(
    canvas: Canvas,
    camera: Camera,
    theme: Theme,
    cells: Cells,
    alpha: float = 1,
    shift: tuple[float, float] = (0, 0),
) -> None:
    """Draw obstacles on inner cells, merged where they touch."""
    theme = stark(theme) if canvas.look.high_contrast else theme
    for cell, body in _blocks(cells & camera.frame.inner, theme):
        x, y = camera.centre(cell)
        canvas.put(canvas.shape(body, camera.size), (x + shift[0], y + shift[1]), alpha)
