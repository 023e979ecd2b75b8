"""What the bubble collects and what the players earn."""

from tools.art.colours import GOLD, INK, WHITE
from tools.art.curves import polar, polygon, spiky
from tools.art.pieces.enamel import PIECE, around, glint, grounded, streak, sunlit, twinkle
from tools.art.raster import Glow, Painting
from tools.art.svg import at, disc, halo, line, path, radial

STAR_OUTLINE = spiky(5, 72, 38, 10)
# A cut drop's corners, clockwise from its tip, and the colour of the facet that follows each.
GEM_FACETS = (
    ((0, -66), "#ffc890"),
    ((29, -27), "#ff9a30"),
    ((46, 8), "#f5781e"),
    ((39, 41), "#e05c28"),
    ((15, 59), "#ff9440"),
    ((-15, 59), "#ffc088"),
    ((-39, 41), "#ff9a30"),
    ((-46, 8), "#ffd4a0"),
    ((-29, -27), "#fff2dc"),
)


def dew() -> Painting:
    """Paint a drop of blue dew."""
    drop = Painting.centred(PIECE)
    outline = "M-4 -49Q0 -54 4 -49C15 -32 34 -15 34 9A34 34 0 0 1 -34 9C-34 -15 -15 -32 -4 -49Z"
    drop.draw(path(outline, radial(-10, -4, 56, (0, "#e8fcff"), (0.45, "#7fdcff"), (1, "#2f8cf5"))))
    drop.rim(-3, -5, 2, "#2a5ce0", 0.5).draw(at(0, 9, glint(25, 20, 100, 5.5, "#d8fbff")))
    drop.draw(streak([(-21, 12), (-20, -4), (-10, -21)], 9) + disc(-17, 21, 3, WHITE))
    lit = drop.layer(halo(0, 2, 84, "#5fd8ff", 0.65)).draw(drop.outlined(4.5))
    return lit.draw(twinkle(29, -28, 15))


def gold_dew() -> Painting:
    """Paint a drop of amber cut like a gem, which no player's colour resembles."""
    gem = Painting.centred(PIECE)
    corners = [corner for corner, _ in GEM_FACETS]
    table = [(x * 0.54 - 1, y * 0.54 + 4) for x, y in corners]
    facets = path(polygon(corners), "#ff8440")
    for index, (corner, colour) in enumerate(GEM_FACETS):
        following = (index + 1) % len(corners)
        outline = polygon([corner, corners[following], table[following], table[index]])
        facets += path(outline, colour) + line(outline, "#ffe0c0", 1.2, 0.6)
    gem.draw(
        facets
        + path(polygon(table), sunlit(32, "#fff0c8", "#ffb440", "#ff8c28"), edge="#fff0dc", edge_width=2)
    )
    gem.draw(path("M-22 8L6 -22L12 -12L-20 21Z", WHITE, 0.45))
    lit = gem.layer().draw(gem.outlined(4.5), glow=Glow("#ff8a4a", 11, 1.9))
    return lit.draw(twinkle(33, -33, 26) + twinkle(-46, 44, 12), glow=Glow("#ffc8a0", 5))


def star() -> Painting:
    """Paint a star that has been won."""
    prize = Painting.centred(PIECE)
    prize.draw(at(0, 4, path(STAR_OUTLINE, sunlit(56, "#fff6a8", GOLD, "#ff9f1e"))))
    facet = path(polygon([(0, 0), (0, -72), polar(38, -54)]), "#f07a14", 0.3)
    prize.shade(at(0, 4, around(facet, 5))).rim(-2, -5, 1, "#d4641a", 0.6).rim(2, 3, 1, WHITE, 0.7)
    prize.draw(streak([(-44, -13), (-19, -20), (-5, -44)], 6.5))
    return grounded(prize.outlined(6))


def no_star() -> Painting:
    """Paint the hollow where a star will go."""
    hollow = Painting.centred(PIECE).draw(at(0, 4, path(STAR_OUTLINE, sunlit(56, "#6a68b8", "#9496dc"))))
    hollow.rim(4, 7, 3, INK, 0.45).rim(-1.5, -3, 1, "#d0ccff", 0.7)
    return grounded(hollow.outlined(6))


def sparkle() -> Painting:
    """Paint a white sparkle."""
    return Painting.centred(PIECE).draw(halo(0, 0, 56, WHITE, 0.6) + twinkle(0, 0, 70))


PICTURES = {
    "pieces/dew": dew,
    "pieces/gold-dew": gold_dew,
    "pieces/star": star,
    "pieces/no-star": no_star,
    "pieces/sparkle": sparkle,
}
