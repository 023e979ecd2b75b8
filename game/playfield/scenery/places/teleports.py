"""Hollow Rock's cavern: a waterfall, a mine cart, bats and fireflies."""

from game.playfield.scenery.props import Bobber, Cascade, Drifter, Place, Pulser, Weather

_GLINTS = ((1796, 1000), (1822, 476), (1530, 466), (958, 712), (92, 214), (1800, 268))

PLACE = Place(
    (
        Cascade("teleports/water", 1620, 676, 80, 254),
        Bobber("teleports/cart", 1640, 882, 124, rise=0, period=11, swing=190),
        *(Pulser("teleports/glint", x, y, 60, low=0) for x, y in _GLINTS),
        Drifter("teleports/bat", 330, 620, 76, 52, 26, frames=4),
        Drifter("teleports/bat", 251, 580, 56, 52, 20, frames=4),
        Drifter("teleports/bat", 1402, 530, 64, 44, 30, frames=4),
        Weather(("teleports/drip",), 10, 12, (0, 380), blown=0, flutter=0, life=1.8, top=500, bottom=900),
        Weather(("teleports/firefly",), 26, 40, (4, -12), blown=24, flutter=22, life=6, top=300),
    ),
    light="#ffc0c8",
)
