"""The ivy tower's valley on a summer's day."""

from game.playfield.scenery.props import Bobber, Bunting, Drifter, Place, Rotor, Weather

_FLAGS = tuple(f"classic/flag-{index}" for index in range(4))

BUNTING = (
    Bunting(_FLAGS, (-20, 1215), (500, 1235), 26, 13, 64),
    Bunting(_FLAGS, (1440, 1245), (1940, 1275), 30, 13, 64),
)
MILL = Rotor("classic/sails", 1718, 1212, 144, 24)

PLACE = Place(
    (
        Drifter("classic/cloud-0", 250, 190, 380, 7),
        Drifter("classic/cloud-1", 1620, 470, 300, 5),
        Drifter("classic/cloud-1", 900, 330, 240, 4),
        Drifter("classic/bird", 1600, 560, 40, 26, 14, frames=4),
        Drifter("classic/bird", 1553, 535, 32, 26, 12, frames=4),
        Drifter("classic/bird", 1522, 578, 28, 26, 16, frames=4),
        Bobber("classic/balloon", 130, 1010, 62, 16, 9, swing=22, lean=30),
        Bobber("classic/balloon", 1760, 220, 96, 20, 11, swing=26, lean=40),
        MILL,
        *BUNTING,
        Weather(("classic/leaf", "classic/petal"), 14, 28, (14, 34), spin=70),
    )
)
