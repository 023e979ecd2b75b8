"""Each player's mark: the head of their character, which has a colour and a shape of its own."""

from game.playfield.characters import character_of
from game.storage.characters import CHARACTERS
from game.ui.canvas import Canvas
from game.ui.easing import Point


def draw_badge(canvas: Canvas, player: int, centre: Point, size: float, alpha: float = 1) -> None:
    shape = CHARACTERS[character_of(canvas, player)]
    canvas.put(canvas.picture(f"cast/{shape}-head", size * 1.5), centre, alpha)
