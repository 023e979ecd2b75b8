"""The turn-based session's refusals and tips, as sentences."""

from game.engine import Reason
from game.language import N_, _
from game.modes.turns.events import SessionRefusal
from game.modes.turns.tips import Tip
from game.playfield.messages import reason_text

TIPS = {
    Tip.BLANK: N_(
        "The cell by the entrance or exit is never blocked: it takes a blank token and stays free."
    ),
    Tip.SIDEWAYS_AIR: N_("The air will stay sideways until you play another air turn."),
    Tip.OFF_THE_WALL: N_("Stuck by a wall? A fan that blows straight at the bubble shoves it sideways."),
    Tip.FLAT_BOUNCE: N_("A bounce is flat in the top and bottom rows, and towards another bounce bubble."),
    Tip.CORNERS: N_("A diagonal slips past corners. Only the cell that it lands on counts."),
}
RIVALS = N_(
    "You are rivals: most points wins, if the bubble gets home. No hints, and no undoing another's move."
)
_REFUSALS = {
    SessionRefusal.NOT_JOINED: N_("This device has not joined."),
    SessionRefusal.NOT_YOUR_HINT: N_("Hints are for the player whose turn it is."),
    SessionRefusal.NOT_YOUR_VIEW: N_("The view is for the player whose turn it is."),
    SessionRefusal.NOT_THEIR_TOKEN: N_("Not your turn yet. To suggest a play, pick a token of theirs."),
    SessionRefusal.NOT_YOUR_TURN: N_("Not your turn yet, but everyone can see your plan."),
    SessionRefusal.NOT_YOUR_TOKEN: N_("That token is not yours to play now."),
    SessionRefusal.NOTHING_TO_UNDO: N_("Nothing has been played yet."),
    SessionRefusal.NOTHING_TO_REDO: N_("There is nothing to redo."),
    SessionRefusal.NO_HARMLESS_PLAY: N_("There is nothing here to put out of the way."),
    SessionRefusal.NO_OTHER_WAY: N_("It fits only one way here."),
    SessionRefusal.NO_OTHER_TOKEN: N_("You have no other kind of token now."),
    SessionRefusal.NOT_IN_THIS_MODE: N_("This game is played without that help."),
    SessionRefusal.RIVALS_MOVE: N_("A rival's move stands."),
    SessionRefusal.LOSES_THE_GAME: N_("The computer sees no way home after that play."),
    SessionRefusal.POPS: N_("This pops the bubble! Press again to do it anyway."),
}


def refusal_text(why: Reason | SessionRefusal) -> str:
    return reason_text(why) if isinstance(why, Reason) else _(_REFUSALS[why])
