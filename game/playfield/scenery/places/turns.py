"""Thorn Garden at sunset: falling leaves and butterflies."""

from game.playfield.scenery.props import Drifter, Place, Weather

_FALLING = ("turns/leaf-0", "turns/leaf-1", "turns/petal", "turns/leaf-2")

PLACE = Place(
    (
        Drifter("turns/cloud", 280, 420, 360, 6),
        Drifter("turns/cloud", 1480, 620, 260, 4),
        Drifter("turns/butterfly", 120, 1010, 50, 30, 46, frames=4),
        Drifter("turns/butterfly", 1541, 930, 44, 24, 60, frames=4),
        Drifter("turns/butterfly", 802, 760, 44, 34, 52, frames=4),
        Weather(_FALLING, 27, 40, (22, 52), blown=70, flutter=24, spin=80),
    ),
    light="#ffe880",
)
