"""Breezeway's tower: a mill of whitewashed plaster and timber, with red, thatched ledges."""

from random import Random

from tools.art.colours import CORAL, DEEP_GREENS, GREENS, SHADE, WHITE, mix
from tools.art.curves import polyline
from tools.art.motifs.buildings import Stonework, cylinder_shading, stone, window, window_box
from tools.art.motifs.plants import flower, ivy
from tools.art.places.fans_land import BLUE, sunflower, tulip
from tools.art.places.tower_parts import (
    GROUND_WIDTH,
    TUFT,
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

_TIMBER = "#a2603c"
_EDGE = "#5c3448"
_CAST = Shadow(3, 6, 4, 0.38, SHADE)
_FOOTING = Stonework(("#fff0d4", "#fbe6cc", "#fff6e2"), "#b88478", WHITE, "#f0c4a0", "#b47880")


def _timber(start: tuple[float, float], end: tuple[float, float], width: float = 14) -> str:
    course = polyline([start, end])
    shapes = line(course, "#74402f", width) + at(-1, -1.5, line(course, _TIMBER, width - 4))
    return shapes + at(-width * 0.2, -width * 0.2, line(course, "#d4935a", width * 0.16, 0.8))


def _plaster(left: float, top: float, width: float, height: float) -> str:
    random, shapes = Random(int(width)), box(left, top, width, height, 0, "#fff6e2")
    for _ in range(int(width * height / 2200)):
        x, y = left + random.uniform(14, width - 14), top + random.uniform(8, height - 8)
        shapes += oval(x, y, random.uniform(5, 13), random.uniform(2, 5), "#ecd2b8", 0.3)
    return shapes


def _thatch(start: float, end: float, top: float = -4, depth: float = 34) -> str:
    """Draw straw that repeats every 100 units."""
    straw = linear(0, top, 0, top + depth, "#fff0a0", "#fbcf58", "#e09c38")
    shapes = box(start, top + 8, end - start, depth, 10, "#6e3050", 0.35)
    shapes += box(start - 3, top, end - start + 6, depth - 6, 15, straw)
    for x in range(round(start) + 5, round(end), 10):
        drop = top + depth + (2, -3, 4, -1, 1)[x // 10 % 5]
        shapes += line(f"M{x} {top + 14}V{drop - 5}", straw, 10.5)
        shapes += line(f"M{x + 3} {top + 10 + x // 10 % 2 * 7}V{drop - 5}", "#c47c30", 1.5, 0.6)
    return shapes + line(f"M{start + 14} {top + 4}H{end - 14}", "#fffbd8", 3)


def _field() -> Painting:
    wheels = ""
    for x, y, radius in ((190, 380, 150), (400, 530, 86), (610, 1000, 170), (220, 1420, 140)):
        tooth = box(-15, -radius - 26, 30, 26, 6, WHITE)
        wheel = "".join(at(0, 0, tooth, turn=angle) for angle in range(0, 360, 24 if radius > 100 else 40))
        wheel += "".join(at(0, 0, line(f"M0 0V{-radius}", WHITE, 16), turn=a) for a in range(0, 360, 60))
        wheels += at(
            x, y, wheel + disc(0, 0, radius - 8, "none", edge=WHITE, edge_width=26) + disc(0, 0, 28, WHITE)
        )
    stops = ((0, "#1a6c88"), (0.25, "#155874"), (0.65, "#164666"), (1, "#1b335e"))
    return gridded_field(stops, faint(wheels, "#0c2a50", 0.26), tint="#b0f4f0", glow="#48b0a8")


def _wall(*, left: bool) -> Painting:
    wall = blank_wall().draw(repeated(_plaster(0, 0, 186, WALL_HEIGHT), 0, WALL_HEIGHT))
    sill = 242 if left else 442
    frame = ""
    for y in range(0, WALL_HEIGHT, 100):
        if not y < sill < y + 100:
            frame += _timber((100, y + y % 200), (184, y + 100 - y % 200), 12)
        frame += _timber((4, y), (196 if y % 200 == 0 else 98, y), 12)
    posts = "".join(_timber((x, -80), (x, 880), width) for x, width in ((7, 15), (97, 14), (184, 17)))
    wall.draw(repeated(frame, 0, WALL_HEIGHT) + posts, shadow=Shadow(0, 4, 4, 0.3, SHADE))
    wall.shade(wall_light(left=left), opacity=0.6)
    shutters = ""
    for x in (97, 165):
        shutters += box(x, sill - 34, 24, 72, 4, BLUE)
        shutters += "".join(line(f"M{x + 5} {sill + y}h14", "#8cc8ff", 2.5) for y in range(-24, 32, 11))
    wall.draw(
        shutters
        + window(143, sill + 4, 0.76)
        + window_box(143, sill + 4, 5, 0.76, clay="#5aa4ec", bloom=CORAL),
        shadow=_CAST,
    )
    top = sill + 150
    vine = ivy(
        [(176, top + 300), (160, top + 200), (184, top + 100), (174, top)], 3 + left, 30, 1.05, bloom=None
    )
    for step, x in enumerate((180, 166, 190, 156, 178, 160)):
        vine += flower(x, top + 50 + step * 46, 1.35, colour=("#7f8cff", "#b48cff")[step % 2], heart=WHITE)
    wall.draw(repeated(vine, 0, WALL_HEIGHT), shadow=_CAST)
    return finished_wall(wall, left=left, edge=_EDGE)


def _roof() -> Painting:
    painting = Painting(880, 220, -40, 0).draw(_plaster(-40, 120, 880, 100))
    fence = _timber((-40, 78), (840, 78), 8)
    for x in range(0, 801, 25):
        fence += path(
            f"M{x - 7} 110V66L{x} 55L{x + 7} 66V110Z", linear(x - 7, 0, x + 7, 0, WHITE, WHITE, "#cfc4e4")
        )
    frame = "".join(_timber((x, 120), (x, 216), 12) for x in range(0, 801, 100)) + _timber(
        (-40, 213), (840, 213)
    )
    painting.draw(fence).draw(frame, shadow=_CAST).draw(
        _thatch(-100, 900, 96, 38) + box(-40, 217, 880, 3, 0, _EDGE)
    )
    return painting.cropped(0, 0, 800, 220)


def _cap(*, left: bool) -> Painting:
    """Paint a squat mill: most boards leave only one cell of sky above the tower."""
    painting = Painting(300, 420, -150, 0)
    body = painting.layer(path("M-95 420L-84 320H84L95 420Z", "#fff6e2"))
    frame = _timber((-90, 416), (-80, 324)) + _timber((90, 416), (80, 324)) + _timber((-98, 413), (98, 413))
    body.draw(frame, shadow=Shadow(0, 3, 3, 0.3, SHADE))
    body.shade(cylinder_shading(-104, 320, 208, 100), opacity=0.7)
    dome = painting.layer(path("M-104 346Q-88 266 0 256Q88 266 104 346Q0 368 -104 346Z", BLUE))
    for row in range(5, -1, -1):
        shingles = (x + row % 2 * 13 for x in range(-117, 117, 26))
        dome.shade(
            "".join(
                oval(x, 254 + row * 20, 14, 17, "#4c9cec", edge="#2a62b8", edge_width=2) for x in shingles
            )
        )
    dome.shade(cylinder_shading(-106, 250, 212, 120, bounce="#9fe0ff"))
    finial = disc(0, 251, 10, CORAL if left else "#ffc83a")
    return painting.draw(body).draw(finial).draw(dome, shadow=Shadow(0, 8, 5, 0.3, SHADE))


def _floor() -> Painting:
    random = Random(2)
    stones = "".join(stone(x + 1, 11, 98, 90, random, _FOOTING, corner=20) for x in range(0, 800, 100))
    sill = _timber((-20, 7), (820, 7)) + box(0, 0, 800, 3, 0, _EDGE)
    return Painting(800, 100).fill(_FOOTING.mortar).draw(stones + sill)


def _ground() -> Painting:
    random = Random(4)
    painting = Painting(GROUND_WIDTH, 300)
    painting.draw(box(0, 98, GROUND_WIDTH, 202, 0, linear(0, 100, 0, 300, "#c2e868", "#74c452", "#35a060")))
    plants = ""
    for root in range(0, GROUND_WIDTH, 12):
        blade = path(TUFT, random.choice(("#c2e868", "#dcf080", "#9bd858")))
        plants += at(root, 105, blade, random.uniform(1, 1.8), 18)
    for y in range(122, 270, 3):
        x = random.uniform(0, GROUND_WIDTH)
        plants += at(
            random.uniform(0, GROUND_WIDTH), y + 10, path(TUFT, mix(GREENS[1], GREENS[2], 0.4)), 1.3, 18
        )
        plants += tulip(x, y, y / 150, random.choice((CORAL, WHITE, "#ff8fb0", "#ffc83a")))
    for x, y in ((110, 165), (165, 200), (600, 180), (660, 160), (715, 205)):
        plants += oval(x + 8, y + 62, 26, 7, DEEP_GREENS[1], 0.35) + sunflower(x, y, 1.05)
    return painting.draw(repeated(plants, GROUND_WIDTH, 0))


def _ledge(joins: int) -> Painting:
    """Upright boards in barn red, so that no one takes a ledge for the brown frame."""
    boards = box(-70, -70, 240, 240, 0, "#8c2848")
    for column in range(-2, 6):
        x, tone = column * 25, ("#f0645c", "#e45458")[column % 2]
        boards += box(x + 1, -70, 23, 240, 0, tone) + line(f"M{x + 4} -70V170", "#ffa890", 2.2, 0.7)
        boards += disc(x + 13, 56, 2.4, "#ffe0c0")
    return ledge_tile(joins, boards, _thatch, under="#6e2050")


PICTURES = named(
    "fans",
    {
        "field": _field,
        **variants(_wall, _cap, _ledge),
        "roof": _roof,
        "floor": _floor,
        "ground": _ground,
    },
)
