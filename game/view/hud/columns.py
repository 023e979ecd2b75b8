"""The layout that every screen with a full-size board shares, so that the board never jumps between them."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.engine.board import Frame
from game.ui.canvas import Canvas
from game.view.board.camera import Camera

_WIDEST_BOARD, _WIDEST_COLUMN, _GAP = 800, 580, 30


class Columns(NamedTuple):
    left: FRect
    camera: Camera
    right: FRect


def around_board(canvas: Canvas, frame: Frame, shake: float = 0) -> Columns:
    page = canvas.page
    room = FRect(0, 0, _WIDEST_BOARD, canvas.area.h - 24).move_to(center=page.center)
    board = Camera.fitted(canvas, frame, room).box
    width = min(_WIDEST_COLUMN, (page.w - board.w) / 2 - _GAP - 24)
    left = FRect(board.left - _GAP - width, page.y + 30, width, page.h - 60)
    return Columns(
        left, Camera.fitted(canvas, frame, room.move(shake, 0)), left.move_to(x=board.right + _GAP)
    )
