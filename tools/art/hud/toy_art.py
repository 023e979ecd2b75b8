"""The two ends of the toy tower that maps the shaft."""

from tools.art.colours import CORAL, INK
from tools.art.motifs.land import island
from tools.art.motifs.plants import flower
from tools.art.pieces.enamel import moulded, rivet, streak
from tools.art.raster import Painting
from tools.art.svg import line, linear, path


def toy_roof() -> Painting:
    """Paint the cone, whose eaves are 116 wide and 100 below the picture's top."""
    top = Painting(140, 110, -70, 0)
    paint = linear(-40, 0, 50, 0, "#ffa67a", CORAL, "#c8385a")
    cone = moulded(top, path("M-55 97Q-16 68 0 18Q16 68 55 97Q0 108 -55 97Z", paint), "#7a2468", 4, 0)
    for y, tiles in ((52, 3), (68, 4), (84, 7)):
        cone.shade(line(f"M{-7.5 * tiles} {y}" + "q7.5 10 15 0" * tiles, "#8f2450", 2, 0.55))
    top.draw(cone.draw(streak([(-4, 42), (-14, 66), (-32, 86)], 4, opacity=0.6)).outlined(4))
    return top.draw(line("M0 20V10", INK, 6) + rivet(0, 11, 7))


def toy_rock() -> Painting:
    """Paint the floating rock, whose turf is centred 30 below the picture's top."""
    rock = Painting(170, 130, -85, -30).draw(island(0, 0, 76, 2)).outlined(3.5)
    return rock.draw(flower(-62, 2, 0.5) + flower(60, 4, 0.45, colour="#ffb3d0"))


PICTURES = {"hud/toy-roof": toy_roof, "hud/toy-rock": toy_rock}
