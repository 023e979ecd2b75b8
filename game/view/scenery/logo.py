"""The game's name, in letters that float."""

import math

from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.view.board.bubble import Mood, draw_bubble

# Each letter with the step from the one before, in units of a letter's 140-wide box.
_WORDS = (
    (("cap-b", 0), ("u", 106), ("b", 108), ("b", 108), ("l", 88), ("e", 82)),
    (("cap-t", 0), ("r", 72), ("a", 90), ("v", 106), ("e", 100), ("l", 86)),
)


def draw_logo(canvas: Canvas, centre: Point, size: float) -> None:
    """`size` is the width of one letter's box."""
    unit = size / 140
    for line, (word, indent) in enumerate(zip(_WORDS, (-330, -150), strict=True)):
        x = centre[0] + indent * unit
        for at, (letter, step) in enumerate(word):
            x += step * unit
            bob = 5 * math.sin(canvas.sway * 1.8 - at * 0.7 - line * 2)
            canvas.put(canvas.art(f"logo/{letter}", size), (x, centre[1] + (line * 156 - 78 + bob) * unit))
    draw_bubble(canvas, (centre[0] + 296 * unit, centre[1] - 88 * unit), 132 * unit, Mood.THRILLED, (-1, 1))
    for x, y, width in ((-262, 70, 62), (-326, 112, 36), (-356, 58, 24)):
        rise = 8 * math.sin(canvas.sway * 1.3 + x)
        canvas.put(canvas.art("film", width * unit), (centre[0] + x * unit, centre[1] + (y + rise) * unit))
