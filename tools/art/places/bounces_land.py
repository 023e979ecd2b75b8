"""Foam Falls' distance and props: cliffs, waterfalls, a rainbow and the lagoon."""

import math
from random import Random

from game.playfield.scenery.places.bounces import FALLS
from game.playfield.scenery.props import Cascade
from tools.art.colours import CORAL, CREAM, DEEP_GREENS, GREENS, SHADE, SUN, WHITE, WOOD, mix
from tools.art.curves import polar, polyline, rounded, spline, taper
from tools.art.motifs.plants import bush, ivy
from tools.art.motifs.sky import cloud, sky, sun_rays
from tools.art.places.tower_parts import named, repeated
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial, tinted

_HAZE = "#8cc8f8"
_SHORE = 1090
_RAINBOW = ("#ff8cb4", "#ffbc7c", "#ffec70", "#7cec9c", "#5cc4ff", "#a88cff")


def froth(x: float, y: float, width: float, radius: float, seed: int) -> str:
    """Draw a heap of foam around (x, y), whose largest puffs have the given radius."""
    random, puffs = Random(seed), []
    for _ in range(int(width / radius * 4)):
        side = random.uniform(-1, 1)
        size = radius * random.uniform(0.55, 1) * (1 - 0.55 * abs(side))
        puffs.append((x + side * width / 2, y - random.uniform(-0.3, 1.1) * radius * (1 - side * side), size))
    return "".join(
        disc(
            across,
            down,
            size,
            radial(across - size / 3, down - size / 2, size * 1.6, (0.55, WHITE), (1, "#b0dcf8")),
        )
        for across, down, size in sorted(puffs, key=lambda puff: puff[1])
    )


def _palm(x: float, y: float, scale: float, lean: float) -> str:
    trunk = spline([(0, 0), (lean * 0.25, -60), (lean, -120)])
    shapes = path(taper(trunk, lambda t: 15 - 7 * t), "#b8794c")
    shapes += "".join(line(f"M{p.x - 4} {p.y}h8", "#8a5440", 2) for p in trunk[2::4])
    for index, angle in enumerate((160, 20, 195, -15, 230, -50, 268)):
        (mx, my), (tx, ty) = polar(42, angle, lean, -126), polar(78, angle, lean, -102)
        frond = spline([(lean, -120), (mx, my), (tx, ty)], 8)
        shapes += path(taper(frond, lambda t: 20 * math.sin(math.pi * t)), GREENS[min(2, index // 2)])
        shapes += line(polyline(frond[:-2]), GREENS[3], 1.6, 0.6)
    return at(x, y, shapes + disc(lean - 5, -114, 6, WOOD) + disc(lean + 6, -112, 6, WOOD), scale)


def _buttresses(left: float, right: float, top: float, foot: float, random: Random, scale: float) -> str:
    """Draw mossy steps of rock against both sides of a cliff."""
    shapes = ""
    for edge, side in ((left, -1), (right, 1)):
        for step, share in ((2, 0.76), (1, 0.42)):
            x, y = (
                edge + side * (step * 40 - 26) * scale,
                top + (foot - top) * share + random.uniform(-12, 12),
            )
            half = 40 * scale
            outline = [
                (x - half + 6, y),
                (x + half - 6, y),
                (x + half + 6, foot + 6),
                (x - half - 6, foot + 6),
            ]
            shapes += path(rounded(outline, 18), linear(0, y, 0, foot, "#f4b4a0", "#9078b8"))
            shapes += bush(x, y, half, 15 * scale, int(y), 0.6 * scale)
    return shapes


def _cliff(painting: Painting, left: float, right: float, top: float, foot: float, haze: float) -> None:
    """Paint a stack of rock columns with jungle on top."""
    random, scale = Random(int(left + top)), 1 - haze
    face = linear(0, top, 0, foot, "#ffd0a8", "#e8a098", "#9a84c0")
    rock = box(left + 8, top, right - left - 16, foot - top, 20, "#8468a8")
    rock += _buttresses(left, right, top, foot, random, scale)
    count = max(2, round((right - left) / (84 * scale)))
    width = (right - left) / count
    moss = ""
    for column in range(count):
        x, y = left + column * width, top
        while y < foot - 1:
            tall = random.uniform(90, 210) * scale
            end = foot if y + tall > foot - 40 else y + tall
            corners = ((x - 3, y - 6), (x + width + 3, y - 6), (x + width + 3, end), (x - 3, end))
            block = [(px + random.uniform(-7, 7), py + random.uniform(-5, 5)) for px, py in corners]
            rock += at(2, 4, path(rounded(block, 20 * scale), SHADE, 0.3)) + path(
                rounded(block, 20 * scale), face
            )
            rock += box(x + width * 0.66, y + 4, width * 0.32, end - y - 10, 12, SHADE, 0.16)
            rock += line(
                f"M{x + 7} {y + tall * 0.4}V{y + 16}q0 -12 14 -13h{width * 0.3}", SUN, 3 * scale, 0.5
            )
            if random.random() < 0.3 and end < foot:
                moss += bush(x + width / 2, end - 4, width * 0.42, 12 * scale, int(end), 0.55 * scale)
            y = end
    green = ""
    for x in range(int(left) + 20, int(right), int(66 * scale)):
        if random.random() < 0.6:
            drop = random.uniform(70, 210) * scale
            green += ivy(
                [(x, top), (x + 8, top + drop / 2), (x, top + drop)], x, 20 * scale, 0.7 * scale, bloom=None
            )
        green += bush(
            x, top - 4, 54 * scale, 26 * scale, x, 0.75 * scale, bloom=None if haze > 0.3 else "#ff8fb0"
        )
    painting.draw(tinted(rock + moss + green, _HAZE, haze))


def _sheet(fall: Cascade) -> str:
    left, top, width, height = fall.left, fall.top, fall.width, fall.height
    water = linear(
        0, top - 30, 0, top + height, (0, "#4cd0e0"), (0.1, "#c8f8fc"), (0.3, "#62d0f0"), (1, "#d4f8ff")
    )
    shapes = box(left + 4, top - 10, width + 12, height + 10, 16, SHADE, 0.2)
    shapes += box(left - 4, top - 30, width + 8, height + 30, 24, water)
    shapes += "".join(
        box(left + width * x, top, width * 0.07, height, 5, WHITE, 0.25) for x in (0, 0.3, 0.62, 0.9)
    )
    return shapes + froth(left + width / 2, top + 2, width, 13, int(left))


def _lagoon(painting: Painting) -> None:
    water = linear(0, _SHORE, 0, 1400, "#b4f4ec", "#44d8d4", "#1eb4cc", "#1a8cc4")
    shapes, random = box(0, _SHORE, 1920, 320, 0, water), Random(5)
    for _ in range(130):
        depth = random.random()
        x, y = random.uniform(0, 1920), _SHORE + 14 + depth * 300
        colour = random.choice((WHITE, WHITE, "#1488c0"))
        shapes += oval(x, y, random.uniform(14, 40) * (0.6 + depth * 1.4), 1.2 + depth * 2.4, colour, 0.35)
    painting.draw(shapes)


def _backdrop() -> Painting:
    painting = Painting(1920, 1400)
    sky(painting, ((0, "#1ea4dc"), (0.4, "#52d4e8"), (0.72, "#b4f4ec"), (1, "#ffe4e0")), 1020)
    sun_rays(painting, 240, 40, strength=0.7)
    bands = (disc(960, 1180, 760 - i * 23, "none", edge=hue, edge_width=25) for i, hue in enumerate(_RAINBOW))
    painting.draw("".join(bands), opacity=0.85, blur=9)
    for seed, (x, y, width) in enumerate(
        ((560, 930, 460), (1370, 900, 480), (960, 960, 420), (1560, 260, 340))
    ):
        painting.draw(cloud(x, y, width, seed + 40, shade="#c8ccf4"), opacity=0.92)
    _lagoon(painting)
    for left, right, top, haze in ((380, 640, 850, 0.6), (1280, 1560, 820, 0.6), (600, 1320, 935, 0.48)):
        _cliff(painting, left, right, top, _SHORE + 6, haze)
    painting.draw(tinted(_sheet(FALLS[0]) + _sheet(FALLS[1]), _HAZE, 0.3))
    painting.draw(oval(960, _SHORE, 700, 26, WHITE, 0.7), blur=26)
    painting.draw(_palm(1690, 385, 1.1, -40) + _palm(1885, 385, 1.3, -24))
    _cliff(painting, 1650, 1960, 385, 800, 0.16)
    painting.draw(_sheet(FALLS[3]) + _palm(1540, 775, 0.9, -34))
    _cliff(painting, 330, 500, 960, 1165, 0.62)
    _cliff(painting, -40, 390, 845, 1180, 0.58)
    _cliff(painting, 1500, 1960, 770, 1190, 0.05)
    painting.draw(tinted(_sheet(FALLS[2]), _HAZE, 0.45) + _sheet(FALLS[4]))
    # The hand and its prompts lie over the left side, so that is kept low and misty.
    painting.draw(oval(130, 960, 420, 210, "#a0dcff", 0.5), blur=120)
    for x, y in ((200, 1186), (1720, 1196)):
        rings = (oval(x, y + 8, r, r / 7, "none", 0.5, edge=WHITE, edge_width=3) for r in (300, 350, 420))
        ripples = painting.layer("".join(rings)).cropped(0, y - 6, 1920, 100)
        painting.draw(ripples).draw(froth(x, y, 560, 26, x))
    near = bush(30, 1410, 210, 90, 1, 1.9, tones=DEEP_GREENS, bloom=CORAL)
    return painting.draw(near + bush(1880, 1415, 220, 84, 2, 1.9, tones=DEEP_GREENS, bloom=CORAL), blur=4)


def _streaks() -> Painting:
    random, shapes = Random(1), ""
    for _ in range(26):
        x, y, width = random.uniform(2, 140), random.uniform(0, 300), random.uniform(3, 8)
        shapes += box(x, y, width, random.uniform(40, 110), 4, random.choice((WHITE, WHITE, "#38b4e8")), 0.6)
    return Painting(150, 300).draw(repeated(shapes, 0, 300))


def _bubble() -> Painting:
    film = radial(0, 0, 27, (0.55, WHITE, 0.05), (0.88, "#ffd0f0", 0.4), (1, WHITE, 0.85))
    gleam = line("M-18 -8Q-15 -17 -6 -19", WHITE, 3.5) + line("M8 20Q17 17 20 9", "#8cffe8", 2.5, 0.8)
    return Painting.centred(58).draw(disc(0, 0, 27, film) + gleam)


def _boat() -> Painting:
    shapes = (
        oval(0, 48, 50, 5, WHITE, 0.6)
        + line("M0 34V-52", WOOD, 3)
        + path("M-40 30H42Q34 48 20 48H-24Q-36 44 -40 30Z", CORAL)
    )
    shapes += path("M4 -50Q40 -16 38 24H4Z", CREAM) + path(
        "M-4 -38Q-30 -6 -34 24H-4Z", mix(CREAM, CORAL, 0.35)
    )
    return Painting.centred(110).draw(shapes)


PICTURES = named(
    "bounces",
    {
        "backdrop": _backdrop,
        "streaks": _streaks,
        "bubble": _bubble,
        "boat": _boat,
        "foam": lambda: Painting.centred(270, 130).draw(froth(0, 18, 210, 36, 3)),
        "mist": lambda: Painting.centred(380, 170).draw(
            oval(-40, 14, 96, 30, WHITE, 0.4) + oval(50, -10, 84, 30, WHITE, 0.34), blur=36
        ),
        "cloud": lambda: cloud(0, 0, 340, 44, tall=0.3, shade="#c8ccf4").trimmed(),
        "glint": lambda: Painting.centred(44).draw(
            halo(0, 0, 16, WHITE, 0.7) + path("M0 -20Q2 -2 20 0Q2 2 0 20Q-2 2 -20 0Q-2 -2 0 -20Z", WHITE)
        ),
    },
)
