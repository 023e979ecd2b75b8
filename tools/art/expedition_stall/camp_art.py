"""The camp where a run begins, and the card on the title that leads to it."""

from functools import partial

from tools.art.colours import CORAL, CREAM, GOLD, INK, SHADE, SUN, WOOD, mix
from tools.art.motifs.land import hill, island, mountains
from tools.art.motifs.plants import bush, cypress
from tools.art.pieces.enamel import grounded, moulded, rivet, sunlit, twinkle
from tools.art.raster import Painting, Shadow
from tools.art.svg import at, box, disc, halo, line, linear, oval, path, stretched
from tools.art.title.card_art import card_picture


def _tent(x: float, y: float, scale: float) -> str:
    shapes = path(
        "M0 -150L130 -136Q160 -50 214 -6L96 0Z", linear(40, -140, 170, 0, CORAL, mix(CORAL, SHADE, 0.5))
    )
    shapes += path("M44 -145L86 -141Q118 -50 174 -4L134 -2Q84 -60 44 -145Z", mix(CREAM, SHADE, 0.25))
    shapes += path("M0 -150Q40 -60 96 0H-104Q-40 -60 0 -150Z", linear(-60, -120, 60, 0, CREAM, "#ffd9a8"))
    shapes += path("M0 -112Q12 -44 46 0H-50Q-12 -44 0 -112Z", linear(0, -100, 0, 0, SHADE, "#ffb45c"))
    shapes += line("M0 -148V-196", WOOD, 6) + path("M3 -196Q26 -198 50 -182Q26 -178 3 -168Z", GOLD)
    return at(x, y, shapes, scale)


def camp() -> Painting:
    painting = Painting.centred(860, 720).draw(at(0, 90, stretched(island(0, 0, 390, 3), 1, 0.56)))
    painting.draw(cypress(330, 76, 1.9) + cypress(-330, 80, 1.5) + _tent(70, 84, 1.35))
    logs = line("M-34 0L34 -12M-34 -12L34 0", "#7a4048", 14)
    flame = "M0 -84Q40 -40 26 -18Q0 6 -26 -18Q-34 -38 -14 -56Q-8 -44 0 -84Z"
    fire = logs + path(flame, linear(0, -80, 0, 0, CORAL, GOLD)) + at(0, -4, path(flame, SUN), 0.5)
    painting.light(halo(10, 96, 130, "#ffb45c", 0.5)).draw(at(10, 132, fire, 0.9))
    bushes = bush(-350, 98, 40, 24, 2, 0.8, bloom=CREAM) + bush(340, 104, 40, 22, 5, 0.8, bloom="#ffb3d0")
    return painting.draw(bushes, shadow=Shadow(3, 5, 4, 0.3, SHADE))


def rucksack() -> Painting:
    painting = Painting.centred(200)
    leather = sunlit(70, "#ffb866", "#e07a3c")
    painting.draw(moulded(painting, box(-72, 4, 144, 54, 16, "#c8623c"), "#7a4048"))
    painting.draw(moulded(painting, box(-56, -46, 112, 120, 30, leather), "#a04a3c"))
    painting.draw(
        moulded(
            painting, path("M-56 -20Q-56 -46 -30 -46H30Q56 -46 56 -20Q56 18 0 18T-56 -20Z", CORAL), INK, 3, 4
        )
    )
    painting.draw(moulded(painting, box(-66, -76, 132, 38, 19, sunlit(60, "#8ff0d8", "#22a8a0")), "#14605a"))
    straps = "".join(box(x - 7, -78, 14, 112, 5, "#7a4048", edge=INK) + rivet(x, 22, 8) for x in (-28, 28))
    return grounded(painting.draw(straps))


def _card() -> str:
    shapes = box(-140, -170, 280, 340, 0, linear(0, -150, 0, 70, "#2c2a88", "#b45cc0", "#ffb48a"))
    shapes += halo(56, -92, 70, SUN, 0.7) + disc(56, -92, 20, CREAM)
    shapes += twinkle(-60, -104, 10) + twinkle(-98, -52, 7) + twinkle(0, -128, 6)
    shapes += mountains([(-80, -20, 100), (70, -52, 130)], 70)
    return (
        shapes
        + hill([(-140, 60), (-40, 46), (60, 62), (140, 44)], "#5fb088", "#2c6a80", depth=70)
        + oval(-22, 70, 60, 10, INK, 0.3)
    )


PICTURES = {
    "expedition/camp": camp,
    "expedition/rucksack": rucksack,
    "title/card-expedition": partial(card_picture, _card),
}
