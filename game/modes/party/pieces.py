"""All that can be painted in a hall, one row each, for the tileset, the maps, the editor and the views."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.party.hall import BELL, CLOUD, COMB, DOORS, LANTERN, RINGS, SHARED_DOOR, WALL, WANDS


class Piece(NamedTuple):
    mark: str
    picture: str = ""
    scale: float = 1  # of the picture; more than 1 shows round a stream


# By the class of its tile. Maps know a tile by its place, so new ones go at the end.
PIECES = {
    "wall": Piece(WALL, "pieces/obstacle"),
    **{f"wand-{mark}": Piece(mark) for mark in WANDS},
    **{f"door-{kind}": Piece(mark, f"party/sign-{kind}") for mark, kind in DOORS.items()},
    "door-shared": Piece(SHARED_DOOR, "menus/cup"),
    **{f"ring-{kind}": Piece(mark, f"party/ring-{kind}", 1.3) for mark, kind in RINGS.items()},
    "bounce-left": Piece("(", "party/bounce-left", 1.15),
    "bounce-right": Piece(")", "party/bounce-right", 1.15),
    "teleport-up": Piece("^", "pieces/teleport-up"),
    "teleport-left": Piece("<", "pieces/teleport-left"),
    "teleport-right": Piece(">", "pieces/teleport-right"),
    "comb": Piece(COMB, "party/comb", 1.3),
    "lever-a": Piece("a", "party/lever-a-0"),
    "gate-a": Piece("A", "party/gate-a-1"),
    "lever-b": Piece("b", "party/lever-b-0"),
    "gate-b": Piece("B", "party/gate-b-1"),
    "cloud": Piece(CLOUD, "party/cloud"),
    "lantern": Piece(LANTERN, "party/lantern-1"),
    "bell": Piece(BELL, "party/bell"),
}
CLASSES = {piece.mark: name for name, piece in PIECES.items()}
MIRRORED = str.maketrans("()<>", ")(><")
