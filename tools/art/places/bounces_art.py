"""Foam Falls' tower: glazed tiles grown over with shells and coral, and ledges under foam."""

import math
from random import Random

from tools.art.colours import GOLD, SHADE, WHITE, mix
from tools.art.curves import polar, polyline, spiky, spline, taper
from tools.art.motifs.buildings import cylinder_shading
from tools.art.places.bounces_land import froth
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
from tools.art.svg import at, box, disc, line, linear, oval, path, radial

_GLAZES = ("#2fc4c8", "#48d4cc", "#28acd0", "#6ce0d4")
_PEARLS = ("#f0fcf4", "#dcf6f0", "#fff6ec")
_GROUT = "#2a7ca4"
_EDGE = "#20407c"
_CAST = Shadow(3, 6, 4, 0.4, "#28408c")


def _glazed(left: float, top: float, width: float, height: float, colour: str, shade: str = _GROUT) -> str:
    face = linear(0, 0, width * 0.4, height, mix(colour, WHITE, 0.3), colour, mix(colour, shade, 0.15))
    shapes = box(1.5, 1.5, width - 3, height - 3, 10, mix(colour, shade, 0.45))
    shapes += box(2, 1.5, width - 6, height - 9, 9, face)
    return at(left, top, shapes + line(f"M8 {height * 0.36}V14Q8 8 14 8H{width * 0.4}", WHITE, 3, 0.75))


def _pearl_tile(left: float, top: float, index: int) -> str:
    corners = ((16, 82), (82, 16), (82, 82))
    dots = "".join(at(left + x, top + y - 2, path(spiky(4, 7, 3), "#58c4d4", 0.7)) for x, y in corners)
    return _glazed(left, top, 100, 100, _PEARLS[index % 3]) + dots


def _scales(left: int, right: int, top: int, bottom: int) -> str:
    """Draw fish-scale tiles, which repeat every 200 units down."""
    shapes = ""
    for y in range(bottom, top - 1, -25):
        for x in range(left + y // 25 % 2 * 20, right + 1, 40):
            colour = Random(x * 8 + y // 25 % 8).choice(_GLAZES)
            glaze = linear(0, y - 10, 0, y + 22, mix(colour, _GROUT, 0.3), mix(colour, WHITE, 0.25))
            shapes += disc(x, y, 21, glaze, edge=mix(colour, _EDGE, 0.45), edge_width=2)
            shapes += line(f"M{x - 13} {y + 7}q3 7 10 9", WHITE, 2.4, 0.65)
    return shapes


def _scallop(x: float, y: float, scale: float = 1, turn: float = 0, colour: str = "#ffc4c0") -> str:
    shapes = box(-11, 10, 22, 11, 4, mix(colour, SHADE, 0.2))
    for angle in (-60, 60, -40, 40, -20, 20, 0):
        rib = path(
            "M0 0L-8 -36Q0 -48 8 -36Z",
            linear(0, 0, 0, -44, colour, mix(colour, WHITE, 0.65)),
            edge=mix(colour, "#b04878", 0.45),
            edge_width=1.4,
        )
        shapes += at(0, 17, rib, turn=angle)
    return at(x, y, shapes, scale, turn)


def _starfish(x: float, y: float, scale: float, turn: float, colour: str = "#ff9a4c") -> str:
    bumps = "".join(disc(*polar(r, a), 1.7, "#fff0c8") for a in range(-90, 270, 72) for r in (7, 14))
    return at(x, y, path(spiky(5, 28, 11, 6), colour) + bumps, scale, turn)


def _coral(x: float, y: float, length: float, heading: float, colour: str, forks: int = 3) -> str:
    tip = polar(length, heading, x, y)
    course, width = polyline([(x, y), tip]), 6 + forks * 2.2
    shapes = line(course, colour, width) + at(-1.5, -1.5, line(course, mix(colour, WHITE, 0.4), width * 0.3))
    for turn in (-30, 26) if forks else ():
        shapes += _coral(
            *tip, length * (0.74 + turn / 400), heading + turn, mix(colour, WHITE, 0.1), forks - 1
        )
    return shapes


def _kelp(x: float, y: float, length: float, colour: str) -> str:
    spine = [(x + 7 * math.sin(step * 0.55 + x), y + length * step / 24) for step in range(25)]
    return path(taper(spine, lambda t: 17 * math.sin(math.pi * (0.2 + 0.8 * t))), colour)


def _porthole(x: float, y: float) -> str:
    shapes = disc(0, 0, 39, linear(-30, -30, 30, 30, "#fff0a0", "#f0b038", "#b86c2c")) + disc(0, 0, 29, _EDGE)
    shapes += disc(1, 2, 25, linear(0, -25, 0, 25, "#2f7cd0", "#a5f0f5")) + line(
        "M-14 6L8 -14", WHITE, 6, 0.5
    )
    return at(x, y, shapes + "".join(disc(*polar(34, a), 2.2, "#a05c28") for a in range(0, 360, 45)))


def _field() -> Painting:
    random, ripples = Random(3), ""
    for y in range(30, 1700, 85):
        wave = spline([(x, y + random.uniform(-26, 26)) for x in range(-50, 900, 90)], 8)
        ripples += path(taper(wave, lambda t: 6 + 5 * math.sin(t * 37)), WHITE, 1 - y / 2300)
    ripples += "".join(_kelp(x, 1720, -random.uniform(160, 380), WHITE) for x in (30, 75, 130, 660, 720, 770))
    stops = ((0, "#14609c"), (0.25, "#124c8c"), (0.65, "#163a7c"), (1, "#232866"))
    return gridded_field(stops, faint(ripples, "#58e8f0", 0.075), tint="#9fe4ff", glow="#20b0c0")


def _wall(*, left: bool) -> Painting:
    wall = blank_wall().draw(box(0, -60, 180, 920, 0, _GROUT) + _scales(92, 172, -100, 900))
    wall.shade(wall_light(left=left), opacity=0.8)
    ring = box(0, 0, 101, WALL_HEIGHT, 0, _GROUT) + "".join(
        _pearl_tile(0, row * 100, row) for row in range(8)
    )
    wall.draw(repeated(ring, 0, WALL_HEIGHT), shadow=Shadow(3, 0, 4, 0.4, _EDGE))
    growth = _porthole(146, 50) + _scallop(150, 160, 0.95, 14) + _starfish(160, 740, 1.1, 20)
    growth += (
        _kelp(178, 450, 190, "#1c9468") + _kelp(158, 450, 140, "#58c858") + _kelp(128, 450, 100, "#2fac60")
    )
    growth += _coral(150, 450, 44, -84, "#ff6f86") + _coral(128, 455, 24, -100, "#b48cff", 2)
    growth += _coral(176, 455, 20, -66, "#ffb84c", 2) + froth(152, 462, 96, 18, 4)
    wall.draw(repeated(at(0, 100 if left else -200, growth), 0, WALL_HEIGHT), shadow=_CAST)
    return finished_wall(wall, left=left, edge=_EDGE)


def _course(top: float) -> str:
    return box(0, top, 800, 100, 0, _GROUT) + "".join(_pearl_tile(i * 100, top, i) for i in range(8))


def _roof() -> Painting:
    crest = "".join(
        _scallop(x, 86, 1.1, colour=("#ffb0b4", "#ffd9a0")[x // 100 % 2]) for x in range(0, 801, 100)
    )
    pearls = "".join(disc(x, 95, 10, radial(x - 3, 91, 14, WHITE, "#d4c4f4")) for x in range(50, 800, 100))
    band = "".join(_glazed(x, 100, 50, 26, _GLAZES[x // 50 % 4]) for x in range(0, 800, 50))
    return Painting(800, 220).draw(crest + pearls + _course(120) + band + box(0, 216, 800, 4, 0, _EDGE))


def _cap(*, left: bool) -> Painting:
    painting = Painting(300, 420, -150, 0)
    body = painting.layer(_scales(-120, 120, 225, 425)).mask(box(-96, 240, 192, 180, 0, WHITE))
    body.draw("".join(_glazed(x, 394, 52, 26, _PEARLS[0]) for x in range(-104, 104, 52)))
    painting.draw(body.shade(cylinder_shading(-104, 230, 208, 190, bounce="#9ff0e8")))
    painting.draw(_porthole(0, 332), shadow=_CAST)
    # A spiral shell for a spire, in whorls that narrow towards a pearl.
    for y, half, tall in (
        (232, 118, 42),
        (186, 94, 36),
        (146, 70, 30),
        (112, 48, 24),
        (85, 29, 18),
        (65, 15, 13),
    ):
        whorl = painting.layer(
            at(
                0,
                y,
                oval(0, 0, half, tall, linear(0, -tall, 0, tall, "#fff4e4", "#ffc4b4", "#f4849c")),
                turn=-7,
            )
        )
        ribs = (f"M{half * i / 4} {y - tall}q{i * 4 + 6} {tall} {i} {2 * tall + 10}" for i in range(-3, 4))
        whorl.shade(line("".join(ribs), "#f08c90", 4, 0.45)).shade(
            cylinder_shading(-half, y - 60, 2 * half, 120), 0.7
        )
        painting.draw(whorl.rim(2, 4, 2, WHITE, 0.8), shadow=Shadow(0, 5, 4, 0.3, "#a04070"))
    painting.draw(disc(0, 50, 7, GOLD) + disc(0, 32, 17, radial(-5, 26, 24, WHITE, WHITE, "#c4b4f4")))
    return painting.draw(_starfish(-66 if left else 66, 368, 0.9, 12), shadow=_CAST)


def _ground() -> Painting:
    random = Random(7)
    painting = Painting(GROUND_WIDTH, 300)
    sand = linear(0, 92, 0, 200, "#fff2c8", "#fcdca0", "#ecbc90")
    water = linear(0, 160, 0, 300, "#9cf0dc", "#34ccd0", "#1a98c8")

    def shore(y: float, swell: float, waves: int) -> str:
        crest = ((x, y + swell * math.sin(x / GROUND_WIDTH * math.tau * waves)) for x in range(-20, 990, 10))
        return polyline(crest)

    painting.draw(path(shore(94, 4, 5) + "V300H-20Z", sand) + path(shore(184, 10, 3) + "V300H-20Z", water))
    painting.draw(line(shore(182, 10, 3), WHITE, 9) + line(shore(214, 8, 3), WHITE, 3, 0.5))
    finds = "".join(
        disc(random.uniform(0, 960), random.uniform(108, 165), 2, "#d8a078", 0.6) for _ in range(70)
    )
    finds += "".join(
        oval(random.uniform(0, 960), random.uniform(230, 285), 30, 2.5, WHITE, 0.35) for _ in range(14)
    )
    finds += "".join(
        froth(x, 184 + 10 * math.sin(x / 320 * math.tau), 90, 12, x) for x in range(40, 960, 120)
    )
    things = (
        _starfish(120, 138, 0.8, 10)
        + _scallop(330, 136, 0.65, -16)
        + _starfish(700, 132, 0.65, 40, "#ff7a9c")
    )
    things += _scallop(850, 142, 0.55, 20, "#d4c0ff") + _coral(520, 160, 22, -92, "#ff6f86", 2)
    return painting.draw(repeated(finds, GROUND_WIDTH, 0)).draw(things, shadow=Shadow(2, 3, 2, 0.3, SHADE))


def _sud(x: float, y: float, radius: float, tint: str, sheen: str) -> str:
    film = radial(-radius / 4, -radius / 4, radius * 1.3, (0, tint, 0.55), (0.45, tint, 0.85), (1, sheen, 1))
    shapes = disc(0, 0, radius, film, edge="#4a48a8", edge_width=1.6)
    shapes += line(polyline(polar(radius * 0.74, angle) for angle in range(0, 100, 12)), "#fff6a0", 2, 0.9)
    return at(x, y, shapes + disc(-radius * 0.36, -radius * 0.4, radius * 0.22, WHITE))


def _foam(start: float, end: float) -> str:
    """Draw separate, tinted soap bubbles that repeat every 100 units. A white heap would read as snow."""
    suds = (
        (31, -6, 9, "#ffd0f0", "#b47cff"),
        (68, -7, 10, "#a0ffe0", "#48b4ff"),
        (15, 11, 16, "#48e0ff", "#b060ff"),
        (85, 12, 15, "#ff90e0", "#7870ff"),
        (50, 12, 19, "#58f4d8", "#ff58c8"),
        (31, 27, 7, "#b0e0ff", "#8c88ff"),
        (72, 28, 6, "#c0ffe0", "#38c4e0"),
    )
    return "".join(at(cell, 0, _sud(*sud)) for cell in range(round(start), round(end), 100) for sud in suds)


def _ledge(joins: int) -> Painting:
    tiles = box(-70, -70, 240, 240, 0, "#b4507c")
    for y in range(-50, 150, 50):
        for x in range(-50, 150, 50):
            tiles += _glazed(x, y, 50, 50, ("#ff9c88", "#ffb898")[(x + y) // 50 % 2], "#b4507c")
    return ledge_tile(joins, tiles, _foam, under="#8c3868")


PICTURES = named(
    "bounces",
    {
        "field": _field,
        **variants(_wall, _cap, _ledge),
        "roof": _roof,
        "floor": lambda: Painting(800, 100).draw(_course(0) + box(0, 0, 800, 4, 0, _EDGE)),
        "ground": _ground,
    },
)
