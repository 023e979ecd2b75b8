"""What a careful player does next in a stage: the most pressing job, with a liking for near ones."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.engine.party.air import Air, Course
from game.engine.party.hall import Cell, Weight
from game.engine.party.orders import Order, Verb
from game.engine.party.state import Fan, Game, Thing, Toy
from game.engine.party.toys import can_poke
from game.engine.party.toys.things import steps_between
from game.modes.party.bots.routing import Router

_URGENCY = {Toy.QUEEN: 8, Toy.WASP: 7, Toy.THISTLE: 7, Toy.BELL: 8, Toy.DEW: 3.5}
_STREAMS_LOOKED_AT = 2


class Job(NamedTuple):
    urgency: float
    order: Order
    thing: Thing | None = None


def post(game: Game, player: int) -> int:
    """Return the column that a player looks after, so that a team spreads out."""
    return 1 + (2 * game.crew.index(player) + 1) * game.hall.width // (2 * len(game.crew))


def is_forestalled(game: Game, order: Order, since: int) -> bool:
    """Return whether somebody has placed or wound a fan there after this tick, as the order would."""
    if order.verb is not Verb.POKE and any(
        wand.awake and wand.weight is not Weight.LIGHT for wand in game.wands
    ):
        return False
    return any(fan.cell == order.cell and fan.until - game.fan_ticks >= since for fan in game.fans)


def choose(game: Game, player: int, cursor: Cell, chance: Random) -> tuple[Order, Thing | None] | None:
    air = Air(game, cleared=True)
    courses = _courses(game, air)
    home = [branch for course in courses.values() for branch in course.branches if branch.door]
    helping = {fan for branch in home for fan in branch.fans}
    jobs = [
        *_pokes(game, player, {cell for branch in home for cell in branch.cells}),
        *_windings(game, helping),
        *_steerings(game, air, player, courses, helping, chance),
    ]
    if not jobs:
        return None

    def appeal(job: Job) -> float:
        distance = steps_between(cursor, job.order.cell) + abs(post(game, player) - job.order.cell[0])
        return job.urgency - 0.09 * distance + chance.random()

    job = max(jobs, key=appeal)
    return job.order, job.thing


def _courses(game: Game, air: Air) -> dict[int, Course]:
    """A giant is steered from where it is, and not at all while there is none."""
    courses = {n: course for n, course in air.courses().items() if game.wands[n].weight is not Weight.GIANT}
    for giant in (bubble for bubble in game.bubbles if bubble.weight is Weight.GIANT):
        if game.hall.is_inner(giant.cell):
            courses[giant.wands[0]] = air.course(giant.cell, giant.kind, giant.weight)
    return courses


def _pokes(game: Game, player: int, homeward: set[Cell]) -> Iterator[Job]:
    for thing in (thing for thing in game.things if can_poke(game, thing, player)):
        if urgency := _urgency(game, thing, homeward):
            yield Job(urgency + len(thing.hands), Order(Verb.POKE, thing.cell), thing)


def _urgency(game: Game, thing: Thing, homeward: set[Cell]) -> float:
    left = thing.until - game.beat
    match thing.toy:
        case Toy.THISTLE:
            return _URGENCY[thing.toy] if thing.cell in homeward else 3
        case Toy.CLOUD:
            ahead = {(x + step * thing.way, y) for x, y in thing.cells for step in (0, 1)}
            return 7 if ahead & homeward else 0
        case Toy.LEVER:
            needed = not homeward.isdisjoint(game.hall.cells(game.hall.marks[thing.cell].upper()))
            return 0 if left > 8 else 2 if not needed else 8 if left <= 3 else 5
        case Toy.LANTERN:
            plans = (plan for plan in game.hall.wands if plan.players <= len(game.crew))
            needed = any(abs(plan.column - thing.cell[0]) <= game.rules.lantern_reach for plan in plans)
            return 0 if left > 10 or not needed else 7.5 if left <= 4 else 4
    return _URGENCY[thing.toy]


def _windings(game: Game, helping: set[Fan]) -> Iterator[Job]:
    for fan in game.fans:
        left = (fan.until - game.tick) / game.rules.beat_ticks
        if fan in helping and 1 < left < game.rules.fan_life * 0.6:
            yield Job(7.5 - left * 0.45, Order(Verb.POKE, fan.cell))


def _steerings(
    game: Game,
    air: Air,
    player: int,
    courses: dict[int, Course],
    helping: set[Fan],
    chance: Random,
) -> Iterator[Job]:
    own = game.fans_of(player)
    if sum(fan in helping for fan in own) >= game.rules.fans:
        return
    spare = len(game.crew) * game.rules.fans - len(helping)
    astray = [(n, branch) for n, course in courses.items() for branch in course.branches if not branch.door]
    astray.sort(key=lambda each: _reluctance(game, player, *each) + 6 * chance.random())
    spared = {cell for c in courses.values() for branch in c.branches if branch.door for cell in branch.cells}
    router = Router(game, air, player, chance.randint(2, game.hall.height - 2), spared)
    for number, branch in astray[:_STREAMS_LOOKED_AT]:
        wand, at = game.wands[number], 0
        if branch.forks or branch is not courses[number]:  # each half is steered from after its comb
            at = branch.cells.index(branch.forks[-1].cells[0]) + 1 if branch.forks else 1
        if at == len(branch.cells) - 1:
            at = 0
        route = router.route(
            branch.cells[at], branch.kinds[at], wand.weight, min(spare, 4 * game.hands_for(wand.weight))
        )
        if not route or not route.orders or route.fans > spare:
            continue
        urgency = 6.8 - 0.6 * route.fans - 3 * bool(wand.coming) + 4 * (wand.weight is Weight.GIANT)
        if len(own) == game.rules.fans and own[0] in helping:  # winding it up makes another the oldest
            yield Job(urgency - 0.5, Order(Verb.POKE, own[0].cell))
        else:
            yield Job(urgency, route.orders[0])


def _reluctance(game: Game, player: int, number: int, branch: Course) -> int:
    """A giant comes first, then streams that are near or half done, and last a wand about to change."""
    wand, distance = game.wands[number], abs(branch.cells[0][0] - post(game, player))
    return distance - 4 * len(branch.fans) + 20 * (bool(wand.coming) - (wand.weight is Weight.GIANT))
