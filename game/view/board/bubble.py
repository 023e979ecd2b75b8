"""The bubble, who is the game's character."""

from __future__ import annotations

import math
from enum import Enum, auto
from functools import cache

from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import INK
from game.ui.vector import ROUND, halo

_GLOW = halo(50, 50, 50, "#9fe8ff", 0.55)


class Mood(Enum):
    CALM = auto()
    WORRIED = auto()
    WONDERING = auto()
    THRILLED = auto()
    FLINCHING = auto()
    CHEERING = auto()


_SMILE = '<path d="M41 67Q50 76 59 67"/>'
_GRIN = f'<path d="M39 65Q50 86 61 65Z" fill="{INK}" stroke-width="3"/>'
_MOUTHS = {
    Mood.CALM: _SMILE,
    Mood.WORRIED: '<path d="M41 73Q45 68 50 71T59 70M27 35L42 29M73 35L58 29"/>',
    Mood.WONDERING: '<path d="M44 71H57M56 29Q64 24 72 30"/>',
    Mood.THRILLED: _GRIN,
    Mood.FLINCHING: f'<ellipse cx="50" cy="71" rx="6" ry="7" fill="{INK}" stroke-width="3"/>',
    Mood.CHEERING: _GRIN,
}
_SHUT_EYES = {
    Mood.FLINCHING: "M29 41L43 49L29 56M71 41L57 49L71 56",
    Mood.CHEERING: "M28 53Q37 39 46 53M54 53Q63 39 72 53",
}
_BLINK = "M28 50Q37 56 46 50M54 50Q63 56 72 50"


@cache
def _face(mood: Mood, gaze: tuple[int, int], blinking: bool) -> str:
    if shut := _SHUT_EYES.get(mood, _BLINK if blinking else ""):
        eyes = f'<path d="{shut}" stroke-width="5"/>'
    else:
        eyes = "".join(
            f'<g stroke="none"><ellipse cx="{x}" cy="49" rx="11" ry="13" fill="#fff"/>'
            f'<circle cx="{x + 4 * gaze[0]}" cy="{49 + 5 * gaze[1]}" r="6.5" fill="{INK}"/>'
            f'<circle cx="{x + 4 * gaze[0] - 2}" cy="{46 + 5 * gaze[1]}" r="2" fill="#fff"/></g>'
            for x in (37, 63)
        )
    cheeks = '<path d="M22 64h4M74 64h4" stroke="#ff8fc8" stroke-width="8" opacity=".7"/>'
    place = f"translate({2 * gaze[0]} {2 * gaze[1]})"
    return (
        f'<g transform="{place}" fill="none" stroke="#fff" stroke-width="4" {ROUND}>'
        f"{cheeks}{eyes}{_MOUTHS[mood]}</g>"
    )


def draw_bubble(
    canvas: Canvas,
    centre: Point,
    size: float,
    mood: Mood = Mood.CALM,
    gaze: tuple[int, int] = (0, 0),
    zoom: Point = (1, 1),
) -> None:
    time = canvas.sway
    wobble = 0.035 * math.sin(time * (11 if mood is Mood.WORRIED else 3.1))
    zoom = zoom[0] * (1 + wobble), zoom[1] * (1 - wobble)
    centre = centre[0], centre[1] + size * 0.03 * math.sin(time * 2)
    canvas.put(canvas.shape(_GLOW, size * 2), centre, min(1, zoom[0], zoom[1]) // 0.1 / 9)
    canvas.put(canvas.art("film", size, spin=int(time * 10) % 36 * 10), centre, zoom=zoom)
    canvas.put(canvas.shape(_face(mood, gaze, time % 3.7 > 3.56), size), centre, zoom=zoom)
