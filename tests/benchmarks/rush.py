"""How far bots with human limits get in Rush: python -m tests.benchmarks.rush [RUNS]"""

import sys
from statistics import mean, median

from game.engine.rush.tuning import Pace
from game.timing import TICK
from tests.support.rush_bots import bot_run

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


def main(count):
    for seconds, pace in CREWS:
        runs = [bot_run(f"bench-{seed}", seconds, pace).run for seed in range(count)]
        shafts = sorted(run.cleared for run in runs)
        climbed = sum(run.height for run in runs) / 18
        useful = [sum(run.deeds[player].useful for run in runs) / climbed for player in range(len(seconds))]
        print(
            f"{pace} {seconds}: median {median(shafts)} shafts ({shafts[0]} to {shafts[-1]}), "
            f"{median(run.tick for run in runs) * TICK / 60:.1f} min, "
            f"{mean(run.score.points for run in runs):,.0f} points, "
            f"useful placements a shaft {' '.join(f'{each:.1f}' for each in useful)}",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
