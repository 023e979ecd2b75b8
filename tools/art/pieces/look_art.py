"""The looks that feats earn: bodies for the bubble, and what its trails are made of."""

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


def _sun() -> Painting:
    rays = path(spiky(12, 140, 96, 7), radial(0, 0, 140, (0.6, "#ff8030"), (1, "#ffe45c")), edge=WHITE)
    return _body(("#fffef0", "#ffe070", "#ff9c30"), oval(0, 104, 90, 30, "#ff7850", 0.4), rays)


def _jester() -> Painting:
    def horn(colour: str) -> str:
        cloth = path(
            "M-4 -68Q10 -132 70 -124Q112 -118 124 -70Q98 -92 80 -56Z", colour, edge=WHITE, edge_width=4
        )
        return cloth + disc(125, -60, 13, GOLD, edge=WHITE)

    band = "M-80 -58Q0 -88 80 -58"
    hat = (
        horn("#ff5880") + at(0, 0, horn("#28c8b8"), flip=True) + line(band, WHITE, 20) + line(band, GOLD, 13)
    )
    point = partial(path, "M-20 88L0 134L20 88Z", edge=WHITE)
    ruff = "".join(at(0, 0, point("#ff5880" if n % 2 else "#28c8b8"), turn=22 * n) for n in range(-2, 3))
    return _body(("#fffaff", "#ecd0ff", "#b080f8"), "", ruff, hat)


def _pirate() -> Painting:
    stripes = line("M-100 62Q0 92 100 62M-100 88Q0 118 100 88", "#f04858", 12)
    brim = "M-128 -58Q-96 -72 -76 -104Q-40 -138 0 -138Q40 -138 76 -104Q96 -72 128 -58Q0 -78 -128 -58Z"
    hat = path(brim, linear(0, -138, 0, -58, "#5850b0", "#302870"), edge=WHITE, edge_width=4)
    hat += line("M-112 -64Q0 -84 112 -64", GOLD, 6) + line("M-24 -92L24 -120M-24 -120L24 -92", CREAM, 7)
    hat += disc(0, -108, 14, WHITE) + _pair(disc(5.5, -109, 3.5, INK))
    earring = disc(104, 34, 15, "none", edge=GOLD, edge_width=7)
    return _body(("#fffaf0", "#ffe0c0", "#f8a878"), stripes, earring, hat)


def _pilot() -> Painting:
    cap = path("M-110 -110H110V50Q76 44 78 -36Q0 -62 -78 -36Q-76 44 -110 50Z", "#b86838")
    cap += line("M-100 44Q-76 36 -78 -36Q0 -62 78 -36Q76 36 100 44", CREAM, 9)
    lens = disc(32, -88, 27, linear(10, -110, 50, -66, WHITE, "#48b8f8"), edge=GOLD, edge_width=9)
    tail = path("M60 76Q104 40 140 58L126 76L140 96Q100 80 66 98Z", "#ff7060", edge=WHITE)
    scarf = "M-70 74Q0 116 70 74"
    front = line("M-76 -68Q0 -108 76 -68", "#683820", 13) + _pair(lens)
    return _body(
        ("#f8fdff", "#c0e8ff", "#60a8f8"),
        cap,
        tail,
        front + line(scarf, WHITE, 26) + line(scarf, "#f04858", 19),
    )


def _explorer() -> Painting:
    khaki = linear(0, -136, 0, -50, "#fff4c8", "#d8a858")
    hat = path("M-78 -68Q-74 -134 0 -134Q74 -134 78 -68Z", khaki, edge=WHITE, edge_width=4)
    hat += line("M-74 -80Q0 -96 74 -80", "#a85830", 13) + oval(0, -135, 13, 6, "#d8a858", edge=WHITE)
    hat += path(
        "M-124 -46Q-100 -78 0 -80Q100 -78 124 -46Q0 -66 -124 -46Z", "#e8c078", edge=WHITE, edge_width=4
    )
    feather = at(74, -112, oval(0, 0, 11, 30, CORAL, edge=WHITE) + line("M0 -20V34", WHITE, 3), turn=32)
    kerchief = path("M-62 76Q0 102 62 76Q40 106 0 134Q-40 106 -62 76Z", "#f87840", edge=WHITE, edge_width=4)
    return _body(("#fcfff0", "#d0f0b0", "#70c080"), "", "", hat + feather + kerchief + disc(0, 102, 9, GOLD))


def _robot() -> Painting:
    plates = line("M-100 -56Q0 -76 100 -56M-100 66Q0 86 100 66M0 -100V-66", "#6878b8", 4)
    plates += "".join(disc(x, -76 + abs(x) / 8, 4.5, "#6878b8") for x in (-48, -20, 20, 48))
    plates += "".join(disc(x, 87, 6, tone) for x, tone in ((-22, CORAL), (0, GOLD), (22, "#38d8a0")))
    ear = box(104, -14, 30, 28, 7, "#c8d4f0", edge=WHITE) + box(88, -32, 28, 64, 10, "#ffb030", edge=WHITE)
    aerial = line("M0 -96V-120", "#e0e8ff", 8) + disc(0, -127, 13, CORAL, edge=WHITE)
    return _body(("#ffffff", "#d8e4f8", "#8c9cd0"), plates, _pair(ear) + aerial)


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


def _die(colour: str) -> str:
    pips = "".join(disc(x, y, 5.5, INK) for x, y in ((-14, -14), (14, -14), (0, 0), (-14, 14), (14, 14)))
    return box(-28, -28, 56, 56, 12, colour, edge=WHITE) + pips


def _balloon(colour: str) -> str:
    skin = path("M0 14L-7 24H7Z", colour) + oval(0, -11, 23, 28, colour, edge=WHITE)
    return line("M0 22Q-8 32 3 42", WHITE, 3) + skin + line("M-13 -16Q-12 -26 -4 -29", WHITE, 4)


def _sweet(colour: str) -> str:
    wrapper = _pair(path("M14 0L40 -17L35 0L40 17Z", mix(colour, WHITE, 0.4), edge=WHITE, edge_width=2))
    stripes = line("M-10 -15Q-2 0 -10 15M5 -17Q13 0 5 17", WHITE, 5)
    return wrapper + oval(0, 0, 23, 19, colour, edge=WHITE) + stripes


def _bolt(colour: str) -> str:
    return path("M12 -40L-24 6H-3L-12 40L24 -8H3Z", colour, edge=WHITE)


def _gem(colour: str) -> str:
    facets = line("M-34 -8H34M-13 -8L0 32L13 -8L0 -27Z", WHITE, 2.5, 0.8)
    return path("M-19 -27H19L34 -8L0 32L-34 -8Z", colour, edge=WHITE) + facets


def _cog(colour: str) -> str:
    return around(box(-7, -37, 14, 18, 3, colour), 8) + disc(0, 0, 19, "none", edge=colour, edge_width=17)


_FLECKS: dict[str, tuple[Callable[[str], str], tuple[str, str, str]]] = {
    "confetti": (_confetti, (GOLD, "#2fdcc6", "#ff86b9")),
    "blossom": (_blossom, ("#ffb0d0", WHITE, "#e0b8ff")),
    "melody": (_note, ("#8dffe6", CREAM, "#b0f070")),
    "hearts": (_heart, ("#ff5080", "#ff98c0", "#ff7060")),
    "frost": (_snowflake, (WHITE, "#b0ecff", "#d0d8ff")),
    "comet": (_ember, (GOLD, "#ff9030", "#fff0a0")),
    "dice": (_die, (CREAM, "#ffb0c0", "#a8e8ff")),
    "balloons": (_balloon, ("#ff5870", "#ffc830", "#38b8f8")),
    "sweets": (_sweet, ("#ff68a8", "#30d0a8", "#ffa030")),
    "lightning": (_bolt, ("#ffe030", "#70e0ff", "#fff6a8")),
    "gems": (_gem, ("#28d890", "#ff5088", "#58a0ff")),
    "cogs": (_cog, ("#f8c048", "#d8e4f8", "#f09060")),
}
_BODIES = {
    "berry": _berry,
    "bee": _bee,
    "cat": _cat,
    "dragon": _dragon,
    "planet": _planet,
    "royal": _royal,
    "sun": _sun,
    "jester": _jester,
    "pirate": _pirate,
    "pilot": _pilot,
    "explorer": _explorer,
    "robot": _robot,
}
PICTURES = {
    **{f"looks/{name}": painter for name, painter in _BODIES.items()},
    **{
        f"looks/{name}-{number}": partial(_fleck, shape(colour), colour)
        for name, (shape, colours) in _FLECKS.items()
        for number, colour in enumerate(colours)
    },
}
