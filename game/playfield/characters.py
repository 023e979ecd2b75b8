"""How a player looks. Views know players by number, and ask here for the character that each has picked."""

from game.ui.canvas import Canvas
from game.ui.palette import BREEZE, WHITE

CHARACTER_COLOURS = ("#ffd23a", "#2fdcc6", "#ff86b9", "#ac8cff", "#ff9a52", "#9be34f")
CONFETTI = (*CHARACTER_COLOURS[:4], BREEZE, WHITE)


def character_of(canvas: Canvas, player: int) -> int:
    """A place that nobody has taken looks like the first character that is left."""
    spare = [character for character in range(len(CHARACTER_COLOURS)) if character not in canvas.cast]
    return (*canvas.cast, *spare)[player]


def player_colour(canvas: Canvas, player: int) -> str:
    return CHARACTER_COLOURS[character_of(canvas, player)]


def player_picture(canvas: Canvas, kind: str, player: int) -> str:
    """Name a player's own picture of a kind, such as `hud/dish`."""
    return f"{kind}-{character_of(canvas, player) + 1}"
