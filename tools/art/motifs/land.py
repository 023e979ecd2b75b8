"""Mountains, hills and floating rocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tools.art.colours import BLOSSOM, GRASS_SHADE, GREENS, SHADE, SUN, WHITE, Tones, mix
from tools.art.curves import Point, polar, polygon, polyline, rounded, spline
from tools.art.motifs.plants import cypress, tree
from tools.art.motifs.sky import cloud
from tools.art.raster import Painting
from tools.art.svg import at, linear, oval, path, tinted


@dataclass(frozen=True)
class Landscape:
    """The colours of a valley; the defaults are a summer's day. Pairs are lit, then shaded."""

    mountain: tuple[str, str] = ("#c3d3f7", "#94aee8")
    snow: str = WHITE
    mist: str = "#d9eeea"
    cloud: tuple[str, str] = ("#fffdf6", "#dfe3f5")
    # The crest and foot of each of the four ridges, farthest first.
    hills: tuple[tuple[str, str], ...] = (
        ("#8fd3c4", "#d2efd6"),
        ("#86d192", "#c4eab4"),
        ("#9bdb68", "#62bf78"),
        ("#86cf4e", "#35a060"),
    )
    light: str = SUN
    haze: str = "#bfe6e0"
    trees: Tones = GREENS
    rare_trees: Tones = BLOSSOM
    cypress: tuple[str, str] = ("#4bb065", "#1c7566")
    groves: int = 20


SUMMER = Landscape()

_PEAKS = (
    (60, 620, 260), (560, 650, 260), (1000, 680, 300), (1420, 640, 280),
    (1900, 610, 280), (300, 590, 270), (1660, 630, 250), (780, 690, 200),
)  # fmt: skip
# Each ridge's crest, the scale of its trees and how far they fade into the haze.
_RIDGES = (
    (((-20, 800), (170, 770), (420, 815), (800, 785), (1200, 812), (1520, 775), (1940, 790)), 0.2, 0.6),
    (((-20, 835), (150, 860), (380, 826), (760, 870), (1150, 840), (1480, 868), (1940, 840)), 0.32, 0.38),
    (((-20, 925), (250, 892), (520, 935), (900, 905), (1300, 940), (1620, 915), (1940, 900)), 0.5, 0.16),
    (((-20, 985), (200, 1015), (460, 985), (900, 1020), (1400, 980), (1700, 1010), (1940, 975)), 0.75, 0),
)


def mountains(peaks: Sequence[tuple[float, float, float]], base: float, colours: Landscape = SUMMER) -> str:
    """Draw peaks, each an (x, y, half its width), that fade into mist at the height `base`."""
    lit, dark = colours.mountain
    shapes = ""
    for x, y, half in peaks:
        left, ridge, right = (
            [(x + across * half, y + down * (base - y)) for across, down in side]
            for side in (
                ((-1, 1), (-0.5, 0.46), (-0.3, 0.36)),
                ((0, 0.01), (0.07, 0.22), (-0.06, 0.4), (0.14, 0.66), (0, 1)),
                ((0.3, 0.36), (0.5, 0.52), (1, 1)),
            )
        )
        sunny = linear(0, y, 0, base, (0, colours.snow), (0.25, lit), (1, colours.mist))
        shaded = linear(0, y, 0, base, (0, mix(dark, colours.snow, 0.45)), (0.25, dark), (1, colours.mist))
        shapes += path(rounded([*left, (x, y - 4), *right], 16), sunny)
        shapes += path(polygon(ridge + right[::-1]), shaded)
    return shapes


def hill(
    points: Sequence[Point],
    top: str,
    bottom: str,
    *,
    depth: float = 200,
    floor: float = 1100,
    light: str = SUN,
) -> str:
    """Draw a ridge through the points, down to `floor`, that turns from `top` to `bottom` over `depth`."""
    summit = min(point[1] for point in points)
    outline = polyline(spline(points)) + f"V{floor}H{points[0][0]}Z"
    slope = path(outline, linear(0, summit, 0, summit + depth, top, bottom))
    return path(outline, mix(top, light, 0.55)) + at(3, 5, slope)


def island(
    x: float,
    y: float,
    radius: float,
    seed: int,
    *,
    turf: tuple[str, str] = ("#b9e868", "#62bd52"),
    rock: tuple[str, str] = ("#e0ad8c", "#7f62a6"),
    turf_shade: str = GRASS_SHADE,
) -> str:
    """Draw a floating rock, about as deep as `radius`, whose turf is centred on (x, y)."""
    random = Random(seed)
    # Drawn with a radius of 100, and scaled.
    shapes = ""
    for middle, length in ((-74, 42), (74, 46), (-42, 78), (42, 70), (0, 105)):
        depth = length * random.uniform(0.9, 1.1)
        left, right = max(-97, middle - 36), min(97, middle + 36)
        far_side = [(right, 0), (right - 10, depth * 0.55), (middle * 0.84, depth)]
        shapes += path(
            rounded([(left, 0), *far_side, (left + 8, depth * 0.6)], 10), linear(0, 0, 0, depth, *rock)
        )
        shapes += path(rounded([(middle + 5, 0), *far_side], 10), SHADE, 0.25)
    for drop, colour, opacity in ((13, SHADE, 0.2), (6, mix(turf[1], turf_shade, 0.4), 1)):
        for angle in range(0, 181, 15):
            across, down = polar(1, angle)
            shapes += oval(90 * across, drop + 18 * down, 13, random.uniform(7, 11), colour, opacity)
    return at(x, y, shapes + oval(0, 0, 102, 24, linear(-20, -24, 0, 30, *turf)), radius / 100)


def valley(painting: Painting, colours: Landscape = SUMMER, *, drop: float = 0, seed: int = 5) -> None:
    """Paint mountains, low cloud and wooded hills across a screen, from y = 590 + `drop` down."""
    painting.draw(at(0, drop, mountains(_PEAKS, 840, colours)), blur=2)
    lit, shade = colours.cloud
    for x, width in ((90, 420), (620, 460), (1180, 440), (1720, 480)):
        painting.draw(cloud(x, 815 + drop, width, x + seed, tall=0.2, lit=lit, shade=shade), opacity=0.9)
    random = Random(seed)
    floor = painting.top + painting.height - drop
    shapes = ""
    for (crest, scale, haze), (top, bottom) in zip(_RIDGES, colours.hills, strict=True):
        shapes += hill(crest, top, bottom, depth=130, floor=floor, light=colours.light)
        spots = random.sample(spline(crest), colours.groves)
        groves = "".join(_grove(spot.x, spot.y + 16, scale, random, colours) for spot in spots)
        shapes += tinted(groves, colours.haze, haze)
    painting.draw(at(0, drop, shapes))


def _grove(x: float, y: float, scale: float, random: Random, colours: Landscape) -> str:
    lit, dark = colours.cypress
    shapes = ""
    for index in range(random.randint(1, 3)):
        place = x + index * 40 * scale, y + index * 9 * scale, scale * random.uniform(0.7, 1.1)
        if random.random() < 0.4:
            shapes += cypress(*place, dark=dark, lit=lit)
        else:
            shapes += tree(
                *place, tones=colours.rare_trees if random.random() < 0.15 else colours.trees, shadow=dark
            )
    return shapes
