"""The hero's body, and the soap and water around it."""

import math

from tools.art.colours import WHITE
from tools.art.curves import Point, polar, taper
from tools.art.pieces.enamel import PIECE, around, glint, streak, twinkle
from tools.art.raster import Glow, Painting
from tools.art.svg import at, disc, halo, line, oval, path, radial

HERO_FRAME, HERO_RADIUS = 480, 210
HERO_OPACITY = 0.92
# Clockwise from the right.
RIM_HUES = ("#ff5fc8", "#ff8fa0", "#ffe45c", "#5dffb0", "#2fe0ff", "#6f9cff", "#b06bff", "#ff6fe0")


def soap_film(x: float, y: float, radius: float) -> str:
    """Draw a see-through bubble."""
    skin = radial(0, 0, 70, (0.5, "#bff4ff", 0.08), (0.84, "#b0e6ff", 0.36), (1, "#f0fcff", 0.85))
    shapes = disc(0, 0, 70, skin) + disc(0, 0, 68.5, "none", 0.9, edge=WHITE, edge_width=3)
    shapes += glint(60, -10, 80, 10, "#ff8fdc", 0.85) + glint(60, 72, 160, 9, "#7dffd4", 0.8)
    shapes += (
        glint(61, -75, -15, 6, "#c8a0ff", 0.7) + glint(52, 200, 252, 12) + disc(*polar(52, 267), 4.5, WHITE)
    )
    return at(x, y, shapes, radius / 70)


def hero() -> Painting:
    """Paint the bubble without a face."""
    body = Painting.centred(HERO_FRAME)
    body.draw(
        disc(0, 0, HERO_RADIUS, radial(-34, -50, 260, (0, "#f4ffff"), (0.55, "#a8eeff"), (1, "#62b8ff")))
    )
    rainbow = body.layer()
    for index, hue in enumerate(RIM_HUES):
        x, y = polar(202, index * 45)
        rainbow.draw(disc(x, y, 143, radial(x, y, 143, (0.3, hue, 1), (1, hue, 0))))
    rainbow.mask(disc(0, 0, 230, radial(-8, -12, HERO_RADIUS, (0.58, WHITE, 0), (0.93, WHITE, 1))))
    body = body.shade(rainbow).faded(HERO_OPACITY)
    gloss = path("M-185 -34A189 189 0 0 1 126 -143Q-67 -160 -185 -34Z", WHITE, 0.28)
    gloss += disc(0, 0, HERO_RADIUS - 3.5, "none", 0.95, edge=WHITE, edge_width=7)
    gloss += glint(168, 200, 254, 32, opacity=0.95) + disc(*polar(168, 265), 12, WHITE)
    return body.draw(gloss + glint(183, 14, 82, 13, opacity=0.75))


def sheen() -> Painting:
    """Paint the colours that drift over the bubble's skin."""
    swirls = Painting.centred(HERO_FRAME)
    for radius, start, end, width, colour, opacity in (
        (160, 60, 190, 34, "#b8ffe8", 0.55),
        (150, -70, 50, 26, "#ffc8f6", 0.55),
        (184, 100, 215, 17, "#4f8cf5", 0.35),
        (184, -95, 10, 17, "#9a5ff5", 0.32),
        (178, 10, 110, 16, "#fff3a0", 0.5),
        (132, 170, 290, 18, "#d8c8ff", 0.4),
    ):
        points: list[Point] = [
            polar(radius + 8 * math.sin(angle / 40 + radius), angle) for angle in range(start, end, 5)
        ]
        swirls.draw(streak(points, width, colour, opacity), blur=4)
    return swirls


def film() -> Painting:
    """Paint a little soap bubble."""
    return Painting.centred(PIECE).draw(soap_film(0, 0, 70))


def droplet() -> Painting:
    """Paint one drop of a splash, with its tail up."""
    outline = "M0 -25C5 -14 16 -5 16 8A16 16 0 0 1 -16 8C-16 -5 -5 -14 0 -25Z"
    water = path(outline, radial(-4, 2, 26, WHITE, "#c8f2ff", "#6fc4ff"), edge="#f0fcff", edge_width=2)
    return Painting.centred(60).draw(water + oval(-6, 4, 3.4, 5.5, WHITE))


def burst() -> Painting:
    """Paint a pop."""
    pop = Painting.centred(PIECE)
    reaches = (62, 50, 66, 52, 60, 48, 66, 54)
    outline = "M{:.1f} {:.1f}".format(*polar(reaches[-1], -125))
    drops = ""
    for index, reach in enumerate(reaches):
        angle = index * 45 - 80
        outline += "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*polar(17, angle - 22.5), *polar(reach, angle))
        drop = path("M-11 0Q0 -6 4 -5.5A5.5 5.5 0 0 1 4 5.5Q0 6 -11 0Z", WHITE if index % 2 else "#9cecff")
        drops += at(*polar(66, angle + 22.5), drop, 0.85 + index % 3 * 0.2, angle + 22.5)
    water = radial(0, 0, 68, (0.25, WHITE), (0.6, "#a5ecff"), (1, "#ff9ee0"))
    pop.draw(path(outline + "Z", water, edge=water, edge_width=8) + drops)
    pop = pop.rim(-2, -3, 1, "#5a9cf5", 0.5).outlined(3.5)
    return pop.layer(halo(0, 0, 96, "#8fe4ff", 0.6)).draw(pop).draw(twinkle(0, 0, 30))


def swirl() -> Painting:
    """Paint two winds that curl round each other and cancel."""
    spiral = [polar(62 - 50 * step / 60, 160 + step * 5.6) for step in range(61)]
    curl = path(taper(spiral, lambda t: 13 * math.sin(math.pi * (0.01 + 0.96 * t)) ** 0.8), "#eafcff", 0.95)
    curl += glint(66, 225, 300, 5, "#a8f0ff", 0.85) + line("M44 -48l1 1", WHITE, 5, 0.85)
    return Painting.centred(PIECE).draw(around(curl, 2), glow=Glow("#4fd8ff", 10, 0.8))


PICTURES = {
    "pieces/bubble": hero,
    "pieces/bubble-sheen": sheen,
    "pieces/film": film,
    "pieces/droplet": droplet,
    "pieces/burst": burst,
    "pieces/swirl": swirl,
}
