"""Whole runs of Rush, played by bots."""

from game.engine.rush.obeying import veto
from game.engine.rush.run_log import RunLog
from game.engine.rush.run_state import start_run
from game.engine.rush.tuning import Pace
from game.session.rush.rush_bot import RushBot
from game.session.rush.rush_session import RushSession


def new_session(seed, players=1, pace=Pace.STANDARD):
    return RushSession(RunLog(seed, players, pace), start_run(seed, players, pace))


def bot_run(seed, seconds, pace=Pace.STANDARD, until=lambda run: False):
    """Play a run with a bot for each of the `seconds` that a placement takes; None is an idle player."""
    session = new_session(seed, len(seconds), pace)
    bots = [RushBot(session, player, each) for player, each in enumerate(seconds) if each]
    while not (session.run.over or until(session.run)):
        for bot in bots:
            bot.tick()
        session.tick()
        session.take_events()
    return session


def clear_shaft(session, wait=None):
    """Lay the shaft's own route, each token by whoever holds it, as soon as somebody does."""
    waiting = list(session.run.shaft.route)
    while waiting:
        run = session.run
        assert run.open_to_orders
        able = ((player, lay) for lay in waiting for player in run.crew if not veto(run, player, lay))
        if found := next(able, None):
            session.give(*found)
            waiting.remove(found[1])
        else:
            (wait or session.tick)()


def tick_until(session, condition):
    """Return the events on the way."""
    for _ in range(20_000):
        if condition(session.run):
            return session.take_events()
        session.tick()
    raise AssertionError("still waiting")
