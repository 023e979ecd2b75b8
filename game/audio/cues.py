"""The short sound effects, and which one each event plays."""

from enum import Enum, auto
from typing import assert_never

from game.engine import events
from game.engine.actions import PLACED, PLACING
from game.engine.events import Push


class Cue(Enum):
    MOVE = auto()
    SELECT = auto()
    BACK = auto()
    TOGGLE = auto()
    REFUSE = auto()
    JOIN = auto()
    LEAVE = auto()
    PING = auto()
    YOUR_TURN = auto()
    CURSOR = auto()
    ROTATE = auto()
    DRAW = auto()
    PLACE_FAN = auto()
    PLACE_BOUNCE = auto()
    PLACE_TELEPORT = auto()
    PLACE_OBSTACLE = auto()
    PLACE_SPIKES = auto()
    BLANK = auto()
    AIR_TURN = auto()
    KEEP = auto()
    DISCARD = auto()
    CARD_FLIP = auto()
    CARD_LAID = auto()
    SPINNER_TICK = auto()
    BEAT = auto()
    DRIFT = auto()
    GUST = auto()  # a cross wind
    HEAD_WIND = auto()
    TAIL_WIND = auto()
    BOUNCE = auto()
    TELEPORT = auto()
    ASK = auto()  # a side is wanted
    LOOP = auto()
    WARNING = auto()  # this play pops
    POP = auto()
    WIN = auto()
    STAR = auto()
    DEW = auto()
    GOLD_DEW = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    NOTICE = auto()


# These two end a game, so they must be heard over any other sound.
ENDINGS = frozenset({Cue.POP, Cue.WIN})
# These come many times a second.
_FAINT = frozenset({Cue.MOVE, Cue.CURSOR, Cue.ROTATE, Cue.SPINNER_TICK, Cue.DRAW, Cue.DRIFT})

_PUSHES = {
    Push.TELEPORT: Cue.TELEPORT,
    Push.CROSS_WIND: Cue.GUST,
    Push.CROSS_AND_HEAD_WIND: Cue.GUST,
    Push.HEAD_WIND: Cue.HEAD_WIND,
    Push.TAIL_WIND: Cue.TAIL_WIND,
    Push.BOUNCE: Cue.BOUNCE,
    Push.FLAT_BOUNCE: Cue.BOUNCE,
    Push.MOUTH: Cue.DRIFT,  # only the way in: the jump that follows has the teleport's sound
    Push.AIR: Cue.DRIFT,
}
PLACING_CUES = {token: Cue[f"PLACE_{token.name}"] for token in PLACING}


def ceiling(cue: Cue) -> float:
    """Return the share of full scale that a cue stays under, in a line falling to zero at its end."""
    if cue in ENDINGS:
        return 0.42
    return 0.14 if cue in _FAINT else 0.26


def cue_for(event: events.Event) -> Cue:
    match event:
        case events.Hop(push=push):
            return _PUSHES[push]
        case events.Placed(action=action):
            return PLACING_CUES[PLACED[action.verb]]
        case events.Popped():
            return Cue.POP
        case events.Won():
            return Cue.WIN
        case events.LoopClosed():
            return Cue.LOOP
        case events.Blanked():
            return Cue.BLANK
        case events.AirTurned():
            return Cue.AIR_TURN
        case events.Kept():
            return Cue.KEEP
        case events.Discarded() | events.CardDropped():
            return Cue.DISCARD
        case events.Drawn():
            return Cue.DRAW
        case events.CardLaid():
            return Cue.CARD_LAID
        case _:
            assert_never(event)
