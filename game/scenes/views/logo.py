"""The game's name, in letters that float."""

import math
from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.easing import Point


class LogoLetter(NamedTuple):
    """A letter's place from the middle of the logo. Its picture is painted at this size and tilt."""

    letter: str
    x: float
    y: float
    size: float
    tilt: float


LETTERS = (
    LogoLetter("B", -372, -92, 1.56, -7),
    LogoLetter("u", -208, -96, 1.36, -5),
    LogoLetter("b", -66, -108, 1.36, -4),
    LogoLetter("b", 76, -116, 1.36, -2),
    LogoLetter("l", 186, -118, 1.36, -1),
    LogoLetter("e", 292, -116, 1.36, 1),
    LogoLetter("T", -184, 106, 1.26, -7),
    LogoLetter("r", -90, 104, 1.12, -5),
    LogoLetter("a", 4, 94, 1.12, -4),
    LogoLetter("v", 120, 88, 1.12, -2),
    LogoLetter("e", 230, 86, 1.12, -1),
    LogoLetter("l", 326, 86, 1.12, 1),
)


def draw_logo(canvas: Canvas, centre: Point) -> None:
    x, y = centre[0], centre[1] + 4 * math.sin(canvas.ambient_time * 0.9)
    canvas.put(canvas.picture("title/logo"), (x, y))
    for at, letter in enumerate(LETTERS):
        bob = 5.5 * math.sin(canvas.ambient_time * 2.4 - at * 0.7)
        canvas.put(canvas.picture(f"title/letter-{at}"), (x + letter.x, y + letter.y + bob))
