"""Kill the running game at random moments of play: python -m tests.tools.power_cut [KILLS]

The game continues whatever is saved and plays on by random keys, with the real writer thread. It prints
its undo chain with each save that it asks for, and that save's number once it is written. After a kill the
disk must hold a whole state: that of the last write that finished, or one asked for after it.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from game.engine import deal
from game.storage.profile import Profile
from game.storage.records import Record
from game.storage.writer import BackgroundWriter

_ROOT = Path(__file__).parents[2]


def _chain(played, undone):
    return [list(map(str, played)), list(map(str, undone))]


def _report(*news):
    os.write(1, json.dumps(news).encode() + b"\n")  # in one piece, since both threads report


def _play(folder, seed):
    from tests.support.rig import Rig

    chance, writer, numbers = Random(seed), BackgroundWriter(), count()
    rig = Rig(Path(folder), writer=writer)
    rig.key("RETURN")
    writer.flush()
    history, games = rig.session.history, rig.context.profile.games
    submit = writer.submit

    def asked():
        _report("asked", _chain(history.actions, history.undone))
        return next(numbers)

    def reporting(file, write):
        if isinstance(file, Path) and file.parent == games.folder:
            number = asked()
            submit(file, lambda: (write(), _report("written", number)))
        else:
            submit(file, write)

    _report("written", asked())
    writer.submit = reporting
    while True:
        rig.key("Q" if rig.state.over else chance.choice(("TAB", "E", "SPACE", "SPACE", "SPACE", "Q", "X")))
        time.sleep(chance.uniform(0, 0.01))  # so that the writer sometimes catches up, and sometimes not


def cut_power(folder, kills, seed):
    """Count the kills by how many saves the disk was behind the game."""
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
        asked = [chain for kind, chain in reports if kind == "asked"]
        allowed = asked[max((number for kind, number in reports if kind == "written"), default=0) :]
        assert not profile.take_notices(), "a file was damaged"
        assert kept in allowed, f"kill {kill}: saved {kept}, which is none of {allowed}"
        outcomes[allowed[::-1].index(kept)] += 1
    return outcomes


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        _play(*sys.argv[2:])
    with tempfile.TemporaryDirectory() as home:
        counts = cut_power(Path(home), int(sys.argv[1]) if sys.argv[1:] else 200, seed=1)
    print(f"No finished write was lost in {counts.total()} kills.")
    print(f"The disk was behind the game in {counts.total() - counts[0]}, by at most {max(counts)} saves.")
