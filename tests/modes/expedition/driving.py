"""Plays a run through the real loop, with the mouse or with the keys."""

from functools import cache

import pygame

from game.engine.actions import DISCARD, PLACED
from game.engine.expedition.actions import BUY, CHOOSE, LEAVE, REMOVE, RESTOCK, SELL, Trade
from game.engine.expedition.forecast import forecast
from game.engine.expedition.rules import RULES, Deal
from game.engine.flight import POPS, WINS
from game.engine.grid import column_of, row_of
from game.input.targets import AtSlot
from game.intents import Command
from game.modes.expedition.records import RunRecord, parse_run, positions
from game.modes.expedition.routes import Expedition
from game.storage.saves.rows import new_id
from tests.engine.expedition.plays import slot_plays
from tests.support.paths import DATA

EASY = RULES._replace(tolls=(10,) * len(RULES.tolls), coins=40)


def dealt(seed="1", rules=EASY, **deal):
    """Return the route into a run under other rules."""
    return Expedition(resumed=(new_id(), RunRecord(Deal(seed, rules=rules, **deal))))


@cache
def won_record():
    path = DATA / "formats" / "expedition-1" / "run.json"
    return parse_run(path, path.read_bytes())


def won_run_at(wanted):
    """Return the route into a stored run that is won, at its first position that is `wanted`."""
    record = won_record()
    at = next(at for at, run in enumerate(positions(record)) if wanted(run))
    return Expedition(resumed=(new_id(), record._replace(actions=record.actions[:at])))


def page(rig):
    return type(rig.game.page).__name__.removesuffix("Page")


def settle(rig):
    """Wait until there is something to decide, or a tally to read."""

    def waits():
        shown, session = rig.game.page, rig.session
        if shown.tally:
            return shown.tally.done
        return shown.settled and (
            session.plan.is_choice or not (session.riding or session.state.phase != "token")
        )

    rig.until(waits)


def cell_point(rig, cell):
    return rig.game.page.view.camera(rig.canvas).centre(cell)


def aim(rig, play):
    """Aim a play with the mouse."""
    session, action = rig.session, play.action
    rig.click(rig.spot(AtSlot(play.slot)))
    if action.verb not in PLACED:
        rig.point(rig.spot(Command.AWAY if action.verb is DISCARD else action))
        return
    rig.point(cell_point(rig, action.cell))
    for _ in range(5):
        if session.aims[session.leader].action != action:
            rig.click(cell_point(rig, action.cell), pygame.BUTTON_RIGHT)


def greedy_play(shaft):
    """Return the play after which floating on pays most."""

    def worth(play):
        seen = forecast(shaft, play)
        end = seen.preview.path.legs[-1].branch.cell
        off = abs(column_of(end) - column_of(shaft.board.frame.exit))
        safe, wins = seen.outcomes[0].landing is not POPS, seen.ahead.landing is WINS
        return (
            safe,
            wins,
            0 if wins else row_of(end) - 2 * off,
            seen.ahead.points,
            play.action.verb is DISCARD,
        )

    slots = [slot for slot, piece in enumerate(shaft.hand) if piece not in shaft.hand[:slot]]
    return max((play for slot in slots for play in slot_plays(shaft, slot)), key=worth)


def play_shaft(rig, choose=greedy_play, each=lambda: None):
    """Play on to the tally. `each` is called while a play is aimed."""
    settle(rig)
    while not rig.game.page.tally:
        before = rig.session.run
        if before.shaft.phase == "token":
            aim(rig, choose(before.shaft))
            each()
        for _press in range(2):  # a pop asks twice
            if rig.session.run is before:
                rig.key("RETURN")
        assert rig.session.run is not before, rig.text
        settle(rig)


def perform(rig, action):
    """Make any action of a record with the mouse, from whichever page shows."""
    if page(rig) == "Shaft":
        settle(rig)
    if isinstance(action, Trade):
        _trade(rig, action)
        return
    if action.action.token:
        aim(rig, action)
    for _ in rig.session.plan.ways:
        if rig.session.plan.play.sides != action.sides:
            rig.post(pygame.MOUSEWHEEL, precise_y=-1)
            rig.wait()
    rig.key("RETURN")


def _trade(rig, trade):
    if page(rig) == "Shaft":
        rig.key("RETURN")
    errand, which, piece = trade
    bag = rig.session.run.bag
    keys = {
        BUY: [(BUY, which), *([] if piece is None else [(REMOVE, bag[piece])])],
        REMOVE: [(REMOVE, bag[which])] * 2 if errand is REMOVE else [],
        SELL: [(SELL, which)] * 2,
        RESTOCK: [(RESTOCK, 0)],
        LEAVE: ["onward"],
        CHOOSE: [which],
    }
    for key in keys[errand]:
        rig.click(rig.spot(key))
