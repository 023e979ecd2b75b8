"""Tokens and doors, on the board and off it."""

from __future__ import annotations

import math
from collections.abc import Mapping

from pygame import Surface

from game.engine.bag import Token
from game.engine.board import Board
from game.engine.grid import RIGHT, UP, Cell, Direction, each_cell
from game.ui.canvas import Canvas
from game.ui.easing import spring
from game.ui.palette import GOLD
from game.ui.vector import halo
from game.view.board.camera import ANGLES, Camera

_EXIT_GLOW = halo(50, 50, 50, GOLD, 0.75)
_PORTAL_GLOW = halo(50, 50, 50, "#c58cff", 0.8)


def token_art(
    canvas: Canvas, token: Token, size: float, way: Direction | None = None, time: float = 0
) -> Surface:
    """Return a token's picture; `time` turns a fan's blades and a teleport's ring."""
    if token is Token.FAN:  # drawn pointing right; its blades look the same every quarter turn
        return canvas.art("fan", size, angle=ANGLES[way or RIGHT] - 90, spin=int(time * 40) % 9 * 10)
    if token is Token.TELEPORT:
        return canvas.art("teleport", size, angle=ANGLES[way or UP], spin=int(time * 12) % 9 * 10)
    return canvas.art("obstacle-token" if token is Token.OBSTACLE else token.value, size)


def draw_door(canvas: Canvas, camera: Camera, door: Cell) -> None:
    inward, centre = Direction(camera.frame.doorstep(door) - door), camera.centre(door)
    if door == camera.frame.entrance:
        canvas.put(canvas.art("entrance", camera.size * 0.88, angle=ANGLES[inward]), centre)
        return
    canvas.put(canvas.shape(_EXIT_GLOW, camera.size * 3), centre, 0.8 + 0.2 * math.sin(canvas.sway * 2.4))
    canvas.put(canvas.art("exit", camera.size, angle=ANGLES[inward.opposite]), centre)


def draw_doors(canvas: Canvas, camera: Camera) -> None:
    draw_door(canvas, camera, camera.frame.entrance)
    draw_door(canvas, camera, camera.frame.exit)


def draw_tokens(
    canvas: Canvas, camera: Camera, board: Board, jolts: Mapping[Cell, float] | None = None
) -> None:
    """`jolts` holds the seconds since a token was laid or hit, which sets it springing."""
    time = canvas.sway
    laid: list[tuple[Cell, Token, Direction | None]] = [
        *((cell, Token.TELEPORT, way) for cell, way in board.teleports.each()),
        *((cell, Token.FAN, way) for cell, way in board.fans.each()),
        *((cell, Token.BOUNCE, None) for cell in each_cell(board.bounces)),
        *((cell, Token.SPIKES, None) for cell in each_cell(board.spikes)),
    ]
    for cell, token, way in laid:
        centre = camera.centre(cell)
        if token is Token.TELEPORT:
            canvas.put(
                canvas.shape(_PORTAL_GLOW, camera.size * 1.7), centre, 0.7 + 0.3 * math.sin(time * 4 + cell)
            )
        squash = 0.25 * spring(jolts[cell]) if jolts and cell in jolts and time else 0
        canvas.put(
            token_art(canvas, token, camera.size * 0.98, way, time), centre, zoom=(1 + squash, 1 - squash)
        )
