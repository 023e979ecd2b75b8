"""Trees, leaves and flowers."""

from collections.abc import Sequence
from random import Random

from tools.art.colours import GRASS_SHADE, GREENS, INK, WHITE, Tones, mix
from tools.art.curves import Point, polar, polyline, spline
from tools.art.svg import at, disc, line, oval, path

_CROWN = ((-19, -40, 18), (19, -40, 19), (0, -36, 17), (-11, -60, 19), (11, -61, 18), (0, -72, 15))
_LIT_PUFFS = ((-21, -47, 12), (-12, -65, 14), (-1, -76, 11), (7, -59, 10), (-6, -50, 9))
_GLINTS = ((-16, -70, 6), (-5, -80, 5), (-25, -51, 4))


def tree(
    x: float,
    y: float,
    scale: float = 1,
    *,
    tones: Tones = GREENS,
    trunk: str = "#8a5440",
    shadow: str = GRASS_SHADE,
) -> str:
    """Draw a round tree standing on (x, y), 87 tall."""
    dark, middle, lit, glint = tones
    shapes = oval(14, 1, 34, 8, shadow, 0.3) + path("M-6 2Q-3 -14 -4 -34H4Q3 -14 7 2Z", trunk)
    shapes += "".join(disc(*puff, dark) for puff in _CROWN)
    shapes += "".join(disc(across - 2, down - 4, radius * 0.86, middle) for across, down, radius in _CROWN)
    shapes += "".join(disc(*puff, lit) for puff in _LIT_PUFFS)
    shapes += "".join(disc(*puff, glint) for puff in _GLINTS)
    return at(x, y, shapes, scale)


def cypress(x: float, y: float, scale: float = 1, *, dark: str = "#1c7566", lit: str = "#4bb065") -> str:
    """Draw a slim tree standing on (x, y), 88 tall."""
    shapes = oval(12, 0, 22, 5, dark, 0.3) + path("M0 -88C14 -62 26 0 0 0C-26 0 -14 -62 0 -88Z", dark)
    return at(x, y, shapes + path("M0 -88C4 -56 6 -16 -6 -3C-22 -12 -12 -64 0 -88Z", lit), scale)


def leaf(
    x: float, y: float, scale: float = 1, turn: float = 0, *, colour: str = GREENS[2], shade: str = "#0e5548"
) -> str:
    """Draw a heart-shaped leaf, 30 across, that points down until it is turned."""
    half = "M0 -8C8 -17 21 -6 12 6Q7 13 0 19"
    shapes = path(half + "Q-7 13 -12 6C-21 -6 -8 -17 0 -8Z", colour) + path(half + "Z", shade, 0.2)
    return at(x, y, shapes, scale, turn)


def flower(x: float, y: float, scale: float = 1, *, colour: str = WHITE, heart: str = "#ffb52e") -> str:
    """Draw a flower of five petals, 21 across."""
    petals = "".join(disc(*polar(6, angle), 4.6, colour) for angle in range(-90, 270, 72))
    return at(x, y, petals + disc(0, 0, 3.4, heart), scale)


def ivy(
    points: Sequence[Point],
    seed: int,
    spread: float = 26,
    scale: float = 1,
    *,
    tones: Tones = GREENS,
    bloom: str | None = WHITE,
) -> str:
    """Draw a creeper through the points, thick at the first and thin at the last."""
    random = Random(seed)
    stem = spline(points, 9)
    shade = _leaf_shade(tones)
    shapes = line(polyline(stem), shade, 4 * scale)
    for depth, (tone, chance) in enumerate(zip(tones, (1.1, 1, 0.8, 0.35), strict=True)):
        for index, point in enumerate(stem):
            vigour = 1 - 0.85 * index / len(stem)
            if random.random() < chance * (0.45 + vigour * 0.6):
                dx = random.uniform(-1, 1) * spread * vigour
                dy = random.uniform(-0.5, 0.5) * spread * vigour
                size = scale * random.uniform(0.75, 1.1) * (0.55 + vigour * 0.55)
                x, y = point.x + dx - depth * 1.5, point.y + dy - depth * 2
                shapes += leaf(x, y, size, random.uniform(-35, 35) - dx, colour=tone, shade=shade)
    if bloom:
        for point in stem[2:-7:5]:
            x = point.x + random.uniform(-0.6, 0.6) * spread
            shapes += flower(x, point.y, scale * random.uniform(0.7, 1), colour=bloom)
    return shapes


def bush(
    x: float,
    y: float,
    radius_x: float,
    radius_y: float,
    seed: int,
    scale: float = 1,
    *,
    tones: Tones = GREENS,
    bloom: str | None = None,
) -> str:
    """Draw an oval of leaves around (x, y); `scale` is that of the leaves and flowers."""
    random = Random(seed)
    room = radius_x * radius_y / scale**2
    shade = _leaf_shade(tones)
    shapes = oval(x, y, radius_x * 0.95, radius_y * 0.95, tones[0])
    for depth, tone in enumerate(tones):
        reach = 1 - depth * 0.17
        for _ in range(int(room / 42 * reach**3)):
            angle = random.uniform(0, 360)
            dx, dy = polar(random.random() ** 0.4 * reach, angle)
            spot = x + (dx - depth * 0.07) * radius_x, y + (dy - depth * 0.15) * radius_y
            size = scale * random.uniform(0.7, 1.1)
            shapes += leaf(*spot, size, angle - 90 + random.uniform(-30, 30), colour=tone, shade=shade)
    if bloom:
        for _ in range(int(room / 420)):
            spot = x + random.uniform(-0.8, 0.8) * radius_x, y + random.uniform(-0.8, 0.5) * radius_y
            shapes += flower(*spot, scale * random.uniform(0.7, 1.1), colour=bloom)
    return shapes


def _leaf_shade(tones: Tones) -> str:
    return mix(tones[0], INK, 0.3)
