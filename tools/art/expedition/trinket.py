"""Paints an enamel trinket from a list of layers. A plain string of shapes is bevelled and outlined."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from tools.art.colours import GOLD, INK, WHITE, mix
from tools.art.curves import polar, rounded, spiky
from tools.art.pieces import prize_art, token_art
from tools.art.pieces.enamel import glint, grounded, moulded, streak, sunlit
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, disc, line, oval, path, radial

SHADE = "#6a3c9a"


class Flat(NamedTuple):
    """Shapes with no bevel and no outline."""

    shapes: str


class Inlay(NamedTuple):
    """Shapes that are bevelled and outlined, with a pattern that keeps inside them."""

    shapes: str
    pattern: str


class Piece(NamedTuple):
    """One of the game's pieces. By default it is small and in the corner, to say what a charm works on."""

    paint: Callable[[], Painting]
    x: float = 56
    y: float = 56
    scale: float = 0.52


Layer = str | Flat | Inlay | Piece


def enamel(colour: str) -> str:
    """Return the paint for a colour that is lit from the upper left."""
    return sunlit(90, mix(colour, "#fffbe8", 0.32), colour, mix(colour, SHADE, 0.14))


RED, ORANGE, BRASS, GREEN = map(enamel, ("#f5484a", "#ff9030", GOLD, "#58c848"))
TEAL, BLUE, VIOLET, PINK = map(enamel, ("#28c8b8", "#38a0f8", "#9858f0", "#ff60b0"))
TIMBER, STEEL, STONE, SNOW = map(enamel, ("#c87c44", "#c0d0f8", "#a098d0", "#f4f8ff"))
WATER = enamel("#68d4ff")

TELEPORT = partial(token_art.teleport, "up")
BOUNCE, OBSTACLE, TURN = token_art.bounce, token_art.obstacle, token_art.air_turn
SPIKES, GOLD_DEW = token_art.spikes, prize_art.gold_dew


def fan(side: str = "right") -> Painting:
    return token_art.fan(side).draw(token_art.fan_blades())


def drop(x: float, y: float, scale: float = 1, paint: str = WATER) -> str:
    """Draw a drop of dew, 40 wide."""
    outline = "M0 -30C8 -18 20 -8 20 6A20 20 0 0 1 -20 6C-20 -8 -8 -18 0 -30Z"
    return at(x, y, path(outline, paint) + streak([(-11, 10), (-11, 0), (-5, -10)], 6), scale)


def bubble(x: float, y: float, radius: float, *, asleep: bool = False) -> str:
    """Draw the bubble, who is asleep wherever a charm makes it wait."""
    film = radial(-4, -6, 38, (0, WHITE), (0.55, "#b0ecff"), (0.85, "#a0b8ff"), (1, "#ff90e0"))
    eyes = oval(-10, -1, 3.6, 5, INK) + oval(10, -1, 3.6, 5, INK)
    face = line("M-16 0q5 6 11 0M5 0q5 6 11 0", INK, 3.4) if asleep else eyes
    return at(
        x,
        y,
        disc(0, 0, 30, film) + glint(24, 200, 255, 4) + face + line("M-5 11q5 5 10 0", INK, 3),
        radius / 30,
    )


def coin(x: float, y: float, radius: float = 22) -> str:
    face = disc(0, 0, 22, sunlit(22, "#fff3a8", GOLD, "#f79a1e")) + disc(
        0, 0, 16, "none", edge="#d8801a", edge_width=2.5
    )
    return at(x, y, face + path(spiky(5, 12, 5.5, 1), "#d8801a"), radius / 22)


def arrow(course: str, x: float, y: float, heading: float, paint: str = WHITE, width: float = 10) -> str:
    """Stroke a course, and put a head at (x, y). A `heading` of 0 is right, and 90 is down."""
    head = path(rounded([polar(width * 1.9, angle) for angle in (0, 120, 240)], 3), paint)
    return line(course, paint, width) + at(x, y, head, turn=heading)


def cloud(x: float, y: float, scale: float = 1, paint: str = SNOW) -> str:
    """Draw a cloud, 150 wide."""
    puffs = ((-48, 10, 27), (-16, -14, 36), (26, -6, 30), (52, 14, 23))
    return at(x, y, "".join(disc(*puff, paint) for puff in puffs) + path("M-48 0H52V37H-48Z", paint), scale)


def gloss(*points: tuple[float, float]) -> Flat:
    return Flat(streak(list(points), 7))


def trinket(layers: Sequence[Layer], side: int = 200) -> Painting:
    """Paint layers from back to front, about the middle of the picture."""
    picture = Painting.centred(side)
    weight = (side / 200) ** 0.5
    for layer in layers:
        match layer:
            case Flat(shapes):
                picture.draw(shapes)
            case Inlay(shapes, pattern):
                inlaid = picture.layer(shapes).shade(pattern)
                inlaid.rim(-2, -4, 1.2, SHADE, 0.5).rim(1.2, 2, 1, "#fffbe8", 0.7)
                picture.draw(inlaid.outlined(4.5 * weight))
            case Piece(paint, x, y, scale):
                whole = paint()
                small = Painting.centred(whole.width * scale)
                small.image = whole.image.resize(small.image.size, Image.Resampling.LANCZOS)
                picture.draw(small.moved(x, y))
            case str():
                picture.draw(moulded(picture, layer, mix(SHADE, WHITE, 0.15), 3.5 * weight, 4.5 * weight))
    return grounded(picture, Shadow(2, 4, 4, 0.4, "#1c1258"))


def painters(
    kind: str, table: Mapping[str, Sequence[Layer]], side: int = 200
) -> dict[str, Callable[[], Painting]]:
    """Name a painter for each row of a table."""
    return {f"expedition/{kind}-{name}": partial(trinket, layers, side) for name, layers in table.items()}
