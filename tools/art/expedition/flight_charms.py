"""The charms of chains, fans and bounce bubbles."""

from functools import partial

from tools.art.cast.faces import mirrored
from tools.art.colours import CREAM, GOLD, INK, WHITE
from tools.art.curves import rounded, spiky
from tools.art.expedition.trinket import (
    BLUE,
    BOUNCE,
    BRASS,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SNOW,
    STEEL,
    STONE,
    TIMBER,
    VIOLET,
    WATER,
    Flat,
    Inlay,
    Layer,
    Piece,
    arrow,
    bubble,
    cloud,
    drop,
    enamel,
    fan,
    gloss,
    painters,
)
from tools.art.pieces.enamel import around, rivet, twinkle
from tools.art.svg import at, box, disc, halo, line, oval, path

_FEATHER = "M0 -92C44 -58 40 -10 32 8L18 8L28 22Q18 50 0 58Q-24 46 -30 16L-18 6L-33 0C-38 -40 -24 -70 0 -92Z"
_SHOE = "M-46 -46Q-24 -24 -4 -44Q14 -2 54 6Q84 14 82 44H-52Q-60 0 -46 -46Z"
_PLEATS = "M30 -12Q-4 -52 -54 -46L-66 -34L-46 -22L-70 -11L-50 0L-70 11L-46 22L-66 34L-54 46Q-4 52 30 12Z"
_TADPOLES = ((-14, -46, 0), (54, 12, 100), (-18, 52, 0))

CHAINS: dict[str, list[Layer]] = {
    "deep_breath": [
        line("M46 62Q70 62 70 30V-70Q70 -82 56 -82", ORANGE, 17),
        bubble(-12, 8, 68),
        Inlay(box(-72, -26, 120, 48, 22, RED), box(-63, -18, 102, 32, 15, "#d8f8ff")),
        Flat(line("M-48 -4q12 13 24 0M0 -4q12 13 24 0", INK, 6) + oval(-52, 38, 12, 9, "#ff7098")),
        line("M-6 40Q10 66 46 62", ORANGE, 17),
        disc(24, -76, 10, WATER) + disc(-6, -80, 6, WATER),
    ],
    "feather": [
        Inlay(
            at(8, -6, path(_FEATHER, SNOW), 1.1, 38),
            at(8, -6, oval(0, -84, 60, 50, "#58c8ff") + oval(0, -96, 60, 38, "#9070f8"), 1.1, 38),
        ),
        Flat(at(8, -6, line("M0 20L-20 -6M0 -6L20 -30M0 -26L-18 -48M0 38L16 20", "#8aa0e8", 3), 1.1, 38)),
        at(8, -6, path("M-1 -50H1L4 88H-4Z", BRASS), 1.1, 38),
        bubble(54, 54, 27),
    ],
    "encore": [
        Inlay(
            box(-80, -72, 160, 148, 12, "#38288c"),
            halo(0, 20, 80, "#ffe890") + box(-80, 56, 160, 30, 0, TIMBER),
        ),
        Inlay(
            mirrored(path("M10 -70H84V76H56Q54 44 66 22Q20 0 10 -70Z", RED)),
            mirrored(line("M36 -60Q42 -10 70 18M60 -60Q62 -20 76 14M72 32V74", "#a81c48", 4)),
        ),
        box(-88, -84, 176, 24, 10, BRASS),
        arrow("M34 4A36 36 0 1 1 -6 -24", -2, -24, -5, GOLD, 11),
        bubble(0, 12, 21),
    ],
    "trapdoor": [
        Inlay(
            path(rounded([(-62, -12), (62, -12), (86, 72), (-86, 72)], 8), STONE),
            path("M-48 0H48L64 56H-64Z", "#241c68"),
        ),
        Inlay(
            path(rounded([(-70, -84), (70, -84), (52, -6), (-52, -6)], 6), TIMBER),
            line("M-24 -84L-18 0M24 -84L18 0", "#7a4030", 4) + box(-80, -34, 160, 11, 0, "#605898"),
        ),
        disc(0, -60, 11, "none", edge=GOLD, edge_width=6),
        arrow("M0 -10V46", 0, 50, 90, WHITE, 17),
    ],
    "spyglass": [
        at(-4, 6, box(-100, -13, 60, 26, 6, BRASS), turn=-42),
        at(-4, 6, box(-58, -20, 66, 40, 6, BRASS), turn=-42),
        at(
            -4,
            6,
            path(rounded([(-8, -26), (70, -33), (70, 33), (-8, 26)], 6), RED)
            + line("M6 -14L54 -19", WHITE, 5, 0.7),
            turn=-42,
        ),
        at(-4, 6, box(60, -38, 24, 76, 9, BRASS), turn=-42),
        at(-4, 6, oval(84, 0, 11, 32, WATER), turn=-42),
        bubble(54, 56, 28, asleep=True),
    ],
    "snowball": [
        line("M-84 -22L-52 -8M-50 -80L-20 -62M-84 14L-58 24", WATER, 7),
        disc(-66, -60, 15, SNOW),
        disc(-34, -34, 28, SNOW),
        Inlay(disc(20, 20, 66, SNOW), disc(38, 40, 62, "#b0c8f8") + disc(14, 14, 58, SNOW)),
        Flat(at(18, 18, around(line("M0 0V-42M-12 -34L0 -22L12 -34", "#48a0f0", 6), 6, 12))),
        drop(66, -58, 0.9),
    ],
    "firework": [
        at(-56, 56, path(spiky(8, 36, 16, 2), BRASS) + disc(0, 0, 11, WHITE)),
        at(10, -10, mirrored(path("M20 10L44 58L18 48Z", BLUE)), turn=45),
        Inlay(
            at(10, -10, box(-25, -44, 50, 98, 6, SNOW), turn=45),
            at(10, -10, line("M-30 -10L30 -30M-30 24L30 4M-30 58L30 38", "#f5484a", 16), turn=45),
        ),
        at(10, -10, path(rounded([(0, -100), (38, -38), (-38, -38)], 8), BRASS), turn=45),
        twinkle(-56, -52, 28, "#ff90d0") + twinkle(60, 60, 22, "#80f0ff"),
    ],
    "running_start": [
        line("M-86 66H-30M-10 74H40", WHITE, 8),
        Inlay(
            at(-2, 0, path(_SHOE, RED), turn=-8),
            at(
                -2,
                0,
                disc(80, 40, 34, WHITE) + line("M-2 -14L14 -24M12 0L26 -12M28 10L38 -2", WHITE, 6),
                turn=-8,
            ),
        ),
        at(-2, 0, box(-56, 34, 142, 19, 9, SNOW), turn=-8),
        path("M-14 12Q-10 -30 -84 -66Q-92 -40 -70 -28Q-90 -12 -62 -2Q-66 18 -14 12Z", BRASS)
        + line("M-28 0L-66 -28M-34 6L-60 -2", "#d8801a", 3),
    ],
    "trophy": [
        mirrored(line("M44 -54H76Q80 -6 30 2", BRASS, 11)),
        path("M-10 10H10V42L30 60H-30L-10 42Z", BRASS),
        path("M-54 -76H54Q56 20 0 24Q-56 20 -54 -76Z", BRASS),
        box(-46, 56, 92, 28, 7, VIOLET) + box(-22, 65, 44, 10, 3, GOLD),
        Flat(
            box(-30, -40, 36, 22, 11, "none", edge="#b05818", edge_width=7)
            + box(-6, -40, 36, 22, 11, "none", edge="#b05818", edge_width=7)
        ),
        gloss((-42, -66), (-41, -36), (-30, -8)),
    ],
}

FANS: dict[str, list[Layer]] = {
    "bellows": [
        at(4, -8, path("M30 -14L78 -7V7L30 14Z", BRASS), turn=-22),
        Inlay(
            at(4, -8, path(_PLEATS, RED), turn=-22),
            at(4, -8, line("M30 0L-44 -22M30 0H-48M30 0L-44 22", "#a81c48", 5), turn=-22),
        ),
        at(4, -8, line("M30 -13Q-4 -54 -48 -48L-78 -54M30 13Q-4 54 -48 48L-78 54", TIMBER, 15), turn=-22),
        at(4, -8, box(22, -22, 18, 44, 6, BRASS), turn=-22),
        cloud(62, -74, 0.34),
        Piece(fan, 48),
    ],
    "pinwheel": [
        line("M-10 -10L-24 86", TIMBER, 11),
        *(
            at(
                -10,
                -14,
                path("M0 0V-74Q44 -62 38 -26Z", paint) + path("M0 0L38 -26Q14 -34 0 -74Z", WHITE, 0.35),
                turn=20 + 90 * n,
            )
            for n, paint in enumerate((RED, BRASS, BLUE, GREEN))
        ),
        Flat(rivet(-10, -14, 11)),
        Piece(fan),
    ],
    "zigzag": [
        arrow("M-56 76L30 34L-52 -12L36 -56", 42, -59, -27, BRASS, 20),
        Piece(fan, -62, -52, 0.46),
        drop(66, 46, 1.05),
    ],
    "kite": [
        line("M-16 30Q-30 74 -80 72", WHITE, 4),
        "".join(
            at(x, y, path("M-13 -9L13 9V-9L-13 9Z", "#ff70b0"), turn=turn)
            for x, y, turn in ((-32, 56, 40), (-64, 71, 80))
        ),
        Inlay(
            at(6, -28, path(rounded([(0, -66), (56, -12), (0, 70), (-56, -12)], 6), BRASS), turn=20),
            at(
                6,
                -28,
                path("M0 -12V-80H70V-12H-70V80H0Z", RED) + line("M0 -66V70M-56 -12H56", INK, 3.5),
                turn=20,
            ),
        ),
        Piece(partial(fan, "up")),
    ],
    "salmon": [
        at(
            -18,
            2,
            path("M0 40L34 88L0 76L-34 88Z", RED) + mirrored(path("M24 -20L54 18L20 14Z", RED)),
            turn=14,
        ),
        Inlay(
            at(-18, 2, path("M0 -90C52 -56 38 14 8 56H-8C-38 14 -52 -56 0 -90Z", enamel("#ff8870")), turn=14),
            at(
                -18,
                2,
                oval(38, -10, 24, 80, CREAM)
                + line("M-32 -34Q0 -18 32 -34M-18 -6q8 8 16 0M-12 14q8 8 16 0", "#c83850", 4),
                turn=14,
            ),
        ),
        Flat(disc(-10, -54, 10, WHITE, edge=INK) + disc(-9, -56, 5, INK)),
        arrow("M58 0V44M58 0", 58, 50, 90, WATER, 12),
        Piece(partial(fan, "down"), 58, -44),
    ],
    "bunk_bed": [
        Piece(fan, 6, -48, 0.58),
        Piece(fan, 6, 32, 0.58),
        "".join(box(-70, y, 140, 17, 6, RED) + box(-66, y - 12, 30, 16, 8, SNOW) for y in (-20, 60)),
        mirrored(line("M74 -68V82", TIMBER, 13) + disc(74, -74, 11, TIMBER)),
    ],
}

BOUNCES: dict[str, list[Layer]] = {
    "spring": [
        box(-56, 70, 112, 16, 7, BLUE),
        *(at(0, y, oval(0, 0, 42, 11, "none", edge=STEEL, edge_width=9), turn=-9) for y in (54, 28, 2)),
        Piece(BOUNCE, 0, -44, 0.76),
        mirrored(line("M62 -4L80 4M64 -28L84 -32", GOLD, 7)),
    ],
    "balloon": [
        line("M-10 20Q-20 44 14 54", WHITE, 4),
        path("M-14 -88C54 -88 52 4 -8 22L0 34H-28L-20 22C-80 4 -82 -88 -14 -88Z", RED),
        gloss((-48, -32), (-46, -58), (-24, -74)),
        Piece(BOUNCE, 40, 52, 0.6),
    ],
    "splash": [
        path(spiky(8, 66, 40, 16), WATER),
        around(at(0, -76, drop(0, 0, 0.62), turn=180), 8, 22.5),
        Piece(BOUNCE, 0, 0, 0.62),
    ],
    "frogspawn": [
        *(
            at(
                x,
                y,
                path("M-12 -22Q-50 -30 -52 4Q-60 14 -72 8Q-56 34 -38 16Q-30 8 -16 20Z", GREEN),
                turn=turn,
            )
            for x, y, turn in _TADPOLES
        ),
        *(
            disc(x, y, 33, GREEN) + disc(x - 15, y - 29, 11, GREEN) + disc(x + 15, y - 29, 11, GREEN)
            for x, y, _ in _TADPOLES
        ),
        Flat(
            "".join(
                at(x, y - 30, mirrored(disc(15, 0, 8, WHITE) + disc(14, 0, 4.5, INK)))
                for x, y, _ in _TADPOLES
            )
        ),
        *(Piece(BOUNCE, x, y + 5, 0.38) for x, y, _ in _TADPOLES),
    ],
    "juggler": [
        line("M-58 10A60 70 0 0 1 58 10", BRASS, 6),
        Piece(BOUNCE, -62, -10, 0.46),
        Piece(BOUNCE, 0, -62, 0.46),
        Piece(BOUNCE, 62, -10, 0.46),
        mirrored(line("M30 62Q62 66 66 42", WATER, 10) + disc(66, 38, 12, SNOW)),
        bubble(0, 48, 40, asleep=True),
        path("M-28 22Q-12 10 0 -18Q12 10 28 22Q0 14 -28 22Z", GREEN),
        Flat(disc(0, 55, 6, "#f5484a")),
    ],
    "rubber_wall": [
        Inlay(
            path("M24 -84H82V84H24Q22 40 44 0Q22 -40 24 -84Z", PINK),
            line("M20 -50H90M20 -17H90M20 17H90M20 50H90M56 -84V-50M64 -17V17M56 50V84", "#b01878", 4),
        ),
        arrow("M-62 74L10 4L-48 -54", -52, -58, 225, GOLD, 13),
        bubble(10, 2, 29),
    ],
}

PICTURES = painters("charm", CHAINS | FANS | BOUNCES)
