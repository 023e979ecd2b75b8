"""The rows of the table of pieces that a hall has, for its tileset, its maps, the editor and the views."""

from __future__ import annotations

from game.engine.bag import Token
from game.engine.party.hall import BELL, CLOUD, COMB, DOORS, LANTERN, RINGS, SHARED_DOOR, WANDS, Kind, Weight
from game.language import N_
from game.scenes.map_pieces import PIECES, TOKEN_TOOLS, Piece, Tool

_WAND = Tool("wand", N_("Wand"), N_("A wand blows bubbles. Paint another kind on it, and they take turns"))
_CREW = Tool("crew", N_("Wand for more players"), N_("On a wand: it sleeps until this many play"))
_WEIGHT = Tool("weight", N_("Heavy bubbles, or a giant"), N_("On a wand: its bubbles take a team to turn"))
_DOOR = Tool("door", N_("Door"), N_("A door in the ceiling takes one kind of bubble"))
_RING = Tool("ring", N_("Paint ring"), N_("A paint ring gives a bubble its kind"))
_COMB = Tool("comb", N_("Comb"), N_("A comb sends a bubble on to both sides"))
_LEVER = Tool("lever", N_("Lever"), N_("A lever opens the gates of its colour when poked"))
_GATE = Tool("gate", N_("Gate"), N_("A gate is shut until its levers are down"))
_CLOUD = Tool("cloud", N_("Cloud"), N_("A cloud drifts along its row, and a poke thins it"))
_LANTERN = Tool("lantern", N_("Lantern"), N_("A lantern must be lit, or the wands near it sleep"))
_BELL = Tool("bell", N_("Bell"), N_("A bell starts a gold rush when the team pokes it"))
_BOUNCE = TOKEN_TOOLS[Token.BOUNCE]

# By the class of its tile. Maps know a tile by its place, so new ones go at the end.
TILES = {
    "wall": PIECES["obstacle"],
    **{f"wand-{mark}": Piece(_CREW, mark, "") for mark in WANDS},
    **{f"door-{kind}": Piece(_DOOR, mark, f"party/sign-{kind}") for mark, kind in DOORS.items()},
    "door-shared": Piece(_DOOR, SHARED_DOOR, "menus/cup"),
    # What lies in a stream is drawn large, to show round the bubbles.
    **{f"ring-{kind}": Piece(_RING, mark, f"party/ring-{kind}", 1.3) for mark, kind in RINGS.items()},
    "bounce-left": Piece(_BOUNCE, "(", "party/bounce-left", 1.15),
    "bounce-right": Piece(_BOUNCE, ")", "party/bounce-right", 1.15),
    "teleport-up": PIECES["teleport-up"]._replace(mark="^"),
    "teleport-left": PIECES["teleport-left"]._replace(mark="<"),
    "teleport-right": PIECES["teleport-right"]._replace(mark=">"),
    "comb": Piece(_COMB, COMB, "party/comb", 1.3),
    "lever-a": Piece(_LEVER, "a", "party/lever-a-0"),
    "gate-a": Piece(_GATE, "A", "party/gate-a-1"),
    "lever-b": Piece(_LEVER, "b", "party/lever-b-0"),
    "gate-b": Piece(_GATE, "B", "party/gate-b-1"),
    "cloud": Piece(_CLOUD, CLOUD, "party/cloud"),
    "lantern": Piece(_LANTERN, LANTERN, "party/lantern-1"),
    "bell": Piece(_BELL, BELL, "party/bell"),
}
CLASSES = {piece.mark: name for name, piece in TILES.items()}
MIRRORED = str.maketrans("()<>", ")(><")

# A wand is several pieces: a kind for each of its turns, its weight, and how many it waits for.
BLOWS = {f"blow-{kind}": kind.value for kind in (*DOORS.values(), Kind.PLAIN)}
WEIGHTS = Weight.HEAVY.value, Weight.GIANT.value
CREWS = tuple(CLASSES[mark] for mark in WANDS[1:])
HALL_PIECES = {
    "wall": TILES["wall"],  # first, so that it is in hand when the editor opens
    **{name: Piece(_WAND, "", f"party/wand-{kind}") for name, kind in BLOWS.items()},
    **{name: Piece(_WEIGHT, "", f"party/{name}") for name in WEIGHTS},
    **TILES,
}
