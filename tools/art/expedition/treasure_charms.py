"""The charms of dew and of the bag."""

from tools.art.cast.faces import MOUTHS, cheeks, eyes, mirrored
from tools.art.colours import GOLD, INK, WHITE
from tools.art.curves import polar, rounded
from tools.art.expedition.trinket import (
    BOUNCE,
    BRASS,
    GOLD_DEW,
    GREEN,
    PINK,
    RED,
    SNOW,
    TEAL,
    TELEPORT,
    TIMBER,
    Flat,
    Inlay,
    Layer,
    Piece,
    bubble,
    cloud,
    coin,
    drop,
    enamel,
    fan,
    gloss,
    painters,
)
from tools.art.pieces.enamel import twinkle
from tools.art.svg import at, box, disc, line, oval, path, radial

_BANDS = ("#f5484a", "#ff9a30", "#ffe048", "#58d060", "#40a8f8", "#9860f0")
_MESH = "".join(f"M{x - 40} 0l80 80M{x + 40} 0l-80 80" for x in range(-104, 105, 26))

DEW: dict[str, list[Layer]] = {
    "magnet": [
        Inlay(
            at(0, -10, path("M-58 34V-20A58 58 0 0 1 58 -20V34H22V-20A22 22 0 0 0 -22 -20V34Z", RED)),
            box(-70, -2, 140, 30, 0, SNOW),
        ),
        gloss((-46, -30), (-36, -58), (-12, -73)),
        line("M4 36L-6 50H8L-2 66", GOLD, 6),
        drop(-56, 62) + drop(56, 62),
    ],
    "crown": [
        path(rounded([(-78, -40), (-38, 0), (0, -62), (38, 0), (78, -40), (62, 62), (-62, 62)], 5), BRASS),
        mirrored(disc(76, -44, 11, SNOW)) + disc(0, -68, 13, SNOW),
        box(-68, 50, 136, 26, 11, RED),
        Piece(GOLD_DEW, 0, 12, 0.6),
    ],
    "rain_cloud": [
        cloud(0, -34, 1.1, enamel("#b8c8ff")),
        Flat(at(0, -30, eyes("happy", 22, 0) + cheeks(40, 14) + at(0, 14, MOUTHS["calm"]), 0.9)),
        drop(-54, 46, 0.9) + drop(0, 62, 0.95) + drop(54, 46, 0.9),
    ],
    "pearls": [
        oval(0, -18, 62, 60, "none", edge=GOLD, edge_width=4),
        *(
            mirrored(
                at(
                    *polar(61, angle, 0, -18),
                    disc(0, 0, radius, radial(-4, -5, radius * 1.4, WHITE, "#ffe4f4", "#c8a8f0")),
                )
            )
            for angle, radius in ((-78, 8), (-54, 10), (-26, 13), (7, 16), (46, 20))
        ),
        drop(0, 54, 1.3),
    ],
    "lily_pad": [
        Inlay(
            path("M0 36L22 80C110 64 106 -6 0 -6C-112 -6 -110 74 -12 80Z", GREEN),
            line("M0 36L-70 20M0 36L-58 58M0 36L70 20M0 36L62 54", "#209050", 4),
        ),
        *(
            at(
                0,
                24,
                path("M0 0Q-36 -40 0 -76Q36 -40 0 0Z", PINK if abs(turn) > 40 else enamel("#ffc0e0")),
                turn=turn,
            )
            for turn in (-66, 66, -32, 32)
        ),
        drop(0, -26, 1.6),
    ],
    "watering_can": [
        line("M-44 -30C-96 -40 -96 40 -50 40", TEAL, 12) + line("M10 40L54 -30", TEAL, 17),
        Inlay(
            path(rounded([(-54, -42), (12, -42), (24, 66), (-66, 66)], 10), TEAL),
            box(-80, 34, 120, 10, 0, GOLD) + box(-80, -30, 120, 8, 0, GOLD),
        ),
        at(58, -40, path("M-8 14L-24 -12Q0 -24 24 -12L8 14Z", BRASS), turn=42),
        drop(74, 16, 0.65) + drop(58, 62, 0.85),
        gloss((-44, -14), (-47, 6), (-48, 26)),
    ],
}

BAG: dict[str, list[Layer]] = {
    "compost": [
        line("M8 -10V-52", GREEN, 7)
        + path("M8 -48Q-2 -84 -36 -76Q-30 -44 8 -48Q14 -88 50 -82Q48 -48 8 -48Z", GREEN),
        oval(0, 4, 66, 30, enamel("#804838")),
        Piece(fan, -42, -16, 0.46),
        Piece(BOUNCE, 42, -12, 0.44),
        "".join(box(-74, y, 148, 22, 4, TIMBER) for y in (6, 34, 62))
        + mirrored(box(52, 0, 16, 88, 4, "#e8a860")),
        drop(0, 48, 1.05),
    ],
    "nest_egg": [
        oval(0, 26, 76, 24, enamel("#804838")),
        path("M0 -84C40 -84 74 48 0 48C-74 48 -40 -84 0 -84Z", BRASS),
        gloss((-32, -14), (-26, -46), (-10, -68)),
        Inlay(
            path("M-84 20Q0 56 84 20Q80 84 0 84Q-80 84 -84 20Z", TIMBER),
            line("M-80 36Q-30 70 30 50M-50 70Q20 74 78 36M-70 54L-20 42M10 76L66 60", "#ffd090", 5),
        ),
        twinkle(60, -48, 24),
    ],
    "rainbow": [
        "".join(
            line(f"M{-80 + 10 * n} 24A{80 - 10 * n} {90 - 10 * n} 0 0 1 {80 - 10 * n} 24", colour, 11)
            for n, colour in enumerate(_BANDS)
        ),
        Piece(fan, -58, 44, 0.48),
        Piece(TELEPORT, 58, 44, 0.48),
        Piece(BOUNCE, 0, 54, 0.48),
    ],
    "safety_net": [
        mirrored(line("M78 0V80", RED, 12) + disc(78, -4, 10, GOLD)),
        Inlay(path("M-74 4Q0 44 74 4Q60 76 0 76Q-60 76 -74 4Z", "#3858b8"), line(_MESH, WHITE, 4.5)),
        mirrored(line("M50 -70L56 -40", WHITE, 6)),
        bubble(0, -20, 41),
    ],
    "piggy_bank": [
        coin(-4, -62, 25),
        box(-48, 50, 26, 32, 8, PINK) + box(18, 50, 26, 32, 8, PINK) + line("M-68 4Q-92 0 -82 -16", PINK, 7),
        oval(-4, 16, 70, 54, enamel("#ff98c0")) + path("M20 -28L46 -54L54 -12Z", PINK),
        box(58, 2, 28, 34, 12, PINK),
        Flat(
            line("M-24 -24H12", INK, 7)
            + disc(40, 2, 6.5, INK)
            + oval(32, 26, 10, 7, "#f04890")
            + oval(76, 19, 3, 6, INK)
        ),
        gloss((-58, 18), (-52, -4), (-38, -16)),
    ],
    "tip_jar": [
        path(
            rounded(
                [(-48, -62), (28, -62), (28, -46), (50, -30), (50, 84), (-70, 84), (-70, -30), (-48, -46)], 18
            ),
            enamel("#b8ecff"),
        ),
        coin(-38, 56) + coin(14, 58),
        coin(-12, 30),
        coin(18, 2, 20),
        box(-56, -76, 92, 22, 8, RED),
        gloss((-56, 22), (-57, -8), (-48, -30)),
        Piece(GOLD_DEW, 60, 50, 0.58),
    ],
}

PICTURES = painters("charm", DEW | BAG)
