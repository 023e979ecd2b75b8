"""Where the doors are: sliding or swapping kinds in a stage, and changing hands in Versus."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate, pairwise

from game.engine.dice import Dice
from game.engine.party.events import DoorsMoved, Events
from game.engine.party.hall import Door
from game.engine.party.state import Game, Setup

_SLIDE = (0, 1, 0, -1)


def move_doors(game: Game, events: Events) -> Game:
    soon = min(game.beat + game.rules.warning, game.rules.length)
    doors, coming = (doors_at(game.setup, beat) for beat in (game.beat, soon))
    if doors != game.doors:
        events.append(DoorsMoved())
    return game._replace(doors=doors, coming_doors=() if coming == doors else coming)


def doors_at(setup: Setup, beat: int) -> tuple[Door, ...]:
    hall, rules = setup.hall, setup.rules
    if setup.sides:
        shift = min(beat * (rules.shifts + 1) // rules.length, rules.shifts)
        return _shared_out(setup.seed, hall.width, setup.handicaps, shift)
    slides, swaps = (beat // hall.timers[name] if name in hall.timers else 0 for name in ("doors", "swaps"))
    step = _SLIDE[slides % len(_SLIDE)]
    step = min(max(step, 1 - hall.doors[0].columns[0]), hall.width - hall.doors[-1].columns[-1])
    kinds = list(dict.fromkeys(door.kind for door in hall.doors))
    return tuple(
        Door(
            range(columns.start + step, columns.stop + step), kinds[(kinds.index(kind) + swaps) % len(kinds)]
        )
        for columns, kind, _ in hall.doors
    )


@lru_cache(maxsize=32)
def _shared_out(seed: str, width: int, handicaps: tuple[int, ...], shift: int) -> tuple[Door, ...]:
    """Every door moves one place along at each shift. Two sides have two doors each."""
    order = Dice(f"{seed}:doors").shuffled(range(len(handicaps))) * (2 if len(handicaps) == 2 else 1)
    order = [order[(place - shift) % len(order)] for place in range(len(order))]
    widths = [1] * len(order)
    for _ in range(width - len(order)):
        widths[min(range(len(order)), key=lambda at: widths[at] - handicaps[order[at]])] += 1
    edges = pairwise(accumulate(widths, initial=1))
    return tuple(Door(range(*edge), None, side) for edge, side in zip(edges, order, strict=True))
