"""Send random input through the real loop: python -m tests.trials.long_monkey [EVENTS] [SEED]"""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.support.monkey import ForgetfulWorker, Monkey
from tests.support.rig import Rig

BATCH = 10_000


def main(events="100000", seed="1"):
    with (
        tempfile.TemporaryDirectory() as home,
        Rig(Path(home), worker=ForgetfulWorker(Random(seed))) as rig,
    ):
        monkey = Monkey(rig, seed, draw_every=25)
        while monkey.events < int(events):
            monkey.run(min(BATCH, int(events) - monkey.events))
            print(f"\r{monkey.events:,} events", end="", file=sys.stderr)
    print(f"\nNo exception. Events by screen: {dict(monkey.screens.most_common())}")
    print(f"Found the way out of {len(monkey.escapes)} screens. Never reached: {monkey.unvisited or 'none'}")
    print(f"Events by mode: {dict(monkey.modes.most_common())}. Never played: {monkey.unplayed or 'none'}")
    print(f"Wins: {dict(monkey.wins.most_common())}. Text: {dict(monkey.typing)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
