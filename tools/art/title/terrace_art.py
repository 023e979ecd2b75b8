"""The valley seen from a terrace, in the pieces that the title moves and repeats."""

from functools import partial
from random import Random

from pygame import Vector2

from game.scenes.views.title_scenery import WALL_FOOT
from tools.art.colours import CORAL, GOLD, SHADE, WHITE, WOOD
from tools.art.curves import spline, taper
from tools.art.motifs.buildings import (
    SANDSTONE,
    cylinder_shading,
    masonry,
    roof,
    stone,
    window,
    window_box,
)
from tools.art.motifs.land import valley
from tools.art.motifs.plants import bush, ivy
from tools.art.motifs.sky import balloon, bird, cloud, sky, sun_rays
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, line, linear, path, stretched

_PINK = "#ffb3d0"
_LEAF_SHADOW = Shadow(4, 6, 4, 0.4, SHADE)


def view() -> Painting:
    painting = Painting(1920, 940)
    sky(painting, horizon=720)
    sun_rays(painting, 260, -60)
    for bank in ((60, 580, 560, 1), (760, 620, 520, 6), (1880, 500, 520, 4), (1420, 630, 480, 8)):
        painting.draw(cloud(*bank))
    valley(painting, drop=-90)
    return painting


def tower() -> Painting:
    painting = Painting(400, 800, -160, 130)
    for left, top, width, peak in ((60, 400, 130, 130), (-110, 290, 210, 0)):
        body = painting.layer(masonry(left, top, width, 930 - top, 38, top))
        eaves = linear(0, top, 0, top + 70, (0, SHADE, 0.6), (1, SHADE, 0))
        body.shade(cylinder_shading(left - 4, top, width + 8, 700) + box(left, top, width, 70, 0, eaves))
        painting.draw(body, shadow=Shadow(8, 0, 8, 0.25, SHADE))
        if peak:
            painting.draw(roof(left + width / 2, top + 4, width * 0.68, peak))
    painting.draw(line("M0 240V148", WOOD, 6) + disc(0, 146, 7, GOLD))
    random = Random(1)
    merlons = "".join(stone(left, 212, 40, 44, random, corner=9) for left in range(-132, 100, 54))
    crown = painting.layer(merlons + masonry(-134, 246, 260, 60, 30, 3))
    painting.draw(crown.shade(cylinder_shading(-136, 200, 266, 120)))
    painting.draw(window(-14, 410, 0.85) + window_box(-14, 410, 2, 0.85) + window(140, 490, 0.55))
    creepers = ivy([(70, 300), (76, 380), (54, 470), (70, 560)], 2, 32, 0.85, bloom=_PINK)
    creepers += ivy([(-104, 310), (-98, 380), (-104, 450)], 3, 20, 0.75)
    return painting.draw(creepers, shadow=_LEAF_SHADOW)


def flag() -> Painting:
    cloth = path("M-46 -18q24 -8 44 6t48 8q-22 24 -48 20t-44 10Z", linear(-46, 0, 46, 0, "#ff8468", CORAL))
    return Painting.centred(96, 60).draw(cloth)


def rainbow() -> Painting:
    """Paint the big bubble's trail, which ends behind the bubble at (1300, 276)."""
    painting = Painting(680, 400, 730, 290)
    trail = spline([(760, 650), (920, 610), (1080, 540), (1210, 430), (1280, 330)], 12)
    for index, hue in enumerate(("#ff86c8", "#ffd95a", "#6ff0c0", "#5fc8ff", "#b08cff")):
        band = [
            point + Vector2(0.8, 0.6) * (index - 2) * (5 + 52 * (step / len(trail)) ** 1.5)
            for step, point in enumerate(trail)
        ]
        painting.draw(path(taper(band, lambda t: 6 + 52 * t**1.5), hue, 0.85), blur=3)
    fading = linear(750, 0, 900, 0, (0, WHITE, 0), (1, WHITE, 1))
    return painting.mask(painting.layer().fill(fading)).erase(disc(1300, 276, 160, WHITE))


def parapet() -> Painting:
    """Paint a length of wall that repeats sideways."""
    painting, random = Painting(600, 190), Random(8)
    painting.draw(box(-5, 12, 610, 180, 0, SANDSTONE.mortar))
    for row, first in enumerate((-50, 0, -50)):
        stones = [stone(1, 47 + 60 * row, 98, 58, random) for _ in range(6)]
        painting.draw("".join(at(first + 100 * place, 0, stones[place % 6]) for place in range(7)))
    shade = linear(
        0, 44, 0, 190, (0, "#1b2a70", 0.92), (0.3, "#24489c", 0.8), (0.8, WALL_FOOT, 0.88), (1, WALL_FOOT)
    )
    painting.draw(box(-5, 44, 610, 150, 0, shade))
    return painting.draw("".join(stone(left + 1, 2, 148, 46, random) for left in range(0, 600, 150)))


def shrub(seed: int, bloom: str) -> Painting:
    leaves = ivy([(40, 100), (70, 180), (50, 280)], seed, 60, 1.2, bloom=bloom)
    leaves += bush(10, 95, 80, 60, seed + 2, 1.2, bloom=bloom)
    return Painting(150, 310).draw(leaves, shadow=Shadow(6, 9, 5, 0.4))


def gull(lift: float) -> Painting:
    return Painting.centred(44, 32).draw(stretched(bird(0, 2, 1.3), 1, lift))


PICTURES = {
    "title/view": view,
    "title/tower": tower,
    "title/flag": flag,
    "title/rainbow": rainbow,
    "title/parapet": parapet,
    "title/shrub-left": partial(shrub, 1, WHITE),
    "title/shrub-right": partial(shrub, 2, _PINK),
    "title/cloud": lambda: cloud(0, 0, 300, 3, tall=0.3),
    "title/balloon": lambda: Painting.centred(110, 150).draw(balloon(0, -6)),
    **{f"title/gull-{beat}": partial(gull, lift) for beat, lift in enumerate((1.3, 0.8, 0.35))},
}
