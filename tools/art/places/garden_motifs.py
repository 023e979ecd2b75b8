"""Roses, clipped hedges and the furniture of a formal garden."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tools.art.colours import CREAM, WHITE, Tones, mix
from tools.art.curves import Point, arch, polar, polygon, polyline, spline
from tools.art.motifs.plants import bush
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial

HEDGE: Tones = ("#27564e", "#3a7c48", "#74a83e", "#d0d45a")
MAPLE: Tones = ("#8f2c50", "#d2463c", "#f57a38", "#ffc060")
BIRCH: Tones = ("#b0562f", "#e8922e", "#ffc23c", "#ffeb8c")
PINK_ROSE: Tones = ("#b8386c", "#f06c94", "#ffa4b8", "#ffe0dc")
CREAM_ROSE: Tones = ("#d88858", "#ffcf8c", "#ffecc0", "#fffbec")
BRIAR = "#4a4436"
DUSK = "#5c2c5c"


def rose(x: float, y: float, scale: float = 1, turn: float = 0, *, tones: Tones = PINK_ROSE) -> str:
    """Draw a rose from above, 34 across. It is soft and pale, so that nobody takes it for a spike."""
    dark, middle, lit, glint = tones
    shapes = ""
    for reach, radius, start, colour in ((9, 8.4, 0, middle), (5, 6.2, 36, lit)):
        for angle in range(start, 360, 72):
            shapes += disc(*polar(reach, angle), radius, colour, edge=mix(colour, dark, 0.45), edge_width=1)
    shapes += disc(0, 0, 5.6, glint) + line(
        "M0 0a1.6 1.6 0 0 1 3 1a3.4 3.4 0 0 1 -6.6 -1a4.6 4.6 0 0 1 6 -4", dark, 1.3
    )
    return at(x, y, shapes, scale, turn)


def blade(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    """Draw a pointed leaf growing from (x, y), 28 long."""
    shapes = path("M0 0Q12 -14 28 0Q12 14 0 0Z", colour) + path("M0 0H28Q12 14 0 0Z", DUSK, 0.22)
    return at(x, y, shapes, scale, turn)


def briar(points: Sequence[Point], seed: int, scale: float = 1) -> str:
    """Draw a thorny rambling rose through the points."""
    random = Random(seed)
    stem = spline(points, 8)
    wood = line(polyline(stem), BRIAR, 8 * scale) + at(-1.5, -1, line(polyline(stem), "#8c9444", 3 * scale))
    leaves = blooms = ""
    for index, (point, ahead) in enumerate(pairwise(stem)):
        heading, side = (ahead - point).as_polar()[1], 1 if index % 2 else -1
        wood += at(
            point.x,
            point.y,
            path(f"M-6 {side * 2}Q0 {side * 7} -3 {side * 15}Q5 {side * 9} 6 {side * 2}Z", BRIAR),
            scale,
            heading,
        )
        if index % 6 in (0, 1, 2):
            for tone in HEDGE[:3] + HEDGE[1 + index % 3 :][:1]:
                leaves += blade(
                    point.x, point.y, scale * random.uniform(0.8, 1.3), random.uniform(0, 360), tone
                )
        if index % 6 == 1:
            tones = random.choice((PINK_ROSE, PINK_ROSE, CREAM_ROSE))
            blooms += rose(point.x, point.y, scale * random.uniform(0.85, 1.2), index * 40, tones=tones)
    return wood + leaves + blooms


def rose_bush(x: float, y: float, radius_x: float, radius_y: float, seed: int, scale: float = 1) -> str:
    """Draw an oval of leaves and roses around (x, y)."""
    random = Random(seed)
    shapes = bush(x, y, radius_x, radius_y, seed, scale * 0.8, tones=HEDGE)
    count = max(1, round(radius_x / scale / 20))
    for index in range(count):
        across, down = (
            x + radius_x * 1.7 * ((index + 0.5) / count - 0.5),
            y + random.uniform(-0.7, 0.3) * radius_y,
        )
        shapes += rose(
            across,
            down,
            scale * random.uniform(0.7, 1),
            index * 50,
            tones=random.choice((PINK_ROSE, PINK_ROSE, CREAM_ROSE)),
        )
    return shapes


def rose_arch(x: float, y: float, scale: float = 1) -> str:
    """Draw a white arch of roses standing on (x, y), 190 wide and 230 tall."""
    shapes = "".join(line(arch(0, -130 - radius, radius, 0)[:-1], CREAM, 5) for radius in (64, 86))
    shapes += "".join(
        line(f"M{side * 64} {-up}h{side * 22}", CREAM, 3) for side in (-1, 1) for up in range(14, 130, 20)
    )
    spots = [polar(77, angle, 0, -130) for angle in range(180, 361, 20)] + [
        (-78, -96),
        (80, -70),
        (-76, -10),
        (78, -10),
    ]
    shapes += "".join(rose_bush(*spot, 21, 17, index, 0.68) for index, spot in enumerate(spots))
    return at(x, y, shapes, scale)


def topiary(x: float, y: float, scale: float = 1, balls: int = 3) -> str:
    """Draw a potted tree clipped into balls, standing on (x, y)."""
    shapes = oval(34, 0, 56, 7, DUSK, 0.3) + line(f"M0 -30V{-50 * balls}", "#74403c", 6)
    height = -76.0
    for index in range(balls):
        radius = 36 - index * 8
        shapes += bush(0, height, radius, radius * 0.92, index, 0.36, tones=HEDGE)
        height -= radius * 1.75
    clay = linear(-22, 0, 22, 0, "#ffb878", "#d86c48", "#98445c")
    return at(x, y, shapes + path("M-21 -28H21L15 0H-15Z", clay) + box(-25, -34, 50, 9, 3, clay), scale)


def glasshouse(x: float, y: float, scale: float = 1) -> str:
    """Draw a domed conservatory standing on (x, y), 460 wide and 300 tall."""
    glass = linear(-120, -260, 120, 0, "#b8e8d0", "#58b0b0", "#3c7c9c")
    wing = path("M80 0V-132H170Q226 -128 226 -72V0Z", glass, edge=CREAM, edge_width=5)
    wing += bush(150, -26, 60, 30, 2, 0.6, tones=("#58907c", "#6ca47c", "#8cb87c", "#c0d088"))
    wing += "".join(
        line(f"M{rib} 0V-72Q{rib} -120 {rib - 24} -132", CREAM, 2.6) for rib in range(106, 220, 24)
    )
    wing += line("M80 -72H226M80 -104H216", CREAM, 4)
    shapes = halo(0, -90, 290, "#ffe8a0", 0.6) + wing + at(0, 0, wing, flip=True)
    shapes += box(-86, -156, 172, 156, 0, glass, edge=CREAM, edge_width=5)
    for half in (86, 58, 24):
        dome = f"M{-half} -156C{-half} -222 {-half / 2} -254 0 -256C{half / 2} -254 {half} -222 {half} -156Z"
        shapes += path(dome, glass if half == 86 else "none", edge=CREAM, edge_width=4 if half == 86 else 2.6)
    shapes += (
        line("M-76 -200H76M0 -256V-298", CREAM, 3)
        + box(-16, -274, 32, 20, 7, CREAM)
        + disc(0, -298, 6, "#ffcb2e")
    )
    for across in (-55, 0, 55):
        shapes += path(
            arch(across, -132, 21, -8),
            radial(across, -50, 90, WHITE, "#ffd870", "#f59848"),
            edge=CREAM,
            edge_width=4,
        )
        shapes += line(f"M{across} -132V-8M{across - 21} -96h42", CREAM, 2)
    shapes += box(-94, -162, 188, 11, 4, CREAM) + box(
        -234, -14, 468, 18, 3, linear(0, -14, 0, 4, "#f5a878", "#b85c58")
    )
    return at(x, y, shapes, scale)


def maple_leaf(colour: str) -> str:
    """Draw a fallen leaf around the origin, 36 long."""
    half = [(0, -18), (4, -8), (12, -12), (10, -2), (16, 1), (7, 9), (0, 9)]
    shapes = path(polygon(half + [(-x, y) for x, y in half[::-1]]), colour, edge=colour, edge_width=2)
    return shapes + path(polygon(half), DUSK, 0.16) + line("M0 -10V17", mix(colour, DUSK, 0.45), 1.5)


def butterfly(spread: float) -> str:
    """Draw a butterfly around the origin, with its wings open by `spread` from 0 to 1."""
    wide = 24 * spread
    wing = path(
        f"M0 0C{wide * 0.3} -22 {wide * 1.4} -20 {wide * 0.7} 0C{wide * 1.1} 14 {wide * 0.3} 20 0 2Z",
        radial(0, 0, 22, WHITE, "#a8ecfa", "#4898ec"),
    )
    return wing + at(0, 0, wing, flip=True) + line("M0 -6V8M0 -6l-3 -6M0 -6l3 -6", DUSK, 2)
