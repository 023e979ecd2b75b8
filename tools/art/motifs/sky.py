"""The sky and what floats in it."""

from collections.abc import Sequence
from random import Random

from tools.art.colours import CORAL, CREAM, SHADE, WHITE, WOOD, mix
from tools.art.curves import polar, polygon
from tools.art.raster import Painting
from tools.art.svg import Stop, at, box, disc, halo, line, linear, path, radial

DAY: tuple[Stop, ...] = (
    (0, "#2b8fe6"),
    (0.4, "#62c4f5"),
    (0.68, "#b8ecf4"),
    (0.88, "#ffecc6"),
    (1, "#ffdcb4"),
)


def sky(painting: Painting, stops: Sequence[Stop] = DAY, horizon: float = 820) -> None:
    """Fill a painting with a gradient from its top down to the horizon."""
    painting.fill(linear(0, painting.top, 0, horizon, *stops))


def sun_rays(
    painting: Painting,
    x: float,
    y: float,
    *,
    glare: str = "#fff6cf",
    rays: str = "#ffe9a8",
    reach: float = 1300,
    strength: float = 1,
) -> None:
    """Paint the glare around a sun or moon, and its soft rays."""
    painting.draw(halo(x, y, reach / 2, glare, 0.95 * strength))
    fading = radial(x, y, reach, (0, rays, 0.13 * strength), (1, rays, 0))
    wedges = (
        [(x, y), polar(reach, angle, x, y), polar(reach, angle + 6, x, y)] for angle in range(0, 357, 17)
    )
    painting.light(path("".join(polygon(wedge) for wedge in wedges), fading), blur=12)


def cloud(
    x: float,
    y: float,
    width: float,
    seed: int,
    *,
    tall: float = 0.36,
    lit: str = "#fffdf6",
    shade: str = "#b9c2f2",
) -> Painting:
    """Paint three rim-lit banks of puffs, whose flat base is centred on (x, y)."""
    random = Random(seed)
    whole = Painting(width * 1.4, width * (tall + 0.3), x - width * 0.7, y - width * (tall + 0.2))
    for height, span, shift in ((1, 0.62, -0.03), (0.66, 0.86, 0.06), (0.36, 1, 0)):
        summit = width * tall * height
        paint = linear(0, y - summit, 0, y + width * 0.03, lit, mix(lit, shade, 0.3), shade)
        puffs = ""
        for index in range(9):
            side = index / 4 - 1
            rise = summit * (1 - 0.74 * abs(side) ** 1.25) * random.uniform(0.82, 1.1)
            radius = min(max(rise * 0.7, width * 0.07), width * random.uniform(0.075, 0.12))
            across, down = x + (side * span / 2 + shift) * width, y - rise + radius
            puffs += disc(across, down, radius, paint)
            puffs += box(across - radius * 0.9, down, radius * 1.8, max(1, rise - radius), radius / 2, paint)
        whole.draw(whole.layer(puffs).rim(width * 0.012, width * 0.02, max(2, width / 90), lit, 0.95))
    return whole.mask(whole.layer().fill(linear(0, y - width * 0.07, 0, y, (0, WHITE, 1), (1, WHITE, 0))))


def bird(x: float, y: float, scale: float = 1, turn: float = 0, *, colour: str = WHITE) -> str:
    """Draw a far-off gull, 26 wide."""
    return at(x, y, line("M-13 -3Q-6 -9 0 0Q6 -9 13 -4", colour, 3), scale, turn)


def birds(x: float, y: float, scale: float = 1, *, colour: str = WHITE) -> str:
    """Draw three gulls, the leader at (x, y)."""
    flock = ((0, 0, 1, 0), (36, -18, 0.8, 12), (52, 12, 0.65, -8))
    return at(x, y, "".join(bird(*place, colour=colour) for place in flock), scale)


def balloon(x: float, y: float, scale: float = 1, *, colour: str = CORAL, stripe: str = CREAM) -> str:
    """Draw a hot-air balloon around (x, y), about 90 wide and 130 tall."""
    shapes = line("M-11 38L-7 56M11 38L7 56", WOOD, 1.5) + box(-10, 54, 20, 14, 4, WOOD)
    roundness = radial(-16, -28, 80, (0.3, SHADE, 0), (1, SHADE, 0.5))
    for half, paint in ((48, colour), (32, stripe), (13, colour), (48, roundness)):
        shoulder, waist, neck = half * 1.3, half * 1.15, half * 0.25
        gore = f"M0 -52C{shoulder} -52 {waist} 6 {neck} 38H{-neck}C{-waist} 6 {-shoulder} -52 0 -52Z"
        shapes += path(gore, paint)
    return at(x, y, shapes, scale)
