"""Short ways through a run in the window."""

from game.modes.rush.routes import Rush
from tests.modes.rush.bots import clear_shaft


def start(rig, **how):
    rig.open(Rush(**{"seed": "test"} | how))
    return rig.session


def climb(rig):
    session, number = rig.session, rig.session.run.number
    clear_shaft(session, rig.wait)
    rig.until(lambda: session.run.number > number)


def lose(rig):
    """Wait for the last pop, from the last life."""
    session = rig.session
    session.run = session.run._replace(lives=1)
    rig.until(lambda: rig.screen == "Results")
    rig.wait(40)
