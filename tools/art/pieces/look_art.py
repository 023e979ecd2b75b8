"""The looks that stars unlock: bodies for the bubble, and what its trails are made of."""

from collections.abc import Callable
from functools import partial

from tools.art.colours import CORAL, CREAM, GOLD, INK, WHITE, mix
from tools.art.curves import polar, rounded, spiky
from tools.art.pieces.enamel import around, glint, twinkle
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, line, linear, oval, path, radial

# A body is painted with a radius of 100. Ears and wings need the rest of the frame.
_FRAME, _SCALE = 490, 1.7


def _body(tones: tuple[str, str, str], marks: str = "", behind: str = "", front: str = "") -> Painting:
    """Every body is pale in the middle for the face, and rimmed in white for a dark board."""
    scaled = partial(at, 0, 0, scale=_SCALE)
    whole = Painting.centred(_FRAME)
    ball = whole.layer(
        scaled(disc(0, 0, 100, radial(-14, -18, 124, (0.1, tones[0]), (0.62, tones[1]), (1, tones[2]))))
    )
    gloss = disc(0, 0, 98, "none", 0.95, edge=WHITE, edge_width=4) + glint(80, 200, 250, 14, opacity=0.9)
    ball.shade(scaled(marks)).draw(scaled(gloss + glint(87, 14, 82, 6, opacity=0.7)))
    return whole.draw(scaled(behind)).draw(ball).draw(scaled(front))


def _pair(shapes: str) -> str:
    return shapes + at(0, 0, shapes, flip=True)


def _berry() -> Painting:
    places = [polar(82, angle) for angle in range(-20, 201, 27)] + [(-52, -52), (52, -52)]
    seeds = "".join(oval(x, y, 4, 6.5, "#fff6b0") for x, y in places)
    leaf = path(
        "M0 0Q-20 22 0 52Q20 22 0 0Z",
        linear(0, 0, 0, 52, "#8ce860", "#28a858"),
        edge="#e0ffc8",
        edge_width=2.5,
    )
    leaves = "".join(
        at(0, -102, leaf, size, turn) for turn, size in ((78, 1.3), (-78, 1.3), (38, 1), (-38, 1), (0, 0.8))
    )
    return _body(
        ("#ffe8ec", "#ff98ac", "#f83868"), seeds, front=line("M0 -100Q0 -122 14 -130", "#68d058", 11) + leaves
    )


def _bee() -> Painting:
    stripes = line("M-100 -52Q0 -92 100 -52M-100 56Q0 96 100 56", "#84482c", 19) + oval(
        0, 108, 60, 14, "#84482c"
    )
    wing = partial(oval, fill="#d8f6ff", opacity=0.9, edge=WHITE, edge_width=4)
    wings = at(98, -56, wing(0, 0, 44, 26), turn=-38) + at(108, -8, wing(0, 0, 31, 18), turn=4)
    feeler = line("M22 -94Q26 -118 42 -124", "#ffe8a0", 6) + disc(45, -125, 11, GOLD, edge=WHITE)
    return _body(("#fffce0", "#ffe45c", "#ffac20"), stripes, _pair(wings + feeler))


def _cat() -> Painting:
    ear = path(rounded([(22, -92), (92, -138), (94, -36)], 12), "#ffa050", edge=WHITE, edge_width=4)
    ear += path(rounded([(48, -90), (82, -114), (83, -62)], 6), "#ffc8d0")
    marks = line("M0 -100V-68M-24 -100L-20 -74M24 -100L20 -74", "#e86c28", 11) + oval(
        0, 52, 52, 38, WHITE, 0.75
    )
    whiskers = line("M78 16L132 4M80 30L136 32M76 44L126 60", WHITE, 4.5)
    return _body(("#fff4e0", "#ffc890", "#ff8c40"), marks, _pair(ear), _pair(whiskers))


def _dragon() -> Painting:
    horn = path("M26 -90Q44 -108 44 -136Q74 -112 62 -72Z", "#fff0b8", edge=WHITE)
    wing = "M84 -10Q96 -62 138 -72Q130 -40 140 -8Q122 -14 122 16Q106 8 96 34Z"
    wing = path(wing, linear(90, 0, 140, -60, "#28b888", "#b888ff"), edge=WHITE, edge_width=4)
    crest = path(rounded([(-20, -92), (0, -126), (20, -92)], 5), "#b888ff", edge=WHITE)
    scales = line("M-26 -74q13 16 26 0q13 16 26 0M-13 -88q13 16 26 0", "#28a860", 4, 0.7)
    belly = oval(0, 96, 62, 38, "#fffcd0", 0.9) + line("M-44 76H44M-40 89H40", "#e8c880", 3)
    return _body(("#f4ffd8", "#a8f080", "#30c070"), scales + belly, _pair(wing + horn) + crest)


def _planet() -> Painting:
    def ring(sweep: int) -> str:
        half = f"M-132 0A132 40 0 0 {sweep} 132 0"
        return at(
            0, 26, line(half, WHITE, 19) + line(half, "#ffc860", 13) + line(half, "#ff8cc0", 4), turn=-14
        )

    bands = line("M-100 -44Q0 -52 100 -92", "#70d8ff", 16, 0.7) + line(
        "M-100 100Q0 104 100 62", "#7858e8", 16, 0.6
    )
    moon = disc(98, -104, 15, CREAM) + disc(102, -101, 4, "#e0c8b0") + twinkle(-106, -92, 18)
    return _body(("#fcf0ff", "#d0b0ff", "#8860f8"), bands, ring(1), ring(0) + moon)


def _royal() -> Painting:
    points = [(-46, -82), (-60, -128), (-26, -108), (0, -136), (26, -108), (60, -128), (46, -82)]
    crown = path(rounded(points, 3), linear(0, -136, 0, -82, "#fff6a8", "#ffa820"), edge=WHITE, edge_width=4)
    crown += disc(0, -102, 9, CORAL) + _pair(disc(31, -95, 6, "#38b8f0") + disc(60, -128, 7, WHITE))
    cape = path(
        "M70 10Q128 50 126 112Q60 128 0 112Z", linear(0, 10, 0, 120, "#ff6080", "#d02868"), edge=WHITE
    )
    fur = "".join(disc(*polar(98, angle), 17, WHITE) for angle in range(34, 147, 14))
    fur += "".join(oval(*polar(100, angle), 3, 6, INK) for angle in range(48, 133, 28))
    return _body(("#fffef0", "#ffeca0", "#f8b030"), twinkle(66, -48, 14), _pair(cape), crown + fur)


def _fleck(shapes: str, colour: str) -> Painting:
    return Painting.centred(100).draw(shapes, glow=Glow(colour, 5, 0.7))


def _blossom(colour: str) -> str:
    return around(oval(0, -20, 13, 18, colour, edge=WHITE, edge_width=2), 5) + disc(0, 0, 9, GOLD)


def _note(colour: str) -> str:
    stems = line("M-10 22V-22L26 -32V12M-10 -10L26 -20", colour, 8)
    return stems + oval(-20, 23, 14, 11, colour) + oval(16, 13, 14, 11, colour)


def _heart(colour: str) -> str:
    outline = "M0 34C-58 -6 -24 -48 0 -18C24 -48 58 -6 0 34Z"
    return path(outline, colour, edge=WHITE) + line("M-22 -10Q-20 -19 -13 -18", WHITE, 4)


def _snowflake(colour: str) -> str:
    return around(line("M0 0V-37M-11 -31L0 -20L11 -31", colour, 5.5), 6)


def _confetti(colour: str) -> str:
    return line("M-26 22C-46 -8 0 -22 -4 2C-8 24 -30 -30 24 -24", colour, 9) + box(16, 8, 16, 16, 3, WHITE)


def _ember(colour: str) -> str:
    return path(spiky(5, 38, 18, 4), mix(colour, WHITE, 0.3)) + disc(0, 0, 9, WHITE)


_FLECKS: dict[str, tuple[Callable[[str], str], tuple[str, str, str]]] = {
    "confetti": (_confetti, (GOLD, "#2fdcc6", "#ff86b9")),
    "blossom": (_blossom, ("#ffb0d0", WHITE, "#e0b8ff")),
    "melody": (_note, ("#8dffe6", CREAM, "#b0f070")),
    "hearts": (_heart, ("#ff5080", "#ff98c0", "#ff7060")),
    "frost": (_snowflake, (WHITE, "#b0ecff", "#d0d8ff")),
    "comet": (_ember, (GOLD, "#ff9030", "#fff0a0")),
}
_BODIES = {"berry": _berry, "bee": _bee, "cat": _cat, "dragon": _dragon, "planet": _planet, "royal": _royal}
PICTURES = {
    **{f"looks/{name}": painter for name, painter in _BODIES.items()},
    **{
        f"looks/{name}-{number}": partial(_fleck, shape(colour), colour)
        for name, (shape, colours) in _FLECKS.items()
        for number, colour in enumerate(colours)
    },
}
