"""Medals, the crown, and the banner that names things."""

from functools import partial
from typing import NamedTuple

from tools.art.colours import CORAL, CREAM, GOLD, WHITE
from tools.art.curves import polar, rounded, spiky
from tools.art.pieces.enamel import (
    BRASS_SHADE,
    SKY_SHADOW,
    brass,
    embossed,
    glint,
    grounded,
    moulded,
    rivet,
    streak,
    sunlit,
    twinkle,
)
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, line, linear, path, radial

# How far a medal's disc hangs below the middle of its picture.
MEDAL_DROP = 41


class Medal(NamedTuple):
    """A medal's metal, ribbon, edge and number of stars."""

    light: str
    metal: str
    shade: str
    cloth: str
    edge: str
    stars: int


MEDALS = {
    "bronze": Medal("#ffd6ac", "#e58c50", "#96422f", "#2fb878", spiky(36, 85, 85), 1),
    "silver": Medal(WHITE, "#c2d4f7", "#6a6cc0", "#3f7ce8", spiky(10, 92, 78, 16), 2),
    "gold": Medal("#fff8c0", GOLD, BRASS_SHADE, CORAL, spiky(18, 93, 78, 4), 3),
}


def medal(kind: Medal) -> Painting:
    """Paint a medal on its ribbon."""
    award = Painting(240, 300, -120, -150 - MEDAL_DROP)
    strap = path("M-84 -184H-28L28 -80H-28Z", kind.cloth) + path("M-64 -184H-48L8 -80H-8Z", CREAM)
    for flip in (True, False):
        award.draw(moulded(award, at(0, 0, strap, flip=flip), "#4a2c8a", 4, 4.5))
    paint = sunlit(86, kind.light, kind.metal, kind.metal)
    award.draw(moulded(award, box(-32, -102, 64, 20, 7, paint), kind.shade, 4, 4.5))
    award.draw(moulded(award, path(kind.edge, paint), kind.shade, 6))
    field = award.layer(disc(0, 0, 66, sunlit(66, kind.metal, kind.metal, kind.light)))
    field.shade(disc(0, 0, 70, kind.shade, 0.3)).rim(3, 5, 2, kind.shade, 0.7).rim(-1.5, -2.5, 1, WHITE, 0.8)
    relief = disc(0, -17, 33, radial(-10, -28, 48, kind.light, kind.metal)) + at(
        0, -17, glint(26, 195, 255, 5.5)
    )
    relief += at(0, -17, glint(26, 10, 100, 4.5, kind.shade, 0.45) + disc(*polar(26, 270), 2.6, WHITE))
    relief += disc(44, -24, 6, kind.light) + disc(-45, -8, 5, kind.light) + disc(47, -6, 3.2, kind.light)
    for index in range(kind.stars):
        angle = (index - (kind.stars - 1) / 2) * 50
        relief += at(*polar(41, 90 + angle), path(spiky(5, 17, 8.5, 2), kind.light), turn=angle / 2)
    award.draw(field).draw(embossed(relief, kind.shade, award, 2.5)).draw(glint(73, 198, 250, 5))
    return grounded(award.draw(twinkle(62, -58, 10 + 5 * kind.stars)), SKY_SHADOW)


def crown() -> Painting:
    """Paint the winner's crown."""
    headpiece = Painting.centred(140, 110)
    points = [(-42, 34), (-54, -24), (-23, 0), (0, -38), (23, 0), (54, -24), (42, 34)]
    headpiece.draw(moulded(headpiece, path(rounded(points, 4), brass(46)), BRASS_SHADE, 5, 4.5))
    headpiece.draw(moulded(headpiece, box(-46, 27, 92, 16, 7, brass(60)), BRASS_SHADE, 4, 4))
    headpiece.draw(rivet(-54, -26, 8) + rivet(0, -41, 9) + rivet(54, -26, 8))
    ruby = path(rounded([(0, -8), (11, 6), (0, 20), (-11, 6)], 3), "#ff4f78")
    headpiece.draw(
        moulded(
            headpiece, ruby + disc(-27, 13, 5, "#3fc8ff") + disc(27, 13, 5, "#3fc8ff"), "#6a2c9a", 2.5, 2.5
        )
    )
    return headpiece.draw(streak([(-44, -8), (-41, 4), (-38, 18)], 3.5))


def ribbon() -> Painting:
    """Paint an empty banner with folded tails."""
    banner = Painting.centred(720, 150)
    tail = path(
        rounded([(-250, -22), (-350, -28), (-322, 16), (-350, 58), (-250, 62)], 4),
        linear(-350, 0, -280, 0, "#e8505c", "#b8325a"),
    )
    fold = path("M-296 34L-250 62V30Z", "#7a2458")
    for shapes in (tail, fold):
        banner.draw(
            moulded(banner, shapes + at(0, 0, shapes, flip=True), "#7a2468", 4 if shapes is tail else 0, 4.5)
        )
    cloth = path(
        "M-296 -56Q0 -36 296 -56V36Q0 56 -296 36Z", linear(0, -52, 0, 46, "#ff9670", CORAL, "#e84c54")
    )
    banner.draw(moulded(banner, cloth, "#a82c5c", 6))
    banner.draw(line("M-284 -44Q0 -25 284 -44M-284 24.5Q0 44 284 24.5", "#ffd9a8", 2, 0.6))
    return grounded(banner, SKY_SHADOW._replace(dy=3, blur=4))


PICTURES = {
    **{f"hud/medal-{name}": partial(medal, kind) for name, kind in MEDALS.items()},
    "hud/crown": crown,
    "hud/ribbon": ribbon,
}
