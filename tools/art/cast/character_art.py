"""Six flying animals. Each has its shape for a head, and wears it on its chest too."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tools.art.cast.faces import MOODS, MOUTHS, SWEAT, cheeks, eyes, mirrored
from tools.art.colours import CREAM, GOLD, INK, PLAYERS, WHITE, mix
from tools.art.curves import polar, rounded, spiky
from tools.art.pieces.enamel import moulded, streak, sunlit, twinkle
from tools.art.raster import Painting
from tools.art.svg import at, disc, line, oval, path

SIDE = 220
HEAD_Y, CHEST_Y = -18, 56
WING_TURNS = (-12, 10, 34)
ORANGE = "#ff8a2a"
SHAPES = {
    "circle": "M-46 0A46 46 0 0 1 46 0A46 46 0 0 1 -46 0Z",
    "triangle": rounded([(0, -60), (58, 40), (-58, 40)], 12),
    "square": rounded([(-42, -42), (42, -42), (42, 42), (-42, 42)], 10),
    "diamond": rounded([(0, -58), (54, 0), (0, 58), (-54, 0)], 9),
    "star": spiky(5, 66, 32, 6),
    "hexagon": rounded([polar(53, 60 * corner) for corner in range(6)], 7),
}
FEATHERS = "M0 8Q4 -30 62 -40Q70 -24 54 -16Q66 -4 46 3Q50 18 28 16Q12 24 0 8Z"
LEATHER = "M0 6Q14 -40 68 -38Q58 -24 64 -6Q48 -12 42 8Q28 0 20 20Z"
GAUZE = "M0 0Q26 -40 58 -36Q76 -18 30 -2Q62 0 52 16Q34 28 0 6Z"
FIN = "M0 8Q20 -34 64 -30Q62 10 20 18Z"


class Animal(NamedTuple):
    """The parts of a character. All but `tail` and `feet` are drawn about the middle of the head."""

    skull: str  # path data
    ears: str
    marks: str
    face: Callable[[str], str]
    wing: str
    feet: str
    tail: str = ""


def _wing(outline: str, fill: str, vein: str) -> str:
    return path(outline, fill) + line("M14 2Q28 -18 50 -25M20 7Q30 0 42 -5", vein, 3)


def _paws(colour: str) -> str:
    return mirrored(oval(17, 84, 12, 8, colour))


def _chick(colour: str) -> Animal:
    def face(mood: str) -> str:
        gape = {"happy": 27, "working": 20, "worried": 21, "dizzy": 22}.get(mood, 14)
        beak = path(f"M-12 14Q0 {14 + gape * 1.5} 12 14Z", INK if gape > 14 else ORANGE, edge=INK)
        beak += oval(0, 27, 5, 4, "#ff7796") if mood == "happy" else ""
        beak += path("M-16 14Q0 0 16 14Q0 26 -16 14Z", ORANGE, edge=INK)
        return cheeks(38, 18, mood) + eyes(mood, 25, 0) + beak

    lens = disc(18, -39, 14, "#9fe8ff", edge="#8a4a2c", edge_width=6) + line("M12 -40L18 -46", WHITE, 3.5)
    goggles = line("M-52 -24Q0 -54 52 -24", "#8a4a2c", 11) + mirrored(lens)
    tuft = "".join(at(0, -50, oval(0, -16, 8, 17, ORANGE), turn=turn) for turn in (-38, 0, 38))
    skull = "M-56 0A56 56 0 0 1 56 0A56 54 0 0 1 -56 0Z"
    return Animal(skull, tuft, goggles, face, _wing(FEATHERS, "#ffe68a", "#f0a020"), _paws(ORANGE))


def _squid(colour: str) -> Animal:
    def face(mood: str) -> str:
        return cheeks(39, 33, mood) + eyes(mood, 22, 15) + at(0, 32, MOUTHS[mood], 0.9)

    spots = "".join(disc(x, y, r, "#d0fff4") for x, y, r in ((2, -48, 6), (-10, -28, 7), (13, -25, 5)))
    arms = mirrored(line("M20 60Q34 90 50 76", colour, 14) + line("M9 70Q8 92 20 91", colour, 13))
    skull = rounded([(0, -92), (76, 52), (-76, 52)], 24)
    return Animal(skull, "", spots, face, _wing(FIN, "#a8fff0", "#20a8a8"), arms)


def _pig(colour: str) -> Animal:
    def face(mood: str) -> str:
        snout = oval(0, 12, 18, 12.5, "#ffc8de", edge=INK) + mirrored(oval(6, 12, 3, 4.5, "#a82860"))
        return cheeks(37, 15, mood) + eyes(mood, 28, -9) + at(0, 33, MOUTHS[mood], 0.85) + snout

    ear = path("M18 -44Q34 -76 64 -70Q68 -46 50 -28Z", colour) + path(
        "M32 -46Q42 -64 56 -62Q57 -48 48 -40Z", "#e0488c"
    )
    skull = rounded([(-55, -49), (55, -49), (55, 52), (-55, 52)], 19)
    tail = line("M26 70Q48 78 48 64Q42 56 39 66Q42 80 56 74", colour, 6)
    return Animal(skull, mirrored(ear), "", face, _wing(FEATHERS, WHITE, "#c0b0f0"), _paws("#d8488c"), tail)


def _bat(colour: str) -> Animal:
    def face(mood: str) -> str:
        fangs = mirrored(path("M3 21L6.5 30L10 19Z", WHITE, edge=INK, edge_width=1.6))
        smiling = mood in ("calm", "blinking", "happy")
        return cheeks(37, 11, mood) + eyes(mood, 22, -5) + at(0, 18, MOUTHS[mood]) + fangs * smiling

    ear = path("M14 -44Q26 -72 54 -80Q64 -48 46 -18Z", "#7a54e0") + path(
        "M28 -42Q34 -60 48 -66Q52 -48 44 -32Z", "#ffb0dc"
    )
    skull = rounded([(0, -70), (74, 0), (0, 62), (-74, 0)], 17)
    return Animal(skull, mirrored(ear), "", face, _wing(LEATHER, "#7a54e0", "#c8b4ff"), _paws("#7a54e0"))


def _fox(colour: str) -> Animal:
    def face(mood: str) -> str:
        nose = path("M-7 15Q0 12 7 15Q4 23 0 23Q-4 23 -7 15Z", INK)
        return cheeks(40, 17, mood) + eyes(mood, 22, -4) + at(0, 29, MOUTHS[mood], 0.8) + nose

    points = [(0, -42), (54, -84), (50, -12), (84, 24), (30, 40), (0, 62)]
    skull = rounded([*points, *((-x, y) for x, y in points[4:0:-1])], 10)
    marks = mirrored(path("M-1 20Q22 6 90 16L30 70H-1Z", CREAM) + path("M22 -42L46 -64L43 -30Z", "#8a3428"))
    tail = path("M20 74Q30 50 52 52Q66 50 78 40Q84 88 20 82Z", colour) + path(
        "M58 51Q68 49 78 40Q80 58 70 69Q68 56 58 51Z", CREAM
    )
    return Animal(skull, "", marks, face, _wing(FEATHERS, "#ffe0b8", "#f08a40"), _paws("#8a3428"), tail)


def _frog(colour: str) -> Animal:
    def face(mood: str) -> str:
        bumps = mirrored(disc(29, -44, 22, colour) + disc(29, -44, 17, "#f4ffe0"))
        mouth = (
            line("M-26 4Q0 28 26 4", INK, 4.5)
            if mood in ("calm", "blinking")
            else at(0, 6, MOUTHS[mood], 1.6)
        )
        return bumps + cheeks(41, 2, mood) + eyes(mood, 29, -44) + mirrored(disc(6, -13, 2.4, INK)) + mouth

    skull = rounded([(68, 0), (36, 51), (-36, 51), (-68, 0), (-36, -51), (36, -51)], 12)
    chin = oval(0, 52, 56, 26, "#e4ffa8")
    feet = mirrored(path("M8 76L42 78L35 84L40 91L12 91Z", "#4cb040"))
    return Animal(
        skull, mirrored(disc(29, -44, 23, colour)), chin, face, _wing(GAUZE, "#dcfaff", "#70c8e8"), feet
    )


ANIMALS = {
    shape: (colour, make(colour))
    for shape, colour, make in zip(SHAPES, PLAYERS, (_chick, _squid, _pig, _bat, _fox, _frog), strict=True)
}


def _coat(colour: str) -> tuple[str, str]:
    """Return the paint for fur of a colour, and its shade."""
    return sunlit(60, mix(colour, WHITE, 0.35), colour, colour), mix(colour, "#6a2070", 0.45)


def head(shape: str, mood: str = "calm") -> Painting:
    """Paint a character's head about (0, 0)."""
    colour, animal = ANIMALS[shape]
    frame, (coat, shade) = Painting.centred(SIDE), _coat(colour)
    frame.draw(animal.ears).draw(frame.layer(path(animal.skull, coat)).shade(animal.marks))
    return frame.rim(-3, -5, 1.5, shade, 0.5).rim(2, 3, 1, "#fffbe8", 0.7).outlined(5).draw(animal.face(mood))


def _body(shape: str, arms: str = "") -> Painting:
    colour, animal = ANIMALS[shape]
    shapes = animal.tail + animal.feet + arms + oval(0, CHEST_Y - 2, 32, 31, colour)
    return moulded(Painting.centred(SIDE), shapes, _coat(colour)[1], 4, 4.5)


def character(shape: str, mood: str) -> Painting:
    """Paint a character without its wings."""
    x, y = {"happy": (52, 30), "working": (50, 54), "worried": (30, 40)}.get(mood, (37, 66))
    arms = "" if shape == "triangle" else mirrored(line(f"M22 48L{x} {y}", ANIMALS[shape][0], 13))
    frame = _body(shape, arms).draw(head(shape, mood).moved(0, HEAD_Y))
    frame.draw(at(0, CHEST_Y + 4, path(SHAPES[shape], WHITE, edge=INK, edge_width=11), 0.36))
    if mood == "worried":
        frame.draw(at(56, -52, SWEAT, 1.2, 15))
    if mood == "dizzy":
        stars = twinkle(-62, -78, 16, GOLD) + twinkle(66, -66, 13, GOLD) + twinkle(20, -94, 11, GOLD)
        frame.draw(frame.layer(stars).outlined(2.5))
    return frame


def wings(shape: str, turn: int) -> Painting:
    """Paint a pair of wings, and the white edge that sets the whole character off from any ground."""
    frame = _body(shape).draw(head(shape).moved(0, HEAD_Y))
    pair = moulded(frame, mirrored(at(34, 28, ANIMALS[shape][1].wing, 0.86, turn)), "#8a70d0", 3, 4.5)
    return frame.draw(pair).silhouette(WHITE, grow=3.5).draw(pair)


def portrait(shape: str) -> Painting:
    """Paint a head alone, in the middle of its picture."""
    return Painting.centred(180).draw(head(shape).outlined(3.5, WHITE).moved(0, 13))


def emblem(shape: str) -> Painting:
    """Paint a character's shape alone, for places too small for a face."""
    frame = Painting.centred(140)
    coat, shade = _coat(ANIMALS[shape][0])
    return moulded(frame, path(SHAPES[shape], coat), shade, 5, 7).draw(
        streak([(-22, -2), (-16, -16), (-3, -24)], 5)
    )


PICTURES = {
    **{f"cast/{shape}-{mood}": partial(character, shape, mood) for shape in SHAPES for mood in MOODS},
    **{
        f"cast/{shape}-wings-{index}": partial(wings, shape, turn)
        for shape in SHAPES
        for index, turn in enumerate(WING_TURNS)
    },
    **{f"cast/{shape}-head": partial(portrait, shape) for shape in SHAPES},
    **{f"cast/{shape}-emblem": partial(emblem, shape) for shape in SHAPES},
}
