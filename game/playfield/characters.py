"""How a player looks. Views know players by number, and ask here for the character that each has picked."""

import math
from enum import Enum, auto

from game.storage.characters import CHARACTERS
from game.ui.canvas import Canvas
from game.ui.easing import Point
from game.ui.palette import BREEZE, WHITE
from game.ui.pictures import Picture
from game.ui.sprite import Sprite

CHARACTER_COLOURS = ("#ffd23a", "#2fdcc6", "#ff86b9", "#ac8cff", "#ff9a52", "#9be34f")
CONFETTI = (*CHARACTER_COLOURS[:4], BREEZE, WHITE)
_MARGIN = 220 / 200  # of the picture, round the character
_SMALL = 120  # below this size the shape on the chest is hard to make out
_FLAP = (1, 0, 1, 2)
_DANCE_BEAT = 0.6  # seconds
_LEAN = 7  # degrees to a step


class Feeling(Enum):
    CALM = "calm"
    WORKING = "working"
    HAPPY = "happy"
    WORRIED = "worried"
    SAD = "sad"
    DIZZY = "dizzy"


class Motion(Enum):
    STILL = auto()
    FLYING = auto()
    DANCING = auto()


def character_of(canvas: Canvas, player: int) -> int:
    """A place that nobody has taken looks like the first character that is left."""
    if player < len(canvas.cast):
        return canvas.cast[player]
    spare = [character for character in range(len(CHARACTER_COLOURS)) if character not in canvas.cast]
    return spare[player - len(canvas.cast)]


def player_colour(canvas: Canvas, player: int) -> str:
    return CHARACTER_COLOURS[character_of(canvas, player)]


def player_picture(canvas: Canvas, kind: str, player: int) -> str:
    """Name a player's own picture of a kind, such as `hud/dish`."""
    return f"{kind}-{character_of(canvas, player) + 1}"


def character_pictures(canvas: Canvas, players: int, size: float) -> tuple[Picture, ...]:
    """List the pictures of the first `players`, ready for `draw_character` at one size."""
    faces = (feeling.value for feeling in Feeling)
    parts = (*faces, "blinking", "wings-0", "wings-1", "wings-2", "head", "emblem")
    shapes = (CHARACTERS[character_of(canvas, player)] for player in range(players))
    return tuple(Picture(f"cast/{shape}-{part}", size * _MARGIN) for shape in shapes for part in parts)


def draw_character(
    canvas: Canvas,
    player: int,
    centre: Point,
    size: float,
    feeling: Feeling = Feeling.CALM,
    motion: Motion = Motion.FLYING,
    *,
    lean: float = 0,
    alpha: float = 1,
    zoom: Point = (1, 1),
) -> None:
    """Draw a player's character `size` tall. It banks by `lean`, from -1 (left) to 1 (right)."""
    character, (x, y) = character_of(canvas, player), centre
    face, wings = feeling.value, 1
    if canvas.look.reduced_motion:
        lean = 0
    elif motion is not Motion.STILL:
        time = canvas.time + 0.7 * character
        wings = _FLAP[int(time * (7 if feeling in (Feeling.CALM, Feeling.SAD) else 15)) % 4]
        if feeling is Feeling.CALM and time % 3.3 > 3.17:
            face = "blinking"
        if motion is Motion.DANCING:
            beats = canvas.time / _DANCE_BEAT + character
            sway, hop = math.cos(math.pi * beats), abs(math.sin(math.pi * beats * (1 + character % 2)))
            x, y, lean = x + size * 0.07 * sway, y - size * 0.16 * hop, sway
        else:
            y += size * 0.035 * math.sin(time * 4)
            lean = math.sin(time * 9) if feeling is Feeling.DIZZY else lean
    sprite, angle = (
        _sprite(canvas, CHARACTERS[character], size, face, wings),
        2 * _LEAN * max(-1, min(1, lean)),
    )
    moving = motion is not Motion.STILL and not canvas.look.reduced_motion
    canvas.put(sprite, (x, y), alpha, zoom, angle, _LEAN, moving)
    if canvas.look.high_contrast and size < _SMALL:
        draw_emblem(canvas, player, (x, y + size * 0.36), size * 0.36, alpha)


def draw_emblem(canvas: Canvas, player: int, centre: Point, size: float, alpha: float = 1) -> None:
    """Draw a player's shape in their colour, to mark what is theirs where a face would be too small."""
    shape = CHARACTERS[character_of(canvas, player)]
    canvas.put(canvas.picture(f"cast/{shape}-emblem", size * 1.3), centre, alpha)


def _sprite(canvas: Canvas, shape: str, size: float, face: str, wings: int) -> Sprite:
    def make() -> Sprite:
        back, front = (
            canvas.picture(f"cast/{shape}-{part}", size * _MARGIN) for part in (f"wings-{wings}", face)
        )
        return back.overlaid(front)

    return canvas.cached(("character", shape, size, face, wings), make)
