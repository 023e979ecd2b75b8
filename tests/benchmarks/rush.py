"""Rush: python -m tests.benchmarks.rush [bots] [routes]

How far bots with human limits get, and whether shafts can be cleared.
"""

import sys
from itertools import product
from statistics import mean, median

from game.engine.rush.tuning import Pace
from game.timing import TICK
from tests.modes.rush.bots import bot_run, clears

# The seconds that each player needs for a placement. None does nothing.
CREWS = (
    ((None,), Pace.STANDARD),
    ((8,), Pace.STANDARD),
    ((5,), Pace.STANDARD),
    ((2.5,), Pace.STANDARD),
    ((12,), Pace.RELAXED),
    ((5, 5), Pace.STANDARD),
    ((5, 5, 5), Pace.STANDARD),
    ((8, 8, 8, 8), Pace.STANDARD),
    ((5, 5, 5, 5), Pace.STANDARD),
    ((2.5, 2.5, 2.5, 2.5), Pace.STANDARD),
    ((5, None, None, None), Pace.STANDARD),
    ((2.5, None, None, None), Pace.STANDARD),
)


def bots(count=24):
    for seconds, pace in CREWS:
        runs = [bot_run(f"bench-{seed}", seconds, pace).run for seed in range(count)]
        shafts = sorted(run.cleared for run in runs)
        climbed = sum(run.height for run in runs) / 18
        useful = [sum(run.stats[player].useful for run in runs) / climbed for player in range(len(seconds))]
        print(
            f"{pace} {seconds}: median {median(shafts)} shafts ({shafts[0]} to {shafts[-1]}), "
            f"{median(run.tick for run in runs) * TICK / 60:.1f} min, "
            f"{mean(run.score.points for run in runs):,.0f} points, "
            f"useful placements a shaft {' '.join(f'{each:.1f}' for each in useful)}",
            flush=True,
        )


def routes(count=15):
    cases = list(product(range(count), (0, 1, 3, 6, 9, 14, 20), (1, 2, 3, 4)))
    cleared = sum(clears(f"bench-{seed}", number, players) for seed, number, players in cases)
    print(
        f"{cleared} of {len(cases)} shafts are cleared by their own route, with the tokens as they are drawn"
    )


if __name__ == "__main__":
    for part in (bots, routes):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            part()
