"""The Long Climb's night: twinkling stars, clockwork, sky lanterns and snow."""

from game.playfield.scenery.props import CapSails, Drifter, Place, Pulser, Rotor, Weather

_STARS = ((90, 130), (380, 90), (130, 420), (420, 790), (1580, 400), (1840, 330), (1760, 640), (1020, 380))

PLACE = Place(
    (
        *(Pulser("mazes/star", x, y, 52, 3.5, 0.1) for x, y in _STARS),
        Drifter("mazes/cloud", 700, 640, 340, 6),
        # The wheels mesh, so their speeds are in the ratio of their teeth.
        Rotor("mazes/gear-large", 1692, 1092, 132, 24, arms=6),
        Rotor("mazes/gear-small", 1600, 1121, 90, -36, arms=6),
        Weather(("mazes/lantern",), 9, 120, (5, -24), blown=14, flutter=5, life=18, top=200, bottom=1000),
        Weather(("mazes/flake",), 90, 20, (-8, 56), blown=80),
    ),
    cap_sails=CapSails("mazes/gear-cap", 2.5, 1.3),
    light="#a8e0ff",
)
