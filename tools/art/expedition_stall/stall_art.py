"""The stall between two shafts, its stallholder and its coins."""

from random import Random

from tools.art.colours import CORAL, CREAM, GOLD, INK, SHADE, SUN, WHITE, WOOD, mix
from tools.art.motifs.plants import bush, ivy
from tools.art.pieces.enamel import BRASS_SHADE, brass, grounded, moulded, rivet, sunlit, twinkle
from tools.art.places.cave_motifs import lantern
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path

_WIDTH, _COUNTER = 1380, 610
_DARK_WOOD = "#7a4048"
_SHADOW = Shadow(4, 14, 12, 0.5, "#2a1458")


def _curtain() -> str:
    shapes = ""
    for left in range(40, _WIDTH - 60, 65):
        shapes += box(
            left, 60, 66, _COUNTER, 0, linear(left, 0, left + 66, 0, "#3b2a80", "#53399c", "#3b2a80")
        )
    return shapes


def _awning() -> str:
    count, shapes = 15, ""
    step = _WIDTH / count
    for index in range(count):
        left, tone = index * step, CREAM if index % 2 else CORAL
        back = 40 + index * (_WIDTH - 80) / count
        slope = f"M{back} -10h{(_WIDTH - 80) / count + 0.6}L{left + step + 0.6} 82H{left}Z"
        shapes += path(slope, linear(0, -10, 0, 82, mix(tone, SHADE, 0.25), mix(tone, SUN, 0.25)))
        shapes += path(f"M{left} 81h{step + 0.6}v14a{step / 2} 32 0 0 1 {-step} 0Z", mix(tone, SHADE, 0.1))
    return shapes


def _front() -> str:
    random, shapes = Random(3), box(30, _COUNTER, _WIDTH - 60, 480, 0, _DARK_WOOD)
    for top in range(_COUNTER + 30, 1080, 74):
        tone = random.choice(("#d99a5c", "#d08f54", "#e0a666"))
        paint = linear(0, top, 0, top + 74, tone, mix(tone, WOOD, 0.4))
        shapes += box(34, top + 1.5, _WIDTH - 68, 71, 6, paint)
        for _ in range(7):
            x, y = random.uniform(60, _WIDTH - 280), top + random.uniform(14, 60)
            shapes += line(f"M{x} {y}q50 -6 100 0t{random.uniform(50, 110)} 0", _DARK_WOOD, 2, 0.2)
        shapes += rivet(54, top + 37, 6) + rivet(_WIDTH - 54, top + 37, 6)
    return shapes


def stall() -> Painting:
    """Wares hang before the curtain, and the player's own things lie against the planks below."""
    painting = Painting(_WIDTH + 40, 1080, -20, 0).draw(_curtain(), shadow=_SHADOW)
    painting.shade("".join(halo(x, 330, 420, "#ff9c6a", 0.3) for x in (260, 690, 1120)))
    post = linear(0, 0, 40, 0, "#e2a564", "#c27c46", _DARK_WOOD)
    painting.draw("".join(at(x, 60, box(0, 0, 40, _COUNTER, 0, post)) for x in (22, _WIDTH - 62)))
    painting.draw(_front(), shadow=_SHADOW)
    slab = box(
        4, _COUNTER - 14, _WIDTH - 8, 46, 14, linear(0, _COUNTER, 0, _COUNTER + 40, "#f7d7a2", "#e2a564")
    )
    painting.draw(moulded(painting, slab, _DARK_WOOD, 7, 0), shadow=_SHADOW)
    painting.light(halo(42, 190, 130, SUN, 0.4) + halo(_WIDTH - 42, 190, 130, SUN, 0.4))
    painting.draw(lantern(42, 150, 1.1) + lantern(_WIDTH - 42, 150, 1.1))
    painting.draw(_awning(), shadow=_SHADOW)
    leaves = ivy([(_WIDTH - 30, 600), (_WIDTH - 44, 480), (_WIDTH - 30, 330)], 4, 22, 0.9)
    leaves += bush(30, 1070, 50, 44, 2, bloom="#ffb3d0") + bush(_WIDTH - 30, 1074, 50, 40, 5, bloom=WHITE)
    return painting.draw(leaves, shadow=Shadow(3, 5, 4, 0.4, SHADE))


def stallholder() -> Painting:
    """A tortoise, who faces right."""
    painting = Painting.centred(280, 220)
    skin = linear(0, -70, 0, 100, "#d6f7b0", "#7fd08c")
    legs = (
        box(-92, 40, 40, 50, 16, skin) + box(-4, 40, 40, 50, 16, skin) + line("M20 30Q66 26 76 -20", skin, 38)
    )
    painting.draw(moulded(painting, legs + oval(80, -38, 44, 40, skin), "#2f8a6a"))
    shell = path("M-112 44C-116 -76 50 -76 46 44Z", sunlit(70, "#ffd98a", "#ff9a52", "#e0603f"))
    painting.draw(moulded(painting, shell + box(-122, 34, 178, 24, 12, "#ffe2a8"), "#a03a4a", 8))
    plates = "M-56 -22H-10L4 6L-10 34M-56 -22L-70 6L-56 34M-70 6H-102M4 6H36M-56 -22L-64 -34M-10 -22L-2 -34"
    painting.draw(line(plates, "#b04a44", 5))
    eyes = "".join(disc(x, -44, 8, INK) + disc(x - 2, -47, 3, WHITE) for x in (68, 102))
    face = (
        line("M76 -26Q86 -16 96 -26", INK, 4)
        + oval(58, -28, 8, 6, "#ff9ab0")
        + oval(112, -28, 6, 6, "#ff9ab0")
    )
    hat = path("M54 -68L60 -100H96L104 -68Q80 -60 54 -68Z", "#3f7fe0", edge=INK, edge_width=4)
    return grounded(painting.draw(eyes + face + hat + line("M57 -76Q80 -70 101 -76", GOLD, 5)))


def coin() -> Painting:
    painting = Painting.centred(120)
    painting.draw(moulded(painting, disc(0, 0, 46, brass(46)), BRASS_SHADE))
    painting.draw(disc(0, 0, 34, "none", edge="#e8961e", edge_width=4) + twinkle(1, 2, 27, BRASS_SHADE))
    return grounded(painting.draw(twinkle(0, 0, 26, mix(GOLD, WHITE, 0.7))), Shadow(2, 4, 3, 0.4, INK))


PICTURES = {"expedition/stall": stall, "expedition/stallholder": stallholder, "expedition/coin": coin}
