"""Tokens and doors, on the board and off it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from game.engine.bag import Token
from game.engine.board import Board, Frame
from game.engine.grid import DOWN, Cell, Cells, Direction, each_cell
from game.engine.pieces import PIECES, piece_marks
from game.playfield.board.camera import Camera
from game.playfield.tokens import TOKENS
from game.ui.canvas import Canvas
from game.ui.clearance import Kept
from game.ui.easing import Point
from game.ui.sprite import Sprite
from game.ui.vector import halo
from game.ui.widgets import wobble

FRAME = 4 / 3  # a piece's picture is this many cells wide, with its shadow
# Obstacles merge into ledges, which `shaft.py` draws.
_SPRITES = [(token, way) for token, way, _ in piece_marks() if token is not Token.OBSTACLE]
_STEP = 10  # degrees to a frame of a rotor
_EXIT_GLOW = halo(50, 50, 50, "#ffd98a", 0.8)


def piece(canvas: Canvas, name: str, size: float, angle: int = 0) -> Sprite:
    """Return a picture of assets/pictures/pieces, for a cell of this size."""
    return canvas.picture(f"pieces/{name}", size * FRAME, angle=angle)


def _pointing(canvas: Canvas, name: str, size: float, way: Direction) -> Sprite:
    if way is DOWN and name != "fan":  # only a level's odd door points down
        return piece(canvas, f"{name}-up", size, 180)
    return piece(canvas, f"{name}-{way.word}", size)


def token_art(
    canvas: Canvas, token: Token, size: float, way: Direction | None = None, time: float = 0
) -> Sprite:
    """Return a token's picture; `time` turns a fan's blades and a teleport's ring."""
    if (rotor := TOKENS[token].rotor) is None:
        return piece(canvas, token.value, size)
    moving, facing = rotor.picture, way or rotor.default_way
    angle = round(time * rotor.speed) % 9 * _STEP  # both look the same every quarter turn

    def make() -> Sprite:
        return _pointing(canvas, token.value, size, facing).overlaid(piece(canvas, moving, size, angle))

    return canvas.cached((token, canvas.px(size), facing, angle), make)


def _layers(
    canvas: Canvas, token: Token, size: float, way: Direction | None, time: float
) -> list[tuple[Sprite, float]]:
    """Return the parts of `token_art`, each with its angle, so that a graphics card can turn them freely."""
    if not (time and canvas.smooth) or (rotor := TOKENS[token].rotor) is None:
        return [(token_art(canvas, token, size, way, time), 0)]
    housing = _pointing(canvas, token.value, size, way or rotor.default_way)
    return [(housing, 0), (piece(canvas, rotor.picture, size), time * rotor.speed * _STEP % 90)]


def draw_token(
    canvas: Canvas, token: Token, centre: Point, size: float, time: float, zoom: Point = (1, 1)
) -> None:
    """Draw a token that is off the board, and turns with `time`."""
    for sprite, angle in _layers(canvas, token, size, None, time):
        canvas.put(sprite, centre, 1, zoom, angle, _STEP, bool(time))


def door_art(canvas: Canvas, frame: Frame, door: Cell, size: float) -> Sprite:
    inward = Direction(frame.doorstep(door) - door)
    if door == frame.entrance:
        return _pointing(canvas, "entrance", size, inward)
    return _pointing(canvas, "exit", size, inward.opposite)


def draw_door(canvas: Canvas, camera: Camera, door: Cell) -> None:
    if door == camera.frame.exit:
        camera.keep_clear(canvas, Kept.EXIT, 1 << door)
        breath = 1 + round(math.sin(canvas.ambient_time * 2.4) * 3) / 40
        canvas.put(canvas.shape(_EXIT_GLOW, camera.size * 2.8 * breath), camera.centre(door))
    canvas.put(door_art(canvas, camera.frame, door, camera.size), camera.centre(door))


def draw_doors(canvas: Canvas, camera: Camera) -> None:
    draw_door(canvas, camera, camera.frame.entrance)
    draw_door(canvas, camera, camera.frame.exit)


def draw_tokens(
    canvas: Canvas, camera: Camera, board: Board, jolts: Mapping[Cell, float] | None = None
) -> None:
    """`jolts` holds the seconds since a token was laid or hit, which sets it springing."""
    time, seen = canvas.ambient_time, camera.visible_cells
    camera.keep_clear(canvas, Kept.TOKEN, sum(cells for _, _, cells in _laid(board)), 0.7)
    for token, way, cells in _laid(board):
        if cells & seen:
            layers = _layers(canvas, token, camera.size, way, time)
            for cell in each_cell(cells & seen):
                squash = 0.25 * wobble(canvas, jolts[cell]) if jolts and cell in jolts else 0
                centre, zoom = camera.centre(cell), (1 + squash, 1 - squash)
                for sprite, angle in layers:
                    canvas.put(sprite, centre, 1, zoom, angle, _STEP)


@lru_cache(maxsize=8)
def _laid(board: Board) -> list[tuple[Token, Direction | None, Cells]]:
    return [(token, way, PIECES[token].cells(board, way)) for token, way in _SPRITES]
