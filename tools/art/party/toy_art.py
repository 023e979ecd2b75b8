"""The players' fans, and the toys of the stages."""

from functools import partial

from tools.art.colours import CORAL, CREAM, GOLD, INK, PLAYERS, SUN, WHITE, mix
from tools.art.curves import rounded, spiky
from tools.art.pieces.enamel import (
    BRASS_SHADE,
    PIECE,
    brass,
    embossed,
    glint,
    grounded,
    moulded,
    streak,
    sunlit,
)
from tools.art.pieces.token_art import fan
from tools.art.raster import Glow, Painting
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, radial

_IRON = linear(0, -70, 0, 70, "#e8ecff", "#9aa6e0", "#6a6fb8")
_IRON_SHADE = "#3a3a80"
_KEYS = {"a": "#ffb52e", "b": "#e860e8"}


def own_fan(colour: str, side: str) -> Painting:
    return fan(side, (mix(colour, WHITE, 0.45), colour, mix(colour, INK, 0.12)), mix(colour, INK, 0.5))


def _keyed(letter: str, size: float) -> str:
    """Draw the shape that a lever shares with its gates."""
    outline = (
        spiky(2, size * 1.25, size * 1.25, 3) if letter == "b" else f"M{-size} 0a{size} {size} 0 1 1 0 .01Z"
    )
    return path(outline, WHITE, edge=INK, edge_width=4)


def lever(letter: str, *, pulled: bool) -> Painting:
    painting, colour = Painting.centred(PIECE), _KEYS[letter]
    arm = box(-7, -76, 14, 76, 4, "#dfe4ff") + disc(
        0, -76, 23, radial(-7, -84, 34, mix(colour, WHITE, 0.6), colour)
    )
    painting.draw(moulded(painting, at(0, 36, arm, turn=44 if pulled else -44), _IRON_SHADE, 3))
    painting.draw(moulded(painting, path("M-46 52A46 50 0 0 1 46 52Z", colour), mix(colour, INK, 0.5)))
    painting.draw(moulded(painting, box(-60, 48, 120, 18, 7, _IRON), _IRON_SHADE, 3, 4))
    return grounded(painting.draw(at(0, 28, _keyed(letter, 12))))


def gate(letter: str, *, shut: bool) -> Painting:
    """Paint one cell of a gate, which joins the next on either side. Open, only its ghost is left."""
    painting, colour = Painting.centred(PIECE), _KEYS[letter]
    bars = "".join(path(f"M{x - 8} -56H{x + 8}V40L{x} 66L{x - 8} 40Z", _IRON) for x in (-50, 0, 50))
    painting.draw(moulded(painting, bars, _IRON_SHADE, 3, 4))
    for top in (-58, 0):
        painting.draw(moulded(painting, box(-75, top, 150, 26, 5, colour), mix(colour, INK, 0.5), 4, 4))
    painting.draw(at(0, -16, _keyed(letter, 17)))
    return grounded(painting) if shut else painting.faded(0.2)


def bumper(side: int) -> Painting:
    """Paint a bounce bubble whose side is fixed: -1 for the left."""
    painting = Painting.centred(PIECE)
    painting.draw(moulded(painting, disc(0, 0, 60, sunlit(60, "#ffb0dc", "#ff5fb4", "#e02a94")), "#8f1278"))
    painting.draw(
        disc(0, 0, 50, radial(-16, -22, 78, "#ffa8d8", "#ff4fac", "#c4167e"), edge="#b8147c", edge_width=2)
    )
    arrow = line("M0 30V-4", WHITE, 14) + path(rounded([(0, -40), (27, -2), (-27, -2)], 4), WHITE)
    return grounded(
        painting.draw(glint(43, 212, 268, 7)).draw(
            embossed(at(0, 0, arrow, turn=45 * side), "#a3146a", painting)
        )
    )


def bell() -> Painting:
    painting = Painting.centred(PIECE)
    painting.draw(
        moulded(
            painting, disc(0, 50, 14, CORAL) + line("M-11 -54A12 12 0 1 1 11 -54", GOLD, 7), BRASS_SHADE, 3
        )
    )
    body = path("M-58 40Q-38 24 -38 -12C-38 -66 38 -66 38 -12Q38 24 58 40Q0 56 -58 40Z", brass(56))
    painting.draw(moulded(painting, body, BRASS_SHADE)).draw(line("M-42 24Q0 35 42 24", BRASS_SHADE, 4))
    return grounded(painting.draw(streak([(-26, 10), (-25, -20), (-10, -40)], 7)))


def _puffs(painting: Painting, top: str, foot: str) -> Painting:
    paint = linear(0, -60, 0, 60, top, foot)
    puffs = ((-52, 14, 36), (-20, -18, 40), (26, -12, 38), (54, 16, 34), (-16, 26, 34), (22, 28, 32))
    return moulded(painting, "".join(disc(*puff, paint) for puff in puffs), "#8a7cd0", 8, 4)


def cloud() -> Painting:
    """Paint a ledge of cloud, two cells wide."""
    painting, paint = Painting.centred(340, PIECE), linear(0, -60, 0, 60, WHITE, "#cfd0fa")
    puffs = (
        (-112, 16, 38),
        (-70, -14, 44),
        (-4, -18, 48),
        (62, -12, 44),
        (112, 16, 38),
        (-50, 26, 38),
        (10, 26, 40),
        (66, 28, 34),
    )
    painting.draw(moulded(painting, "".join(disc(*puff, paint) for puff in puffs), "#8a7cd0", 8, 4))
    face = line("M-38 4q10 10 20 0M18 4q10 10 20 0M-6 24q6 5 12 0", INK, 5)
    return grounded(
        painting.draw(face + oval(-50, 22, 11, 7, "#ff9ac8", 0.7) + oval(50, 22, 11, 7, "#ff9ac8", 0.7))
    )


def gust() -> Painting:
    """Paint the cloud that blows, to the right."""
    painting = Painting.centred(PIECE)
    face = line("M-14 -12q9 -10 18 0M28 -12q9 -10 18 0", INK, 6) + oval(-8, 16, 16, 12, "#ff9ac8", 0.8)
    face += oval(52, 16, 11, 13, INK, edge="#ff86b9", edge_width=5)
    return grounded(painting.draw(_puffs(painting, "#e8fbff", "#8fd0ff")).draw(face))


def comb() -> Painting:
    """Paint a wedge of teeth that points down, under the two ways out."""
    painting, paint = Painting.centred(PIECE), linear(0, -20, 0, 70, "#fff6dc", "#ffc478")
    teeth = "".join(line(f"M{x} -6V{64 - abs(x) * 0.85}", paint, 12) for x in range(-54, 55, 18))
    painting.draw(moulded(painting, teeth + box(-64, -24, 128, 28, 13, paint), "#c2703a", 4, 4))
    arrow = line("M-22 -36L-50 -64M-52 -44V-66H-30", WHITE, 9)
    return grounded(painting.draw(painting.layer(arrow + at(0, 0, arrow, flip=True)).outlined(4)))


def wasp(beat: int) -> Painting:
    """Paint it flying to the right, with its wings up or down."""
    painting = Painting.centred(PIECE)
    wing = oval(0, -38, 19, 38, "#dff6ff", 0.85, edge=INK, edge_width=4)
    painting.draw(at(4, -8, wing, turn=-14 - 34 * beat) + at(10, -8, wing, 0.85, 16 - 34 * beat))
    tail = painting.layer(path("M-90 34L-64 14C-54 -20 6 -20 10 12C8 46 -44 54 -64 34Z", brass(50)))
    tail.shade(line("M-52 -14Q-40 18 -54 52M-22 -18Q-10 18 -24 52", INK, 14))
    painting.draw(tail.outlined(5)).draw(line("M44 -22q0 -24 16 -30M58 -18q8 -20 24 -18", INK, 5))
    painting.draw(moulded(painting, disc(42, 10, 36, brass(60)), BRASS_SHADE))
    eyes = oval(34, 6, 10, 12, WHITE, edge=INK) + oval(61, 6, 8, 11, WHITE, edge=INK)
    eyes += disc(37, 8, 5.5, "#d01838") + disc(63, 8, 5, "#d01838")
    return painting.draw(eyes + line("M22 -12L45 0M72 -10L53 0", INK, 6) + line("M40 31q9 -7 18 0", INK, 4))


def queen() -> Painting:
    crown = path(
        rounded([(-26, 0), (-32, -36), (-13, -20), (0, -44), (13, -20), (32, -36), (26, 0)], 3), CORAL
    )
    painting = wasp(0)
    return painting.draw(moulded(painting, at(48, -18, crown, turn=12), "#8f2050", 3, 4))


def lantern(*, lit: bool) -> Painting:
    painting = Painting.centred(PIECE)
    pane = radial(0, 10, 56, *((WHITE, "#ffe45c", "#ff9c22") if lit else ("#7a78d0", "#3a3a8c")))
    shapes = line("M-14 -52A15 15 0 1 1 14 -52", GOLD, 7) + path(
        "M-32 -32H32Q50 10 30 50H-30Q-50 10 -32 -32Z", pane
    )
    shapes += line("M-13 -32Q-22 10 -12 50M13 -32Q22 10 12 50", BRASS_SHADE, 3, 0.7)
    shapes += path("M-42 -28L-18 -54H18L42 -28Z", brass(50)) + box(-38, 46, 76, 16, 6, brass(60))
    painting.draw(moulded(painting, shapes, BRASS_SHADE, 3), glow=Glow(SUN, 12, 1.2) if lit else None)
    return painting.draw(halo(0, 12, 30, WHITE) if lit else line("M0 42V26", CREAM, 5))


def onlooker(colour: str, ears: int, *, cheering: bool) -> Painting:
    """Paint one of the crowd behind a door."""
    painting, paint = Painting.centred(100, 120), linear(0, -40, 0, 60, mix(colour, WHITE, 0.4), colour)
    ear = (oval(-13, -36, 8, 20, paint), disc(-21, -22, 12, paint), path("M-28 -8L-25 -38L-4 -22Z", paint))[
        ears
    ]
    arm = line("M-22 28L-40 -2" if cheering else "M-22 30L-31 44", paint, 12)
    half = ear + arm
    body = half + at(0, 0, half, flip=True) + box(-24, 16, 48, 60, 20, paint) + oval(0, 2, 29, 26, paint)
    painting.draw(moulded(painting, body, mix(colour, INK, 0.4), 4, 3))
    cheeks = oval(-19, 10, 6, 4, CORAL, 0.5) + oval(19, 10, 6, 4, CORAL, 0.5)
    if cheering:
        return painting.draw(
            cheeks + line("M-16 1q5 -8 10 0M6 1q5 -8 10 0", INK, 3.5) + path("M-8 8H8Q8 21 0 21T-8 8Z", INK)
        )
    return painting.draw(
        cheeks + oval(-11, 1, 4, 5.5, INK) + oval(11, 1, 4, 5.5, INK) + line("M-4 12q4 4 8 0", INK, 3)
    )


def podium() -> Painting:
    """Paint a drum to stand on. The game sinks it to the height that it needs."""
    painting = Painting(320, 400, -160, -40)
    drum = linear(-140, 0, 140, 0, (0, "#f3cfa0"), (0.25, CREAM), (0.6, "#fbe2b8"), (1, "#c890a0"))
    painting.draw(box(-138, 0, 276, 380, 0, drum, edge=INK, edge_width=5))
    swag = "M-142 0V34" + "q23.7 44 47.3 6" + "q23.7 40 47.3 4" + "q23.7 38 47.4 0"
    swag += "q23.7 38 47.4 0q23.7 36 47.3 -4q23.7 38 47.3 -6V0Z"
    painting.draw(
        moulded(painting, path(swag, linear(-140, 0, 140, 0, "#ff8a70", CORAL, "#c8405a")), "#8f2050")
    )
    painting.draw(moulded(painting, oval(0, 0, 148, 30, brass(120)), BRASS_SHADE))
    return painting.draw(streak([(-118, -6), (-70, -19), (0, -22)], 5))


_CROWD = ("#fff0d8", "#f2c8a0", "#d8d4ff")
PICTURES = {
    **{
        f"party/fan-{side}-{number}": partial(own_fan, colour, side)
        for number, colour in enumerate(PLAYERS, 1)
        for side in ("left", "right")
    },
    **{
        f"party/lever-{key}-{int(on)}": partial(lever, key, pulled=on)
        for key in _KEYS
        for on in (False, True)
    },
    **{f"party/gate-{key}-{int(on)}": partial(gate, key, shut=on) for key in _KEYS for on in (False, True)},
    **{f"party/lantern-{int(on)}": partial(lantern, lit=on) for on in (False, True)},
    **{f"party/wasp-{beat}": partial(wasp, beat) for beat in range(2)},
    **{
        f"party/crowd-{ears}-{int(on)}": partial(onlooker, colour, ears, cheering=on)
        for ears, colour in enumerate(_CROWD)
        for on in (False, True)
    },
    "party/bounce-left": partial(bumper, -1),
    "party/bounce-right": partial(bumper, 1),
    "party/bell": bell,
    "party/queen": queen,
    "party/cloud": cloud,
    "party/gust": gust,
    "party/comb": comb,
    "party/podium": podium,
}
