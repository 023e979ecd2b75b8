"""Foam Falls: waterfalls that pour into a lagoon under a rainbow."""

from game.playfield.scenery.props import Bobber, Cascade, Drifter, Place, Pulser, Weather

# The backdrop paints a sheet of water under each of these.
FALLS = (
    Cascade("bounces/streaks", 790, 945, 130, 150, 70),
    Cascade("bounces/streaks", 1010, 945, 130, 150, 76),
    Cascade("bounces/streaks", 130, 860, 150, 320, 110),
    Cascade("bounces/streaks", 1740, 400, 100, 330, 170),
    Cascade("bounces/streaks", 1600, 790, 150, 400, 200),
)

PLACE = Place(
    (
        Drifter("bounces/cloud", 500, 130, 340, 6),
        Drifter("classic/bird", 700, 300, 40, 30, 14, frames=4),
        Drifter("classic/bird", 655, 275, 30, 30, 12, frames=4),
        *FALLS,
        *(
            Bobber(
                "bounces/foam",
                fall.left + fall.width / 2,
                fall.top + fall.height - 8,
                fall.width * 1.8,
                4,
                1.3,
                swing=4,
            )
            for fall in FALLS
        ),
        Bobber("bounces/mist", 230, 1100, 380, 22, 7, swing=30, lean=50),
        Bobber("bounces/mist", 1660, 1110, 380, 22, 8, swing=30, lean=50),
        Bobber("bounces/boat", 1230, 1195, 110, 4, 3, swing=14, tilt=3, lean=20),
        *(
            Pulser("bounces/glint", x, y, 44, 2.2, 0)
            for x, y in ((420, 1270), (880, 1200), (1480, 1290), (1790, 1270))
        ),
        Weather(("bounces/bubble",), 18, 58, (0, -62), blown=70, flutter=18, life=9),
    ),
    light="#b8fff4",
)
