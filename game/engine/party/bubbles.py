"""One hop of every bubble: they arrive, merge, and set off again."""

from __future__ import annotations

from game.engine.party import surprises
from game.engine.party.air import Air
from game.engine.party.events import Delivered, Events, Merged, Painted, Popped, Split, StreakChanged
from game.engine.party.hall import Cell, Kind, Weight
from game.engine.party.rules import Rules
from game.engine.party.state import Bubble, Game

_UNMERGING = (Kind.GOLD, Kind.THISTLE, Kind.GIFT)


def worth(rules: Rules, kind: Kind, weight: Weight = Weight.LIGHT, size: int = 1) -> int:
    if weight is not Weight.LIGHT:
        return rules.heavy_points if weight is Weight.HEAVY else rules.giant_points
    if kind is Kind.THISTLE:
        return -rules.thistle_points
    return rules.gold_points if kind is Kind.GOLD else rules.points[size - 1]


def arrive(game: Game, events: Events) -> Game:
    """Deliver, pop, paint and merge the bubbles, each in the cell that it has glided to."""
    air, life = Air(game), game.rules.bubble_life
    flying: list[Bubble] = []
    for bubble in game.bubbles:
        if bubble.hops > life or (
            bubble.cell != bubble.came_from and air.stops(bubble.came_from, bubble.cell)
        ):
            if door := air.door_for(bubble.cell, bubble.kind):
                game = _deliver(game, bubble, door.side, events)
            else:
                events.append(Popped(bubble))
                game = _add_streak(game, bubble, -game.rules.pop_cost, events)
            continue
        if (kind := air.painted(bubble.cell, bubble.kind)) is not bubble.kind:
            bubble = bubble._replace(kind=kind)
            events.append(Painted(bubble))
        flying.append(bubble)
    return game._replace(bubbles=_merged(flying, len(game.rules.points), events))


def set_off(game: Game, events: Events) -> Game:
    air, next_id = Air(game), game.next_id
    resting = game.tick % (game.rules.giant_pace * game.rules.beat_ticks) != 0
    bubbles: list[Bubble] = []
    split: set[tuple[Cell, Kind]] = set()  # a comb splits one of a kind at a time, which bounds their number
    for bubble in game.bubbles:
        number, kind, cell, _, weight, size, hops, wands, fans = bubble
        if weight is Weight.GIANT and resting:
            bubbles.append(bubble._replace(came_from=cell))
            continue
        if wind := air.wind(cell, weight):
            fans += air.fans.get(cell, ())
        ahead = air.hop(cell, wind)
        bubbles.append(Bubble(number, kind, ahead[0], cell, weight, size, hops + 1, wands, fans))
        if len(ahead) > 1 and (cell, kind) not in split:
            split.add((cell, kind))
            events.append(Split(bubble))
            bubbles.append(bubbles[-1]._replace(id=next_id, cell=ahead[1]))
            next_id += 1
    return game._replace(bubbles=tuple(bubbles), next_id=next_id)


def _merged(bubbles: list[Bubble], largest: int, events: Events) -> tuple[Bubble, ...]:
    kept: list[Bubble] = []
    places: dict[tuple[Cell, Kind], int] = {}
    for bubble in bubbles:
        at = len(kept)
        if bubble.weight is Weight.LIGHT and bubble.kind not in _UNMERGING:
            at = places.setdefault((bubble.cell, bubble.kind), at)
        if at == len(kept) or kept[at].size + bubble.size > largest:
            kept.append(bubble)
            continue
        other = kept[at]
        wands = tuple(sorted({*other.wands, *bubble.wands}))
        kept[at] = other._replace(size=other.size + bubble.size, wands=wands, fans=other.fans + bubble.fans)
        events.append(Merged(kept[at]))
    return tuple(kept)


def _deliver(game: Game, bubble: Bubble, side: int, events: Events) -> Game:
    points = worth(game.rules, bubble.kind, bubble.weight, bubble.size) * game.multiplier
    events.append(Delivered(bubble, side, points))
    for player in {fan.player for fan in bubble.fans}:
        if bubble.kind is Kind.THISTLE:
            game = game if game.side_of(player) == side else game.counted(player, "thistles")
        elif game.side_of(player) == side:
            game = game.counted(player, "steered")
            game = game.counted(player, "gold") if bubble.kind is Kind.GOLD else game
    if bubble.kind is Kind.GIFT:
        game = surprises.open_gift(game, events)
    return _add_streak(game.scored(side, points), bubble, 1, events)


def _add_streak(game: Game, bubble: Bubble, change: int, events: Events) -> Game:
    if game.versus:
        return game
    if bubble.weight is not Weight.LIGHT:
        change *= game.rules.streak
    for number in bubble.wands:
        wand = game.wands[number]
        streak = min(max(wand.streak + change, 0), 2 * game.rules.streak) if wand.awake else 0
        if streak != wand.streak:
            after = wand._replace(streak=streak)
            if game.is_lit(after) != game.is_lit(wand):
                events.append(StreakChanged(number, game.is_lit(after)))
            game = game._replace(wands=(*game.wands[:number], after, *game.wands[number + 1 :]))
    return game
