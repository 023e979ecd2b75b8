"""Each player's dish, and the rays behind whoever acts."""

from functools import partial

from tools.art.colours import INK, PLAYERS, WHITE, mix
from tools.art.curves import polar, polygon
from tools.art.pieces.enamel import SKY_SHADOW, around, glint, grounded, moulded, sunlit
from tools.art.raster import Painting
from tools.art.svg import disc, halo, path, radial

RINGS = {**{str(seat): colour for seat, colour in enumerate(PLAYERS, 1)}, "shared": "#ffedc8"}


def dish(colour: str, *, lit: bool) -> Painting:
    """Paint an enamel ring round a well, which is warm and bright if `lit`."""
    plate = Painting.centred(200)
    shade = mix(colour, "#8a2860", 0.55)
    plate.draw(
        moulded(plate, disc(0, 0, 76, sunlit(76, mix(colour, WHITE, 0.5), colour, colour)), shade, 5, 4.5)
    )
    tones = ("#fffef0", "#ffeea8", "#ffb23e") if lit else ("#3f7cc4", "#2a54a0", "#1c2c70")
    well = plate.layer(disc(0, 0, 59, radial(5, 9, 66, *tones)))
    well.rim(4, 7, 5, "#e8702a" if lit else "#181460", 0.6)
    well.draw(glint(53, 15, 95, 3.5, WHITE if lit else "#7fc0ff", 0.55))
    plate.draw(well.outlined(3, mix(shade, INK, 0.6)))
    return grounded(plate.draw(glint(68, 198, 250, 5.5) + disc(*polar(68, 258), 2.5, WHITE)), SKY_SHADOW)


def sunburst() -> Painting:
    """Paint twelve golden rays."""
    paint = radial(
        0, 0, 196, (0.4, "#ffd23a", 1), (0.62, "#ffe95a", 1), (0.84, "#fffbc0", 0.4), (1, WHITE, 0)
    )
    ray = path(polygon([(0, 0), polar(200, -7.5), polar(200, 7.5)]), paint)
    glow = disc(
        0,
        0,
        198,
        radial(0, 0, 198, (0.4, "#fffbd0", 1), (0.58, "#fffff0", 0.6), (0.8, WHITE, 0.16), (1, WHITE, 0)),
    )
    return Painting.centred(400).draw(glow).draw(around(ray, 12), blur=1.5).draw(halo(0, 0, 130, "#fffbe0"))


PICTURES = {
    **{f"hud/dish-{name}": partial(dish, colour, lit=False) for name, colour in RINGS.items()},
    **{f"hud/dish-lit-{name}": partial(dish, colour, lit=True) for name, colour in RINGS.items()},
    "hud/sunburst": sunburst,
}
