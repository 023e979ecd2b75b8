"""Each player's mark: a colour, a shape and a number, any one of which tells them apart."""

from game.playfield.characters import player_picture
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import INK
from game.ui.text import stamp


def draw_badge(canvas: Canvas, player: int, centre: Point, size: float, alpha: float = 1) -> None:
    canvas.put(canvas.picture(player_picture(canvas, "hud/badge", player), size * 1.3), centre, alpha)
    canvas.put(stamp(canvas, str(player + 1), size * 0.6, INK), centre, alpha)
