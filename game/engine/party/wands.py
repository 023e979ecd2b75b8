"""Which wands are awake, what kind each has, and the bubbles that they blow."""

from __future__ import annotations

from functools import lru_cache

from game.engine.dice import Dice
from game.engine.party.events import Events, WandChanged
from game.engine.party.hall import Kind, Weight
from game.engine.party.state import Bubble, Game, Surprise, Wand
from game.engine.party.toys.switches import is_dark

_STAGGER = 2  # beats between one wand's change and its neighbour's


def turn_wands(game: Game, events: Events) -> Game:
    """Set every wand as it is at this beat."""
    wands = tuple((_in_round if game.versus else _in_stage)(game, n, w) for n, w in enumerate(game.wands))
    for number, (old, new) in enumerate(zip(game.wands, wands, strict=True)):
        if (old.kind, old.awake) != (new.kind, new.awake):
            events.append(WandChanged(number))
    return game._replace(wands=wands)


def blow(game: Game) -> Game:
    """Put a new bubble on each wand that is due."""
    due = [(number, wand) for number, wand in enumerate(game.wands) if wand.awake and _is_due(game, wand)]
    new = []
    for at, (number, wand) in enumerate(due):
        cell, kind = (wand.column, 0), _bubble_kind(game, wand, at, len(due))
        new.append(Bubble(game.next_id + at, kind, cell, cell, wand.weight, wands=(number,)))
    return game._replace(bubbles=(*game.bubbles, *new), next_id=game.next_id + len(new))


def _in_stage(game: Game, number: int, wand: Wand) -> Wand:
    plan, beat = game.hall.wands[number], game.beat
    kind, coming = (_kind_at(game, number, at) for at in (beat, beat + game.rules.warning))
    awake = len(game.crew) >= plan.players and not is_dark(game, plan.column)
    return Wand(
        plan.column, kind, plan.weight, awake, None if coming is kind else coming, False, wand.streak * awake
    )


def _kind_at(game: Game, number: int, beat: int) -> Kind:
    plan, change = game.hall.wands[number], game.hall.timers.get("change")
    if plan.weight is Weight.GIANT:  # it keeps the kind of the giant that is on its way
        turn = beat // game.rules.giant_every
    else:
        turn = max(0, beat - number * _STAGGER) // change if change else 0
    return plan.kinds[(turn + _first_turn(game.setup.seed) * bool(change)) % len(plan.kinds)]


@lru_cache(maxsize=8)
def _first_turn(seed: str) -> int:
    return Dice(f"{seed}:wands").below(840)


def _in_round(game: Game, number: int, wand: Wand) -> Wand:
    rules = game.rules
    now, soon = (
        number
        in _order(game.setup.seed, at // rules.wand_stay, len(game.wands))[: rules.wands[len(game.crew) - 1]]
        for at in (game.beat, game.beat + rules.warning)
    )
    return wand._replace(awake=now, moving=now != soon)


@lru_cache(maxsize=32)
def _order(seed: str, stay: int, count: int) -> list[int]:
    return Dice(f"{seed}:wands:{stay}").shuffled(range(count))


def _is_due(game: Game, wand: Wand) -> bool:
    rules, beat = game.rules, game.beat
    if wand.weight is Weight.GIANT:
        in_time = beat + (game.hall.height + 1) * rules.giant_pace <= rules.length
        return beat % rules.giant_every == rules.giant_pace and in_time
    every = rules.heavy_every if wand.weight is Weight.HEAVY else 1
    return beat % (every * (2 if beat < rules.warm_up else 1)) == 0


def _bubble_kind(game: Game, wand: Wand, at: int, count: int) -> Kind:
    if not game.versus:
        return Kind.GOLD if game.surprise is Surprise.GOLD_RUSH and wand.weight is Weight.LIGHT else wand.kind
    rules, dice = game.rules, Dice(f"{game.setup.seed}:bubble:{game.tick}:{at}")
    gifts, since_gift = divmod(
        game.tick + rules.gift_every * rules.beat_ticks // 2, rules.gift_every * rules.beat_ticks
    )
    if not since_gift and at == gifts % count:
        return Kind.GIFT
    if not dice.below(3 if game.surprise is Surprise.GOLD_RUSH else rules.gold_odds):
        return Kind.GOLD
    return (
        Kind.PLAIN
        if dice.below(4 if game.surprise is Surprise.HAIL else rules.thistle_odds)
        else Kind.THISTLE
    )
