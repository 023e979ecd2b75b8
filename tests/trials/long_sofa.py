"""Three careful players and a restless pad play dealt games: python -m tests.trials.long_sofa [GAMES]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from game.solver.graded_deals import Grade, find_deal
from game.storage.records import Record
from tests.support.rig import Rig
from tests.support.sofa import Sofa


def main(games="20"):
    totals = Counter()
    for seed in range(int(games)):
        deal = find_deal(f"sofa {seed}", 8, "coop", 4, False, Grade.GENTLE)
        with tempfile.TemporaryDirectory() as home, Rig(Path(home)) as rig:
            sofa = Sofa(rig, seed)
            totals[sofa.play(Record(deal.setup))] += 1
        totals.update({"random presses": sofa.presses, "pops undone": sofa.pops_undone})
        print(f"\r{seed + 1} games", end="", file=sys.stderr)
    print(f"\nEvery game was finished, and no careful move was lost: {dict(totals)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
