"""The keepers, each caught at its own mischief."""

from tools.art.cast.faces import cheeks, mirrored
from tools.art.colours import CREAM, GOLD, INK, WHITE
from tools.art.curves import polar, polyline, rounded, spiky
from tools.art.expedition.trinket import (
    BLUE,
    BOUNCE,
    BRASS,
    GOLD_DEW,
    ORANGE,
    PINK,
    RED,
    SNOW,
    SPIKES,
    TEAL,
    TIMBER,
    VIOLET,
    Flat,
    Inlay,
    Layer,
    Piece,
    cloud,
    drop,
    enamel,
    fan,
    painters,
)
from tools.art.pieces.enamel import around, glint, sunlit
from tools.art.svg import at, box, disc, line, oval, path, radial

_SHELL = polyline(polar(3 + step * 1.55, step * 13) for step in range(66))
_SLATE = sunlit(170, "#5868e0", "#3c40a0", "#302c80")
_THUNDER = sunlit(150, "#a8a8f0", "#7070c8")
_TOAD, _BROWN, _DUST = map(enamel, ("#98a840", "#a86848", "#f0d8b8"))
_SKIN = enamel("#c8e070")


def _eye(
    x: float, y: float, radius: float, lid: str, droop: float = 0.4, tilt: float = 0, iris: str = WHITE
) -> str:
    """Draw an eye whose lid hangs over the share `droop` of it. A negative `tilt` scowls, on the right."""
    ball = disc(0, 0, 30, iris) + disc(-3, 6, 14, INK) + disc(-8, 4, 4.5, WHITE)
    edge, reach = polar(30, -90 + 180 * droop)[::-1]
    cover = path(
        f"M{-reach} {edge}A30 30 0 {int(droop > 0.5)} 1 {reach} {edge}Z", lid, edge=INK, edge_width=5
    )
    return at(
        x, y, ball + at(0, 0, cover, turn=tilt) + disc(0, 0, 30, "none", edge=INK, edge_width=5), radius / 30
    )


def _fangs(x: float, y: float) -> str:
    return mirrored(path(f"M{x} {y}l8 22l9 -25Z", WHITE, edge=INK, edge_width=4))


WELL: dict[str, list[Layer]] = {
    "snail": [
        line("M-122 -30L-146 -116M-84 -30L-68 -124", _SKIN, 17),
        path(
            "M-160 0Q-160 -58 -104 -58Q-50 -58 -46 10Q-40 110 184 146Q186 174 140 174H-90Q-160 170 -160 0Z",
            _SKIN,
        ),
        Inlay(disc(62, 28, 116, ORANGE), at(62, 28, line(_SHELL, "#a83838", 13) + glint(100, 205, 265, 12))),
        disc(-146, -124, 33, _SKIN) + disc(-66, -132, 33, _SKIN),
        Flat(_eye(-146, -124, 32, "#98c048", 0.52) + _eye(-66, -132, 32, "#98c048", 0.52)),
        Flat(
            path("M-134 -4Q-104 6 -72 -12Q-78 30 -104 30Q-128 28 -134 -4Z", INK)
            + oval(-102, 19, 14, 8, "#ff7796")
            + oval(-140, 28, 13, 9, "#ff8898")
            + oval(-66, 24, 13, 9, "#ff8898")
        ),
        Piece(BOUNCE, -92, 116, 0.8),
        line("M-150 84Q-140 120 -108 122", _SKIN, 24),
    ],
    "toad": [
        mirrored(oval(134, 112, 54, 60, _TOAD) + oval(146, 168, 46, 16, _TOAD)),
        Inlay(
            oval(0, 46, 152, 128, _TOAD) + mirrored(disc(76, -78, 52, _TOAD)),
            oval(0, 116, 110, 90, "#f8eca8")
            + mirrored(
                "".join(
                    disc(x, y, r, "#687830")
                    for x, y, r in ((126, 0, 10), (136, 56, 8), (104, -22, 6), (14, -52, 7))
                )
            ),
        ),
        Flat(mirrored(_eye(76, -78, 38, "#788838", 0.48, -12, "#ffd860") + disc(16, -20, 5, INK))),
        Flat(line("M-112 40Q-90 4 0 10Q90 4 112 40", INK, 9)),
        at(
            0,
            -112,
            path("M-38 20L-46 -36L-20 -12L0 -48L20 -12L46 -36L38 20Z", BRASS) + disc(0, 2, 8, "#f5484a"),
            turn=-8,
        ),
        Piece(fan, 0, 116, 0.95),
        mirrored(line("M112 84Q96 128 50 122", _TOAD, 28) + line("M56 122L36 104M56 122L34 138", _TOAD, 15)),
    ],
    "crab": [
        mirrored(
            line(
                "M90 90L160 96L180 140M84 116L136 136L144 176M60 130L92 154L90 182M96 40Q156 20 146 -40",
                RED,
                19,
            )
            + line("M36 0L44 -56", RED, 16)
        ),
        Inlay(
            oval(0, 66, 124, 84, RED),
            oval(0, 156, 104, 50, "#ffd0a8")
            + mirrored(disc(84, 36, 8, "#ffb090") + disc(100, 60, 5, "#ffb090")),
        ),
        mirrored(
            path(
                "M146 -24C78 -40 84 -140 122 -170Q120 -116 142 -96"
                "Q166 -120 164 -160C206 -120 200 -36 146 -24Z",
                RED,
            )
        ),
        Flat(mirrored(_eye(44, -62, 33, "#d83040", 0.4, -24))),
        Flat(
            path("M-52 52Q0 72 56 42Q48 98 0 98Q-42 96 -52 52Z", WHITE, edge=INK, edge_width=7)
            + line("M-22 62V92M4 62V96M30 56V88", INK, 4)
        ),
        box(-74, -164, 62, 36, 18, "none", edge=BRASS, edge_width=11)
        + line("M66 -166H36A18 18 0 0 0 36 -130H60", BRASS, 11)
        + line("M-24 -146H8", BRASS, 11),
    ],
}

GROVE: dict[str, list[Layer]] = {
    "magpie": [
        path("M70 90L190 -50L196 10L110 140Z", TEAL),
        line("M0 150V184M44 150V184M-18 184H14M28 184H62", ORANGE, 10),
        Inlay(
            oval(24, 62, 102, 100, _SLATE)
            + disc(-14, -76, 80, _SLATE)
            + path("M-10 -150L20 -190L26 -150L62 -170L50 -116Z", _SLATE),
            oval(-24, 92, 70, 82, WHITE),
        ),
        Inlay(
            path("M36 10Q120 -10 152 124Q40 130 36 10Z", BLUE),
            oval(64, 16, 44, 34, WHITE) + line("M70 70L120 120M94 60L138 110", "#2858c0", 5),
        ),
        Piece(GOLD_DEW, -140, 8, 0.95),
        path("M-74 -96Q-140 -92 -180 -54Q-120 -40 -72 -44Z", BRASS) + line("M-170 -56L-78 -66", INK, 4),
        Flat(
            line("M-66 -100Q-10 -110 56 -84", "#f5484a", 30)
            + path("M56 -86L108 -108L98 -82L112 -56Z", RED, edge=INK, edge_width=5)
        ),
        Flat(_eye(-26, -96, 32, "#c82840", 0.42, -18)),
    ],
    "spider": [
        Flat(
            at(
                0,
                -30,
                around(line("M0 0V-172", WHITE, 3, 0.7), 10, 18)
                + "".join(line(spiky(10, r, r * 0.88), WHITE, 3, 0.6) for r in (120, 160)),
            )
        ),
        mirrored(
            line(
                "M60 -20L128 -112L172 -50M70 10L150 -34L186 40M70 40L146 46L166 124M50 70L104 104L62 150",
                VIOLET,
                17,
            )
        ),
        Inlay(oval(0, -78, 84, 80, _SLATE), path("M-26 -146H26L6 -112L26 -78H-26L-6 -112Z", "#f5484a")),
        oval(0, 20, 98, 80, VIOLET),
        Flat(
            mirrored(
                _eye(36, 8, 30, "#6838c0", 0.36, -20, "#fff0a0")
                + disc(20, -38, 9, "#fff0a0", edge=INK, edge_width=5)
                + disc(62, -30, 8, "#fff0a0", edge=INK, edge_width=5)
            )
        ),
        Flat(_fangs(16, 64) + line("M-46 54Q0 78 46 54", INK, 7)),
        Piece(SPIKES, 0, 146, 0.76),
    ],
    "moth": [
        Inlay(
            mirrored(path("M20 30Q170 20 150 122Q110 190 20 100Z", PINK)),
            mirrored(disc(104, 100, 22, CREAM) + disc(104, 100, 11, "#8040b8")),
        ),
        Inlay(
            mirrored(path("M20 -20Q110 -150 190 -120Q200 30 20 50Z", enamel("#b090f0"))),
            mirrored(disc(134, -56, 38, CREAM) + disc(134, -56, 26, "#f89030") + disc(134, -56, 13, INK)),
        ),
        mirrored(
            path("M16 -100Q10 -170 78 -186Q84 -124 16 -100Z", BRASS)
            + line("M18 -104L68 -172M34 -126L30 -152M44 -140L66 -140", "#c87020", 4)
        ),
        Inlay(oval(0, 80, 42, 82, _DUST), line("M-50 96H50M-50 126H50", "#c09878", 9)),
        at(0, 14, path(spiky(12, 76, 58, 10), SNOW)),
        oval(0, -50, 72, 62, _DUST),
        Flat(mirrored(_eye(32, -58, 26, "#b090f0", 0.5, 8)) + cheeks(50, -22)),
        drop(38, 130, 2),
        line("M0 -14Q-4 20 22 22Q40 26 38 92", "#f5484a", 9) + disc(0, -16, 9, "#f5484a"),
    ],
}

PEAK: dict[str, list[Layer]] = {
    "owl": [
        disc(0, -20, 172, enamel("#fff0b0")),
        line("M-170 172Q0 152 172 176", TIMBER, 22),
        Inlay(
            oval(0, 50, 116, 116, _BROWN),
            oval(0, 86, 70, 84, CREAM)
            + line(
                "M-44 70q14 20 28 0M16 70q14 20 28 0M-14 102q14 20 28 0M-40 128q12 16 24 0M16 128q12 16 24 0",
                "#c89060",
                6,
            ),
        ),
        mirrored(path("M96 -10Q166 50 112 156Q60 90 96 -10Z", enamel("#784858"))),
        mirrored(line("M26 156V174M44 154V174M62 152V172", BRASS, 13)),
        Inlay(
            path(
                "M-126 -166Q-70 -128 0 -136Q70 -128 126 -166Q122 -130 114 -110"
                "C150 -20 80 36 0 36C-80 36 -150 -20 -114 -110Q-122 -130 -126 -166Z",
                _BROWN,
            ),
            mirrored(disc(52, -48, 60, CREAM)),
        ),
        Flat(_eye(-52, -48, 42, "#a86848", 0.34, 14, "#ffb830") + line("M18 -46Q52 -16 86 -46", INK, 9)),
        mirrored(path("M0 -76Q50 -126 116 -120Q70 -94 0 -66Z", SNOW)),
        path("M0 -42L19 -18L0 20L-19 -18Z", BRASS),
        line("M140 -92H176L140 -54H176M156 -160H182L156 -132H182", "#80d8ff", 10),
    ],
    "sun": [
        around(
            path("M-36 -110Q-40 -150 -6 -166Q8 -180 0 -196Q44 -164 22 -138Q34 -126 36 -110Z", "#f5503c"),
            10,
            18,
        ),
        path(spiky(10, 182, 112, 6), "#ff9428"),
        disc(0, 0, 124, radial(-30, -40, 180, "#fff8b0", GOLD, "#ff9020")),
        Flat(
            glint(108, 205, 255, 11)
            + mirrored(oval(84, 26, 21, 14, "#ff6848", 0.7) + _eye(48, -24, 31, "#ffa828", 0.44, -14))
        ),
        mirrored(path("M12 -56Q50 -96 96 -76Q56 -72 16 -44Z", RED)),
        Flat(
            path("M-68 38Q0 62 68 38Q54 102 0 102Q-54 102 -68 38Z", WHITE, edge=INK, edge_width=8)
            + line("M-34 50V90M0 52V100M34 50V90", INK, 4)
            + line("M-13 18Q0 30 13 18", "#c86018", 6)
        ),
        drop(148, 156, 1.3),
        line("M176 128q-12 -12 0 -22t0 -22", WHITE, 7),
    ],
    "storm": [
        path(
            rounded([(-70, 40), (-130, 124), (-92, 124), (-116, 194), (-30, 100), (-68, 100), (-20, 40)], 3),
            BRASS,
        ),
        cloud(0, -112, 1.75, _SLATE),
        Inlay(cloud(0, -34, 2.45) + disc(-10, 30, 70, WHITE), disc(0, 0, 210, _THUNDER)),
        Flat(
            at(
                -12,
                0,
                mirrored(
                    _eye(52, -48, 33, "#5050a8", 0.4, -26, "#fff070") + oval(84, 14, 26, 20, "#ff80b0", 0.6)
                ),
            )
        ),
        at(-12, 0, mirrored(path("M8 -62L98 -122L84 -98L112 -100L16 -50Z", SNOW))),
        oval(-8, 34, 23, 27, INK),
        line("M4 44Q50 70 120 70Q166 68 152 42M-4 52Q20 104 74 118M0 48Q50 96 100 98", "#d8f4ff", 9),
        Piece(fan, 138, 136, 0.75),
    ],
}

PICTURES = painters("keeper", WELL | GROVE | PEAK, 420)
