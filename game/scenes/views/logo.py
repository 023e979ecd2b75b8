"""The game's name, in letters that float."""

import math
from functools import cache
from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.pictures import Picture, picture_size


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


@cache
def logo_pictures(scale: float) -> tuple[Picture, ...]:
    """Return the cloud, and then each letter."""
    names = "title/logo", *(f"title/letter-{at}" for at in range(len(LETTERS)))
    return tuple(Picture(name, 0 if scale == 1 else picture_size(name)[0] * scale) for name in names)


def draw_logo(canvas: Canvas, centre: Point, scale: float = 1) -> None:
    x, y = centre[0], centre[1] + 4 * math.sin(canvas.ambient_time * 0.9)
    cloud, *letters = (canvas.picture(each.name, each.width) for each in logo_pictures(scale))
    canvas.put(cloud, (x, y))
    for at, (letter, sprite) in enumerate(zip(LETTERS, letters, strict=True)):
        bob = 5.5 * math.sin(canvas.ambient_time * 2.4 - at * 0.7)
        canvas.put(sprite, (x + letter.x * scale, y + (letter.y + bob) * scale))
