"""The picnic: place mats and tea, and the model hills that stand for a difficulty."""

from functools import partial

from tools.art.colours import BLOSSOM, CORAL, CREAM, GOLD, GREENS, INK, PLAYERS, SHADE, WHITE, mix
from tools.art.curves import polygon, rounded
from tools.art.motifs.plants import cypress, flower, leaf, tree
from tools.art.pieces.enamel import around, grounded, moulded, streak, sunlit
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, line, linear, oval, path, radial

_SOFT_SHADOW = Shadow(6, 9, 9, 0.38, "#5a2a68")


def mat(colour: str) -> Painting:
    """Paint a scalloped place mat."""
    cloth = Painting.centred(440)
    pale = mix(colour, WHITE, 0.55)
    cloth.draw(around(disc(0, -176, 24, CREAM), 26) + disc(0, 0, 180, CREAM))
    cloth.erase(around(disc(0, -182, 5, WHITE), 26))
    cloth.draw(disc(0, 0, 166, sunlit(166, pale, mix(colour, WHITE, 0.2))))
    cloth.draw(around(line("M-7 -154H7", WHITE, 4), 40) + disc(0, 0, 140, "none", 0.5, edge=WHITE))
    return grounded(cloth, Shadow(3, 5, 5, 0.45, "#5a2a68"))


def teapot() -> Painting:
    """Paint a spotted teapot. It is no control, so it has no outline."""
    pot, glaze = Painting.centred(320, 260), radial(-30, -24, 150, "#9fe4ff", "#4aa4ec", "#3a68c8")
    shapes = line("M66 -22C140 -50 136 56 62 46", "#4a8ce0", 17)
    shapes += path("M-66 52Q-112 40 -116 -10Q-118 -30 -136 -40Q-100 -56 -92 -20Q-88 0 -66 -4Z", "#5ab0f0")
    shapes += oval(0, 76, 52, 14, "#3a60b8") + oval(0, 12, 86, 72, glaze)
    pot.draw(moulded(pot, shapes, "#3a3898", 6, 0))
    spots = ((-52, 20), (-14, 48), (30, 50), (62, 14), (8, 8), (-30, -14), (42, -20))
    pot.draw("".join(disc(x, y, 9, CREAM) for x, y in spots))
    lid = oval(0, -52, 48, 17, CREAM) + disc(0, -72, 13, CORAL)
    pot.draw(moulded(pot, lid, "#b08098", 4, 0)).draw(streak([(-72, 4), (-64, -22), (-48, -38)], 8))
    return grounded(pot, _SOFT_SHADOW)


def biscuits() -> Painting:
    """Paint a plate of jam biscuits."""
    plate = Painting.centred(280)
    china = disc(0, 0, 112, sunlit(112, WHITE, "#dfe0fa")) + disc(0, 0, 100, "none", edge="#7fb4f0")
    plate.draw(moulded(plate, china + disc(0, 0, 80, sunlit(80, "#dcdcf6", WHITE)), "#9a88d0", 5, 0))
    for x, y, jam in ((-38, -24, "#e8385c"), (40, -18, "#ff9a2e"), (-2, 40, "#a04ad0")):
        dough = around(disc(0, -35, 10, "#f6c47c"), 12) + disc(0, 0, 38, "#f6c47c")
        plate.draw(moulded(plate, at(x, y, dough), "#b0603c", 4, 0), shadow=Shadow(2, 4, 3, 0.4, SHADE))
        plate.draw(disc(x, y, 17, jam, edge="#d8904c") + disc(x - 6, y - 6, 4.5, WHITE, 0.8))
    return grounded(plate, _SOFT_SHADOW)


def posy() -> Painting:
    """Paint a few picked flowers."""
    heads = ((-54, -34, WHITE), (4, -56, BLOSSOM[1]), (-62, 26, "#c8b0ff"), (-10, -4, "#ffe27a"))
    shapes = "".join(line(f"M{x} {y}Q20 20 {88 + y / 5} {62 + x / 4}", GREENS[1], 6) for x, y, _ in heads)
    shapes += leaf(34, -10, 2, -120) + leaf(-8, 46, 2, 40) + line("M56 28L44 50", CORAL, 11)
    flowers = Painting.centred(260, 220).draw(shapes)
    for x, y, colour in heads:
        flowers.draw(flower(x, y, 3.3, colour=colour), shadow=Shadow(1, 3, 3, 0.45, SHADE))
    return grounded(flowers, _SOFT_SHADOW)


def _mound(x: float, height: float, reach: float, tones: tuple[str, str]) -> str:
    pull = 58 - height * 1.33
    outline = f"M{x - reach} 58C{x - reach / 2} {pull} {x + reach / 2} {pull} {x + reach} 58Z"
    return path(outline, linear(x - 30, 58 - height, x + 20, 70, *tones))


def _peak(x: float, height: float, reach: float) -> str:
    top = 56 - height
    shapes = path(rounded([(x - reach, 56), (x, top - 6), (x + reach, 56)], 8), "#a9b4f2")
    shapes += path(polygon([(x, top), (x + reach - 4, 54), (x + 14, 56), (x - 6, top + 60)]), "#7878d0")
    spread, foot = reach * 0.34, top + height * 0.32
    snow = [(x, top - 6), (x + spread, foot), (x + 10, foot - 10), (x, foot + 8), (x - 12, foot - 9)]
    return shapes + path(rounded([*snow, (x - spread, foot)], 4), WHITE)


def _flag(x: float, y: float) -> str:
    return line(f"M{x} {y + 4}v-34", CREAM, 4) + path(f"M{x + 2} {y - 32}l28 10l-28 10Z", CORAL)


def _die() -> str:
    cube = box(-42, -42, 84, 84, 18, sunlit(42, WHITE, "#e4dcff"), edge=INK, edge_width=4)
    pips = "".join(disc(x, y, 8, CORAL) for x, y in ((-21, -21), (21, -21), (0, 0), (-21, 21), (21, 21)))
    return at(0, -6, cube + pips, turn=16)


_FAR, _NEAR = ("#7fd49a", "#2f9a6c"), ("#c0ea6c", "#56b850")
_LANDS = {
    "gentle": _mound(26, 56, 80, _FAR) + _flag(26, 2) + _mound(-40, 36, 68, _NEAR),
    "normal": _mound(14, 112, 84, _FAR)
    + _flag(14, -54)
    + _mound(-48, 62, 60, _NEAR)
    + _mound(60, 34, 48, _NEAR),
    "hard": _peak(-52, 100, 54)
    + _peak(58, 84, 48)
    + _peak(4, 146, 78)
    + _flag(4, -88)
    + _mound(-54, 26, 54, _NEAR),
    "any": _peak(-52, 96, 54) + _mound(56, 66, 52, _FAR) + _die(),
}


def hills(grade: str) -> Painting:
    """Paint a model landscape on a wooden stand: the harder the deal, the higher its flag."""
    model = Painting.centred(280)
    stand = oval(0, 74, 116, 28, "#a9643c") + oval(0, 60, 116, 28, linear(0, 34, 0, 88, GREENS[1], GREENS[2]))
    plants = tree(-74, 70, 0.52, tones=BLOSSOM) + cypress(82, 68, 0.5) + tree(56, 78, 0.42)
    plants += flower(-30, 72, 0.6) + flower(4, 78, 0.6)
    return grounded(model.draw(moulded(model, stand + _LANDS[grade] + plants, "#4a3080", 3, 4.5)))


def butterfly() -> Painting:
    """Paint a butterfly from above."""
    wing = path(
        "M0 0C10 -34 42 -34 36 -8Q32 2 14 3C36 10 22 36 0 8Z", radial(0, 0, 40, CORAL, GOLD, "#fff3a8")
    )
    wing += disc(25, -14, 4.5, WHITE) + line("M0 -8Q2 -20 8 -24", SHADE, 1.5)
    return Painting.centred(90).draw(wing + at(0, 0, wing, flip=True) + line("M0 -8V14", SHADE, 5))


PICTURES = {
    **{f"table/mat-{seat}": partial(mat, colour) for seat, colour in enumerate(PLAYERS, 1)},
    **{f"table/hills-{grade}": partial(hills, grade) for grade in _LANDS},
    "table/teapot": teapot,
    "table/biscuits": biscuits,
    "table/posy": posy,
    "table/butterfly": butterfly,
}
