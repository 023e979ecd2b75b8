"""Each player's mark: a colour, a shape and a number, any one of which tells them apart."""

from __future__ import annotations

from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import INK
from game.ui.text import stamp
from game.ui.vector import ROUND
from game.view.player_colours import PLAYER_COLOURS

_SHAPES = (
    '<circle cx="50" cy="50" r="44"/>',
    '<path d="M50 5L96 88H4Z"/>',
    '<rect x="9" y="9" width="82" height="82" rx="10"/>',
    '<path d="M50 3L97 50L50 97L3 50Z"/>',
)
_BADGES = [
    f'<g fill="{colour}" stroke="{INK}" stroke-width="5" {ROUND}>{shape}</g>'
    for shape, colour in zip(_SHAPES, PLAYER_COLOURS, strict=True)
]


def draw_badge(canvas: Canvas, player: int, centre: Point, size: float, alpha: float = 1) -> None:
    canvas.put(canvas.shape(_BADGES[player], size), centre, alpha)
    lower = size * 0.1 if player == 1 else 0  # a triangle's room is near its base
    canvas.put(
        stamp(canvas, str(player + 1), size * (0.52 if player % 2 else 0.62), INK),
        (centre[0], centre[1] + lower),
        alpha,
    )
