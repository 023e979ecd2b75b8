"""Starting a game, and letting time pass. All the work is done at the beats."""

from __future__ import annotations

from game.engine.party import bubbles, doors, toys, wands
from game.engine.party.events import Beat, Ended, Events, FanGone, FinaleBegan, LeadTaken, StarEarned
from game.engine.party.state import Game, Setup, Wand


def start_game(setup: Setup) -> Game:
    things = toys.first_things(setup.hall, setup.rules.length)
    game = Game(
        setup,
        crew=tuple(range(setup.players)),
        wands=tuple(Wand(plan.column, plan.kinds[0], plan.weight, False) for plan in setup.hall.wands),
        doors=doors.doors_at(setup, 0),
        scores=(0,) * max(1, len(setup.handicaps)),
        things=things,
        next_id=len(things),
    )
    return bubbles.set_off(wands.blow(wands.turn_wands(game, [])), [])


def tick_game(game: Game, events: Events) -> Game:
    return run_until(game, game.tick + 1, events)


def run_until(game: Game, tick: int, events: Events) -> Game:
    """Return the game at a later tick, or at its end. One long step equals many short ones."""
    while game.tick < tick and not game.over:
        hop = game.tick - game.tick % game.hop_ticks + game.hop_ticks
        if tick < hop:
            return game._replace(tick=tick)
        game = with_news(game, _hop(game._replace(tick=hop), events), events)
        if game.over:
            events.append(Ended())
    return game


def with_news(before: Game, after: Game, events: Events) -> Game:
    """Announce a new star or a new leader, and return `after`."""
    if after.scores == before.scores:
        return after
    if not after.versus and after.stars > before.stars:
        events.append(StarEarned(after.stars))
    if after.versus and len(after.leaders) == 1 and after.leaders != before.leaders:
        events.append(LeadTaken(after.leaders[0]))
    return after


def _hop(game: Game, events: Events) -> Game:
    game = bubbles.arrive(game, events)
    if game.over:
        return game
    if game.tick % game.rules.beat_ticks == 0:
        game = _beat(game, events)
    return bubbles.set_off(wands.blow(game), events)


def _beat(game: Game, events: Events) -> Game:
    events.append(Beat(game.beat))
    if game.beat == game.rules.length - game.rules.finale:
        events.append(FinaleBegan())
    events.extend(FanGone(fan) for fan in game.fans if fan.until < game.tick)
    game = game._replace(
        fans=tuple(fan for fan in game.fans if fan.until >= game.tick),
        surprise=game.surprise if game.beat < game.surprise_until else None,
        crew_beats=tuple(beats + (size == len(game.crew)) for size, beats in enumerate(game.crew_beats, 1)),
    )
    return wands.turn_wands(doors.move_doors(toys.play_toys(game, events), events), events)
