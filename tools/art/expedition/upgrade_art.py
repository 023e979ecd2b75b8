"""The badges of upgraded tokens: one bold sign on a dark medal, since they are drawn very small."""

from tools.art.cast.faces import mirrored
from tools.art.colours import GOLD, WHITE
from tools.art.curves import rounded
from tools.art.expedition.trinket import (
    BRASS,
    ORANGE,
    SNOW,
    Flat,
    Inlay,
    Layer,
    cloud,
    coin,
    drop,
    enamel,
    gloss,
    painters,
)
from tools.art.pieces.enamel import around, glint, twinkle
from tools.art.svg import at, disc, line, path

_ARM = "M0 0C-6 -30 20 -58 52 -40C24 -40 18 -16 0 0Z"
_CLOVER = "M0 -4C-44 -44 -18 -76 0 -52C18 -76 44 -44 0 -4Z"

# The colour of each medal, and its sign.
_BADGES: dict[str, tuple[str, list[Layer]]] = {
    "gilded": (
        "#c87818",
        [
            path("M-58 38L-40 -14H40L58 38Z", BRASS),
            path("M-40 -14L-26 -36H28L40 -14Z", "#fff6b8"),
            twinkle(34, -34, 27),
        ],
    ),
    "whirling": ("#e03858", [around(path(_ARM, SNOW), 5) + disc(0, 0, 13, GOLD)]),
    "crystal": (
        "#6838d0",
        [
            Inlay(
                path("M-34 -42H34L60 -12L0 60L-60 -12Z", enamel("#b8f4ff")),
                path("M-24 -12H24L0 60ZM-24 -12L-34 -42L-60 -12ZM-24 -12L0 -42L24 -12Z", WHITE, 0.8)
                + line("M-60 -12H60", "#58a0e8", 3),
            )
        ],
    ),
    "lucky": (
        "#187850",
        [*(at(0, 0, path(_CLOVER, "#98f060"), turn=turn) for turn in range(45, 360, 90)), coin(0, 0, 13)],
    ),
    "seasoned": ("#803828", [line("M-38 -18L0 -44L38 -18M-38 16L0 -10L38 16M-38 48L0 22L38 48", BRASS, 16)]),
    "sticky": (
        "#b83090",
        [
            path(
                "M-54 -20Q-50 -54 0 -54Q50 -54 54 -20V6a11 11 0 0 1 -22 0a8 8 0 0 0 -16 0V44"
                "a15 15 0 0 1 -30 0V6a7 7 0 0 0 -14 0V20a13 13 0 0 1 -26 0Z",
                enamel("#ffb020"),
            ),
            gloss((-40, -16), (-30, -36), (-6, -43)),
        ],
    ),
    "quiet": (
        "#303890",
        [
            path("M4 -56A56 56 0 1 0 54 24A46 46 0 0 1 4 -56Z", enamel("#fff0a0")),
            line("M18 -30H44L18 -2H44", WHITE, 9),
        ],
    ),
    "dewy": ("#2060d0", [drop(0, 4, 2.1)]),
    "boomerang": (
        "#109898",
        [
            Inlay(
                at(
                    0,
                    0,
                    path(
                        "M-58 30Q-30 -46 0 -46Q30 -46 58 30Q50 50 34 34"
                        "Q14 -6 0 -6Q-14 -6 -34 34Q-50 50 -58 30Z",
                        ORANGE,
                    ),
                    turn=30,
                ),
                at(0, 0, mirrored(line("M20 16L54 -2", WHITE, 10)), turn=30),
            )
        ],
    ),
    "floating": ("#48a8f8", [cloud(0, -6, 0.8)]),
    "eager": (
        "#f07020",
        [
            path(
                rounded([(18, -64), (-42, 12), (-6, 12), (-18, 64), (42, -16), (8, -16)], 3),
                enamel("#fff070"),
            )
        ],
    ),
}


def _medal(colour: str, sign: list[Layer]) -> list[Layer]:
    return [disc(0, 0, 88, SNOW), Flat(disc(0, 0, 77, colour) + glint(70, 195, 255, 6, WHITE, 0.5)), *sign]


PICTURES = painters("upgrade", {name: _medal(*badge) for name, badge in _BADGES.items()})
