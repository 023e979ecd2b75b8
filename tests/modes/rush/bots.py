"""Whole runs of Rush, played by bots."""

from game.engine.rush.applying import refusal
from game.engine.rush.log import RunLog
from game.engine.rush.shafts import build_shaft
from game.engine.rush.state import in_shaft, start_run
from game.engine.rush.tuning import RULES, Pace
from game.modes.rush.bot import RushBot
from game.modes.rush.cursor import in_reach
from game.modes.rush.session import RushSession

_PATIENCE = 20_000  # ticks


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
    """Lay the shaft's own route, each token by whoever holds it, as soon as a cursor could."""
    waiting = list(session.run.shaft.route)
    for _ in range(_PATIENCE):
        if not (waiting and (run := session.run).open_to_orders):
            return
        near = [lay for lay in waiting if in_reach(run.bubble) >> lay.action.cell & 1]
        able = ((player, lay) for lay in near for player in run.crew if not refusal(run, player, lay))
        if found := next(able, None):
            session.give(*found)
            waiting.remove(found[1])
        else:
            (wait or session.tick)()
    raise AssertionError("the run stands still")


def clears(seed, number, players):
    """Say whether a shaft pops a bubble that is left alone, and lets one through by its own route."""
    run = in_shaft(
        seed, Pace.STANDARD, RULES, tuple(range(players)), build_shaft(seed, number, players, RULES)
    )
    session = RushSession(RunLog(seed, players), run._replace(number=number, wait=RULES.next_lead_in))
    clear_shaft(session)
    while session.run.open_to_orders:
        session.tick()
    return bool(run.course.pops_in) and session.run.cleared > number
