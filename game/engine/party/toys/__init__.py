"""The toys that move or can be poked. Rings, combs, bounce bubbles and teleports are part of the air."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.engine.party.events import Events, Poked
from game.engine.party.hall import BELL, CLOUD, LANTERN, LEVERS, RIGHT, Cell, Hall
from game.engine.party.state import Game, Thing, Toy
from game.engine.party.toys import switches, visitors, weather
from game.engine.party.toys.things import changed, removed


class Hooks(NamedTuple):
    marks: str = ""  # where it stands from the start; one that has none comes and goes
    on_beat: Callable[[Game, Events], Game] | None = None
    on_poke: Callable[[Game, Thing, Events], Game] | None = None  # once enough hands have poked it
    deed: str = "worked"  # the field of the tally
    always_ready: bool = False  # it can be poked while it is off


TOYS = {
    Toy.QUEEN: Hooks("", visitors.fly_queen, visitors.beat_queen, "swats"),
    Toy.WASP: Hooks("", visitors.fly_wasps, removed, "swats"),
    Toy.THISTLE: Hooks("", visitors.sow_thistle, removed, "swats", always_ready=True),
    Toy.BELL: Hooks(BELL, switches.wake_bell, switches.ring_bell),
    Toy.DEW: Hooks("", visitors.drop_dew, removed, "dew"),
    Toy.LEVER: Hooks(LEVERS, None, switches.pull_lever, always_ready=True),
    Toy.LANTERN: Hooks(LANTERN, None, switches.light_lantern, always_ready=True),
    Toy.CLOUD: Hooks(CLOUD, weather.drift_clouds, weather.shoo_cloud),
    Toy.GUST: Hooks("", weather.raise_gust),
}


def first_things(hall: Hall, length: int) -> tuple[Thing, ...]:
    placed = [(toy, cell) for toy, hooks in TOYS.items() for cell in hall.cells(hooks.marks)]
    return tuple(
        Thing(n, toy, cell, cell, 0, length + 1, RIGHT) if toy is Toy.CLOUD else Thing(n, toy, cell, cell)
        for n, (toy, cell) in enumerate(placed)
    )


def play_toys(game: Game, events: Events) -> Game:
    staying = (thing for thing in game.things if TOYS[thing.toy].marks or game.beat < thing.until)
    game = game._replace(
        things=tuple(t if t.came_from == t.cell else t._replace(came_from=t.cell) for t in staying)
    )
    for hooks in TOYS.values():
        if hooks.on_beat:
            game = hooks.on_beat(game, events)
    return game


def can_poke(game: Game, thing: Thing, player: int) -> bool:
    hooks = TOYS[thing.toy]
    waits_for_others = player in thing.hands and len(thing.hands) < game.hands_for(thing.toy)
    return bool(hooks.on_poke) and (hooks.always_ready or thing.is_on(game.beat)) and not waits_for_others


def poke_thing(game: Game, thing: Thing, player: int, cell: Cell, events: Events) -> Game:
    hooks, rules = TOYS[thing.toy], game.rules
    thing = thing._replace(hands=tuple(sorted({*thing.hands, player})))
    done = len(thing.hands) >= game.hands_for(thing.toy)
    points = {"dew": rules.dew_points, "swats": rules.poke_points}.get(hooks.deed, 0) * game.multiplier * done
    events.append(Poked(player, cell, thing, done, points))
    game = game.counted(player, hooks.deed).scored(game.side_of(player), points)
    if done and hooks.on_poke:
        return hooks.on_poke(game, thing._replace(hands=()), events)
    return changed(game, thing)
