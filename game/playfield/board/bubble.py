"""The bubble, who is the game's character."""

from __future__ import annotations

import math
from enum import Enum, auto
from functools import cache

from game.ui.canvas import Canvas, Outfit
from game.ui.easing import Point
from game.ui.palette import INK
from game.ui.pictures import Picture, pictures_matching
from game.ui.sprite import Sprite
from game.ui.vector import ROUND, halo

_GLOW = halo(50, 50, 50, "#9fe8ff", 0.55)
_MARGIN = 480 / 420  # of the picture, round the body
_DRESSED_MARGIN = 490 / 340
_BROW = "#2f4aa0"


class Mood(Enum):
    CALM = auto()
    WORRIED = auto()
    WONDERING = auto()
    THRILLED = auto()
    FLINCHING = auto()
    CHEERING = auto()


_GRIN = (
    f'<path d="M41 62Q50 65 59 62Q59 76 50 76Q41 76 41 62Z" fill="{INK}" stroke-width="1.6"/>'
    '<path d="M44.5 72.5Q50 67 55.5 72.5Q50 77.5 44.5 72.5Z" fill="#ff7796" stroke="none"/>'
)
_MOUTHS = {
    Mood.CALM: '<path d="M43 64Q50 72 57 64"/>',
    Mood.WORRIED: '<path d="M41 70Q45 65 50 68T59 67"/>'
    '<path d="M80 22Q87 33 80 35Q73 33 80 22Z" fill="#fff" stroke="#3f8fd6" stroke-width="1.5"/>',
    Mood.WONDERING: '<path d="M45 68L56 66"/>',
    Mood.THRILLED: _GRIN,
    Mood.FLINCHING: f'<ellipse cx="50" cy="69" rx="5" ry="6.5" fill="{INK}" stroke-width="2"/>',
    Mood.CHEERING: _GRIN,
}
_BROWS = {
    Mood.WORRIED: "M27 32L39 27M73 32L61 27",
    Mood.WONDERING: "M29 31H38M61 26Q66 21 72 27",
}
_ROUND_BROWS = "M30 30Q34 27 38 29.5M62 29.5Q66 27 70 30"
_SHUT_EYES = {
    Mood.FLINCHING: "M29 41L43 49L29 56M71 41L57 49L71 56",
    Mood.CHEERING: "M28 53Q37 39 46 53M54 53Q63 39 72 53",
}
_BLINK = "M28 50Q37 56 46 50M54 50Q63 56 72 50"


@cache
def _face(mood: Mood, gaze: tuple[int, int], blinking: bool) -> str:
    across, down = gaze
    if shut := _SHUT_EYES.get(mood, _BLINK if blinking else ""):
        eyes = f'<path d="{shut}" stroke-width="4.5"/>'
    else:
        eyes = "".join(
            f'<g stroke="none"><ellipse cx="{x}" cy="47" rx="8.4" ry="11.4" fill="{INK}"/>'
            f'<ellipse cx="{x}" cy="53.5" rx="5" ry="3.6" fill="#3f6fe0"/>'
            f'<ellipse cx="{x - 1.8 + 2.5 * across}" cy="{43 + 2 * down}" rx="3.7" ry="4.3" fill="#fff"/>'
            f'<circle cx="{x + 3.2}" cy="52" r="1.7" fill="#fff"/></g>'
            for x in (34, 66)
        )
    cheeks = '<path d="M23 63h6M71 63h6" stroke="#ff7fb8" stroke-width="8" opacity=".7"/>'
    brows = f'<path d="{_BROWS.get(mood, _ROUND_BROWS)}" stroke="{_BROW}" stroke-width="2.2"/>'
    return (
        f'<g transform="translate({5 * across} {3 * down})" fill="none" stroke="{INK}" stroke-width="3.2" '
        f"{ROUND}>{cheeks}{brows}{eyes}{_MOUTHS[mood]}</g>"
    )


def bubble_pictures(canvas: Canvas) -> tuple[Picture, ...]:
    body = canvas.outfit.body
    return pictures_matching("pieces/bubble*" if body == Outfit().body else f"looks/{body}")


def bubble_art(
    canvas: Canvas,
    size: float,
    mood: Mood = Mood.CALM,
    gaze: tuple[int, int] = (0, 0),
    blinking: bool = False,
    body: str = "",
) -> Sprite:
    """Return the bubble with its face, `size` across, in the `body` that it wears unless given another."""
    body = body or canvas.outfit.body

    def make() -> Sprite:
        if body == Outfit().body:
            layers = [canvas.picture(f"pieces/{name}", size * _MARGIN) for name in ("bubble", "bubble-sheen")]
        else:
            layers = [canvas.picture(f"looks/{body}", size * _DRESSED_MARGIN)]
        return layers[0].overlaid(*layers[1:], canvas.shape(_face(mood, gaze, blinking), size))

    return canvas.cached((mood, canvas.px(size), gaze, blinking, body), make)


def draw_bubble(
    canvas: Canvas,
    centre: Point,
    size: float,
    mood: Mood = Mood.CALM,
    gaze: tuple[int, int] = (0, 0),
    zoom: Point = (1, 1),
) -> None:
    time = canvas.ambient_time
    wobble = 0.035 * math.sin(time * (11 if mood is Mood.WORRIED else 3.1))
    zoom = zoom[0] * (1 + wobble), zoom[1] * (1 - wobble)
    centre = centre[0], centre[1] + size * 0.03 * math.sin(time * 2)
    if min(zoom) > 0.7 and not canvas.look.high_contrast:
        canvas.put(canvas.shape(_GLOW, size * 2 if size < 200 else size * 1.5), centre)
    canvas.put(bubble_art(canvas, size, mood, gaze, time % 3.7 > 3.56), centre, zoom=zoom, moving=bool(time))
