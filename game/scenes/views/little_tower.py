"""A game that plays itself, on a floating rock."""

import math
from typing import Protocol

from pygame import FRect

from game.playfield.board.miniatures import Demo
from game.ui.canvas import Canvas


class TowerDemo(Protocol):
    @property
    def play_count(self) -> int:
        """How often it has played to its end."""

    def update(self) -> None: ...

    def draw(self, canvas: Canvas, room: FRect, /) -> None: ...


def draw_little_tower(canvas: Canvas, demo: TowerDemo, room: FRect) -> None:
    """Fit the board in the room. The rock hangs below it."""
    room = room.move(0, 6 * math.sin(canvas.ambient_time))
    board = demo.camera(canvas, room).box if isinstance(demo, Demo) else room
    if not canvas.look.high_contrast:
        width = 10 * round(board.w * 0.135)
        canvas.put(canvas.picture("menus/island", width), (board.centerx, board.bottom + width * 0.1))
    demo.draw(canvas, room)
