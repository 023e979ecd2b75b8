"""Whole runs of Rush, played by bots."""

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
