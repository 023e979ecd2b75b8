"""The weather-vane that shows which way the air flows, and the pennant for the round."""

from tools.art.colours import CORAL, GOLD, INK, WHITE
from tools.art.curves import rounded
from tools.art.pieces.enamel import BRASS_SHADE, brass, glint, moulded, rivet, streak, sunlit
from tools.art.raster import Painting
from tools.art.svg import box, disc, line, linear, path, radial


def vane() -> Painting:
    """Paint the ring on its stem."""
    post = Painting.centred(200, 300)
    stem = line("M0 40V160M-44 84H44", GOLD, 8) + path("M-4 128L-12 152H12L4 128Z", GOLD)
    stem += line(
        "M-3 116C-10 96 -30 94 -28 106Q-26 112 -20 108M3 116C10 96 30 94 28 106Q26 112 20 108", GOLD, 4
    )
    post.draw(moulded(post, stem, BRASS_SHADE, 3, 3.5))
    post.draw(rivet(-48, 84, 9.5) + rivet(48, 84, 9.5) + rivet(0, 84, 8))
    post.draw(moulded(post, disc(0, 0, 48, brass(48)), BRASS_SHADE, 3, 4))
    face = post.layer(disc(0, 0, 38, radial(4, 6, 42, "#3f8cdc", "#1f4c9e"))).rim(2, 4, 3, INK, 0.5)
    return post.draw(face.outlined(2.5)).draw(glint(44, 200, 250, 3))


def vane_arrow() -> Painting:
    """Paint the arrow that turns in the ring. It is lit evenly, since it may point any way."""
    outline = rounded([(0, -36), (26, -2), (10, -4), (10, 30), (0, 24), (-10, 30), (-10, -4), (-26, -2)], 3)
    return (
        Painting.centred(100)
        .draw(path(outline, linear(0, -30, 0, 30, WHITE, WHITE, "#8fe8ff")))
        .outlined(3.5)
    )


def vane_cock() -> Painting:
    """Paint the cockerel facing right, with its feet at the bottom centre."""
    cock = Painting(140, 110, -70, -110)
    cock.draw(moulded(cock, line("M-3 -24V-5M6 -24V-5M-10 -5H14", "#ffab26", 4), BRASS_SHADE, 1, 3))
    for plume, colour in (
        ("M-16 -36Q-38 -62 -56 -30Q-60 -62 -36 -62Q-20 -60 -10 -46Z", "#f79a1e"),
        ("M-16 -38Q-30 -80 -62 -60Q-52 -88 -30 -80Q-14 -72 -8 -48Z", "#ffb92a"),
        ("M-16 -44Q-16 -90 -46 -94Q-26 -106 -12 -90Q-2 -76 -6 -50Z", "#ffe066"),
    ):
        cock.draw(moulded(cock, path(plume, colour), BRASS_SHADE, 3, 3))
    comb = (
        disc(20, -93, 6, CORAL) + disc(29, -98, 7, CORAL) + disc(38, -94, 6, CORAL) + disc(42, -65, 6, CORAL)
    )
    cock.draw(moulded(cock, comb, "#b8325a", 2, 3))
    cock.draw(path("M41 -82L57 -75L41 -69Z", "#ff9a2e", edge=INK, edge_width=3))
    body = "M-24 -58Q-4 -46 10 -60C14 -70 12 -91 30 -91C44 -91 45 -76 40 -66"
    body += "C50 -36 26 -19 2 -19C-18 -19 -28 -38 -24 -58Z"
    cock.draw(
        moulded(cock, path(body, linear(-10, -90, 20, -20, "#fff3a8", GOLD, "#f7a21e")), BRASS_SHADE, 4, 3.5)
    )
    wing = path("M-14 -46Q4 -42 18 -52C28 -36 6 -22 -14 -46Z", "#ffe98a", edge=BRASS_SHADE, edge_width=2.5)
    return cock.draw(wing + disc(32, -79, 3.4, INK) + disc(31, -80.2, 1.1, WHITE))


def pennant() -> Painting:
    """Paint the banner for the round's number."""
    banner = Painting.centred(150, 130)
    cloth = path(
        rounded([(-55, -50), (55, -50), (55, 60), (0, 42), (-55, 60)], 4),
        sunlit(60, "#5f94f7", "#3f64d8", "#3a44b0"),
    )
    flag = moulded(banner, cloth, "#2c2488", 4, 0)
    flag.shade(
        line("M-48 -46V50L0 34.5L48 50V-46", "#ffe08a", 2.2, 0.9) + box(-60, -50, 120, 10, 0, INK, 0.3)
    )
    banner.draw(flag.outlined(4))
    banner.draw(moulded(banner, box(-64, -56, 128, 8, 3, GOLD), BRASS_SHADE, 3, 3.5))
    for x in (-36, 36):
        banner.draw(box(x - 8, -59, 16, 17, 4, "#6f9cf5", edge=INK, edge_width=3))
    return banner.draw(
        rivet(-65, -52, 7.5)
        + rivet(65, -52, 7.5)
        + streak([(-41, -34), (-42, -20), (-41, -4)], 3, opacity=0.4)
    )


PICTURES = {
    "hud/vane": vane,
    "hud/vane-arrow": vane_arrow,
    "hud/vane-cock": vane_cock,
    "hud/pennant": pennant,
}
