"""Hollow Rock: a tower hewn from pale stone, shored with timber and sprouting crystals."""

from collections.abc import Callable
from functools import partial
from random import Random

from tools.art.colours import WHITE, mix
from tools.art.curves import polar, rounded
from tools.art.motifs.buildings import (
    Stonework,
    cylinder_shading,
    window,
)
from tools.art.motifs.plants import bush, ivy
from tools.art.places.cave_motifs import (
    AMBER,
    AQUA,
    MOSS,
    ROSE_QUARTZ,
    TIMBER,
    bat,
    cluster,
    crystal,
    lantern,
    mine_cart,
    spire,
    toadstools,
)
from tools.art.places.hollow_rock_backdrop import cavern
from tools.art.places.summit_motifs import star
from tools.art.places.tower_parts import (
    GROUND_WIDTH,
    WALL_HEIGHT,
    blank_wall,
    finished_wall,
    gridded_field,
    ledge_tile,
    named,
    repeated,
    variants,
    wall_light,
)
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, path, tinted

_ROCK = Stonework(("#b49ce0", "#a88cd8", "#c4a8e4", "#9c88d8"), "#4c3490", "#fce4f5", "#7c5cc0", "#4c3490")
_HEWN = Stonework(("#e0c8ec", "#d8bce8", "#e8d0ec"), "#6848a4", "#fff4f0", "#b088d4", "#6848a4")
_SLABS = Stonework(("#fcd0c0", "#f4bcbc"), "#98548c", "#fff8e4", "#d890a8", "#884c94")
_CAST = Shadow(4, 7, 5, 0.45, "#33208a")
_EDGE = "#33206c"


def _boulder(
    x: float, y: float, width: float, height: float, random: Random, colours: Stonework = _ROCK
) -> str:
    """Draw a chipped rock around (x, y): a flat face inside bevels that catch the light."""
    face = random.choice(colours.faces)
    around = [
        polar(random.uniform(0.54, 0.64), angle + random.uniform(-14, 14))
        for angle in (0, 45, 90, 135, 180, 225, 270, 315)
    ]
    outer = [
        (max(-0.52, min(0.52, across)) * width, max(-0.52, min(0.52, down)) * height)
        for across, down in around
    ]
    inner = [(across * 0.74 - 2, down * 0.68 - 3) for across, down in outer]
    shapes = path(rounded(outer, 5), face, edge=colours.mortar, edge_width=3)
    for index, light in enumerate((-0.5, -0.6, -0.4, -0.15, 0.4, 0.7, 0.45, -0.2)):
        bevel = [outer[index], outer[(index + 1) % 8], inner[(index + 1) % 8], inner[index]]
        shapes += path(
            rounded(bevel, 2), mix(face, colours.light if light > 0 else colours.shade, abs(light))
        )
    paint = linear(
        0, -height / 2, 0, height / 2, mix(face, colours.light, 0.15), mix(face, colours.stain, 0.35)
    )
    return at(x, y, shapes + path(rounded(inner, 4), paint))


def _field() -> Painting:
    random = Random(3)
    pattern = "".join(
        spire(x, -20, 130, random.uniform(130, 330), x, ("#100c50", "#101050")) for x in range(40, 800, 120)
    )
    for index, y in enumerate(range(480, 1750, 210)):
        x, turn = (-10, 58) if index % 2 else (810, -58)
        pattern += tinted(cluster(x, y, random.uniform(170, 250), y, turn), "#2848a8", 0.72)
    stops = ((0, "#242478"), (0.25, "#1a2068"), (0.65, "#122460"), (1, "#0c3468"))
    return gridded_field(
        stops, Painting(800, 1700).draw(pattern, opacity=0.36), tint="#c8e4ff", glow="#a06c58"
    )


def _joist(left: float, top: float, width: float, height: float) -> str:
    shapes = box(
        left,
        top,
        width,
        height,
        4,
        linear(0, top, 0, top + height, *TIMBER[::-1]),
        edge=TIMBER[0],
        edge_width=2,
    )
    return shapes + "".join(disc(x, top + height / 2, 3, "#ffd890") for x in (left + 10, left + width - 10))


def _wall(*, left: bool) -> Painting:
    random = Random(left)
    stones = box(0, 0, 168, WALL_HEIGHT, 0, _ROCK.mortar)
    for y in range(0, WALL_HEIGHT, 80):
        stones += _boulder(random.uniform(150, 166), y, 66, 92, random)
    for y in range(40, WALL_HEIGHT, 80):
        stones += _boulder(random.uniform(112, 128), y, 78, 84, random)
    for row in range(8):
        stones += _boulder(47, row * 100 + 50, 90, 97, random, _HEWN)
    wall = blank_wall().draw(box(0, -60, 168, 920, 0, _ROCK.mortar) + repeated(stones, 0, WALL_HEIGHT))
    wall.shade(wall_light(left=left), 0.6)
    shift = 0 if left else 370
    growth = (
        cluster(146, 190, 88, 2, 16)
        + _boulder(144, 198, 64, 32, random)
        + bush(140, 206, 42, 14, 1, 0.6, tones=MOSS)
    )
    growth += ivy([(128, 214), (122, 260), (132, 320)], 2, 16, 0.7, tones=MOSS, bloom=None)
    growth += _joist(98, 352, 108, 20) + lantern(160, 368, 1.15)
    growth += toadstools(150, 590, 66) + bush(146, 598, 48, 15, 3, 0.6, tones=MOSS)
    growth += ivy([(166, 604), (172, 650), (162, 700)], 4, 16, 0.7, tones=MOSS, bloom=None)
    growth += cluster(136, 790, 70, 5, 28, tones=ROSE_QUARTZ) + _boulder(130, 796, 50, 28, random)
    wall.shade(repeated(at(0, -shift, halo(160, 412, 130, "#ffa858", 0.7)), 0, WALL_HEIGHT))
    wall.draw(repeated(at(0, -shift, growth), 0, WALL_HEIGHT), shadow=_CAST)
    # Glows must have died away by the picture's outer edge.
    wall.mask(wall.layer().fill(linear(204, 0, 220, 0, (0, WHITE, 1), (1, WHITE, 0))))
    return finished_wall(wall, left=left, edge=_EDGE)


def _course(top: float, seed: int) -> str:
    random = Random(seed)
    stones = "".join(_boulder(x, top + 50, 97, 97, random, _HEWN) for x in range(50, 800, 100))
    return box(-5, top, 810, 100, 0, _HEWN.mortar) + stones


def _roof() -> Painting:
    random = Random(4)
    crest = "".join(cluster(x, 112, 72, x, tones=tones) for x, tones in ((200, AQUA), (600, ROSE_QUARTZ)))
    crest += toadstools(400, 104, 48) + toadstools(0, 104, 40, tones=AQUA)
    crest += "".join(_boulder(x, 108, 72, random.uniform(34, 60), random) for x in range(33, 800, 67))
    moss = "".join(bush(x, 120, 44, 10, x, 0.6, tones=MOSS) for x in (130, 400, 640))
    painting = Painting(800, 220).draw(repeated(crest, 800, 0) + _course(120, 3))
    return painting.draw(moss, shadow=_CAST).draw(box(0, 216, 800, 4, 0, _EDGE))


def _cap(*, left: bool) -> Painting:
    painting, random = Painting(300, 420, -150, 0), Random(left)
    rocks = box(-84, 240, 168, 180, 0, _ROCK.mortar)
    for y, across in ((392, (-64, 0, 64)), (338, (-68, 68, 0)), (286, (-60, 60, 0)), (238, (-44, 44))):
        rocks += "".join(_boulder(x, y, 76, 66, random) for x in across)
    body = painting.layer(rocks).shade(cylinder_shading(-104, 200, 208, 220, bounce=AQUA[1]))
    painting.draw(cluster(0, 232, 164, 3 + left, tones=AQUA if left else ROSE_QUARTZ)).draw(body)
    moss = bush(0, 226, 84, 18, 2, 0.7, tones=MOSS) + ivy(
        [(-70, 236), (-80, 290), (-72, 350)], 3, 18, 0.75, tones=MOSS, bloom=None
    )
    lit = window(0, 330, 0.8, frame=TIMBER[2], glass=("#ff9c3c", "#fff0a8"))
    return painting.draw(halo(0, 330, 90, "#ffa858", 0.7)).draw(moss + lit, shadow=_CAST)


def _floor() -> Painting:
    return Painting(800, 100).draw(_course(0, 5) + box(0, 0, 800, 4, 0, _EDGE))


def _ground() -> Painting:
    random = Random(6)
    painting = Painting(GROUND_WIDTH + 80, 300, -40, 0)
    painting.draw(box(-40, 100, 1040, 200, 0, linear(0, 100, 0, 300, "#2ca898", "#28608c", "#2c2c80")))
    shapes = "".join(bush(x, 110, 44, 11, x, 0.55, tones=MOSS) for x in range(0, GROUND_WIDTH, 60))
    for x in range(30, GROUND_WIDTH, 80):
        shapes += _boulder(x, random.uniform(150, 260), random.uniform(22, 44), 18, random)
    for x, y, tones in ((130, 200, AQUA), (600, 190, ROSE_QUARTZ)):
        shapes += cluster(x, y, 74, x, tones=tones) + bush(x, y + 4, 46, 10, x, 0.5, tones=MOSS)
    shapes += toadstools(350, 190, 66) + toadstools(830, 200, 70) + toadstools(470, 250, 44, tones=AQUA)
    return painting.draw(repeated(shapes, GROUND_WIDTH, 0)).cropped(0, 0, GROUND_WIDTH, 300)


def _moss(start: float, end: float) -> str:
    green = linear(0, -3, 0, 34, MOSS[3], MOSS[2], MOSS[1])
    shapes = box(start - 1, -3, end - start + 2, 22, 11, green)
    for cell in range(int(start), int(end), 100):
        shapes += "".join(
            box(cell + x, 6, 19, drop, 9.5, green)
            for x, drop in ((1, 20), (21, 30), (41, 19), (61, 25), (80, 18))
        )
    x = 30 if start else 66
    gems = crystal(x - 8, 10, 20, -28) + crystal(x + 9, 10, 18, 30, tones=ROSE_QUARTZ) + crystal(x, 10, 29)
    spores = "".join(disc(100 - x + dx, y, 2, WHITE, 0.8) for dx, y in ((-9, 8), (3, 13), (12, 6)))
    return at(0, 4, tinted(shapes, _SLABS.mortar, 1)) + shapes + spores + gems


def _ledge(joins: int) -> Painting:
    # Every cell has the same rocks, so those that straddle a join match.
    rocks = _boulder(0, 74, 52, 52, Random(1), _SLABS) + _boulder(50, 73, 52, 54, Random(5), _SLABS)
    rocks += _boulder(30, 24, 62, 52, Random(2), _SLABS) + _boulder(80, 24, 42, 50, Random(3), _SLABS)
    face = box(-70, -70, 240, 240, 0, _SLABS.stain) + repeated(repeated(rocks, 100, 0), 0, 100)
    return ledge_tile(joins, face, _moss, under=_SLABS.shade)


def _bat(lift: float) -> Painting:
    return Painting.centred(80, 64).draw(bat(lift))


def _falling_water() -> Painting:
    random = Random(1)
    streaks = "".join(
        line(f"M{x} {random.uniform(0, 240)}v{random.uniform(30, 80)}", WHITE, random.uniform(2, 4), 0.6)
        for x in range(4, 78, 5)
    )
    return Painting(80, 240).draw(repeated(streaks, 0, 240))


_PAINTERS: dict[str, Callable[[], Painting]] = {
    "backdrop": cavern,
    "field": _field,
    **variants(_wall, _cap, _ledge),
    "roof": _roof,
    "floor": _floor,
    "ground": _ground,
    **{f"bat-{index}": partial(_bat, lift) for index, lift in enumerate((1, 0.2, -0.8, 0.2))},
    "cart": lambda: Painting.centred(130).draw(mine_cart(0, 55)),
    "water": _falling_water,
    "firefly": lambda: Painting.centred(40).draw(halo(0, 0, 20, "#e8ff78", 0.9) + disc(0, 0, 3.4, AMBER[3])),
    "drip": lambda: Painting.centred(12, 40).draw(path("M0 -19L3 15a3 3 0 0 1 -6 0Z", AQUA[3], 0.8)),
    "glint": lambda: Painting.centred(60).draw(star(0, 0, 18, AQUA[3])),
}
PICTURES = named("teleports", _PAINTERS)
