"""Converts between a board's cells and screen coordinates."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pygame import FRect

from game.engine.board import Frame
from game.engine.grid import DOWN, LEFT, RIGHT, STRIDE, UP, Cell, Cells, cell_at, column_of, each_cell, row_of
from game.ui.canvas import Canvas, Lens
from game.ui.clearance import Kept
from game.ui.easing import Point, clamp
from game.ui.sprite import Sprite

ANGLES = {UP: 0, RIGHT: 90, DOWN: 180, LEFT: 270}  # clockwise
STEPS = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}  # on the screen


def place_of(cell: Cell) -> Point:
    """Return a cell as column and row, the form that can lie between cells."""
    return column_of(cell), row_of(cell)


@dataclass(frozen=True, slots=True)
class Camera:
    frame: Frame
    box: FRect
    size: float  # of a cell
    viewport: FRect  # the part of the canvas that the board is shown in
    # Where a graphics card shows the box while the camera moves: between pixels, or at another size.
    # Whatever is on the board is drawn in the box as ever, but `through` the camera's `lens`.
    shown: FRect | None = None

    @staticmethod
    def fitted(canvas: Canvas, frame: Frame, room: FRect) -> Camera:
        """Show the whole board, as large as the room allows."""
        size = min(room.w / frame.columns, room.h / frame.rows)
        middle = (frame.columns - 1) / 2, (frame.rows - 1) / 2
        return Camera.looking_at(canvas, frame, room, size, middle)

    @staticmethod
    def looking_at(
        canvas: Canvas,
        frame: Frame,
        viewport: FRect,
        size: float,
        place: Point,
        point: Point | None = None,
        *,
        moving: bool = False,
    ) -> Camera:
        """Put a place of the board at a point of the canvas, by default the middle of the viewport.

        Cells are whole pixels and start on one, so that merged pieces show no seams.
        """
        scale, point = canvas.scale, point or viewport.center
        size = max(1, int(size * scale + 1e-6)) / scale
        width, height = size * frame.columns, size * frame.rows
        left, top = point[0] - (place[0] + 0.5) * size, point[1] + (place[1] + 0.5) * size - height
        corner = canvas.px(left) / scale, canvas.px(top) / scale
        shown = FRect(left, top, width, height) if moving and canvas.smooth else None
        return Camera(frame, FRect(corner, (width, height)), size, viewport, shown)

    def zooming_from(self, other: Camera, share: float) -> Camera:
        """Return this camera, showing the board a share of the way from where another one does."""
        sides = zip(other.shown or other.box, self.shown or self.box, strict=True)
        return replace(self, shown=FRect([start + (end - start) * share for start, end in sides]))

    @property
    def zooming(self) -> bool:
        return self.shown is not None and self.shown.w != self.box.w

    def lens(self, scale: float) -> Lens | None:
        """`scale` is the canvas's."""
        if (shown := self.shown) is None:
            return None
        zoom = shown.w / self.box.w
        return Lens(zoom, (shown.x - self.box.x * zoom) * scale, (shown.y - self.box.y * zoom) * scale)

    @property
    def seen(self) -> FRect:
        """What the lens brings into the viewport."""
        lens = self.lens(1)
        return lens.source_of(self.viewport).inflate(8, 8) if lens else self.viewport

    @property
    def inner(self) -> FRect:
        return self.box.inflate(-2 * self.size, -2 * self.size)

    def point(self, place: Point) -> Point:
        return self.box.x + (place[0] + 0.5) * self.size, self.box.bottom - (place[1] + 0.5) * self.size

    def centre(self, cell: Cell) -> Point:
        box, size = self.box, self.size
        return box.x + (cell % STRIDE + 0.5) * size, box.bottom - (cell // STRIDE + 0.5) * size

    def square(self, cell: Cell) -> FRect:
        return self.square_at(place_of(cell))

    def square_at(self, place: Point) -> FRect:
        return FRect(0, 0, self.size, self.size).move_to(center=self.point(place))

    def keep_clear(self, canvas: Canvas, kind: Kept, cells: Cells, share: float = 1) -> None:
        """Keep signs off the middle `share` of each of these cells."""
        side, centres = self.size * share, map(self.centre, each_cell(cells & self.visible_cells))
        canvas.clearance.keep(kind, *[FRect(x - side / 2, y - side / 2, side, side) for x, y in centres])

    @property
    def visible_cells(self) -> Cells:
        """The rows that show in the viewport, or whose glow does."""
        view = self.seen
        low = max(0, int((self.box.bottom - view.bottom) / self.size - 0.5))
        high = max(low, int((self.box.bottom - view.top) / self.size + 1.5))
        return (1 << high * STRIDE) - (1 << low * STRIDE)

    def stamp_on(self, canvas: Canvas, sprite: Sprite, cells: Cells) -> None:
        """Draw one sprite in the middle of each of these cells."""
        side = self.size * canvas.scale
        left = round(self.box.x * canvas.scale + (side - sprite.width) / 2)
        top = round(self.box.bottom * canvas.scale - (side + sprite.height) / 2)
        step = round(side)
        canvas.blit_many(
            [
                (sprite, (left + cell % STRIDE * step, top - cell // STRIDE * step))
                for cell in each_cell(cells)
            ]
        )

    def row_at(self, y: float) -> float:
        return (self.box.bottom - y) / self.size - 0.5

    def cell_at_point(self, point: Point) -> Cell:
        return cell_at(*self.place_at(point))

    def place_at(self, point: Point) -> tuple[int, int]:
        """Return the column and row that are nearest to a point of the canvas."""
        column = clamp((point[0] - self.box.x) // self.size, 0, self.frame.columns - 1)
        row = clamp((self.box.bottom - point[1]) // self.size, 0, self.frame.rows - 1)
        return int(column), int(row)
