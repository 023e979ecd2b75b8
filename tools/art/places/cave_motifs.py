"""What grows in a cave, and what the miners left there."""

from collections.abc import Sequence
from random import Random

from tools.art.colours import CREAM, INK, WHITE, Tones, mix
from tools.art.curves import Point, polygon, rounded, spline, taper
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial

AQUA: Tones = ("#2a6fc4", "#35bfe6", "#86f0f2", "#e6fffa")
ROSE_QUARTZ: Tones = ("#8f3fb8", "#e068d0", "#ffa8e4", "#ffeaf6")
AMBER: Tones = ("#c2487a", "#ff8a4a", "#ffc45e", "#fff4c0")
MOSS: Tones = ("#1c5f78", "#1f9488", "#4fd0a0", "#b4f5b0")
TIMBER = ("#6a3560", "#b06a58", "#e8a870")


def crystal(x: float, y: float, height: float, turn: float = 0, *, tones: Tones = AQUA) -> str:
    """Draw a six-sided prism growing from (x, y)."""
    dark, middle, lit, glint = tones
    faces = (
        ("M-10 6L-17 -74L0 -100L16 -76L10 6Z", middle),
        ("M-10 6L-17 -74L-7 -70L-4 6Z", linear(0, -74, 0, 6, lit, middle)),
        ("M-4 6L-7 -70L7 -71L4 6Z", linear(0, -74, 0, 6, mix(middle, lit, 0.45), middle, dark)),
        ("M4 6L7 -71L16 -76L10 6Z", linear(0, -74, 0, 6, mix(dark, middle, 0.4), dark)),
        ("M-17 -74L0 -100L-7 -70Z", glint),
        ("M-7 -70L0 -100L7 -71Z", lit),
    )
    shapes = "".join(path(*face) for face in faces) + path("M-7 -70L-4.6 -12L-5.6 -70Z", glint, 0.9)
    return at(x, y, shapes + path("M-5.8 -44L6.4 -60L6 -52L-5.5 -37Z", glint, 0.3), height / 100, turn)


def cluster(x: float, y: float, height: float, seed: int, turn: float = 0, *, tones: Tones = AQUA) -> str:
    """Draw a glowing fan of crystals growing from (x, y)."""
    random = Random(seed)
    shapes = halo(0, -40, 92, tones[1], 0.5)
    for across, size, lean in ((-16, 52, -44), (17, 56, 40), (-9, 76, -20), (10, 70, 21), (0, 100, 2)):
        shapes += crystal(
            across, 0, size * random.uniform(0.85, 1.05), lean + random.uniform(-5, 5), tones=tones
        )
    shapes += crystal(-9, 4, 34, -24, tones=tones) + crystal(11, 4, 28, 26, tones=tones)
    return at(x, y, shapes, height / 100, turn)


def mushroom(x: float, y: float, height: float, lean: float = 0, *, tones: Tones = AMBER) -> str:
    """Draw a glowing toadstool standing on (x, y), whose cap is `lean` percent to one side."""
    dark, middle, lit, glint = tones
    stalk = taper(spline([(0, 0), (lean * 0.2, -36), (lean, -72)]), lambda t: 9 + 11 * (1 - t) ** 2)
    shapes = halo(lean, -66, 92, middle, 0.55)
    cap = oval(0, 0, 43, 10, radial(0, 0, 44, WHITE, glint, lit))
    cap += "".join(line(f"M0 -3L{rib * 10} {9 - rib**2 * 0.42}", middle, 0.8, 0.5) for rib in range(-4, 5))
    shapes += at(lean, -68, cap, turn=lean / 2)
    shapes += path(stalk, linear(0, -70, 0, 0, glint, mix(lit, CREAM, 0.4), mix(dark, "#7a5cd0", 0.6)))
    dome = path(
        "M-45 1C-46 -22 -22 -34 0 -34S46 -22 45 1Q0 -9 -45 1Z", radial(-14, -30, 66, lit, middle, dark)
    )
    for across, down, wide, tall in (
        (-26, -15, 6, 4),
        (-5, -24, 7, 4),
        (18, -17, 6, 4.4),
        (33, -8, 3.4, 2.4),
        (-4, -11, 3.6, 2.4),
    ):
        dome += oval(across, down, wide, tall, glint, 0.92)
    return at(x, y, shapes + at(lean, -68, dome, turn=lean / 2), height / 100)


def toadstools(x: float, y: float, height: float, *, tones: Tones = AMBER) -> str:
    """Draw a family of three."""
    family = ((0, 100, 6), (-38, 60, -22), (36, 44, 24))
    shapes = "".join(mushroom(across, 0, size, lean, tones=tones) for across, size, lean in family)
    return at(x, y, shapes, height / 100)


def spire(x: float, y: float, width: float, length: float, seed: int, colours: Sequence[str]) -> str:
    """Draw a stalactite hanging from (x, y), or a stalagmite if `length` is negative."""
    random = Random(seed)
    levels = ((0, 1), (0.16, 0.7), (0.36, 0.56), (0.48, 0.38), (0.74, 0.26))
    left, right = (
        [
            (x + side * width / 2 * girth * random.uniform(0.85, 1.15), y + length * down)
            for down, girth in levels
        ]
        for side in (-1, 1)
    )
    tip = (x, y + length)
    lit_edge: list[Point] = [(x + (across - x) * 0.25, down) for across, down in left]
    shapes = path(rounded([*left, tip, *right[::-1]], width / 6), linear(0, y, 0, y + length, *colours))
    return shapes + path(
        polygon([*left[1:], tip, *lit_edge[::-1]]),
        linear(0, y, 0, y + length, (0, "#b088ff", 0), (1, "#d0a0ff", 0.45)),
    )


def lantern(x: float, y: float, scale: float = 1) -> str:
    """Draw a miner's lamp hanging from (x, y), 62 long."""
    brass = linear(-14, 0, 14, 0, "#ffd070", "#a9603c")
    shapes = halo(0, 38, 62, "#ffb84a", 0.75) + disc(0, 8, 6, "none", edge="#d8904c", edge_width=2.6)
    shapes += path("M-10 22Q-19 40 -10 56H10Q19 40 10 22Z", radial(0, 42, 22, WHITE, "#ffe890", "#ffa83c"))
    shapes += line("M-5 22Q-9 40 -5 56M5 22Q9 40 5 56", "#b86a3c", 1.5, 0.7)
    return at(x, y, shapes + path("M-14 25Q0 2 14 25Z", brass) + box(-13, 54, 26, 8, 3, brass), scale)


def mine_cart(x: float, y: float, scale: float = 1) -> str:
    """Draw a cart of crystals whose wheels stand on (x, y), 100 wide."""
    shapes = cluster(-16, -48, 46, 1, -12) + cluster(18, -48, 40, 2, 14, tones=ROSE_QUARTZ)
    shapes += path(
        rounded([(-46, -52), (46, -52), (37, -12), (-37, -12)], 7), linear(0, -52, 0, -8, *TIMBER[::-1])
    )
    shapes += line("M-41 -36H41M-38 -24H38", TIMBER[0], 1.6, 0.5) + line(
        "M-26 -50L-22 -14M26 -50L22 -14", "#58489c", 5
    )
    shapes += box(-50, -57, 100, 9, 4, "#a898e0")
    for across in (-23, 23):
        shapes += disc(across, -11, 9.5, mix(INK, "#58489c", 0.4), edge="#a898e0") + disc(
            across, -11, 3.4, "#ffd070"
        )
    return at(x, y, shapes, scale)


def bat(lift: float) -> str:
    """Draw a bat around the origin, 70 wide, with its wings raised by `lift` from -1 to 1."""
    wing = path("M0 -3Q14 -17 33 -6Q25 -3 25 5Q18 0 14 8Q8 3 0 8Z", "#37217a", edge="#b48cf0", edge_width=1.2)
    half = at(3, 0, wing, turn=-36 * lift) + path("M1 -8L8 -17L8 -3Z", "#43298c")
    eyes = disc(-3.2, -3, 1.9, "#ffe890") + disc(3.2, -3, 1.9, "#ffe890")
    return half + at(0, 0, half, flip=True) + oval(0, 0, 8.5, 10, "#43298c") + eyes
