"""What is chosen before a run: the bag, and the tier."""

from tools.art.cast.faces import mirrored
from tools.art.colours import CREAM, GOLD, WHITE
from tools.art.curves import rounded, spiky
from tools.art.expedition.trinket import (
    BLUE,
    BOUNCE,
    BRASS,
    GREEN,
    OBSTACLE,
    ORANGE,
    RED,
    SNOW,
    STEEL,
    STONE,
    TEAL,
    TELEPORT,
    TIMBER,
    TURN,
    VIOLET,
    Flat,
    Inlay,
    Layer,
    Piece,
    cloud,
    enamel,
    fan,
    painters,
)
from tools.art.pieces.enamel import around, rivet
from tools.art.svg import at, box, disc, line, oval, path

_BELLY = "M-28 -28C-80 0 -88 80 -46 84H46C88 80 80 0 28 -28Z"
_FRILL = "M-28 -24L-52 -52Q-34 -58 -22 -46Q0 -56 20 -46Q34 -58 52 -52L28 -24Z"
_DIAMONDS = "".join(
    at(x, y, path("M0 -28L20 0L0 28L-20 0Z", GOLD)) for x in range(-80, 81, 40) for y in (4, 60)
)


def _bag(cloth: str, pattern: str, peeping: list[Layer], token: Piece) -> list[Layer]:
    """A sack with the mark of a trade in its mouth, and the token that fills it on its front."""
    sack: list[Layer] = [
        path(_FRILL, cloth),
        Inlay(path(_BELLY, cloth), pattern),
        line("M-32 -26Q0 -16 32 -26", BRASS, 9),
    ]
    return [*peeping, *sack, token._replace(x=0, y=36, scale=0.62)]


BAGS = {
    "traveller": _bag(
        TIMBER,
        mirrored(line("M44 -20Q58 30 50 90", "#7a4030", 11)),
        [Inlay(box(-62, -84, 124, 40, 20, GREEN), mirrored(line("M30 -90V-40", "#7a4030", 9)))],
        Piece(fan),
    ),
    "acrobat": _bag(
        VIOLET, _DIAMONDS, [Piece(BOUNCE, -26, -62, 0.4), oval(28, -66, 23, 26, RED)], Piece(BOUNCE)
    ),
    "miner": _bag(
        STONE,
        box(-76, 40, 34, 30, 3, "#605898"),
        [
            at(0, -40, line("M0 0V-40", TIMBER, 11), turn=14),
            at(0, -40, path("M-62 -20Q0 -76 62 -20Q0 -44 -62 -20Z", STEEL), turn=14),
        ],
        Piece(TELEPORT),
    ),
    "builder": _bag(
        BRASS,
        line("".join(f"M{x} 90l30 -34" for x in range(-100, 81, 32)), "#383888", 11),
        [
            at(0, -40, line("M0 0V-30", TIMBER, 12), turn=-14),
            at(0, -40, path("M-38 -48H-18V-44H8Q40 -44 48 -18Q30 -28 10 -26H-18V-22H-38Z", STEEL), turn=-14),
        ],
        Piece(OBSTACLE),
    ),
    "sailor": _bag(
        SNOW,
        line("M-90 0H90M-90 26H90M-90 52H90M-90 78H90", "#3068d8", 12),
        [
            Inlay(
                disc(0, -54, 27, "none", edge=SNOW, edge_width=17),
                at(0, -54, around(line("M0 -10V-50", "#f5484a", 18), 4, 45)),
            )
        ],
        Piece(TURN),
    ),
}


def _peak(x: float, top: float, half: float, paint: str, snow: float = 0) -> Layer:
    slope = path(rounded([(x, top), (x + half, 70), (x - half, 70)], 9), paint)
    cap = (
        path(f"M{x - 60} {top - 9}V{top + snow}l45 -4l8 10l9 -12l12 12l46 -8V{top - 9}Z", WHITE)
        if snow
        else ""
    )
    return Inlay(slope, cap + path(f"M{x} {top}L{x + 12} 70H{x + half}Z", "#402880", 0.25))


def _flag(x: float, y: float) -> str:
    return at(x, y, line("M0 0V-32", CREAM, 5) + path("M2 -34L32 -24L2 -14Z", RED))


def _fir(x: float, y: float) -> str:
    return at(x, y, path("M0 -44L16 -16H9L21 6H-21L-9 -16H-16Z", enamel("#209060")))


# Each stands on a plinth with as many studs as its number.
_LANDS: list[list[Layer]] = [
    [
        disc(-44, -24, 24, BRASS),
        path("M-82 70Q-50 14 10 16Q60 16 82 70Z", GREEN) + line("M-16 68Q24 48 10 24", CREAM, 9),
        _flag(14, 16),
    ],
    [
        path("M-20 70Q20 -30 82 70Z", TEAL),
        path("M-84 70Q-16 -100 52 70Z", GREEN),
        _fir(56, 58),
        _flag(-16, -14),
    ],
    [_peak(44, -6, 44, ORANGE), _peak(-12, -42, 72, TIMBER), _fir(-60, 58) + _fir(56, 58), _flag(-12, -36)],
    [_peak(-46, -10, 42, STONE), _peak(12, -58, 74, BLUE, 44), cloud(52, 26, 0.42), _flag(12, -52)],
    [
        Flat(at(0, -22, path(spiky(12, 76, 50), GOLD))),
        _peak(-52, -8, 38, STONE, 26),
        _peak(52, -8, 38, STONE, 26),
        _peak(0, -66, 62, VIOLET, 58),
        cloud(-46, 44, 0.52) + cloud(46, 46, 0.5),
        _flag(0, -58),
    ],
]
TIERS = {
    str(number): [
        *land,
        box(-86, 62, 172, 26, 11, "#404098"),
        Flat("".join(rivet(28 * stud - 14 * (number - 1), 75, 10) for stud in range(number))),
    ]
    for number, land in enumerate(_LANDS, 1)
}

PICTURES = painters("bag", BAGS) | painters("tier", TIERS)
