"""Clockwork, snow and lights for the night above the clouds."""

from random import Random

from tools.art.colours import INK, WHITE, Tones, mix
from tools.art.curves import polar, polyline, rounded
from tools.art.motifs.buildings import Stonework
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial

BRASS: Tones = ("#8a5238", "#d08c3c", "#f5c058", "#fff0b0")
SNOW = (WHITE, "#dce8ff", "#9cb0ec")
SLATE = "#3c48a8"
BLUESTONE = Stonework(
    ("#6c8cdc", "#6080d4", "#7c98e4", "#5c74cc"), "#2c3480", "#c8e0ff", "#4c58b8", "#2c3480"
)
LAMPLIGHT = ("#ff9c3c", "#fff0a8")


def gear(radius: float, teeth: int, spokes: int = 6) -> str:
    """Draw a spoked brass wheel around the origin. It is lit from its hub, so that it can be turned."""
    dark, middle, lit, glint = BRASS
    profile = ((0, 0.82), (0.14, 1), (0.42, 1), (0.56, 0.82))
    outline = [
        polar(radius * reach, (tooth + part) * 360 / teeth)
        for tooth in range(teeth)
        for part, reach in profile
    ]
    # The hole runs against the outline, which keeps it empty under either fill rule.
    hole = polyline(polar(radius * 0.58, -angle) for angle in range(0, 360, 10)) + "Z"
    arms = "".join(polyline([(0, 0), polar(radius * 0.62, angle)]) for angle in range(0, 360, 360 // spokes))
    shapes = line(arms, dark, radius * 0.17) + line(arms, middle, radius * 0.11)
    metal = radial(0, 0, radius, (0.56, middle), (0.72, lit), (1, middle))
    shapes += path(rounded(outline, radius * 0.04) + hole, metal, edge=dark, edge_width=1.6)
    shapes += disc(0, 0, radius * 0.7, "none", 0.8, edge=glint, edge_width=radius * 0.03)
    return (
        shapes + disc(0, 0, radius * 0.22, lit, edge=dark, edge_width=1.6) + disc(0, 0, radius * 0.09, dark)
    )


def clock(x: float, y: float, radius: float) -> str:
    """Draw a lit dial around (x, y), at five to midnight."""
    shapes = halo(0, 0, 92, LAMPLIGHT[0], 0.55) + disc(2, 4, 51, INK, 0.35)
    shapes += disc(0, 0, 50, linear(-40, -40, 40, 40, *BRASS[::-1])) + disc(0, 0, 42, BRASS[0])
    shapes += disc(0, 0, 40, radial(0, 0, 40, "#fffdf0", "#fff0b8", "#ffcc70"))
    for hour in range(12):
        shapes += line(
            polyline([polar(29 if hour % 3 == 0 else 33, hour * 30), polar(36, hour * 30)]), BRASS[0], 2.6
        )
    return at(
        x, y, shapes + line("M-14 -25L0 0L-1 -20", "#37357c", 4) + disc(0, 0, 4.5, BRASS[1]), radius / 50
    )


def snow_cap(left: float, top: float, width: float, seed: int, depth: float = 16) -> str:
    """Draw snow lying along an edge, with a few icicles under it."""
    random = Random(seed)
    paint = linear(0, top - depth * 0.5, 0, top + depth, *SNOW)
    count = max(2, round(width / 20))
    ice = lumps = ""
    for index in range(count):
        x = left + (index + 0.5) * width / count
        lumps += oval(x, top + depth * 0.25, width / count * 0.66, depth * random.uniform(0.4, 0.7), paint)
        if random.random() < 0.55:
            ice += path(
                f"M{x - 4} {top + 4}l4 {depth * random.uniform(1.2, 2.2)}L{x + 4} {top + 4}Z", "#c8ecff", 0.92
            )
    return ice + box(left, top - depth * 0.5, width, depth, depth / 2, paint) + lumps


def fir(x: float, y: float, scale: float = 1) -> str:
    """Draw a snowy fir standing on (x, y), 110 tall."""
    shapes = oval(10, 0, 34, 6, "#4c54b0", 0.35) + box(-4, -16, 8, 17, 2, "#50386c")
    for tier in range(4):
        half, foot = 36 - tier * 7.5, -12 - tier * 21
        needles = f"M0 {foot - 38}L{half} {foot}Q0 {foot + 10} {-half} {foot}Z"
        shapes += path(needles, linear(-half, 0, half, 0, "#2c8490", "#1c3c74"))
        snow = f"M0 {foot - 39}L{half * 0.8} {foot - 8}q{-half * 0.3} 4 {-half * 0.5} -4"
        snow += f"q{-half * 0.3} 10 {-half * 0.6} 1Q{-half * 0.5} {foot} {-half * 0.88} {foot - 5}Z"
        shapes += path(snow, linear(-half, 0, half, 0, *SNOW))
    return at(x, y, shapes, scale)


def sky_lantern(x: float, y: float, scale: float = 1) -> str:
    """Draw a paper lantern afloat around (x, y), 50 tall."""
    paper = radial(0, 18, 46, "#fffbd8", "#ffc858", "#f5704c")
    shapes = halo(0, 4, 58, LAMPLIGHT[0], 0.55) + path("M-12 23C-26 -10 -20 -26 0 -26S26 -10 12 23Z", paper)
    shapes += line("M-5 23Q-13 -12 -4 -25M5 23Q13 -12 4 -25", "#e8703c", 1, 0.45)
    return at(x, y, shapes + oval(0, 23, 12, 3.6, "#fffbd8", edge="#d8703c", edge_width=1.4), scale)


def star(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    """Draw a four-pointed twinkle."""
    rays = path("M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z", mix(colour, WHITE, 0.6))
    return at(x, y, halo(0, 0, 16, colour, 0.5) + rays, radius / 10)
