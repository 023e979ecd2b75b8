"""A game that plays itself, on a floating rock."""

import math

from pygame import FRect

from game.modes.rush.views.demo import RushDemo
from game.playfield.board.miniatures import Demo
from game.ui.canvas import Canvas


def draw_little_tower(canvas: Canvas, demo: Demo | RushDemo, room: FRect) -> None:
    """Fit the board in the room. The rock hangs below it."""
    room = room.move(0, 6 * math.sin(canvas.ambient_time))
    board = room if isinstance(demo, RushDemo) else demo.camera(canvas, room).box
    if not canvas.look.high_contrast:
        width = 10 * round(board.w * 0.135)
        canvas.put(canvas.picture("menus/island", width), (board.centerx, board.bottom + width * 0.1))
    demo.draw(canvas, room)
