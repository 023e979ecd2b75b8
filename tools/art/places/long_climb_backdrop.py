"""The night behind The Long Climb: an aurora over snowy peaks in a sea of cloud."""

import math
from random import Random

from tools.art.colours import INK, WHITE, mix
from tools.art.curves import polygon, spline
from tools.art.motifs.buildings import cylinder_shading, house, masonry, roof, window
from tools.art.motifs.land import hill
from tools.art.motifs.sky import cloud, sky
from tools.art.places.summit_motifs import (
    BLUESTONE,
    BRASS,
    LAMPLIGHT,
    SLATE,
    SNOW,
    clock,
    fir,
    sky_lantern,
    snow_cap,
    star,
)
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial, tinted

NIGHT = ((0, "#141652"), (0.4, "#1f2c80"), (0.7, "#3850ac"), (0.88, "#7878cc"), (1, "#e0a4d4"))
# Each curtain's hem, its height, and its colours at hem and top.
_CURTAINS = (
    (
        ((-60, -60), (300, -130), (700, -40), (1150, -140), (1600, -50), (1980, -120)),
        220,
        "#38c8e8",
        "#8048e0",
    ),
    (
        ((-60, 430), (200, 440), (470, 320), (800, 330), (1150, 200), (1500, 280), (1750, 220), (1980, 90)),
        330,
        "#48ffa0",
        "#8848e8",
    ),
    (((900, 470), (1250, 420), (1550, 500), (1780, 440), (1980, 400)), 200, "#30d8c0", "#e058c8"),
)


def night() -> Painting:
    """Paint the whole view, from back to front."""
    painting = Painting(1920, 1400, 0, -320)
    sky(painting, NIGHT, 780)
    _stars(painting)
    _aurora(painting)
    _moon(painting, 1712, 100)
    _peaks(painting)
    _far_lanterns(painting)
    _belfry(painting, 1660, 560)
    _hamlets(painting)
    return painting


def _stars(painting: Painting) -> None:
    random = Random(1)
    shapes = "".join(halo(x, 420 - x * 0.36, 260, "#9070e8", 0.2) for x in range(0, 2000, 170))
    for _ in range(800):
        x, y = random.uniform(0, 1920), random.uniform(-320, 660)
        shapes += disc(x, y, random.uniform(0.7, 2), WHITE, random.uniform(0.25, 0.9))
    for _ in range(44):
        shapes += star(
            random.uniform(0, 1920),
            random.uniform(-320, 560),
            random.uniform(5, 13),
            random.choice(("#ffe090", "#a8e0ff")),
        )
    shapes += path("M1500 -190L1730 -282L1502 -185Z", linear(1500, 0, 1730, 0, (0, WHITE, 1), (1, WHITE, 0)))
    painting.draw(shapes + star(1500, -187, 14))


def _aurora(painting: Painting) -> None:
    random = Random(5)
    for hem, height, low, high in _CURTAINS:
        rays = ""
        points = spline(hem, 44)
        for index, (x, y) in enumerate(points):
            tall = height * (0.8 + 0.2 * math.sin(index / 7)) * random.uniform(0.8, 1.1)
            strength = (0.3 + 0.1 * math.sin(index / 3.3) + random.uniform(0, 0.1)) * min(
                1, index / 70 + (x < 500)
            )
            stops = (
                (0, low, 0),
                (0.1, mix(low, WHITE, 0.2), strength * 1.2),
                (0.35, low, strength * 0.5),
                (0.7, high, strength * 0.5),
                (1, high, 0),
            )
            rays += box(x - 8, y - tall, 16, tall, 0, linear(0, y, 0, y - tall, *stops))
        painting.draw(rays, blur=8)


def _moon(painting: Painting, x: float, y: float) -> None:
    face = disc(0, 0, 78, radial(-24, -24, 120, "#fffef0", "#fff0c0", "#e0c8c8"))
    for crater in ((-28, -20, 15), (24, 22, 20), (20, -38, 9), (-26, 36, 10), (52, -10, 7)):
        face += disc(*crater, "#d8b8b8", 0.32)
    painting.draw(halo(x, y, 330, "#c8d4ff", 0.5)).draw(at(x, y, face), glow=Glow("#fff0c0", 40, 0.8))


def _peak(x: float, top: float, half: float, foot: float) -> str:
    random = Random(int(x))
    tall = foot - top
    left, spine, right = (
        [(x, top)]
        + [
            (x + slope * half * step / 7 + random.uniform(-1, 1) * half * jag, top + tall * step / 7)
            for step in range(1, 8)
        ]
        for slope, jag in ((-1, 0.06), (0.12, 0.11), (1, 0.06))
    )
    shapes = path(polygon(left + right[::-1]), linear(0, top, 0, foot, WHITE, "#c0d8fa", "#8c94dc"))
    shapes += path(polygon(spine + right[::-1]), linear(0, top, 0, foot, "#8ca4ec", "#5460bc", "#6060bc"))
    for flank, colour in ((left, "#6c7cd0"), (right, "#b0c8fa")):
        for step in range(2, 6):
            (edge, y), (middle, _) = flank[step], spine[step]
            across = edge + (middle - edge) * random.uniform(0.2, 0.6)
            lean = (edge - x) / step
            shapes += path(
                polygon(
                    [
                        (across, y - 10),
                        (across + lean * 0.9, y + tall * 0.2),
                        (across - lean * 0.1, y + tall * 0.08),
                    ]
                ),
                colour,
                0.55,
            )
    return shapes


def _cloud_bank(painting: Painting, y: float, width: float, lit: str, shade: str) -> None:
    random = Random(int(y))
    painting.draw(box(0, y - 50, 1920, 400, 0, linear(0, y - 50, 0, y, (0, shade, 0), (1, shade, 1))))
    for x in range(0, 2100, int(width * 0.7)):
        painting.draw(cloud(x, y + random.uniform(0, 26), width, x + int(y), tall=0.22, lit=lit, shade=shade))


def _peaks(painting: Painting) -> None:
    far = "".join(
        _peak(x, top, 190, 800)
        for x, top in ((40, 620), (470, 630), (700, 660), (1130, 650), (1420, 620), (1880, 600))
    )
    painting.draw(tinted(far, "#9c8cd8", 0.5), blur=1.5)
    _cloud_bank(painting, 790, 330, "#f5d8f0", "#9888d8")
    painting.draw(
        _peak(960, 520, 330, 880)
        + _peak(220, 500, 320, 880)
        + _peak(1800, 470, 340, 880)
        + _peak(1470, 660, 190, 880)
    )
    _cloud_bank(painting, 885, 460, "#e4e4ff", "#7c7cd0")
    _cloud_bank(painting, 990, 600, "#b8bcf5", "#6464c0")
    _cloud_bank(painting, 1090, 700, "#989ce4", "#5050ac")


def _observatory(x: float, y: float) -> str:
    shapes = at(
        8,
        -104,
        box(0, -9, 92, 18, 3, linear(0, -9, 0, 9, *BRASS[::-1])) + box(84, -12, 12, 24, 3, BRASS[2]),
        turn=-140,
    )
    shapes += path("M-58 -74A58 58 0 0 1 58 -74Z", radial(-24, -116, 96, *BRASS[::-1]))
    shapes += line("M0 -132Q-30 -116 -30 -74M0 -132Q30 -116 30 -74", BRASS[0], 2, 0.5)
    shapes += box(-54, -74, 108, 80, 0, linear(-54, 0, 54, 0, "#a8bcf0", "#4c58b0")) + box(
        -63, -80, 126, 11, 5, SNOW[1]
    )
    for across in (-30, 0, 30):
        shapes += halo(across, -38, 38, LAMPLIGHT[0], 0.6) + box(across - 8, -54, 16, 32, 8, LAMPLIGHT[1])
    return at(x, y, shapes)


def _far_lanterns(painting: Painting) -> None:
    shapes = ""
    random = Random(8)
    for _ in range(26):
        shapes += sky_lantern(random.uniform(60, 1860), random.uniform(440, 860), random.uniform(0.16, 0.42))
    painting.draw(shapes)


def _belfry(painting: Painting, x: float, top: float) -> None:
    """Paint a lesser clock tower, with a bare face where the place's gears turn."""
    body = painting.layer(masonry(x - 60, top, 120, 400, 25, 2, BLUESTONE))
    body.shade(cylinder_shading(x - 60, top, 120, 400, light=SNOW[1], bounce=SNOW[2]))
    shapes = roof(x, top + 2, 82, 140, colour=SLATE, light=SNOW[1], shade=INK) + star(
        x, top - 146, 14, BRASS[2]
    )
    shapes += snow_cap(x - 80, top + 6, 160, 1, 12) + snow_cap(x - 66, top + 134, 132, 2, 10)
    shapes += clock(x, top + 76, 42) + halo(x, top + 322, 70, LAMPLIGHT[0], 0.6)
    painting.draw(body).draw(shapes + window(x, top + 322, 0.55, frame=BRASS[2], glass=LAMPLIGHT))


def _hamlets(painting: Painting) -> None:
    shapes = _observatory(345, 952)
    shapes += hill(
        [(-20, 880), (150, 895), (360, 950), (560, 1020), (720, 1100)],
        "#f0f6ff",
        "#7c90e0",
        depth=260,
        light=WHITE,
    )
    shapes += hill(
        [(1220, 1100), (1400, 990), (1620, 922), (1800, 925), (1940, 890)],
        "#f0f6ff",
        "#7c90e0",
        depth=260,
        light=WHITE,
    )
    for x, y, scale in (
        (40, 905, 1.3),
        (110, 915, 0.9),
        (450, 1000, 0.9),
        (520, 1030, 0.7),
        (1790, 945, 1),
        (1870, 935, 1.45),
        (1490, 975, 0.8),
        (1420, 1010, 0.6),
    ):
        shapes += fir(x, y, scale)
    for x, y, scale in ((200, 950, 1.2), (1720, 1000, 1.1)):
        shapes += halo(x, y - 14, 100, LAMPLIGHT[0], 0.5) + oval(x, y + 10, 56, 9, LAMPLIGHT[1], 0.4)
        shapes += house(
            x, y, scale, tiles="#f0f4ff", walls=("#d88868", "#8c5070"), glass=LAMPLIGHT[1], shadow="#4c54b0"
        )
    painting.draw(shapes)
    painting.draw(
        tinted(fir(50, 1180, 2.4) + fir(190, 1200, 1.8) + fir(1880, 1190, 2.3), "#2c3488", 0.4), blur=5
    )
