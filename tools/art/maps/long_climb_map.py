"""The Long Climb's map: switchbacks up a snowy peak above the clouds, to a clock tower under the stars."""

import math
from functools import partial

from tools.art.colours import GOLD, INK, WHITE
from tools.art.curves import polar, polygon, polyline
from tools.art.maps.diorama import LEFT, RIGHT, TOP, Diorama, Terrain
from tools.art.maps.map_props import footbridge, light_lanterns, mist, round_tower, stairs
from tools.art.motifs.buildings import Stonework, house, window
from tools.art.motifs.land import Landscape, island, mountains
from tools.art.motifs.sky import cloud, sky
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path

_SNOW = Terrain(
    ("#eef2ff", "#a8b8f0"), ("#7c84d0", "#50549f", "#383878"), "#ccd8fc", "#202060", WHITE, None, (WHITE,)
)
MOONSTONE = Stonework(("#c0c0f0", "#b0b0e8", "#ccc8f4"), "#6860a8", "#f0f0ff", "#8c84d0", "#504890")
FAR_PEAKS = Landscape(mountain=("#6874c8", "#404898"), snow="#d0dcff", mist="#6c70c4")
_NEAR = Landscape(mountain=("#8c9ce4", "#4c54a8"), snow=WHITE, mist="#484c9c")
MOONLIT, MOON_SHADE = "#d8dcff", "#7470c8"
# fmt: off
_LEDGES = (
    (((-420, 930), (-150, 850), (250, 860), (560, 830), (900, 800), (1400, 790), (1640, 820), (1650, 920),
      (1420, 1000), (1050, 1020), (680, 985), (300, 1015), (-380, 1020)), 240),
    (((760, 720), (860, 645), (1200, 620), (1540, 640), (1640, 720), (1540, 780), (1220, 795),
      (880, 795)), 78),
    (((790, 545), (920, 480), (1200, 455), (1480, 480), (1540, 545), (1420, 605), (1150, 615),
      (880, 600)), 76),
    (((1040, 355), (1120, 298), (1300, 285), (1460, 320), (1480, 380), (1320, 418), (1120, 412)), 84),
)
# fmt: on


def long_climb_map() -> Painting:
    scene = Diorama("mazes")
    painting = scene.painting
    _night(scene)
    crags = ((1010, 330, 330), (1490, 300, 330), (1340, 170, 420), (800, 560, 260), (1650, 560, 220))
    painting.draw(mountains(crags, 900, _NEAR))
    for x, width in ((560, 520), (1830, 560)):
        painting.draw(cloud(x, 900, width, x, tall=0.26, lit=MOONLIT, shade=MOON_SHADE))
    for rim, height in _LEDGES:
        scene.terrace(rim, height, _SNOW)
    scene.pave(partial(stairs, tread="#fff0d8", riser="#9c84b8"), ("#ffecd0", "#a898d0"))
    nook = island(1790, 630, 100, 5, turf=_SNOW.turf, rock=("#7c84d0", "#383878"), turf_shade="#a8b8f0")
    painting.draw(nook + footbridge((1605, 690), (1725, 635), "#c09888"))
    _clock_tower(painting, *scene.chart.wheels[0].hub)
    scene.reserve(1230, 320, 80)
    for x, y in ((1800, 628), (830, 862), (1330, 690)):
        chalet = house(x, y, 0.9, tiles="#f0f4ff", walls=("#c88868", "#885868"), glass="#ffe080", shadow=INK)
        scene.place(x, y, halo(x, y - 14, 80, "#ffc860", 0.45) + chalet, 54)
    light_lanterns(scene)
    scene.scatter(_pine, 46, (0.55, 1.1))
    scene.raise_props()
    painting.draw(mist(1000, 1130, MOON_SHADE, 0.9))
    for x in range(LEFT, RIGHT + 200, 370):
        rise = 70 if x > 1700 else 0
        painting.draw(cloud(x, 1190 - rise, 620, x, tall=0.24, lit=MOONLIT, shade=MOON_SHADE))
    return painting


def _night(scene: Diorama) -> None:
    painting, random = scene.painting, scene.random
    sky(painting, ("#10144c", "#202c80", "#4850b0", "#9078cc"), 760)
    stars = ""
    for index in range(520):
        x, y = random.uniform(LEFT, RIGHT), random.uniform(TOP, 640)
        stars += disc(
            x, y, random.uniform(0.8, 2.3), random.choice((WHITE, "#ffe8b0")), random.uniform(0.4, 1)
        )
        stars += halo(x, y, 14, "#c0d0ff", 0.5) if index % 12 == 0 else ""
    painting.draw(stars).light(aurora_curtain(LEFT, RIGHT, 330, 260), blur=8)
    moon = halo(1690, 270, 230, "#c8d0ff", 0.55) + disc(1690, 270, 62, "#fff6dc")
    craters = ((1672, 252, 13), (1712, 284, 16), (1676, 298, 8), (1710, 240, 6))
    painting.draw(moon + "".join(disc(*crater, "#e0d4d8", 0.7) for crater in craters))
    peaks = ((-180, 540, 300), (130, 600, 260), (560, 560, 280), (1880, 520, 300), (2160, 580, 260))
    painting.draw(mountains(peaks, 800, FAR_PEAKS), blur=2).draw(mist(700, 800, MOON_SHADE))
    for y, lit in ((800, "#a8a8ec"), (900, "#c0c4f8"), (1020, MOONLIT)):
        for x in range(LEFT + y % 230, RIGHT + 200, 400):
            painting.draw(
                cloud(x, y + random.uniform(-16, 16), 540, x + y, tall=0.2, lit=lit, shade=MOON_SHADE)
            )


def aurora_curtain(left: int, right: int, hem: float, height: float) -> str:
    """Draw upright rays that hang in waves, and fade out towards both ends."""
    shapes = ""
    for x in range(left, right, 6):
        y = hem + height * (0.18 * math.sin(x / 170) + 0.08 * math.sin(x / 67))
        tall = height * (0.8 + 0.12 * math.sin(x / 13) + 0.08 * math.sin(x / 31))
        stops = ((0, "#48ffc0", 0), (0.1, "#60ffc8", 0.55), (0.45, "#38c8e0", 0.26), (1, "#c060f0", 0))
        strength = math.sin(math.pi * (x - left) / (right - left))
        shapes += box(x, y - tall, 6, tall, 0, linear(0, y, 0, y - tall, *stops), strength)
    return shapes


def clock_face(x: float, y: float) -> str:
    """Draw a lit dial with only its hour hand."""
    face = halo(x, y, 90, "#ffe090", 0.7) + disc(x, y, 43, "#fff6d0", edge=GOLD, edge_width=7)
    face += "".join(
        line(polyline([polar(30, hour, x, y), polar(36, hour, x, y)]), INK, 3) for hour in range(0, 360, 30)
    )
    return face + line(f"M{x} {y}l-15 -12", INK, 6)


def _clock_tower(painting: Painting, x: float, y: float) -> None:
    painting.draw(halo(x, y, 220, "#ffd890", 0.4))
    for across, width, height in ((-78, 60, 88), (80, 64, 110), (0, 116, 220)):
        painting.draw(round_tower(x + across, y + 160, width, height, "#5868d8", MOONSTONE))
    lit = partial(window, frame="#e0dcff", glass=("#ffb040", "#fff0a0"))
    painting.draw(
        clock_face(x, y) + lit(x, y + 98, 0.42) + lit(x - 82, y + 112, 0.26) + lit(x + 84, y + 96, 0.26)
    )


def _pine(x: float, y: float, scale: float) -> str:
    shapes = oval(-12, 1, 30, 7, "#5058b0", 0.35) + line("M0 0V-14", "#584068", 7)
    for foot, half in ((-10, 30), (-32, 24), (-52, 17)):
        tip = (0, foot - 38)
        shapes += path(
            polygon([(-half, foot), tip, (half, foot), (0, foot + 5)]),
            linear(-half, 0, half, 0, "#1c4470", "#2c8088"),
        )
        cap = [
            (-half * 0.66, foot - 13),
            tip,
            (half * 0.7, foot - 11),
            (half * 0.25, foot - 16),
            (0, foot - 10),
            (-half * 0.3, foot - 17),
        ]
        shapes += path(polygon(cap), "#e8f0ff", edge="#e8f0ff", edge_width=2)
    return at(x, y, shapes, scale)


PICTURES = {"maps/mazes": long_climb_map}
