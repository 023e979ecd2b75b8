"""How each token is presented, one row each. `engine/pieces.py` has the engine's part of the table.

The rest goes by the token's name: the picture `pieces/NAME`, the sound `Cue.PLACE_NAME`, its row in
`scenes/map_pieces.py`, and the class of its tile in Tiled.
"""

from typing import NamedTuple

from game.engine.bag import Token
from game.engine.grid import RIGHT, UP, Direction
from game.language import N_


class Rotor(NamedTuple):
    """The part of a token's picture that spins."""

    picture: str
    speed: int  # frames a second
    default_way: Direction  # that the token points off the board


class TokenStyle(NamedTuple):
    name: str
    summary: str
    pop: str = ""  # says that the bubble has popped on it
    minimap: tuple[str, int] | None = None  # its colour there, and the radius of its corners
    rotor: Rotor | None = None


TOKENS = {
    Token.FAN: TokenStyle(
        N_("Fan"),
        N_("A cross wind pushes the bubble diagonally, a tail wind two cells on, a head wind sideways."),
        pop=N_("The bubble flew into a fan at {cell}."),
        minimap=("#4fc3ff", 6),
        rotor=Rotor("fan-blades", 40, RIGHT),
    ),
    Token.BOUNCE: TokenStyle(
        N_("Bounce bubble"),
        N_("The bubble springs off it diagonally, to the side that you choose."),
        minimap=("#ff5fb4", 6),
    ),
    Token.TELEPORT: TokenStyle(
        N_("Teleport"),
        N_("Goes on an obstacle, and pulls the bubble through from behind its arrow."),
        pop=N_("The bubble hit the teleport at {cell} from the wrong side."),
        minimap=("#8a45f0", 6),
        rotor=Rotor("teleport-ring", 12, UP),
    ),
    Token.TURN: TokenStyle(N_("Air turn"), N_("Turns the air. Or keep it for later, or swap it.")),
    Token.OBSTACLE: TokenStyle(
        N_("Obstacle"),
        N_("One to three solid cells. Blocks wind, and other tokens can hold on to it."),
        pop=N_("The bubble hit an obstacle at {cell}."),
    ),
    Token.SPIKES: TokenStyle(
        N_("Spikes"),
        N_("They pop the bubble and block wind. Put them where they do no harm."),
        pop=N_("The bubble landed on spikes at {cell}."),
        minimap=("#ff3f45", 2),
    ),
}
