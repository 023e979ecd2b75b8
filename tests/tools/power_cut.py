"""Kill the running game at random moments of play: python -m tests.tools.power_cut [KILLS]

The game continues whatever is saved, plays on by random keys, and prints its undo chain after each press
and before each save. After a kill, the disk must hold the last finished press, or the one in progress.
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
    history, games = rig.session.history, rig.context.profile.games
    save = games.save

    def report(board_view):
        print(json.dumps([board_view, _chain(history.actions, history.undone)]), flush=True)

    games.save = lambda *game: (report("saving"), save(*game))
    while True:
        report("done")
        rig.key("Q" if rig.state.over else chance.choice(("TAB", "E", "SPACE", "SPACE", "SPACE", "Q", "X")))


def cut_power(folder, kills, seed):
    """Return how many kills came while `saving`, and how many after a press was `done`."""
    chance, outcomes = Random(seed), Counter()
    for kill in range(kills):
        if Profile(folder).games.latest_unfinished() is None or kill % 10 == 0:
            Profile(folder).games.save(f"game{kill}", Record(deal(f"{seed}/{kill}"), (), {}))
        before = Profile(folder).games.latest_unfinished()
        command = [sys.executable, "-m", "tests.tools.power_cut", "--play", str(folder), str(chance.random())]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=_ROOT) as game:
            printed = game.stdout.readline()
            resumed = _chain(before.record.actions, before.metadata.redo)
            assert json.loads(printed)[1] == resumed, "Continue brought back another game"
            time.sleep(chance.uniform(0, 0.25))
            assert game.poll() is None, "the game stopped by itself"
            game.kill()
            reports = [json.loads(line) for line in (printed + game.stdout.read()).split("\n")[:-1]]
        profile = Profile(folder)
        saved = profile.games.all()[0]
        kept = _chain(saved.record.actions, saved.metadata.redo)
        done = next(chain for board_view, chain in reversed(reports) if board_view == "done")
        assert not profile.take_notices(), "a file was damaged"
        assert kept in (done, reports[-1][1]), f"kill {kill}: saved {kept}, but last heard {reports[-3:]}"
        outcomes[reports[-1][0]] += 1
    return outcomes


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        _play(*sys.argv[2:])
    with tempfile.TemporaryDirectory() as home:
        counts = cut_power(Path(home), int(sys.argv[1]) if sys.argv[1:] else 200, seed=1)
    print(f"Nothing lost in {counts.total()} kills, of which {counts['saving']} came during a save.")
