"""Stonework, roofs, and what is fixed to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from pygame import Vector2

from tools.art.colours import (
    CORAL,
    CREAM,
    GOLD,
    GRASS_SHADE,
    GREENS,
    INK,
    SHADE,
    SUN,
    WHITE,
    WOOD,
    Tones,
    mix,
)
from tools.art.curves import Point, arch, polar, polygon, polyline, rounded, spline
from tools.art.motifs.plants import bush
from tools.art.svg import at, box, disc, line, linear, oval, path


@dataclass(frozen=True)
class Stonework:
    """The colours of a wall; the defaults are sandstone in the sun."""

    faces: tuple[str, ...] = ("#f9dba4", "#f5cd90", "#fce4b6", "#f0bf86", "#f7d39c")
    mortar: str = "#b97d62"
    light: str = "#fffbe8"
    stain: str = "#e09a66"
    shade: str = "#a85f52"


SANDSTONE = Stonework()
FLAGS = (CORAL, CREAM, "#2a62c8", "#ffc247")
# Where a windmill's sails are fixed, from its foot, at a scale of 1.
WINDMILL_HUB = (-3, -98)


def stone(
    left: float,
    top: float,
    width: float,
    height: float,
    random: Random,
    colours: Stonework = SANDSTONE,
    *,
    corner: float = 13,
) -> str:
    """Draw one hand-cut block: a shaded underside, a lit top edge, and now and then pits or a crack."""
    face = random.choice(colours.faces)
    wobble, lip = min(2.2, height / 24), height * 0.11
    corners = [
        (x + random.uniform(-wobble, wobble), y + random.uniform(-wobble, wobble))
        for x, y in ((0, 0), (width, 0), (width, height), (0, height))
    ]
    shapes = path(rounded(corners, corner), mix(face, colours.shade, 0.45))
    shapes += box(1, 0, width - 4, height - lip, corner * 0.8, mix(face, colours.light, 0.7))
    paint = linear(0, 0, width * 0.2, height, face, mix(face, colours.stain, 0.3))
    shapes += box(3, lip / 2, width - 6, height - lip * 1.5, corner * 0.8, paint)
    if height > 34 and width > 40 and random.random() < 0.5:
        x, y = random.uniform(0.25, 0.65) * width, random.uniform(0.35, 0.6) * height
        shapes += oval(x, y, 5, 3.2, colours.mortar, 0.35) + oval(x + 11, y + 7, 3, 2, colours.mortar, 0.35)
    elif height > 50 and random.random() < 0.35:
        shapes += line(f"M{width * 0.66} 3l-6 12l7 7l-4 10", colours.mortar, 2.4, 0.55)
    return at(left, top, shapes)


def masonry(
    left: float,
    top: float,
    width: float,
    height: float,
    course: float,
    seed: int,
    colours: Stonework = SANDSTONE,
) -> str:
    """Draw a wall in whole rows of stones, each row `course` tall."""
    random = Random(seed)
    shapes = box(left + 5, top, width - 10, height, 0, colours.mortar)
    for row in range(math.ceil(height / course)):
        laid = 0.0
        while laid < width - 1:
            length = course * (random.uniform(1.25, 1.8) if laid or row % 2 else 0.8)
            if width - laid - length < course * 0.6:
                length = width - laid
            x, y = left + laid + 1, top + row * course + 1
            shapes += stone(x, y, length - 2, course - 2, random, colours, corner=course * 0.2)
            laid += length
    return shapes


def cylinder_shading(
    left: float,
    top: float,
    width: float,
    height: float,
    *,
    light: str = SUN,
    shade: str = SHADE,
    bounce: str = "#d9885a",
) -> str:
    """Draw the light and shade that make flat masonry a round tower; meant for `Painting.shade`."""
    stops = ((0, bounce, 0.25), (0.22, light, 0.3), (0.5, light, 0), (0.55, shade, 0), (1, shade, 0.5))
    return box(left, top, width, height, 0, linear(left, 0, left + width, 0, *stops))


def window(
    x: float,
    y: float,
    scale: float = 1,
    *,
    frame: str = "#fff1d0",
    glass: tuple[str, str] = ("#3f8fd6", "#a5e9f5"),
) -> str:
    """Draw an arched window around (x, y), 76 wide and 96 tall."""
    shapes = path(arch(4, -48, 39, 51), SHADE, 0.3) + path(arch(0, -52, 38, 44), frame)
    for angle in range(180, 361, 36):
        shapes += line(
            polyline([polar(27, angle, 0, -14), polar(37, angle, 0, -14)]), mix(frame, WOOD, 0.45), 2
        )
    shapes += path(arch(0, -41, 27, 42), mix(glass[0], INK, 0.6))
    shapes += path(arch(2, -33, 23, 42), linear(0, -36, 0, 44, *glass))
    shapes += path("M-20 14L22 -24V-10L-20 28Z", WHITE, 0.35) + line("M0 -40V42M-26 -4H26", frame, 4.5)
    return at(x, y, shapes, scale)


def window_box(
    x: float,
    y: float,
    seed: int,
    scale: float = 1,
    *,
    clay: str = "#f08a5a",
    tones: Tones = GREENS,
    bloom: str | None = "#ff7a8a",
) -> str:
    """Draw a planter under the window that has the same x, y and scale."""
    shapes = bush(0, 40, 38, 11, seed, 0.55, tones=tones, bloom=bloom) + box(-36, 53, 80, 22, 6, SHADE, 0.3)
    shapes += box(-40, 46, 80, 22, 6, linear(0, 46, 0, 68, clay, mix(clay, "#8a2028", 0.45)))
    return at(x, y, shapes + box(-43, 44, 86, 8, 4, mix(clay, SUN, 0.35)), scale)


def roof(
    x: float,
    y: float,
    radius: float,
    height: float,
    *,
    colour: str = CORAL,
    light: str = SUN,
    shade: str = "#5a2560",
) -> str:
    """Draw a tiled, bell-cast cone standing on (x, y)."""
    rows = 7
    stops = (
        (0, mix(colour, light, 0.2)),
        (0.25, mix(colour, light, 0.4)),
        (0.55, colour),
        (1, mix(colour, shade, 0.5)),
    )
    shapes = ""
    for row in range(rows):
        low, high = row / rows, min(1, (row + 1.25) / rows)
        wide, narrow = (radius * (1 - level) ** 1.3 for level in (low, high))
        tiles = max(1, round(wide / radius * 8))
        eave = [
            (wide * (2 * tile / tiles - 1), wide * 0.16 * math.sin(math.pi * tile / tiles) - height * low)
            for tile in range(tiles + 1)
        ]
        outline = polyline([(narrow, -height * high), (-narrow, -height * high), eave[0]])
        for (x1, y1), (x2, y2) in pairwise(eave):
            outline += f"Q{(x1 + x2) / 2:.2f} {(y1 + y2) / 2 + radius * 0.13:.2f} {x2:.2f} {y2:.2f}"
        shapes += at(0, radius * 0.04, path(outline + "Z", shade, 0.35))
        shapes += path(outline + "Z", linear(-wide, 0, wide, 0, *stops))
    return at(x, y, shapes)


def house(
    x: float,
    y: float,
    scale: float = 1,
    *,
    tiles: str = CORAL,
    walls: tuple[str, str] = (CREAM, "#e2c2b4"),
    glass: str = "#48639e",
    shadow: str = GRASS_SHADE,
) -> str:
    """Draw a cottage standing on (x, y), 78 wide and 60 tall."""
    lit, shaded = walls
    shapes = oval(16, 1, 48, 8, shadow, 0.25) + path("M-30 0V-28L-12 -48L6 -28V0Z", lit)
    shapes += box(6, -28, 34, 28, 0, shaded) + path("M-12 -50H26L45 -26H7Z", tiles, edge=tiles)
    shapes += line("M-33 -26L-12 -50", mix(tiles, INK, 0.2), 5) + box(
        18, -60, 8, 15, 1, mix(lit, shaded, 0.6)
    )
    shapes += box(-18, -19, 12, 19, 5, glass) + box(13, -20, 8, 9, 2, glass) + box(27, -20, 8, 9, 2, glass)
    return at(x, y, shapes, scale)


def windmill(
    x: float,
    y: float,
    scale: float = 1,
    turn: float | None = 20,
    *,
    cap: tuple[str, str] = ("#ff8c66", "#c9444f"),
    walls: Sequence[str] = ("#fff6dc", "#f8dcb0", "#c9a0a8"),
    door: str = "#48639e",
    shadow: str = GRASS_SHADE,
) -> str:
    """Draw a windmill standing on (x, y), 132 tall; it has no sails if `turn` is None."""
    shapes = oval(20, 0, 56, 10, shadow, 0.25)
    shapes += path("M-32 0L-20 -96H20L32 0Q0 10 -32 0Z", linear(-26, 0, 30, 0, *walls))
    shapes += path("M-27 -92Q-20 -126 0 -132Q20 -126 27 -92Q0 -84 -27 -92Z", linear(-24, 0, 26, 0, *cap))
    shapes += box(-9, -24, 18, 28, 8, door)
    if turn is not None:
        shapes += sails(*WINDMILL_HUB, turn=turn)
    return at(x, y, shapes, scale)


def sails(
    x: float, y: float, scale: float = 1, turn: float = 0, *, cloth: str = CREAM, spar: str = WOOD
) -> str:
    """Draw a windmill's four sails around their hub, 89 in radius."""
    sail = box(2, -84, 21, 64, 3, cloth) + line("M2 -68H23M2 -52H23M2 -36H23", mix(cloth, spar, 0.45), 2)
    sail += line("M0 0V-86", spar, 4.5)
    wheel = "".join(at(0, 0, sail, turn=angle) for angle in range(0, 360, 90))
    return at(x, y, wheel + disc(0, 0, 7, GOLD), scale, turn)


def pipe(
    points: Sequence[Point],
    width: float = 26,
    *,
    tones: tuple[str, str, str] = ("#1d7580", "#35b3ab", "#b3f5dc"),
) -> str:
    """Draw a pipe that bends at the points; its tones are darkest first."""
    course = rounded(points, width * 1.3, closed=False)
    dark, middle, glint = tones
    shapes = line(course, dark, width) + at(-width * 0.08, -width * 0.08, line(course, middle, width * 0.68))
    return shapes + at(-width * 0.2, -width * 0.2, line(course, glint, width * 0.16, 0.85))


def bunting(
    start: Point,
    end: Point,
    sag: float,
    count: int,
    scale: float = 1,
    *,
    flags: Sequence[str] = FLAGS,
    cord: str = "#7c5148",
) -> str:
    """Draw a sagging cord of `count` pennants."""
    fractions = (index / count for index in range(count + 1))
    knots = [Vector2(start).lerp(end, t) + Vector2(0, 4 * sag * t * (1 - t)) for t in fractions]
    shapes = line(polyline(spline(knots, 3)), cord, 3 * scale)
    for index, (before, after) in enumerate(pairwise(knots)):
        left, right = before.lerp(after, 0.08), before.lerp(after, 0.92)
        tip = (left + right) / 2 + Vector2(6 * math.sin(index * 1.7), 44) * scale
        shapes += path(rounded([left, right, tip], 4), flags[index % len(flags)])
        shapes += path(polygon([left.lerp(right, 0.6), right, tip]), SHADE, 0.16)
    return shapes
