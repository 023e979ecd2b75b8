"""Breezeway: windmills and kites over the meadows, on a windy morning."""

from game.playfield.scenery.props import Bobber, Bunting, CapSails, Drifter, Place, Rotor, Weather

_FLAGS = tuple(f"fans/streamer-{index}" for index in range(3))

# The backdrop paints a mill under each pair of sails, and two poles under the bunting.
MILLS = tuple(
    Rotor("fans/sails", x, y, width, speed)
    for x, y, width, speed in (
        (700, 992, 72, 40),
        (1240, 1004, 72, 46),
        (1850, 950, 72, 38),
        (440, 1012, 110, 44),
        (1010, 1040, 110, 36),
        (1690, 985, 230, 60),
        (190, 955, 230, 54),
    )
)
BUNTING = (Bunting(_FLAGS, (1420, 1190), (1935, 1165), 36, 12, 76),)

PLACE = Place(
    (
        Drifter("fans/cloud", 300, 150, 440, 22),
        Drifter("fans/cloud", 1500, 560, 340, 16),
        Drifter("fans/gust", 100, 640, 260, 210, 20),
        Drifter("fans/gust", 1300, 330, 200, 160, 26),
        *MILLS,
        Bobber("fans/kite-0", 250, 560, 210, 22, 4, swing=26, tilt=4, lean=60),
        Bobber("fans/kite-1", 1730, 640, 170, 18, 3.4, swing=22, tilt=4, lean=50),
        Bobber("fans/kite-2", 1640, 190, 190, 20, 4.6, swing=30, tilt=4, lean=60),
        *BUNTING,
        Weather(("fans/seed", "fans/petal"), 22, 40, (90, -16), blown=150, flutter=22, spin=30, life=6),
    ),
    light="#f4ffd8",
    cap_sails=CapSails("fans/sails", 2.1, -0.12),
)
