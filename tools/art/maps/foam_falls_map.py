"""Foam Falls' map: sandbanks in a turquoise lagoon, under waterfalls and a rainbow."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import Vector2

from tools.art.colours import CORAL, CREAM, GREENS, SHADE, WHITE, mix
from tools.art.curves import Point, polar, polygon, spline, taper
from tools.art.maps.diorama import BOTTOM, LEFT, RIGHT, WIDTH, Diorama, Terrain, blob, outline
from tools.art.maps.map_props import boardwalk, footbridge, pond, stairs, waterfall
from tools.art.motifs.buildings import roof
from tools.art.motifs.land import hill
from tools.art.motifs.plants import bush, ivy
from tools.art.motifs.sky import birds, cloud, sky, sun_rays
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, line, linear, oval, path, radial

_HORIZON = 430
_SAND = Terrain(
    ("#fff0c0", "#ffdc9c"), ("#f5c08c", "#c890a0"), "#f0c48c", "#0c7fa8", "#fffbe8", None, (WHITE, "#ffb0a0")
)
_CLIFF = Terrain(("#a8f090", "#48cc8c"), ("#f0f4ff", "#b4c4f8", "#7f84dc"), "#2aa884", "#0c6f9c", "#e4ffc8")
_CORALS = ("#ff6f91", "#ff9a5c", "#c078f0", "#ffc83c")
# fmt: off
_SHELF = ((220, 500), (330, 430), (620, 400), (950, 400), (1200, 440), (1220, 510), (1040, 545), (780, 560),
          (520, 565), (290, 560))
_SUMMIT = ((600, 320), (700, 262), (920, 245), (1130, 275), (1160, 335), (1030, 370), (820, 378), (660, 372))
_BANKS = ((430, 722, 210, 52), (880, 735, 150, 44), (1250, 800, 170, 96), (-170, 930, 290, 80),
          (450, 925, 230, 78), (950, 950, 170, 62), (1770, 990, 240, 76), (1500, 1000, 70, 30),
          (2130, 700, 150, 44), (-190, 600, 120, 34))
# fmt: on


def foam_falls_map() -> Painting:
    scene = Diorama("bounces")
    painting = scene.painting
    _distance(painting)
    _lagoon(scene)
    painting.draw(_shallows(_SHELF, 96), blur=3)
    scene.terrace(_SHELF, 96, _CLIFF)
    scene.terrace(_SUMMIT, 96, _CLIFF)
    banks = [blob(*bank) for bank in _BANKS[:7] + _BANKS[8:]]
    painting.draw("".join(_shallows(rim, 24) for rim in banks), blur=3)
    for rim in banks:
        scene.terrace(rim, 26, _SAND)
    water = pond(1040, 505, 120, "#e4ffe8") + pond(1040, 335, 74, "#e4ffe8") + pond(540, 548, 50, "#e4ffe8")
    painting.draw(water + "".join(waterfall(fall) for fall in scene.chart.falls))
    scene.pave(_crossing, ("#fffaf0", "#f0b884"))
    creepers = ((800, 384), (890, 380), (760, 566), (880, 562), (430, 572), (1170, 530))
    painting.draw(
        "".join(ivy([(x, y), (x + 5, y + 30), (x, y + 56)], x, 18, 0.6, bloom="#ff8fb8") for x, y in creepers)
    )
    painting.draw(footbridge((1390, 860), (1570, 965)) + _lighthouse(960, 285))
    for x, y, radius in ((1040, 505, 120), (1040, 335, 80), (540, 548, 56), (960, 285, 50), (1775, 950, 90)):
        scene.reserve(x, y, radius)
    scene.scatter(_palm, 20, (0.75, 1.15), 110)
    scene.scatter(partial(_coral, scene.random), 22, (0.55, 0.9), 50)
    scene.scatter(lambda x, y, size: bush(x, y - 8, 28, 13, int(x), size, bloom="#ff8fb8"), 8, (0.5, 0.6), 24)
    for x, y in ((640, 665), (940, 665), (1160, 650), (230, 660), (1460, 800), (700, 1030), (1230, 1010)):
        scene.place(x, y, _foam(x, y, scene.random))
    scene.raise_props()
    reef = (
        _coral(scene.random, x, 1150, scene.random.uniform(1.6, 2.5))
        for x in (*range(-300, 200, 90), *range(1950, 2300, 90))
    )
    return painting.draw("".join(reef), blur=4)


def _distance(painting: Painting) -> None:
    sky(painting, ("#1fa0e8", "#6cd8f4", "#e0fbf0"), _HORIZON)
    sun_rays(painting, 300, -100, strength=0.8)
    bands = ("#ff6f80", "#ffb050", "#fff070", "#70e890", "#58c0ff", "#a880f8")
    bow = "".join(
        disc(1120, 600, 540 - 17 * at, "none", edge=band, edge_width=18) for at, band in enumerate(bands)
    )
    painting.draw(bow, opacity=0.7, blur=5)
    for x, width in ((-130, 520), (330, 420), (1340, 420), (1800, 560), (2200, 400)):
        painting.draw(cloud(x, _HORIZON + 14, width, x, tall=0.3, shade="#b0dcf4"))
    for x, height in ((-120, 70), (110, 44), (1370, 50), (1950, 84)):
        crest = [
            (x - 170, _HORIZON + 6),
            (x - 50, _HORIZON - height),
            (x + 60, _HORIZON - height / 2),
            (x + 170, _HORIZON + 6),
        ]
        painting.draw(hill(crest, "#6cc8c0", "#8cdcdc", depth=80, floor=_HORIZON + 10))
    painting.draw(birds(1220, 220))


def _lagoon(scene: Diorama) -> None:
    random = scene.random
    water = linear(
        0, _HORIZON, 0, BOTTOM, (0, "#8cecec"), (0.12, "#38d0e0"), (0.6, "#14b4d4"), (1, "#1484c8")
    )
    scene.painting.draw(box(LEFT, _HORIZON, WIDTH, BOTTOM - _HORIZON, 0, water))
    depths = ripples = ""
    for index in range(260):
        x, y = random.uniform(LEFT, RIGHT), random.uniform(_HORIZON + 20, BOTTOM)
        size = 0.3 + (y - _HORIZON) / 600
        ripples += at(x, y, line("M-22 0Q-11 6 0 0Q11 6 22 0", WHITE, 3, 0.4), size)
        if index % 4 == 0:
            depths += oval(x, y, 120 * size, 22 * size, random.choice(("#8cf8e0", "#0c88c4")), 0.35)
        if index % 13 == 0 and y > 640:
            fish = oval(0, 0, 13, 6, "#ffb050") + path("M10 0L22 -7V7Z", "#ffb050")
            ripples += "".join(at(x + dx, y + dy, fish, 0.8) for dx, dy in ((0, 14), (30, 26), (38, 6)))
    scene.painting.draw(depths, blur=14).draw(ripples)


def _shallows(rim: Sequence[Point], drop: float) -> str:
    shore = polygon(outline(rim))
    return at(
        0, drop, line(shore, "#9cfce8", 96, 0.4) + line(shore, "#c8fff0", 52, 0.5) + line(shore, WHITE, 22)
    )


def _crossing(course: Sequence[Vector2]) -> str:
    run = course[-1] - course[0]
    return stairs(course, WHITE, "#9ca8ec") if abs(run.y) > 2 * abs(run.x) else boardwalk(course)


def _palm(x: float, y: float, scale: float) -> str:
    trunk = spline([(0, 2), (3, -40), (16, -84)])
    shapes = oval(22, 2, 34, 7, SHADE, 0.2) + path(taper(trunk, lambda t: 13 - 6 * t), "#b87848")
    shapes += "".join(line(f"M{point.x - 4} {point.y}l8 2", "#8a5440", 2, 0.6) for point in trunk[2::5])
    for index, angle in enumerate((160, 20, 195, -15, 235, -55, -95)):
        middle, tip = polar(30, angle, 16, -92), polar(54, angle, 16, -76)
        frond = taper(spline([(16, -84), middle, tip], 8), lambda t: 2 + 68 * t * (1 - t))
        shapes += path(frond, GREENS[min(2, index // 2)])
    return at(
        x, y, shapes + disc(11, -80, 5, "#7a4a38") + disc(21, -79, 5, "#8a5440"), scale, flip=int(x) % 2 == 0
    )


def _coral(random: Random, x: float, y: float, scale: float) -> str:
    colour = random.choice(_CORALS)
    arms = "M0 0V-50M0 -10Q-22 -12 -22 -38M0 -18Q20 -20 20 -46M-20 -24Q-34 -24 -35 -34M14 -22Q33 -20 34 -32"
    shapes = oval(6, 1, 26, 6, SHADE, 0.2) + line(arms, mix(colour, SHADE, 0.25), 11)
    return at(x, y, shapes + at(-1.5, -1.5, line(arms, colour, 7) + line(arms, WHITE, 2, 0.35)), scale)


def _foam(x: float, y: float, random: Random) -> str:
    shapes = oval(x, y + 8, 62, 12, WHITE, 0.5)
    for _ in range(13):
        dx, radius = random.uniform(-44, 44), random.uniform(8, 18)
        cx, cy = x + dx, y - random.uniform(0, 24 - abs(dx) / 2)
        shapes += disc(cx, cy, radius, radial(cx - 4, cy - 5, radius * 1.4, WHITE, WHITE, "#b8d8fc"))
    return shapes


def _lighthouse(x: float, y: float) -> str:
    body = "M-38 0L-24 -130H24L38 0Q0 12 -38 0Z"
    shapes = oval(22, 2, 58, 11, SHADE, 0.25) + path(body, CREAM)
    shapes += path("M-35 -28L-32 -56Q0 -48 32 -56L35 -28Q0 -19 -35 -28Z", CORAL)
    shapes += path("M-29 -84L-26 -110Q0 -103 26 -110L29 -84Q0 -76 -29 -84Z", CORAL)
    shapes += path(body, linear(-30, 0, 38, 0, (0.3, SHADE, 0), (1, SHADE, 0.45))) + box(
        -8, -20, 16, 25, 7, "#48639e"
    )
    shapes += box(-18, -162, 36, 32, 3, "#fff090") + line("M-18 -160v28M0 -160v28M18 -160v28", "#48639e", 3)
    return at(x, y, shapes + box(-33, -136, 66, 10, 5, "#48639e") + roof(0, -162, 32, 38))


PICTURES = {"maps/bounces": foam_falls_map}
