"""What a tick does: run → run + events (rules R1, R2 and R5)."""

from __future__ import annotations

from game.engine.bag import Token
from game.engine.flight import POPS, WINS
from game.engine.grid import UP, Cell, row_of
from game.engine.rush.course import course_from, lays_that_steer
from game.engine.rush.events import Milestone, RushEvent, SlotEmptied, SlotFilled, TokenLifted
from game.engine.rush.rewards import rewarded
from game.engine.rush.shafts import build_shaft
from game.engine.rush.state import Run, RunPhase, Slot, in_shaft
from game.engine.scoring import cause_of


def tick_run(run: Run, log: list[RushEvent]) -> Run:
    if run.over:
        return run
    if run.phase is RunPhase.FLYING:
        speed = run.speed
        hurried = run.hurried + (speed if speed > 1 and run.hurrying else 0)
        run = _refilled(run._replace(tick=run.tick + 1, charge=run.charge + speed, hurried=hurried), log)
        return _beat(run, log) if run.charge >= run.beat else run
    run = _refilled(run._replace(tick=run.tick + 1, wait=run.wait - 1), log)
    if run.wait:
        return run
    if run.phase is RunPhase.READY:
        return _beat(run._replace(phase=RunPhase.FLYING), log)
    if run.phase is RunPhase.CLIMBING:
        log.append(Milestone.SHAFT_BEGAN)
        return _next_shaft(run)
    if not run.lives:
        log.append(Milestone.RUN_ENDED)
        return run._replace(phase=RunPhase.OVER)
    log.append(Milestone.SET_BACK)
    return _set_back(run, log)


def _refilled(run: Run, log: list[RushEvent]) -> Run:
    """A hand with no fan draws the bag's first. What is drawn also goes to the back, so the bag lasts."""
    for at, slot in enumerate(run.slots):
        if slot.token is None and slot.due <= run.tick:
            bag = list(run.bag)
            allowed = [token for token in bag if token not in slot.excluded]
            fanless = all(run.slots[own].token is not Token.FAN for own in run.slots_of(slot.player))
            token = Token.FAN if fanless and Token.FAN in allowed else allowed[0]
            bag.remove(token)
            run = run.with_slot(at, Slot(slot.player, token))._replace(bag=(*bag, token))
            log.append(SlotFilled(at))
    return run


def _beat(run: Run, log: list[RushEvent]) -> Run:
    flight = run.course.flights[0]
    run = rewarded(run, flight, log)._replace(
        charge=0, hurried=0, rescuer=None, rests=(*run.rests, run.bubble), moves=run.moves + 1
    )
    if flight.landing is not POPS:
        run = run._replace(top=max(run.top, row_of(flight.cell)))
    if flight.landing is WINS:
        log.append(Milestone.CLEARED)
        above = run.next_crew, build_shaft(run.seed, run.number + 1, len(run.next_crew), run.rules)
        return run._replace(phase=RunPhase.CLIMBING, wait=run.rules.climb, bubble=flight.cell, above=above)
    if flight.landing is POPS or run.moves >= run.rules.most_moves:
        log.append(Milestone.POPPED)
        return run._replace(
            phase=RunPhase.BURST, wait=run.rules.burst, bubble=flight.cell, lives=run.lives - 1
        )
    course = course_from(run.board, flight.cell, run.flipped)
    return _with_stuck_hands_changed(run._replace(bubble=flight.cell, course=course), log)


def _with_stuck_hands_changed(run: Run, log: list[RushEvent]) -> Run:
    """Change a token of anyone who has had nothing to steer with for a while, for one that can."""
    cells, since = run.course.cells, dict(run.stuck)
    steering = {token for token in Token if any(lays_that_steer(run.board, run.bubble, token, cells))}
    if run.course.reaches_exit or not steering:
        return run._replace(stuck=())
    stuck = []
    for player in run.crew:
        slots = run.slots_of(player)
        if any(run.slots[at].token in (None, *steering) for at in slots):
            continue
        if run.tick - since.get(player, run.tick) < run.rules.stuck:
            stuck.append((player, since.get(player, run.tick)))
        else:
            log.append(SlotEmptied(slots[0]))
            run = run.with_slot(slots[0], Slot(player, None, run.tick, frozenset(Token) - steering))
    return run._replace(stuck=tuple(stuck))


def _set_back(run: Run, log: list[RushEvent]) -> Run:
    """Put the bubble back. The tokens that had a part in the pop go, so that it need not happen again."""
    rests = run.rests[: max(0, len(run.rests) + 1 - run.rules.set_back)] or (run.shaft.start,)
    bubble, fatal = rests[-1], run.course.flights[0]
    blamed: set[Cell | None] = {fatal.cell, cause_of(fatal.hops[-1], run.board, UP)}
    gone = sum(1 << cell for cell in {bubble, *blamed} if cell is not None)
    log += [TokenLifted(each.action) for each in run.laid if each.action.cells & gone]
    for each in run.laid:  # a teleport goes with the obstacle that it stands on
        if each.action.cells & gone and each.action.length > 1:
            gone |= each.action.cells
    run = run._replace(
        phase=RunPhase.READY, wait=run.rules.breather, bubble=bubble, rests=rests[:-1], moves=0
    )
    return run.with_only(tuple(each for each in run.laid if not each.action.cells & gone))


def _next_shaft(run: Run) -> Run:
    assert run.above is not None
    fresh = in_shaft(run.seed, run.pace, run.rules, *run.above)
    return fresh._replace(
        tick=run.tick,
        number=run.number + 1,
        wait=run.rules.next_lead_in,
        lives=run.lives,
        next_crew=run.next_crew,
        score=fresh.score._replace(points=run.score.points, credit=run.score.credit),
        stats=run.stats,
        most_players=max(run.most_players, fresh.most_players),
    )
