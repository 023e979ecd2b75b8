"""Single objects in the menus: a gamepad, a cup and a lifebuoy."""

from tools.art.colours import CORAL, CREAM, INK, WHITE
from tools.art.curves import polar, polygon, spiky
from tools.art.pieces.enamel import BRASS_SHADE, around, brass, glint, grounded, moulded, streak
from tools.art.raster import Painting
from tools.art.svg import at, box, disc, line, linear, path


def gamepad() -> Painting:
    """Paint a pad with no buttons: those are the device's own glyphs."""
    painting = Painting.centred(620, 400)
    body = (
        "M0 -112H150C215 -112 245 -70 262 0C278 66 296 150 240 160C190 168 170 98 120 98"
        "H-120C-170 98 -190 168 -240 160C-296 150 -278 66 -262 0C-245 -70 -215 -112 -150 -112Z"
    )
    painting.draw(moulded(painting, path(body, linear(0, -110, 0, 160, "#8f7cf5", "#5a4cc8")), INK, 12))
    wells = disc(-160, -20, 78, INK, 0.3) + disc(160, -20, 80, INK, 0.3)
    wells += disc(-58, 48, 37, INK, 0.45) + disc(58, 48, 37, INK, 0.45)
    return grounded(painting.draw(wells + streak([(-90, -98), (0, -99), (70, -98)], 7, opacity=0.6)))


def cup() -> Painting:
    painting = Painting.centred(170)
    handle = line("M36 -46C76 -52 70 4 26 8", "#f7a928", 10)
    shapes = handle + at(0, 0, handle, flip=True) + box(-9, 10, 18, 40, 4, "#f09a1c")
    shapes += path("M-44 -62H44C46 0 22 22 0 22C-22 22 -46 0 -44 -62Z", brass(60))
    shapes += box(-50, -68, 100, 14, 7, "#ffe98a") + box(-26, 38, 52, 14, 6, brass(40))
    painting.draw(moulded(painting, shapes, BRASS_SHADE, 4, 4))
    painting.draw(box(-38, 50, 76, 20, 5, "#8a4a5a", edge=INK, edge_width=4))
    shine = streak([(-33, -46), (-30, -20), (-20, 2)], 7) + at(2, -22, path(spiky(5, 20, 9, 2), CREAM))
    return grounded(painting.draw(shine))


def lifebuoy() -> Painting:
    painting = Painting.centred(440)
    ring = painting.layer(disc(0, 0, 150, "none", edge=CREAM, edge_width=70))
    ring.shade(around(path(polygon([(0, 0), polar(260, 25), polar(260, 65)]), CORAL), 4))
    ring.rim(-6, -12, 6, "#7a3a78", 0.45).rim(3, 5, 2, WHITE, 0.8)
    painting.draw(disc(0, 0, 198, "none", edge="#f3cf94", edge_width=7))
    return grounded(painting.draw(ring.outlined(5)).draw(glint(164, 196, 250, 10)))


PICTURES = {"menus/gamepad": gamepad, "menus/cup": cup, "menus/lifebuoy": lifebuoy}
