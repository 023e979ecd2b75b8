"""The view behind Thorn Garden: an autumn sunset over a maze, rose arches and a glasshouse."""

from random import Random

from tools.art.colours import CREAM, WHITE, mix
from tools.art.curves import Point, spline, taper
from tools.art.motifs.land import hill
from tools.art.motifs.plants import cypress, tree
from tools.art.motifs.sky import birds, cloud, sky, sun_rays
from tools.art.places.garden_motifs import (
    BIRCH,
    DUSK,
    HEDGE,
    MAPLE,
    glasshouse,
    maple_leaf,
    rose_arch,
    rose_bush,
    topiary,
)
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, line, linear, oval, path, tinted

SUNSET = (
    (0, "#50388f"),
    (0.24, "#a4489a"),
    (0.46, "#ee6478"),
    (0.68, "#ff9c5c"),
    (0.86, "#ffd070"),
    (1, "#ffeca8"),
)
# Each ridge's crest, its colours at crest and foot, the scale of its trees and their haze.
_RIDGES = (
    (
        ((-20, 660), (260, 690), (620, 640), (1000, 680), (1400, 620), (1700, 590), (1940, 630)),
        "#e88888",
        "#ffc890",
        0,
        0,
    ),
    (
        ((-20, 720), (300, 735), (700, 700), (1100, 730), (1500, 690), (1940, 705)),
        "#d8706c",
        "#f8b070",
        0.36,
        0.5,
    ),
    (((-20, 770), (400, 785), (900, 765), (1400, 780), (1940, 760)), "#d08848", "#e8b454", 0.7, 0.2),
)


def garden() -> Painting:
    """Paint the whole view, from back to front."""
    painting = Painting(1920, 1400, 0, -320)
    _sunset(painting)
    _woods(painting)
    _lawn(painting)
    painting.draw(glasshouse(1670, 850, 1.05))
    _borders(painting)
    _bough(painting, [(1960, 110), (1820, 120), (1690, 60), (1540, 70)], 1)
    _bough(painting, [(-40, -120), (100, -110), (230, -170), (370, -160)], 2)
    return painting


def _sunset(painting: Painting) -> None:
    sky(painting, SUNSET, 700)
    sun_rays(painting, 300, 570, glare="#fff0a8", rays="#ffc070", strength=0.9)
    painting.draw(disc(300, 570, 96, linear(0, 480, 0, 660, "#fffef0", "#fff0a0")), glow=Glow("#fff6c8", 60))
    random = Random(7)
    streaks = "".join(
        oval(random.uniform(0, 1920), y, random.uniform(120, 300), random.uniform(4, 10), "#ffc0a0", 0.3)
        for y in range(-260, 600, 36)
    )
    painting.draw(streaks, blur=12)
    for x, y, width in (
        (1620, -130, 520),
        (760, -150, 440),
        (130, 250, 480),
        (1180, 220, 520),
        (1780, 440, 520),
        (640, 470, 400),
        (1330, 590, 420),
    ):
        height = (600 - y) / 800
        lit, shade = mix("#fff0b8", "#ffb098", height), mix("#f8907c", "#9c4c9c", height)
        painting.draw(cloud(x, y, width, x, tall=0.26, lit=lit, shade=shade), opacity=0.92)
    painting.draw(birds(430, 400, 1.1, colour="#8f3c60") + birds(900, 330, 0.8, colour="#8f3c60"))


def _woods(painting: Painting) -> None:
    random = Random(3)
    shapes = ""
    for crest, top, bottom, scale, haze in _RIDGES:
        shapes += hill(crest, top, bottom, depth=120)
        trees = ""
        for x, y in random.sample(spline(crest), 62 if scale else 0):
            size = scale * random.uniform(0.7, 1.25)
            if random.random() < 0.2:
                trees += cypress(x, y + 16, size * 1.2, dark=HEDGE[0], lit=HEDGE[2])
            else:
                trees += tree(x, y + 16, size, tones=random.choice((MAPLE, BIRCH)), shadow=DUSK)
        shapes += tinted(trees, "#ffb884", haze)
    painting.draw(shapes)


def _lawn(painting: Painting) -> None:
    shapes = hill([(-20, 812), (960, 800), (1940, 812)], "#c8c450", "#4c8444", depth=260)
    for stripe in range(-12, 13, 2):
        shapes += path(f"M{960 + stripe * 80} 812h80L{960 + (stripe + 1) * 190} 1080h-190Z", "#fff0a0", 0.1)
    gravel = linear(0, 806, 0, 1080, "#ffe8b0", "#e89c74")
    shapes += path("M935 806H985L1150 1080H770Z", gravel) + path(
        "M-20 930Q960 880 1940 930V976Q960 912 -20 976Z", gravel
    )
    random = Random(2)
    for y, height in ((828, 16), (852, 20), (884, 26)):
        for start, end in ((600, 890), (1030, 1420)):
            x = float(start)
            while x < end - 50:
                length = min(end - x, random.uniform(110, 260))
                shapes += _hedge(x, y, length, height, random)
                x += length + height * 1.4
    painting.draw(shapes + _fountain(960, 930))


def _hedge(left: float, foot: float, length: float, height: float, random: Random) -> str:
    shapes = box(left + 12, foot - 6, length + 8, 13, 6, DUSK, 0.25)
    shapes += box(
        left, foot - height, length, height, 6, linear(0, foot - height, 0, foot, HEDGE[1], HEDGE[0])
    )
    shapes += box(
        left,
        foot - height - 4,
        length,
        height * 0.42,
        6,
        linear(0, foot - height - 4, 0, foot - height * 0.6, HEDGE[3], HEDGE[2]),
    )
    for _ in range(int(length / 4)):
        shapes += oval(
            left + random.uniform(4, length - 4),
            foot - random.uniform(0.2, 0.8) * height,
            3,
            2,
            HEDGE[2],
            0.6,
        )
    return shapes


def _fountain(x: float, y: float) -> str:
    marble = linear(-90, 0, 90, 0, CREAM, "#f5c8a8", "#b880a0")
    shapes = oval(0, 8, 112, 26, marble) + oval(0, 0, 112, 22, CREAM) + oval(0, 0, 98, 16, "#78c4cc")
    shapes += path("M-18 2Q-4 -24 -9 -54H9Q4 -24 18 2Z", marble) + path("M-52 -66Q0 -26 52 -66Z", marble)
    jet = line("M0 -66Q8 -160 44 -70M50 -64Q70 -56 74 -2", WHITE, 4, 0.75)
    return at(x, y, shapes + jet + at(0, 0, jet, flip=True))


def _borders(painting: Painting) -> None:
    # The shelf's tokens stand over the left of the lawn, so that is left bare and hazy.
    painting.draw(oval(170, 830, 440, 120, "#ffd890", 0.62), blur=90)
    shapes = rose_arch(590, 930, 0.62) + rose_arch(1330, 930, 0.62)
    for x, y, scale, balls in (
        (700, 925, 0.6, 2),
        (1200, 925, 0.6, 2),
        (640, 1040, 1, 3),
        (1280, 1040, 1, 3),
        (1400, 1060, 0.9, 2),
        (1880, 1060, 0.8, 2),
    ):
        shapes += topiary(x, y, scale, balls)
    shapes += "".join(rose_bush(x, 872, 52, 18, x, 0.55) for x in (1470, 1570, 1770, 1870))
    random = Random(9)
    for _ in range(90):
        fallen = maple_leaf(random.choice(MAPLE[1:] + BIRCH[2:]))
        shapes += at(
            random.uniform(0, 1920),
            random.uniform(990, 1080),
            fallen,
            random.uniform(0.3, 0.5),
            random.uniform(0, 360),
        )
    painting.draw(shapes + rose_bush(1660, 1030, 110, 40, 5, 0.95) + rose_bush(470, 1050, 100, 36, 6, 0.95))
    painting.draw(rose_bush(70, 1085, 220, 64, 1, 1.8) + rose_bush(1860, 1095, 200, 60, 2, 1.8), blur=5)


def _bough(painting: Painting, points: list[Point], seed: int) -> None:
    random = Random(seed)
    limb = spline(points, 6)
    shapes = path(taper(limb, lambda t: 30 - 26 * t), "#66304c")
    for tone, count in zip(MAPLE, (19, 19, 16, 8), strict=True):
        for x, y in random.sample(limb, count) + random.sample(limb, count):
            spot = x + random.uniform(-36, 36), y + random.choice((-1, -1, 1)) * random.uniform(14, 76)
            shapes += at(*spot, maple_leaf(tone), random.uniform(0.9, 1.4), random.uniform(110, 250))
    painting.draw(shapes)
