"""Expedition: python -m tests.benchmarks.expedition [careful] [others] [tiers] [bags]

How often bots win and with what, and how long aiming and entering a shaft take, in processor time.
`--seeds=WORD` plays other seeds, and `--runs=N` another number of them.
"""

import sys
import time
from collections import Counter
from statistics import median

from game.engine.expedition.actions import CHOOSE, Play
from game.engine.expedition.charms import POOL
from game.engine.expedition.climb import throw_away
from game.engine.expedition.forecast import forecast
from game.engine.expedition.keepers import TIERS
from game.engine.expedition.resolution import play
from game.engine.expedition.rules import BAGS, SHAFTS, Deal
from tests.modes.expedition.bots import Careful, Hasty
from tests.modes.expedition.shoppers import Shrewd, bot_run, impulsive, miserly

OPTIONS = dict(word[2:].split("=") for word in sys.argv[1:] if word.startswith("--"))


def runs(name, count, player=Careful, shopper=Shrewd, watch=None, **deal):
    seeds = [
        f"{OPTIONS.get('seeds', 'held-out')}-{number}" for number in range(int(OPTIONS.get("runs", count)))
    ]
    ends = [bot_run(Deal(seed, **deal), player, shopper, watch)[1] for seed in seeds]
    wins = [run for run in ends if run.status == "won"]
    print(
        f"{name}: won {len(wins)} of {len(ends)}; median shafts {median(run.cleared for run in ends)}",
        flush=True,
    )
    return ends, wins


def _timed(times, work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    times.append(1000 * (time.process_time() - began))
    return result


def careful():
    aimed, aiming, entering = [], [], []

    ever = set()

    def watch(run, action):
        """A play is aimed if it is laid, and changes the bubble's course or what that course pays."""
        ever.update((run.deal.seed, name) for name in run.charms)
        if isinstance(action, Play) and action.action.token:
            laid = _timed(aiming, forecast.__wrapped__, run.shaft, action)
            thrown = forecast(run.shaft, throw_away(run.shaft, action.slot))
            changes = (laid.course, laid.ahead.points) != (thrown.course, thrown.ahead.points)
            aimed.append(changes and not action.action.discarded)
        elif not isinstance(action, Play) and action.errand is CHOOSE:
            _timed(entering, play, run, action)

    ends, wins = runs("careful, shops well", 70, watch=watch)
    print(f"aimed: {sum(aimed) / len(aimed):.0%} of {len(aimed)} plays")
    for name, chosen in (
        ("won runs", wins),
        ("without Encore", [run for run in wins if "encore" not in run.charms]),
    ):
        chains = [len(run.best.hops) for run in chosen] or [0]
        print(f"best chain, {name}: median {median(chains)}, most {max(chains)}")
    for name, times in (("aiming", sorted(aiming)), ("entering a shaft", sorted(entering))):
        print(f"{name}: median {median(times):.1f} ms, most {times[-1]:.1f} ms")
    held = Counter(name for run in wins for name in run.charms)
    print("held at a win:", ", ".join(f"{name} {held[name]}" for name in sorted(POOL, key=held.__getitem__)))
    held = Counter(name for run in wins for name in POOL if (run.deal.seed, name) in ever)
    print(
        "ever held in a won run:",
        ", ".join(f"{name} {held[name]}" for name in sorted(POOL, key=held.__getitem__)),
    )
    for depth in range(SHAFTS):
        tries = [
            each
            for run in ends
            for at, each in enumerate(run.results)
            if sum(done.cleared for done in run.results[:at]) == depth
        ]
        print(
            f"shaft {depth + 1}: {len(tries)} tries, {sum(each.popped for each in tries)} popped, "
            f"{sum(each.cleared for each in tries)} cleared, "
            f"median {median([each.points for each in tries] or [0]):.0f}"
        )


def others():
    runs("careful, buys at random", 60, shopper=impulsive)
    runs("careful, buys nothing", 10, shopper=miserly)
    runs("hasty, shops well", 100, player=Hasty)


def tiers():
    runs("careful, top tier", 30, tier=len(TIERS))


def bags():
    for bag in list(BAGS)[1:]:
        runs(f"careful, {bag}", 6, bag=bag)


if __name__ == "__main__":
    for measure in (careful, others, tiers, bags):
        if measure.__name__ in sys.argv[1:] or all(word.startswith("--") for word in sys.argv[1:]):
            measure()
