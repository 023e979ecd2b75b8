"""The balance of Party and Versus, by bots with human limits.

python -m tests.benchmarks.party stages [SEED-PREFIX [STAGE ...]]
python -m tests.benchmarks.party versus [SEED-PREFIX [ROUNDS]]
"""

import sys
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean, median

from game.engine.party.clock import start_game
from game.engine.party.events import Beat, Delivered, FanPlaced, FanWound, LeadTaken, Poked
from game.engine.party.orders import Order, Verb, refusal
from game.engine.party.toys import TOYS
from game.modes.party.bots import QUICK, RIVAL_STRENGTHS, SLOW, STEADY, Bot
from game.modes.party.bots.playing import play_out
from game.modes.party.cup import new_cup
from game.modes.party.stages import HALLS, STAGES, STAGES_AN_AREA, stage, stage_setup, versus_hall
from game.timing import TICKS_A_SECOND

MASH = "mash"  # in place of a bot's seconds; None is a player who does nothing
TRIES = 3  # that a quick team has for three stars


class Masher:
    """Wanders about, and presses any button four times a second."""

    def __init__(self, game, player):
        self.player, self.due = player, player
        self._chance = Random(f"{game.setup.seed}:{player}")
        self._cell = game.hall.width // 2, game.hall.height // 2

    def act(self, game):
        self.due = game.tick + self._chance.randint(8, 22)
        x, y = (at + self._chance.randint(-2, 2) for at in self._cell)
        self._cell = min(max(x, 1), game.hall.width), min(max(y, 1), game.hall.height)
        order = Order(self._chance.choice((Verb.LEFT, Verb.RIGHT, Verb.POKE)), self._cell)
        return None if refusal(game, self.player, order) else order


def play(setup, paces, until=None):
    game, events = start_game(setup), []
    bots = [Masher(game, n) if pace == MASH else Bot(game, n, pace) for n, pace in enumerate(paces) if pace]
    return play_out(game, bots, events, until)[0], events


def useful_deeds(events):
    """Yield the player and kind of each poke that met something, and each fan that brought a bubble home."""
    helped = {fan.id for event in events if isinstance(event, Delivered) for fan in event.bubble.fans}
    for event in events:
        match event:
            case FanPlaced(fan) if fan.id in helped:
                yield fan.player, "fan"
            case FanWound(_, player):
                yield player, "wound"
            case Poked(player, _, thing) if thing:
                yield player, TOYS[thing.toy].deed


def stage_figures(number, seed):
    @cache
    def game_of(paces, until, attempt):
        return play(stage_setup(stage(number), f"{seed}-{number}-{attempt}", len(paces)), paces, until)

    def run(paces, until=None, attempt=0):
        return game_of(tuple(paces), until, attempt)

    def best_stars(players):
        stars = 0
        for attempt in range(TRIES):
            if (stars := max(stars, run([QUICK] * players, attempt=attempt)[0].stars)) == 3:
                break
        return stars

    def score(paces):
        return mean(run(paces, attempt=attempt)[0].score for attempt in range(2))

    deeds = list(useful_deeds(run([STEADY] * 4)[1]))
    fewest = min(sum(player == seat for player, _ in deeds) for seat in range(4))
    return {
        "seconds a deed": round(120 / max(1, fewest), 1),
        "commonest deed %": round(100 * max(Counter(kind for _, kind in deeds).values()) / len(deeds)),
        "one of four %": round(100 * score([QUICK, None, None, None]) / score([QUICK] * 4)),
        "masher's cost %": round(100 - 100 * score([STEADY] * 3 + [MASH]) / score([STEADY] * 3)),
        "stars, stopping": max(run([QUICK] * n, 20 * TICKS_A_SECOND)[0].stars for n in range(1, 5)),
        "stars, mashing": run([MASH] * 4)[0].stars,
        "stars, slow": min(run([SLOW] * players)[0].stars for players in range(1, 5)),
        "stars, quick": min(best_stars(players) for players in range(1, 5)),
    }


def stages(seed="figures", *numbers):
    table = {}
    for number in map(int, numbers or STAGES):
        table[number] = stage_figures(number, seed)
        if len(table) == 1:
            print("stage; " + "; ".join(table[number]))
        print(
            f"{number:2} {stage(number).name:18}",
            *(f"{each:6}" for each in table[number].values()),
            flush=True,
        )
    later = {number: row for number, row in table.items() if number > STAGES_AN_AREA}
    for name in table[number]:
        rows = later if later and name in ("commonest deed %", "one of four %") else table
        values = [row[name] for row in rows.values()]
        print(f"{name}: {min(values)} to {max(values)}, mean {mean(values):.1f}")


def lead_changes(events):
    """Count from the tenth second on, since the first points change the lead for nothing."""
    leaders, beat = [], 0
    for event in events:
        if isinstance(event, Beat):
            beat = event.number
        elif isinstance(event, LeadTaken):
            leaders = [*leaders, event.side] if beat >= 17 else [event.side]
    return sum(one != other for one, other in pairwise(leaders))


def rounds(seed, count, paces, *, rotate=True):
    """Return each entry's share of the wins, and the rounds' changes of lead. The entries change seats."""
    wins, changes, seats = [0.0] * len(paces), [], len(paces)
    for number in range(count):
        entries = [(seat + number // len(HALLS) * rotate) % seats for seat in range(seats)]
        cup = new_cup(f"{seed}-{number}", tuple(range(seats)))
        setup = cup.next_round(versus_hall(HALLS[number % len(HALLS)]))
        game, events = play(setup, [paces[entry] for entry in entries])
        for side in game.leaders:
            wins[entries[side]] += 100 / count / len(game.leaders)
        changes.append(lead_changes(events))
    return [round(share, 1) for share in wins], changes


def versus(seed="figures", count=400):
    count = int(count)
    wins, changes = rounds(seed, count, [STEADY] * 4, rotate=False)
    print(f"wins by seat, %: {wins}; median changes of lead: {median(changes)}", flush=True)
    print("twice as quick, %:", rounds(seed, count // 2, [STEADY / 2] + [STEADY] * 3)[0][0], flush=True)
    print("idle, %:", rounds(seed, count // 2, [None] + [STEADY] * 3)[0][0], flush=True)
    print("the three strengths, %:", rounds(seed, count // 16, RIVAL_STRENGTHS)[0], flush=True)


if __name__ == "__main__":
    {"stages": stages, "versus": versus}[sys.argv[1]](*sys.argv[2:])
