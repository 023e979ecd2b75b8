"""A board's surroundings: the backdrop, and the tower with its ledges."""

from __future__ import annotations

from game.engine.grid import Cells
from game.playfield.board.camera import Camera
from game.playfield.board.shaft import ledges
from game.playfield.board.tracking import climb
from game.playfield.scenery.backdrop import backdrop_pictures, draw_backdrop
from game.playfield.scenery.themes import Theme
from game.playfield.scenery.tower import draw_tower, tower_pictures
from game.ui.canvas import Canvas
from game.ui.pictures import Picture, pictures_matching, small_pictures


def place_pictures(canvas: Canvas, camera: Camera, theme: Theme) -> list[Picture]:
    """Return what `draw_place` needs, and what any board and HUD in it will."""
    return [
        *backdrop_pictures(canvas, theme, camera.viewport),
        *tower_pictures(canvas, camera, theme),
        *small_pictures("pieces"),
        *small_pictures("hud"),
        *pictures_matching("hud/airship", "hud/sunburst"),
    ]


def draw_place(canvas: Canvas, camera: Camera, theme: Theme, obstacles: Cells, air: float = 0) -> None:
    """`air` is a heading in degrees."""
    with canvas.clipped(camera.viewport):
        draw_backdrop(canvas, theme, climb(camera), air, behind=camera)
        with canvas.through(camera.lens(canvas.scale)):
            draw_tower(canvas, camera, theme, ledges(canvas, camera, theme, obstacles))
