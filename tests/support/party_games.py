"""A game that lasts as long as a test of a party needs."""

from game.engine.notation import parse_cell
from tests.support.rig import record_of

TALL = "####E## " + "#.....# " * 14 + "###S###"
BOUNCES = ",".join(["bounce"] * 10)


def long_game(players, **rest):
    return record_of(TALL, BOUNCES, players=players, bubble=parse_cell("D1"), **rest)


def take_turns(rig, pads, count):
    """Put tokens out of the way, and return who did."""
    before = len(rig.played)
    for _ in range(count):
        actor = rig.session.actor
        rig.press(pads[0 if actor is None else actor], "rt", "rt")
        rig.settle()
    return [step.player for step in rig.session.history.steps[before:]]
