"""The charms of teleports, obstacles and air turns."""

from tools.art.cast.faces import MOUTHS, cheeks, eyes, mirrored
from tools.art.colours import CREAM, GOLD, INK, WHITE
from tools.art.curves import arch, polar, polyline, rounded, spiky
from tools.art.expedition.trinket import (
    BRASS,
    GOLD_DEW,
    GREEN,
    OBSTACLE,
    PINK,
    RED,
    SNOW,
    STEEL,
    STONE,
    TELEPORT,
    TIMBER,
    TURN,
    VIOLET,
    WATER,
    Flat,
    Inlay,
    Layer,
    Piece,
    arrow,
    bubble,
    cloud,
    enamel,
    painters,
)
from tools.art.pieces.enamel import around, rivet, twinkle
from tools.art.svg import at, box, disc, halo, line, oval, path

_WHIRL = polyline(polar(2 + step * 1.1, step * 17) for step in range(56))
_COCK = (
    "M-34 -24Q-76 -30 -70 -76Q-52 -84 -36 -64Q-20 -44 6 -52Q8 -80 28 -78"
    "Q42 -76 42 -56Q48 -10 4 -8Q-24 -8 -34 -24Z"
)

TELEPORTS: dict[str, list[Layer]] = {
    "keyhole": [
        path(arch(-10, -88, 60, 84), BRASS),
        Inlay(
            disc(-10, -26, 27, VIOLET) + path("M-20 -14H0L16 56H-36Z", VIOLET),
            halo(-10, 0, 80, "#28106c") + twinkle(-10, -26, 19) + twinkle(-12, 34, 10, "#80f0ff"),
        ),
        Flat(rivet(-10, -72, 6) + rivet(-55, 68, 6)),
        Piece(TELEPORT),
    ],
    "wormhole": [
        Inlay(
            at(-4, 24, oval(0, 0, 84, 56, VIOLET)),
            at(-4, 24, halo(0, 0, 70, "#200860") + line(_WHIRL, "#a0f0ff", 5, 0.8)),
        ),
        Inlay(
            line("M-6 22C-34 -20 -30 -54 8 -54", PINK, 36) + disc(14, -54, 29, PINK),
            line("M-34 6L4 -6M-42 -18L-2 -20M-38 -46L-6 -34", "#c82888", 4),
        ),
        Flat(at(16, -58, eyes("calm", 18, 0) + at(0, 20, MOUTHS["calm"]), 0.62)),
        Piece(TELEPORT),
    ],
    "doorman": [
        path("M-70 86Q-68 40 -14 38Q40 40 42 86Z", RED) + disc(-14, 62, 5, GOLD) + disc(-14, 78, 5, GOLD),
        bubble(-14, 2, 52, asleep=True),
        path("M-14 14Q-30 4 -46 24Q-26 30 -14 20Q-2 30 18 24Q2 4 -14 14Z", TIMBER),
        Inlay(
            path(rounded([(-72, -84), (44, -84), (32, -30), (-60, -30)], 10), RED),
            box(-80, -48, 130, 11, 0, GOLD) + disc(-14, -64, 9, GOLD),
        ),
        path("M-66 -34H38Q-14 -8 -66 -34Z", "#383888"),
        Piece(TELEPORT),
    ],
    "mole": [
        path(arch(-6, -78, 52, 50), enamel("#806898")),
        Flat(at(-6, -34, eyes("happy", 23, 0) + cheeks(36, 18) + box(-8, 24, 16, 15, 3, WHITE, edge=INK))),
        oval(-6, -16, 16, 11, PINK),
        path("M-88 80Q-80 30 -50 34Q-30 20 -6 30Q24 20 44 34Q76 34 82 80Z", TIMBER),
        at(
            -6,
            0,
            mirrored(oval(42, 28, 19, 14, enamel("#ffb0c8")) + line("M36 30V40M47 30V40", "#c04878", 3)),
        ),
        Piece(TELEPORT),
    ],
}

OBSTACLES: dict[str, list[Layer]] = {
    "moss": [
        Piece(OBSTACLE, -8, 26, 0.98),
        cloud(-8, -34, 0.92, GREEN) + line("M-56 -10V22M-26 -10V8M22 -10V16", GREEN, 22),
        Flat(
            "".join(
                disc(x, y, 4, "#d8ff88")
                for x, y in ((-52, -26), (-26, -50), (-10, -24), (20, -38), (-56, 10))
            )
        ),
        Piece(GOLD_DEW, 60, 46, 0.6),
        Piece(GOLD_DEW, 48, -58, 0.42),
    ],
    "razor": [
        at(-48, 14, line("M0 0Q30 44 70 62", RED, 24)),
        Inlay(
            at(-48, 14, path("M-22 -6L40 -12H148Q158 10 146 36H52Q44 10 30 8L-22 6Z", STEEL), turn=-42),
            at(-48, 14, box(40, 22, 130, 20, 0, WHITE) + box(40, -14, 130, 9, 0, "#8890d0"), turn=-42),
        ),
        Flat(rivet(-48, 14, 8)),
        twinkle(-38, -56, 24),
        Piece(OBSTACLE, 58, 54),
    ],
    "trowel": [
        at(-10, -4, line("M0 0V-46", STEEL, 10), turn=42),
        at(-10, -4, box(-14, -108, 28, 68, 13, RED), turn=42),
        at(
            -10,
            -4,
            path(rounded([(0, -20), (48, -6), (0, 104), (-48, -6)], 9), STEEL)
            + path("M0 -14L42 -4L0 92Z", "#7880d0", 0.4),
            turn=42,
        ),
        Piece(OBSTACLE),
    ],
    "cairn": [
        oval(-10, 60, 70, 25, STONE),
        at(-14, 18, oval(0, 0, 54, 22, enamel("#f0a868")), turn=5),
        at(-8, -20, oval(0, 0, 40, 19, STEEL), turn=-7),
        at(-12, -51, oval(0, 0, 27, 15, enamel("#f0a868")), turn=6),
        oval(-10, -76, 15, 11, STONE),
        Piece(OBSTACLE),
    ],
    "scaffold": [
        line("M-62 -12L38 66M38 -12L-62 66", BRASS, 9),
        line("M-64 -52V80M40 -52V80", STEEL, 12),
        box(-84, -30, 144, 22, 6, TIMBER),
        Flat(rivet(-64, -19, 6) + rivet(40, -19, 6)),
        bubble(-12, -60, 29, asleep=True),
        Piece(OBSTACLE),
    ],
}

TURNS: dict[str, list[Layer]] = {
    "weathercock": [
        line("M-4 -10V82", STEEL, 9) + box(-34, 74, 60, 12, 5, STEEL),
        arrow("M-80 16H60M-68 16L-82 2M-68 16L-82 30", 64, 16, 0, BRASS, 8),
        disc(18, -80, 9, RED)
        + disc(32, -82, 9, RED)
        + oval(44, -46, 7, 10, RED)
        + path("M40 -68L62 -59L40 -52Z", GOLD),
        path(_COCK, BRASS)
        + line("M-20 -32Q0 -16 18 -34M-58 -66Q-54 -44 -38 -38", "#d8801a", 4)
        + disc(29, -63, 4.5, INK),
        Piece(TURN, 56, 60),
    ],
    "sail": [
        line("M-16 -86V50", TIMBER, 8),
        Inlay(
            path("M-8 -80Q70 -40 58 28H-8Q8 -24 -8 -80Z", SNOW), line("M-20 -34H80M-20 4H80", "#30c070", 17)
        ),
        path("M-26 -58Q-36 0 -26 28H-78Z", SNOW),
        path("M-86 42H60Q48 80 20 80H-46Q-74 80 -86 42Z", RED),
        Piece(TURN),
    ],
    "compass": [
        disc(-8, -74, 12, "none", edge=BRASS, edge_width=7),
        disc(-8, 6, 72, BRASS),
        disc(-8, 6, 55, CREAM)
        + at(-8, 6, path(spiky(4, 52, 12), "#a8d8c0") + around(line("M0 -42V-48", INK, 4), 4, 45)),
        at(-8, 6, path("M0 -52L15 0H-15Z", "#f5484a") + path("M0 52L15 0H-15Z", "#3880f0"), turn=38),
        Flat(rivet(-8, 6, 7)),
        Piece(TURN),
    ],
    "looking_glass": [
        line("M0 40V80", BRASS, 18),
        oval(0, -20, 52, 68, BRASS),
        Inlay(oval(0, -20, 38, 54, WATER), line("M-40 -20L20 -80M-30 30L50 -50", WHITE, 10, 0.7)),
        arrow("M-88 -18H-64", -60, -18, 0) + arrow("M50 -18H70", 74, -18, 0),
        bubble(0, -18, 23),
    ],
    "yo_yo": [
        line("M-10 0Q-14 -56 34 -70", WHITE, 6) + disc(48, -72, 12, "none", edge=WHITE, edge_width=6),
        disc(-4, 18, 58, enamel("#c02850")),
        Inlay(disc(-22, 26, 58, RED), at(-22, 26, line(_WHIRL, CREAM, 8), 0.8)),
        disc(-22, 26, 13, BRASS),
        Piece(TURN),
    ],
}

PICTURES = painters("charm", TELEPORTS | OBSTACLES | TURNS)
