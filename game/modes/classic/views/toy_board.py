"""The board as it lies on the table: a small one, with only its doors and obstacles."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from game.engine.board import Frame
from game.engine.dealing import ROWS
from game.engine.grid import Cell, Cells, Direction, column_of, each_cell, row_of
from game.engine.setup import Setup
from game.playfield.board.bubble import draw_bubble
from game.ui.canvas import Canvas
from game.ui.easing import Point

CELL = 40


@dataclass(frozen=True, slots=True)
class ToyBoard:
    centre: Point
    columns: int

    @property
    def box(self) -> FRect:
        return FRect(0, 0, self.columns * CELL, ROWS * CELL).move_to(center=self.centre)

    def point(self, cell: Cell) -> Point:
        box = self.box
        return box.x + (column_of(cell) + 0.5) * CELL, box.bottom - (row_of(cell) + 0.5) * CELL

    def draw(self, canvas: Canvas, stretch: float = 1) -> None:
        canvas.put(canvas.picture(f"table/board-{self.columns}"), self.centre, zoom=(stretch, 1))

    def draw_obstacles(self, canvas: Canvas, cells: Cells, grown: float = 1) -> None:
        for cell in each_cell(cells):
            canvas.put(canvas.picture("pieces/obstacle", CELL * 1.58), self.point(cell), zoom=(grown, grown))

    def draw_dew(self, canvas: Canvas, setup: Setup, grown: float = 1) -> None:
        for name, cells in (("dew", setup.dew), ("gold-dew", setup.gold)):
            for cell in each_cell(cells):
                canvas.put(
                    canvas.picture(f"pieces/{name}", CELL * 1.2), self.point(cell), zoom=(grown, grown)
                )

    def draw_door(self, canvas: Canvas, frame: Frame, door: Cell, grown: float = 1) -> None:
        inward = Direction(frame.doorstep(door) - door)
        kind, way = ("entrance", inward) if door == frame.entrance else ("exit", inward.opposite)
        sprite = canvas.picture(f"pieces/{kind}-{way.name.lower()}", CELL * 1.8)
        canvas.put(sprite, self.point(door), zoom=(grown, grown))

    def draw_bubble(self, canvas: Canvas, frame: Frame, grown: float = 1) -> None:
        draw_bubble(canvas, self.point(frame.doorstep(frame.entrance)), CELL * 1.2, zoom=(grown, grown))
