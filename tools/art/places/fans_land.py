"""Breezeway's distance and props: patchwork hills, windmills, kites and dandelion seeds."""

import math
from functools import partial
from itertools import pairwise
from random import Random

from game.playfield.scenery.places.fans import BUNTING, MILLS
from tools.art.colours import CORAL, CREAM, GOLD, GREENS, SHADE, WHITE, WOOD, mix
from tools.art.curves import polar, polygon, polyline, spline, taper
from tools.art.motifs.buildings import WINDMILL_HUB, house, sails, windmill
from tools.art.motifs.land import hill
from tools.art.motifs.plants import cypress, leaf, tree
from tools.art.motifs.sky import cloud, sky, sun_rays
from tools.art.places.tower_parts import cord, named
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, line, linear, oval, path, tinted

BLUE = "#3a86d8"
_HAZE = "#d8f3e4"
# Each ridge's crest, its crops, how far it fades, and the widest sails that stand on it.
_RIDGES = (
    ((1010, 975, 1030, 1015, 1040, 1010, 985), ("#9fd9a8", "#d9eaa0", "#8fd0b4", "#c4c4f0"), 0.45, 72),
    ((1100, 1050, 1095, 1100, 1085, 1050, 1075), ("#a8dc68", "#ffdf70", "#7ccb74", "#b9a0ee"), 0.2, 110),
    ((1060, 1095, 1200, 1215, 1190, 1115, 1095), ("#94d858", "#ffd45a", "#6cc45c", "#b8e468"), 0.04, 230),
)
_SAIL_TIPS = "".join(at(0, 0, box(3, -84, 20, 16, 3, CORAL), turn=angle) for angle in range(0, 360, 90))
_CLOUDS = ((560, 930, 460), (1130, 900, 620), (1770, 890, 520), (40, 900, 360), (1330, 330, 260))


def sunflower(x: float, y: float, scale: float = 1, stem: float = 60) -> str:
    """Draw a sunflower whose head, 52 across, is at (x, y)."""
    shapes = line(f"M0 0Q-8 {stem / 2} 0 {stem}", GREENS[0], 5)
    shapes += leaf(-14, stem * 0.65, 0.8, 70, colour=GREENS[1]) + leaf(11, stem * 0.8, 0.8, -70)
    for offset, colour in ((15, "#f5a020"), (0, "#ffd83a")):
        shapes += "".join(at(0, 0, oval(17, 0, 9, 4.6, colour), turn=a + offset) for a in range(0, 360, 30))
    return at(x, y, shapes + disc(0, 0, 11, "#8a4a30") + disc(-2, -2, 6.5, "#b06c3c"), scale)


def tulip(x: float, y: float, scale: float, colour: str) -> str:
    stalk = line("M0 0V24M0 24Q-10 16 -9 8M0 24Q10 16 9 10", GREENS[0], 2.6)
    cup = path("M-7 -11L-3 -6L0 -12L3 -6L7 -11Q10 5 0 5Q-10 5 -7 -11Z", colour)
    return at(x, y, stalk + cup + path("M3 -6L7 -11Q10 5 0 5Q5 0 3 -6Z", SHADE, 0.2), scale)


def _patchwork(painting: Painting, heights: tuple[int, ...], crops: tuple[str, ...], haze: float) -> None:
    random = Random(heights[0])
    crest = [(index * 330 - 30, y) for index, y in enumerate(heights)]
    ridge = painting.layer(hill(crest, crops[0], crops[2], floor=1400))
    points, fields, trees = spline(crest, 12), "", ""
    for index, (first, last) in enumerate(pairwise(range(0, len(points), 6))):
        edge, crop = points[first : last + 1], crops[index % len(crops)]
        feet = [(p.x + (p.x - 960) * 0.5 + 120, p.y + 260) for p in edge]
        fields += path(polygon([*(p + (0, 7) for p in edge), *feet[::-1]]), crop)  # noqa: RUF005
        for top, foot in zip(edge, feet, strict=True) if index % 2 else ():
            fields += path(taper([(top.x, top.y + 8), foot], lambda t: 3 + 12 * t), mix(crop, WOOD, 0.16))
        scale = 0.62 - haze * 0.8
        for step in range(random.randint(1, 3)):
            x, y = edge[0].x + step * 34 * scale, edge[0].y + 14 + step * 9
            trees += (cypress if index % 3 else tree)(x, y, scale * random.uniform(0.8, 1.15))
    depth = linear(0, min(heights), 0, min(heights) + 260, (0, _HAZE, 0), (1, _HAZE, haze * 1.3))
    ridge.shade(tinted(fields, _HAZE, haze) + box(0, 900, 1920, 500, 0, depth))
    painting.draw(ridge).draw(tinted(trees, _HAZE, haze))


def _backdrop() -> Painting:
    painting = Painting(1920, 1400)
    sky(
        painting,
        ((0, "#38a8e8"), (0.38, "#74d4f0"), (0.68, "#c2f2ea"), (0.88, "#fff4c8"), (1, "#ffe0b0")),
        1020,
    )
    sun_rays(painting, 330, 800, strength=0.5, reach=1150)
    painting.draw(disc(330, 800, 62, "#fffdea"), blur=5)
    random, wisps = Random(3), ""
    for start, height in (
        (-80, 330),
        (420, 480),
        (1150, 150),
        (1380, 470),
        (700, 250),
        (-40, 90),
        (900, 620),
    ):
        for strand in range(3):
            left, top = start + strand * 60, height + strand * 17
            sweep = spline(
                [(left, top + 40), (left + 240, top + 24), (left + random.uniform(480, 640), top - 50)]
            )
            wisps += path(taper(sweep, lambda t: 17 * math.sin(math.pi * t) ** 2), WHITE, 0.42)
    painting.draw(wisps, blur=5)
    for seed, (middle, base, width) in enumerate(_CLOUDS):
        painting.draw(cloud(middle, base + 70, width, seed + 20, tall=0.27, shade="#c4d4f4"), opacity=0.92)
    for heights, crops, haze, size in _RIDGES:
        _patchwork(painting, heights, crops, haze)
        for mill in (mill for mill in MILLS if mill.width == size):
            scale = size / 170
            x, y = mill.x - WINDMILL_HUB[0] * scale, mill.y - WINDMILL_HUB[1] * scale
            body = windmill(x, y, scale, None, cap=("#6cb4f4", "#2f5cb0"), walls=(WHITE, CREAM, "#c4b4d4"))
            painting.draw(tinted(body, _HAZE, haze * 0.7))
    painting.draw(house(310, 1140, 0.9, tiles="#e8b04a") + house(1570, 1150, 0.8, tiles=BLUE))
    _tulip_beds(painting)
    for bunting in BUNTING:
        x, y = bunting.start
        painting.draw(cord(bunting, WOOD) + line(f"M{x} {y - 8}v150", WOOD, 7) + disc(x, y - 12, 8, GOLD))
    heads = ((30, 1290), (130, 1335), (225, 1375), (1890, 1300), (1785, 1350))
    return painting.draw("".join(sunflower(x, y, 1.9) for x, y in heads), blur=3)


def _tulip_beds(painting: Painting) -> None:
    random, shapes = Random(8), ""
    for row, colour in enumerate(("#ff7a8a", "#fff4e0", "#ffc83a", "#f2604f")):
        crest = [
            (x, y + row * 40) for x, y in ((-30, 1215), (420, 1250), (1000, 1290), (1500, 1262), (1950, 1235))
        ]
        shapes += hill(crest, "#7ccc50", "#2f9a58", depth=120, floor=1400)
        for point in spline(crest, 34 - row * 5):
            shapes += tulip(point.x, point.y + random.uniform(-2, 12), 0.7 + row * 0.17, colour)
    painting.draw(shapes)


def _kite(first: str, second: str) -> Painting:
    top, right, foot, left, middle = (0, -56), (38, -16), (0, 56), (-38, -16), (0, -16)
    sail = path(polygon([top, right, foot, left]), first, edge=first)
    sail += path(polygon([top, right, middle]) + polygon([left, middle, foot]), second)
    sail += path(polygon([top, right, foot]), SHADE, 0.13) + line("M0 -56V56M-38 -16H38", WOOD, 2.2)
    tail = spline([(14, -22), (8, 14), (-30, 36), (-30, 74), (-78, 102)], 6)
    bow = "M-11 -7L11 7V-7L-11 7Z"
    bows = "".join(at(p.x, p.y, path(bow, (first, second)[i % 2]), turn=35) for i, p in enumerate(tail[5::4]))
    return Painting.centred(210, 250).draw(
        line(polyline(tail), CREAM, 2.4) + bows + at(42, -68, sail, turn=30)
    )


def _seed() -> Painting:
    tips = [polar(15, angle, 0, -2) for angle in range(-180, 1, 22)]
    down = "".join(line(polyline([(0, -1), tip]), WHITE, 1.3) + disc(*tip, 1.9, WHITE) for tip in tips)
    return Painting.centred(40).draw(down + line("M0 -1V13", WHITE, 1.5) + oval(0, 15, 2, 3.6, WOOD))


def _gust() -> Painting:
    curl = spline([(-125, 14), (-50, 20), (40, 8), (100, 6), (116, -14), (96, -26), (84, -12)])
    under = spline([(-90, 30), (-20, 33), (60, 25)])
    ribbons = (
        path(taper(points, lambda t: 6 * math.sin(math.pi * t)), WHITE, 0.75) for points in (curl, under)
    )
    return Painting.centred(260, 80).draw("".join(ribbons))


def _streamer(colour: str) -> Painting:
    return (
        Painting.centred(100)
        .draw(path("M-17 -1H17L14 48L0 34L-14 48Z", colour))
        .shade(box(5, -2, 14, 52, 0, SHADE, 0.15))
    )


PICTURES = named(
    "fans",
    {
        "backdrop": _backdrop,
        "sails": lambda: Painting.centred(180).draw(
            sails(0, 0, cloth="#fffaf0", spar="#8f5236") + _SAIL_TIPS
        ),
        "cloud": lambda: cloud(0, 0, 440, 31, tall=0.2, shade="#c4d4f4").trimmed(),
        "gust": _gust,
        "seed": _seed,
        "petal": lambda: Painting.centred(40).draw(path("M-11 0Q0 -10 11 0Q0 9 -11 0Z", "#ffd83a")),
        "kite-0": partial(_kite, CORAL, CREAM),
        "kite-1": partial(_kite, "#8f6cf0", GOLD),
        "kite-2": partial(_kite, "#ff7ab0", WHITE),
        **{
            f"streamer-{index}": partial(_streamer, colour)
            for index, colour in enumerate((BLUE, WHITE, CORAL))
        },
    },
)
