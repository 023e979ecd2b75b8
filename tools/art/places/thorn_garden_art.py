"""Thorn Garden: a tower of red brick and white trellis, wound with rambling roses."""

from collections.abc import Callable
from functools import partial
from random import Random

from tools.art.colours import CREAM, GOLD
from tools.art.curves import polyline
from tools.art.motifs.buildings import (
    Stonework,
    cylinder_shading,
    masonry,
    stone,
    window,
)
from tools.art.motifs.plants import bush
from tools.art.motifs.sky import cloud
from tools.art.places.garden_motifs import (
    BIRCH,
    DUSK,
    HEDGE,
    MAPLE,
    PINK_ROSE,
    blade,
    briar,
    butterfly,
    maple_leaf,
    rose,
    rose_bush,
    topiary,
)
from tools.art.places.thorn_garden_backdrop import garden
from tools.art.places.tower_parts import (
    GROUND_WIDTH,
    WALL_HEIGHT,
    blank_wall,
    faint,
    finished_wall,
    gridded_field,
    ledge_tile,
    named,
    repeated,
    variants,
    wall_light,
)
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, line, linear, oval, path

_BRICK = Stonework(("#d4604c", "#c8544c", "#e07452", "#b84c50"), "#7c3448", "#ffc498", "#a03c50", "#70284c")
_DRESSED = Stonework(("#ffe8cc", "#fcdcbc", "#ffeed8"), "#a86060", "#fffbec", "#eca888", "#a86068")
_TERRACOTTA = Stonework(("#f89870", "#f08464", "#ffac7c"), "#ffe4c4", "#ffd8b0", "#dc6458", "#a8484c")
_CAST = Shadow(5, 7, 5, 0.5, DUSK)
_EDGE = "#54244c"
_COPPER = "#3ca898"


def _lattice(left: float, top: float, width: float, height: float, gap: int) -> str:
    """Outline zigzag laths that cross one another, `gap` apart."""
    half = gap / 2
    return "".join(
        polyline(
            (left + column * half, top + (row + (row + column) % 2) * half)
            for column in range(int(width / half) + 1)
        )
        for row in range(int(height / half))
    )


def _field() -> Painting:
    vines = "".join(
        briar([(x, y), (x + side * 110, y + 70), (x + side * 70, y + 210), (x + side * 170, y + 330)], y, 1.5)
        for x, y, side in ((0, -30, 1), (800, 130, -1), (0, 640, 1), (800, 900, -1), (0, 1290, 1))
    )
    stops = ((0, "#0c5460"), (0.25, "#084458"), (0.65, "#0e3e58"), (1, "#1c2e60"))
    return gridded_field(stops, faint(vines, "#06284c", 0.4), tint="#b8fff0", glow="#f0a020")


def _wall(*, left: bool) -> Painting:
    random = Random(left)
    stones = masonry(56, 0, 134, WALL_HEIGHT, 25, 3 + left, _BRICK)
    for row in range(8):
        width = 96 if row % 2 else 78
        stones += box(0, row * 100, width + 1, 100, 5, _DRESSED.mortar) + stone(
            1, row * 100 + 1, width - 1, 98, random, _DRESSED, corner=8
        )
    wall = blank_wall().draw(repeated(stones, 0, WALL_HEIGHT)).shade(wall_light(left=left), 0.6)
    trellis = line(_lattice(108, 20, 72, 432, 48), CREAM, 4.5) + line("M108 8V464M180 8V464", CREAM, 6)
    trellis += window(140, 590, 0.9, frame=CREAM, glass=("#f5785c", "#ffe890"))
    roses = briar(
        [(170, 490), (118, 400), (176, 300), (120, 190), (174, 90), (130, -10), (172, -110)], 1 + left, 1.05
    )
    roses += rose_bush(142, 636, 46, 17, 4, 0.8) + box(
        100, 644, 84, 20, 5, linear(0, 644, 0, 664, "#6cd0b4", "#28787c")
    )
    for shapes in (trellis, roses):
        wall.draw(repeated(at(0, 0 if left else -400, shapes), 0, WALL_HEIGHT), shadow=_CAST)
    return finished_wall(wall, left=left, edge=_EDGE)


def _course(top: float, seed: int) -> str:
    random = Random(seed)
    stones = "".join(stone(x + 1, top + 1, 98, 98, random, _DRESSED, corner=8) for x in range(0, 800, 100))
    return box(-5, top, 810, 100, 0, _DRESSED.mortar) + stones


def _roof() -> Painting:
    marble = linear(-9, 0, 9, 0, CREAM, "#e0a498")
    baluster = path("M-5 62C-3 80 -16 96 -5 108H5C16 96 3 80 5 62Z", marble)
    rail = "".join(at(x, 0, baluster) for x in range(0, 801, 25)) + box(
        -5, 52, 810, 13, 0, linear(0, 52, 0, 65, CREAM, "#f0b8a0")
    )
    painting = Painting(800, 220).draw(rail + box(-5, 106, 810, 14, 0, _BRICK.faces[0]) + _course(120, 3))
    roses = briar([(60, 104), (130, 56), (210, 98), (300, 54)], 2, 0.85) + briar(
        [(470, 56), (550, 100), (640, 54), (730, 98)], 5, 0.85
    )
    return painting.draw(roses, shadow=_CAST).draw(box(0, 216, 800, 4, 0, _EDGE))


def _cap(*, left: bool) -> Painting:
    painting = Painting(300, 420, -150, 0)
    body = painting.layer(
        masonry(-97, 220, 194, 200, 25, 11 + left, _BRICK) + box(-104, 398, 208, 22, 6, CREAM)
    )
    body.shade(cylinder_shading(-104, 220, 208, 200))
    dome = ""
    for half in (106, 72, 28):
        belly, neck = half * 1.3, half * 0.2
        outline = f"M{-half} 222C{-belly} 130 {-neck} 122 0 62C{neck} 122 {belly} 130 {half} 222Z"
        dome += path(
            outline, linear(-100, 0, 110, 0, "#c8f0b8", _COPPER, "#34588c"), edge="#28707c", edge_width=2
        )
    dome += line("M0 66V20", GOLD, 5) + disc(0, 52, 11, GOLD) + disc(0, 20, 6, GOLD)
    cornice = box(-116, 214, 232, 22, 8, linear(-116, 0, 116, 0, CREAM, "#fcdcbc", "#c890a0"))
    painting.draw(body).draw(dome).draw(
        cornice + window(0, 320, 0.9, frame=CREAM, glass=("#f5785c", "#ffe890")), shadow=_CAST
    )
    return painting.draw(
        at(0, 0, briar([(-70, 396), (-88, 320), (-62, 250), (10, 232), (84, 252)], 3, 0.95), flip=not left),
        shadow=_CAST,
    )


def _floor() -> Painting:
    return Painting(800, 100).draw(_course(0, 5) + box(0, 0, 800, 4, 0, _EDGE))


def _ground() -> Painting:
    random = Random(6)
    painting = Painting(GROUND_WIDTH + 80, 300, -40, 0)
    painting.draw(box(-40, 100, 1040, 200, 0, linear(0, 100, 0, 300, "#b8bc4c", "#6c9c44", "#3a6c4c")))
    shapes = "".join(bush(x, 116, 42, 17, x, 0.55, tones=HEDGE) for x in range(0, GROUND_WIDTH, 48))
    for _ in range(60):
        fallen = maple_leaf(random.choice(MAPLE[1:] + BIRCH[2:]))
        shapes += at(
            random.uniform(0, GROUND_WIDTH),
            random.uniform(146, 280),
            fallen,
            random.uniform(0.45, 0.75),
            random.uniform(0, 360),
        )
    shapes += "".join(rose_bush(x, y, 88, 30, x) for x, y in ((170, 190), (650, 205)))
    shapes += topiary(410, 250, 0.85, 2) + topiary(890, 250, 0.85, 2)
    return painting.draw(repeated(shapes, GROUND_WIDTH, 0), shadow=_CAST).cropped(0, 0, GROUND_WIDTH, 300)


def _hedge(start: float, end: float) -> str:
    shapes = box(start, 8, end - start, 36, 12, DUSK, 0.35) + box(
        start - 2, -4, end - start + 4, 38, 13, HEDGE[1]
    )
    for row, (y, tone) in enumerate(((24, "#3c8848"), (16, "#5ca444"), (7, "#8cc444"), (0, "#cce060"))):
        for cell in range(int(start), int(end), 100):
            # The same leaves in every cell, so that they match across a join.
            random = Random(row)
            for x in range(6, 100, 11):
                shapes += blade(cell + x, y - 3, random.uniform(0.55, 0.7), random.uniform(50, 130), tone)
    tips = "".join(oval(x, -1 + x % 3, 7, 4.5, "#d4e870") for x in range(12, 95, 13))
    return shapes + tips + rose(32 if start else 68, 15, 0.52, tones=PINK_ROSE)


def _ledge(joins: int) -> Painting:
    bricks = box(-70, -70, 240, 240, 0, _TERRACOTTA.mortar)
    for row in range(-3, 7):
        for x in (0, 50):
            brick = stone(
                x + 1.5 + row % 2 * 25, row * 25 + 1.5, 47, 22, Random(row % 4 + x), _TERRACOTTA, corner=4
            )
            bricks += repeated(brick, 100, 0)
    return ledge_tile(joins, bricks, _hedge, under="#8c3050")


def _leaf(colour: str) -> Painting:
    return Painting.centred(44).draw(maple_leaf(colour))


def _butterfly(spread: float) -> Painting:
    return Painting.centred(56).draw(at(0, 0, butterfly(spread), turn=35))


_PAINTERS: dict[str, Callable[[], Painting]] = {
    "backdrop": garden,
    "field": _field,
    **variants(_wall, _cap, _ledge),
    "roof": _roof,
    "floor": _floor,
    "ground": _ground,
    **{
        f"leaf-{index}": partial(_leaf, colour) for index, colour in enumerate((MAPLE[2], BIRCH[2], BIRCH[1]))
    },
    **{
        f"butterfly-{index}": partial(_butterfly, spread) for index, spread in enumerate((1, 0.65, 0.3, 0.65))
    },
    "petal": lambda: Painting.centred(44).draw(
        oval(0, 0, 10, 7, PINK_ROSE[2]) + oval(-2, -2, 6, 3, PINK_ROSE[3])
    ),
    "cloud": lambda: cloud(0, 0, 360, 4, tall=0.24, lit="#ffd8a8", shade="#d0648c").trimmed(),
}
PICTURES = named("turns", _PAINTERS)
