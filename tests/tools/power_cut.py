"""Kill the running game at random moments of play: python -m tests.tools.power_cut [KILLS]

The game continues whatever is saved, plays on by random keys, and prints its undo chain after each press.
After each kill, the save must hold the last chain printed, or one that is a single press further on.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game.engine import deal
from game.storage.profile import Profile
from game.storage.records import Record

_ROOT = Path(__file__).parents[2]


def _chain(played, undone):
    return [list(map(str, played)), list(map(str, undone))]


def _play(folder, seed):
    from tests.support.rig import Rig

    chance = Random(seed)
    rig = Rig(Path(folder))
    rig.key("RETURN")
    while True:
        history = rig.table.history
        print(json.dumps(_chain(history.actions, history.undone)), flush=True)
        rig.key("Q" if rig.state.over else chance.choice(("TAB", "E", "SPACE", "SPACE", "SPACE", "Q", "X")))


def cut_power(folder, kills, seed):
    """Return how often the save was level with the screen, and how often one press ahead of it."""
    chance, outcomes = Random(seed), Counter()
    for kill in range(kills):
        if Profile(folder).games.latest_unfinished() is None or kill % 10 == 0:
            Profile(folder).games.save(f"game{kill}", Record(deal(f"{seed}/{kill}"), (), {}))
        before = Profile(folder).games.latest_unfinished()
        command = [sys.executable, "-m", "tests.tools.power_cut", "--play", str(folder), str(chance.random())]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=_ROOT) as game:
            printed = game.stdout.readline()
            assert json.loads(printed) == _chain(before.record.actions, before.details.redo), (
                "Continue differs"
            )
            time.sleep(chance.uniform(0, 0.25))
            assert game.poll() is None, "the game stopped by itself"
            game.kill()
            played, undone = json.loads((printed + game.stdout.read()).split("\n")[-2])
        profile = Profile(folder)
        saved = next(game for game in profile.games.all() if game.id == before.id)
        kept = _chain(saved.record.actions, saved.details.redo)
        assert not profile.take_notices(), "a file was damaged"
        assert (
            kept == [played, undone] or played == kept[0][:-1] or kept == [played[:-1], played[-1:] + undone]
        )
        outcomes["level" if kept == [played, undone] else "ahead"] += 1
    return outcomes


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        _play(*sys.argv[2:])
    with tempfile.TemporaryDirectory() as home:
        counts = cut_power(Path(home), int(sys.argv[1]) if sys.argv[1:] else 200, seed=1)
    print(
        f"Nothing lost. The save was level with the screen {counts['level']} times, ahead {counts['ahead']}."
    )
