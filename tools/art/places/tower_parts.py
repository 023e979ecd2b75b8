"""What the towers have in common: the sizes of their parts, how they tile, and the light in the shaft."""

from collections.abc import Callable
from functools import partial
from random import Random

from PIL import ImageOps

from game.playfield.scenery.props import Bunting
from tools.art.colours import INK, SHADE, SUN, WHITE
from tools.art.curves import polygon, polyline
from tools.art.raster import Painting
from tools.art.svg import Stop, at, box, halo, line, linear, path

DEPTHS = "#0b1240"
WALL_HEIGHT = 800
GROUND_WIDTH = 960
TUFT = "M-7 0l-3 -9l7 5l3 -10l3 10l7 -5l-3 9Z"


def repeated(shapes: str, dx: float, dy: float) -> str:
    """Draw shapes with a copy before and after, so that what leaves a tile comes back in opposite."""
    return "".join(at(dx * step, dy * step, shapes) for step in (-1, 0, 1))


def gridded_field(stops: tuple[Stop, ...], pattern: str | Painting, *, tint: str, glow: str) -> Painting:
    """Paint the far wall of a shaft: a faint pattern under a grid of cells, lit from above."""
    field, random = Painting(800, 1700).fill(linear(0, 0, 0, 1700, *stops)), Random(2)
    field.draw(pattern, blur=2)
    cells = ""
    for row in range(17):
        for column in range(8):
            x, y = column * 100 + 3, row * 100 + 3
            cells += box(
                x, y, 94, 94, 13, tint, 0.075 + 0.025 * ((row + column) % 2) + random.uniform(0, 0.015)
            )
            cells += line(f"M{x + 12} {y + 1}h70", tint, 2, 0.1)
    joints = "".join(f"M{x} 0V1700" for x in range(100, 800, 100))
    joints += "".join(f"M0 {y}H800" for y in range(100, 1700, 100))
    field.draw(line(joints, DEPTHS, 4, 0.14) + cells).light(halo(360, -110, 480, glow, 0.6))
    return field.draw(box(0, 0, 800, 60, 0, linear(0, 0, 0, 60, (0, DEPTHS, 0.45), (1, DEPTHS, 0))))


def blank_wall() -> Painting:
    """Start a wall, with x running outwards from the field and a margin above and below for blurs."""
    return Painting(260, WALL_HEIGHT + 120, -40, -60)


def finished_wall(wall: Painting, *, left: bool, edge: str) -> Painting:
    """Give a wall its shadow on the field and cut it to one tile. A left wall is mirrored."""
    shadow = linear(0, 0, -40, 0, (0, DEPTHS, 0.55), (0.4, DEPTHS, 0.2), (1, DEPTHS, 0))
    whole = wall.layer(box(-40, -60, 44, 920, 0, shadow)).draw(wall).draw(box(-2, -60, 5, 920, 0, edge))
    tile = whole.cropped(-40, 0, 260, WALL_HEIGHT)
    if left:
        tile.image = ImageOps.mirror(tile.image)
    return tile


def wall_light(*, left: bool) -> str:
    """Draw the sun on the outside of a left wall, or the shade on a right one; meant for `Painting.shade`."""
    colour, strength = (SUN, 0.5) if left else (SHADE, 0.38)
    return box(0, -60, 220, 920, 0, linear(70, 0, 195, 0, (0, colour, 0), (1, colour, strength)))


def ledge_tile(joins: int, face: str, topping: Callable[[float, float], str], *, under: str) -> Painting:
    """Paint one cell of ledge. `face` covers the cell and its neighbours; `topping` spans two x's."""
    above, right, below, left = (bool(joins & bit) for bit in (1, 2, 4, 8))
    x0, x1, y0, y1 = -60 if left else 1, 160 if right else 99, -60 if above else 1, 160 if below else 99
    tile = Painting(240, 240, -70, -70)
    body = tile.layer(face).mask(box(x0, y0, x1 - x0, y1 - y0, 17, WHITE))
    body.rim(-5, -12, 1, under, 0.55).rim(3, 3, 1, SUN, 0.6)
    tile.draw(box(x0 - 3.5, y0 - 3.5, x1 - x0 + 7, y1 - y0 + 7, 20, INK)).draw(body)
    if not above:
        tile.draw(topping(-100 if left else 0, 200 if right else 100))
    return tile.cropped(-20, -20, 140, 140)


def faint(shapes: str, colour: str, opacity: float) -> Painting:
    """Flatten shapes into a pattern for `gridded_field`."""
    return Painting(800, 1700).draw(shapes).silhouette(colour, opacity)


def named(place: str, painters: dict[str, Callable[[], Painting]]) -> dict[str, Callable[[], Painting]]:
    return {f"places/{place}/{name}": painter for name, painter in painters.items()}


def variants(
    wall: Callable[..., Painting], cap: Callable[..., Painting], ledge: Callable[[int], Painting]
) -> dict[str, Callable[[], Painting]]:
    """Name a wall and a cap for each side, and a ledge for each way of joining its neighbours."""
    return {
        "wall-left": partial(wall, left=True),
        "wall-right": partial(wall, left=False),
        "cap-left": partial(cap, left=True),
        "cap-right": partial(cap, left=False),
        **{f"ledge-{joins}": partial(ledge, joins) for joins in range(16)},
    }


def cord(bunting: Bunting, colour: str) -> str:
    return line(polyline(bunting.at(step / 24) for step in range(25)), colour, 3)


def _beam() -> Painting:
    fading = linear(0, 0, 0, 560, (0, WHITE, 0.36), (0.35, WHITE, 0.12), (1, WHITE, 0))
    wedges = ([(30, -20), (72, -20), (130, 560), (40, 560)], [(86, -20), (100, -20), (184, 470), (146, 470)])
    return Painting(200, 560).draw("".join(path(polygon(wedge), fading) for wedge in wedges), blur=9)


PICTURES = {
    "places/beam": _beam,
    "places/mote": lambda: Painting.centred(24).draw(halo(0, 0, 12, WHITE) + halo(0, 0, 7, WHITE)),
    "places/ledge-shadow": lambda: Painting.centred(140).draw(
        box(-50, -50, 100, 100, 6, DEPTHS, 0.5), blur=13
    ),
}
