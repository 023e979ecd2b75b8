"""Small marks of the HUD: a player's badge, a medal, and the rays behind a prize."""

from game.playfield.characters import character_of
from game.storage.characters import CHARACTERS
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.sprite import Sprite

MEDALS = ("bronze", "silver", "gold")


def draw_badge(canvas: Canvas, player: int, centre: Point, size: float, alpha: float = 1) -> None:
    shape = CHARACTERS[character_of(canvas, player)]
    canvas.put(canvas.picture(f"cast/{shape}-head", size * 1.5), centre, alpha)


def medal_art(canvas: Canvas, medal: int, size: float) -> Sprite:
    """`medal` is 1 for bronze, up to 3 for gold."""
    return canvas.picture(f"hud/medal-{MEDALS[medal - 1]}", size)


def draw_sunburst(canvas: Canvas, centre: Point, size: float, zoom: float = 1, alpha: float = 1) -> None:
    """Draw slowly turning rays, which look the same every 30 degrees."""
    # A picture is turned at twice its size to keep it sharp, which these soft rays do not need.
    rays = canvas.cached(("sunburst", size), lambda: canvas.picture("hud/sunburst", size).copy())
    canvas.put(rays, centre, alpha, (zoom, zoom), canvas.ambient_time * 16 % 30, 2)
