"""The finish that pieces and controls share: a bevel, a navy outline, gloss and a soft shadow."""

import math

from tools.art.colours import GOLD, INK, WHITE
from tools.art.curves import Point, polar, spline, taper
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, disc, linear, path, radial

# The side of a piece's picture, in the middle of which a board cell is 150 across.
PIECE = 200
# Clockwise turns for a shape that is drawn pointing up.
TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}
DROP_SHADOW = Shadow(4, 9, 9, 0.5, "#1c1258")
# What hangs against the bright sky casts less shadow than what lies on the field.
SKY_SHADOW = Shadow(3, 6, 6, 0.3, "#3a2678")
BRASS_SHADE = "#c2601a"


def moulded(frame: Painting, shapes: str, shade: str, depth: float = 6, outline: float = 5) -> Painting:
    """Make a layer of shapes bevelled `depth` deep. The light stays upper left however they are turned."""
    layer = frame.layer(shapes)
    layer.rim(-depth * 0.5, -depth, 1.2, shade, 0.65).rim(depth * 0.3, depth * 0.5, 1, "#fffbe8", 0.7)
    return layer.outlined(outline) if outline else layer


def grounded(painting: Painting, shadow: Shadow = DROP_SHADOW) -> Painting:
    """Return a copy with a shadow under it."""
    return painting.layer().draw(painting, shadow=shadow)


def sunlit(radius: float, *tones: str) -> str:
    """Return a paint that runs through the tones from the upper left of the origin to its lower right."""
    return linear(-radius * 0.55, -radius, radius * 0.55, radius, *tones)


def brass(radius: float) -> str:
    """Return the paint for polished brass around the origin."""
    return sunlit(radius, "#fff3a8", GOLD, "#f79a1e")


def streak(points: list[Point], width: float, colour: str = WHITE, opacity: float = 0.9) -> str:
    """Draw a brush stroke through the points, thin at both ends."""
    outline = taper(spline(points, 10), lambda t: width * math.sin(math.pi * (0.02 + 0.96 * t)) ** 0.6)
    return path(outline, colour, opacity)


def glint(
    radius: float, start: int, end: int, width: float, colour: str = WHITE, opacity: float = 0.9
) -> str:
    """Draw a streak along a circle around the origin, between two angles."""
    return streak(
        [polar(radius, start + (end - start) * step / 16) for step in range(17)], width, colour, opacity
    )


def twinkle(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    """Draw a four-pointed sparkle."""
    outline = "M0 -100Q11 -11 100 0Q11 11 0 100Q-11 11 -100 0Q-11 -11 0 -100Z"
    return at(x, y, path(outline, colour), radius / 100)


def rivet(x: float, y: float, radius: float) -> str:
    """Draw a domed brass nail."""
    paint = radial(x - radius * 0.35, y - radius * 0.4, radius * 1.5, "#fffbe0", GOLD, "#dd7a1c")
    return disc(x, y, radius, paint, edge=INK, edge_width=max(1.5, radius * 0.36))


def around(shapes: str, count: int, turn: float = 0) -> str:
    """Repeat shapes evenly around the origin."""
    return "".join(at(0, 0, shapes, turn=turn + 360 * index / count) for index in range(count))


def embossed(shapes: str, shadow: str, frame: Painting, drop: float = 4) -> Painting:
    """Make a layer of a symbol that stands proud of the face it is laid on."""
    symbol = frame.layer(shapes)
    edge = symbol.silhouette(shadow, grow=2)
    return frame.layer().draw(edge.moved(drop / 3, drop)).draw(edge).draw(symbol)
