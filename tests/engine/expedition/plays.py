"""Plays for the tests and the bots to choose from."""

from game.engine.actions import DISCARD, KEEP, REDRAW
from game.engine.expedition.actions import Play
from game.engine.expedition.climb import state_for, throw_away
from game.engine.expedition.forecast import forecast
from game.engine.legality import token_actions
from game.engine.state import Phase


def slot_plays(shaft, slot):
    """Return every legal play of the token in a slot. Throwing it away is the last."""
    if shaft.phase is not Phase.TOKEN or not (piece := shaft.hand[slot]):
        return []
    actions = token_actions(state_for(shaft, slot), piece.token)
    return [
        *(Play(each, slot) for each in actions if each.verb not in (KEEP, REDRAW, DISCARD)),
        throw_away(shaft, slot),
    ]


def settled(shaft, play):
    """Return the play with every side chosen: those that it names, and after them the best."""
    return play._replace(sides=play.sides + forecast(shaft, play).outcomes[0].sides)
