"""The classic place: a sandstone tower hung with ivy, over a summer valley."""

from dataclasses import replace
from functools import partial
from random import Random

from game.playfield.scenery.places.classic import BUNTING, MILL
from tools.art.colours import BLOSSOM, CORAL, DEEP_GREENS, GOLD, GREENS, SHADE, WHITE, WOOD
from tools.art.curves import rounded
from tools.art.motifs.buildings import (
    FLAGS,
    SANDSTONE,
    WINDMILL_HUB,
    cylinder_shading,
    house,
    masonry,
    roof,
    sails,
    stone,
    windmill,
    window,
    window_box,
)
from tools.art.motifs.land import island, valley
from tools.art.motifs.plants import bush, flower, ivy, leaf, tree
from tools.art.motifs.sky import balloon, cloud, sky, sun_rays
from tools.art.places.tower_parts import (
    GROUND_WIDTH,
    TUFT,
    WALL_HEIGHT,
    blank_wall,
    cord,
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
from tools.art.svg import at, box, disc, line, linear, oval, path, tinted

_QUOINS = replace(SANDSTONE, faces=("#ffeab0", "#ffdf9e", "#ffe6b8"))
_BRICKS = replace(SANDSTONE, faces=("#f7ae6a", "#f2a05e", "#fbbb78"), mortar="#a9583f")
_CAST = Shadow(5, 8, 5, 0.42, SHADE)
_EDGE = "#5e3560"
_PINK = "#ffb3d0"
_CLOUDS = (
    (30, 730, 340), (1640, 800, 440), (90, 1000, 480), (1860, 980, 460),
    (560, 1010, 380), (1020, 960, 560), (1380, 1020, 360), (1500, 150, 300),
)  # fmt: skip


def _backdrop() -> Painting:
    painting = Painting(1920, 1400)
    sky(
        painting,
        ((0, "#2277dc"), (0.3, "#3a9fec"), (0.56, "#6cc9f5"), (0.76, "#b8ecf4"), (1, "#ffe4bc")),
        1140,
    )
    sun_rays(painting, 330, 230)
    for seed, (x, y, width) in enumerate(_CLOUDS):
        painting.draw(cloud(x, y, width, seed), opacity=0.95)
    isles = island(150, 400, 62, 2) + tree(135, 402, 0.7) + tree(178, 408, 0.5, tones=BLOSSOM)
    painting.draw(tinted(isles + island(1590, 260, 44, 5) + house(1586, 264, 0.55), "#8fd0f8", 0.3))
    valley(painting, drop=320)
    mill = windmill(MILL.x - WINDMILL_HUB[0] * 0.8, MILL.y - WINDMILL_HUB[1] * 0.8, 0.8, None)
    painting.draw(
        mill + house(1800, 1292, 0.62) + house(200, 1250, 0.62) + house(258, 1266, 0.5, tiles="#4a8fd8")
    )
    painting.draw(house(900, 1262, 0.6) + house(965, 1278, 0.5, tiles="#4a8fd8") + house(1030, 1270, 0.55))
    painting.draw("".join(cord(bunting, "#7c5148") for bunting in BUNTING))
    # Only low poles stand here, since the HUD has the air on both sides of the tower.
    for pole, top in (BUNTING[0].end, BUNTING[1].start):
        painting.draw(line(f"M{pole} {top - 8}V1330", WOOD, 7) + disc(pole, top - 12, 8, GOLD))
        painting.draw(bush(pole, 1336, 70, 26, 4, 0.6, bloom=_PINK))
    near = bush(60, 1410, 230, 80, 1, 1.7, tones=DEEP_GREENS, bloom=_PINK)
    return painting.draw(near + bush(1850, 1410, 250, 84, 2, 1.7, tones=DEEP_GREENS, bloom=_PINK), blur=5)


def _field() -> Painting:
    vines = "".join(
        ivy(
            [(x, y), (x + 14, y + drop * 0.35), (x - 10, y + drop * 0.7), (x + 4, y + drop)],
            x,
            28,
            bloom=None,
        )
        for x, y, drop in (
            (120, -10, 270),
            (690, -10, 330),
            (60, 640, 220),
            (730, 900, 260),
            (190, 1280, 220),
        )
    )
    stops = ((0, "#226ca4"), (0.25, "#195690"), (0.65, "#19427a"), (1, "#1f2d6a"))
    return gridded_field(stops, faint(vines, "#2fa0a0", 0.13), tint="#9fe4ff", glow="#58b8c8")


def _wall(*, left: bool) -> Painting:
    random = Random(left)
    stones = masonry(0, 0, 186, WALL_HEIGHT, 50, 7 + left)
    for row in range(8):
        width = 100 if row % 2 else 80
        stones += box(0, row * 100, width + 1, 100, 6, SANDSTONE.mortar)
        stones += stone(1, row * 100 + 1, width - 1, 98, random, _QUOINS)
    stones += "".join(stone(132, row * 50 + 1, 66, 48, random) for row in (1, 4, 9, 11, 14))
    wall = blank_wall().draw(repeated(stones, 0, WALL_HEIGHT)).shade(wall_light(left=left))
    y = 250 if left else 650
    wall.draw(window(138, y, 0.92) + window_box(138, y, 3, 0.92))
    top, bloom = (420, WHITE) if left else (40, _PINK)
    creeper = ivy(
        [(160, top), (140, top + 90), (168, top + 190), (146, top + 330)], 1 + left, 42, 1.2, bloom=bloom
    )
    creeper += bush(158, top, 42, 26, 7, 1.1, bloom=bloom)
    creeper += ivy([(180, y - 230), (188, y - 170), (176, y - 90)], 5, 20, 0.95, bloom=None)
    wall.draw(repeated(creeper, 0, WALL_HEIGHT), shadow=_CAST)
    return finished_wall(wall, left=left, edge=_EDGE)


def _course(top: float, seed: int) -> str:
    random = Random(seed)
    stones = "".join(stone(x + 1, top + 1, 98, 98, random, _QUOINS) for x in range(0, 800, 100))
    return box(-5, top, 810, 100, 0, SANDSTONE.mortar) + stones


def _roof() -> Painting:
    random = Random(4)
    merlons = "".join(stone(x - 29, 66, 58, 46, random, corner=9) for x in range(100, 900, 100))
    coping = "".join(stone(x, 102, 100, 22, random, _BRICKS, corner=7) for x in range(0, 800, 100))
    green = "".join(bush(x, 108, 36, 13, x, 0.8, bloom=WHITE) for x in (200, 500, 700))
    painting = Painting(800, 220).draw(repeated(merlons, 800, 0) + _course(120, 3) + coping)
    return painting.draw(green, shadow=_CAST).draw(box(0, 216, 800, 4, 0, _EDGE))


def _cap(*, left: bool) -> Painting:
    painting, random = Painting(300, 420, -150, 0), Random(left)
    body = painting.layer(masonry(-97, 220, 194, 200, 50, 11 + left))
    body.draw("".join(stone(x, 396, 52, 24, random, _BRICKS, corner=7) for x in range(-104, 104, 52)))
    body.shade(cylinder_shading(-104, 220, 208, 200))
    body.shade(box(-104, 220, 208, 70, 0, linear(0, 235, 0, 290, (0, SHADE, 0.55), (1, SHADE, 0))))
    flag = line("M0 70V12", WOOD, 5) + path("M2 14Q30 8 66 26Q34 32 2 44Z", GOLD) + disc(0, 9, 7, GOLD)
    painting.draw(body).draw(window(0, 325, 0.8) + flag + roof(0, 226, 128, 170))
    x = -78 if left else 78
    return painting.draw(ivy([(x, 262), (x - 6, 320), (x + 4, 396)], 8, 26, 0.95), shadow=_CAST)


def _floor() -> Painting:
    return Painting(800, 100).draw(_course(0, 5) + box(0, 0, 800, 4, 0, _EDGE))


def _ground() -> Painting:
    random = Random(6)
    painting = Painting(GROUND_WIDTH + 80, 300, -40, 0)
    painting.draw(box(-40, 98, 1040, 202, 0, linear(0, 100, 0, 300, "#9bdb58", "#4fb357", "#23845c")))
    tufts = flowers = ""
    for root in range(0, GROUND_WIDTH, 16):
        tufts += at(
            root, 104, path(TUFT, random.choice(("#9bdb58", "#b4e362", "#7cc84c"))), random.uniform(0.9, 1.7)
        )
    for _ in range(44):
        x, y = random.uniform(0, GROUND_WIDTH), random.uniform(125, 250)
        flowers += at(x + 22, y + 12, path(TUFT, GREENS[1], 0.7), 1.2)
        flowers += flower(x, y, y / 260, colour=random.choice((WHITE, WHITE, _PINK, "#ffe36a")))
    shrubs = "".join(bush(x, y, 84, 30, x, bloom=_PINK) for x, y in ((150, 205), (520, 230), (790, 190)))
    painting.draw(repeated(tufts + flowers, GROUND_WIDTH, 0))
    return painting.draw(shrubs, shadow=Shadow(8, 10, 8, 0.4, "#176a5a")).cropped(0, 0, GROUND_WIDTH, 300)


def _turf(start: float, end: float) -> str:
    outline = f"M{end + 1} 19Q{end + 3} -3 {end - 17} -3H{start + 17}Q{start - 3} -3 {start - 1} 19"
    for index in range(round((end - start) * 0.03)):
        x = start + index * 100 / 3
        outline += f"Q{x + 17} {(46, 35, 41)[index % 3]} {x + 100 / 3} 20"
    green = linear(0, 0, 0, 34, (0, "#d9f77e"), (0.42, "#a2df55"), (0.5, "#62bd47"), (1, "#389b4c"))
    shapes = at(0, 5, path(outline + "Z", "#6e3050", 0.4)) + path(outline + "Z", green)
    shapes += line(f"M{start + 16} 1H{end - 16}", "#f6ffc0", 3, 0.9)
    x = 34 if start else 60
    return (
        shapes
        + at(x, 0, path(TUFT, GREENS[3]), 1.1)
        + (flower(x + 24, 9, 0.62) if start + end != 100 else "")
    )


def _ledge(joins: int) -> Painting:
    bricks = box(-70, -70, 240, 240, 0, _BRICKS.mortar)
    for row in range(-1, 3):
        # Every cell has the same two bricks, so those that straddle a join match.
        brick = stone(1 + row % 2 * 50, row * 50 + 1, 98, 48, Random(row % 2 + 3), _BRICKS, corner=9)
        bricks += repeated(brick, 100, 0)
    return ledge_tile(joins, bricks, _turf, under="#6e3050")


def _flag(colour: str) -> Painting:
    cloth = path(rounded([(-22, -1), (22, -1), (0, 49)], 4), colour)
    return Painting.centred(100).draw(cloth).shade(path("M5 -2H24L0 50Z", SHADE, 0.16))


def _bird(lift: float) -> Painting:
    wings = f"M-17 {-lift}Q-8 {-5 - lift * 0.6} 0 1Q8 {-5 - lift * 0.6} 17 {-lift}"
    return Painting.centred(40, 30).draw(line(wings, WHITE, 3.4))


PICTURES = named(
    "classic",
    {
        "backdrop": _backdrop,
        "field": _field,
        **variants(_wall, _cap, _ledge),
        "roof": _roof,
        "floor": _floor,
        "ground": _ground,
        **{f"flag-{index}": partial(_flag, colour) for index, colour in enumerate(FLAGS)},
        **{f"bird-{index}": partial(_bird, lift) for index, lift in enumerate((9, 3, -4, 3))},
        "cloud-0": lambda: cloud(0, 0, 380, 11, tall=0.3).trimmed(),
        "cloud-1": lambda: cloud(0, 0, 300, 12, tall=0.26).trimmed(),
        "balloon": lambda: Painting.centred(100, 140).draw(balloon(0, -6, colour=CORAL)),
        "sails": lambda: Painting.centred(180).draw(sails(0, 0)),
        "leaf": lambda: Painting.centred(40).draw(leaf(0, -2)),
        "petal": lambda: Painting.centred(40).draw(
            oval(0, 0, 13, 8, BLOSSOM[2]) + oval(-3, -2, 8, 4, BLOSSOM[3])
        ),
    },
)
