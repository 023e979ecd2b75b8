"""Kill the running game at random moments: python -m tests.tools.power_cut [KILLS] [SEED] [PASTIME...]

Each time the game starts in the folder that the last kill left, continues the saved game, and then takes up
the next of `tests/support/pastimes.py`, with the real writer thread. `tests/support/save_log.py` says what
the folder must hold afterwards.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from random import Random, uniform

from game.modes.turns.carrying_on import game_to_continue
from game.scenes import routes
from tests.support.monkey import ForgetfulWorker
from tests.support.pastimes import PASTIMES
from tests.support.rig import Rig
from tests.support.save_log import ReportingWriter, facts_behind, facts_in, listen

_ROOT = Path(__file__).parents[2]
_MOST_WRITES = 30  # before a kill, which is more than one go at any pastime takes
_PATIENCE = 120  # seconds


def _print(*news):
    os.write(1, json.dumps(news).encode() + b"\n")  # in one piece, since both threads report
    if news[0] == "queued":
        time.sleep(uniform(0, 0.01))  # so that the writer sometimes catches up, and sometimes not


def _continue(rig):
    if saved := game_to_continue(rig.context.profile.games):
        rig.key("RETURN")
        history = rig.session.history
        resumed = tuple(history.actions), tuple(history.undone)
        assert resumed == (saved.record.actions, saved.metadata.redo), "Continue brought back another game"


def play(folder, pastimes, chance, report=_print):
    """Start the game, and have one go at each of the pastimes."""
    writer = ReportingWriter(report)
    with ExitStack() as stack:
        listen(stack, folder, writer)
        rig = stack.enter_context(Rig(folder, worker=ForgetfulWorker(chance, answers=0), writer=writer))
        _continue(rig)
        writer.flush()
        report("started", None)
        for name in pastimes:
            rig.app.follow(routes.home())
            PASTIMES[name](rig, chance)
        rig.wait()


def _reports_until_killed(folder, pastime, chance):
    """Writes take a small share of the time, so most kills are timed from the start of one."""
    command = [sys.executable, "-m", __spec__.name, "--play", str(folder), pastime, str(chance.random())]
    reports, writes = [], chance.randint(1, _MOST_WRITES)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=_ROOT) as game:
        watchdog = threading.Timer(_PATIENCE, game.kill)
        watchdog.start()
        try:
            for kind in ("started", *["began"] * writes):
                while line := game.stdout.readline():
                    reports.append(json.loads(line))
                    if reports[-1][0] == kind:
                        break
            time.sleep(chance.uniform(0, chance.choice((0.002, 0.01, 0.1))))
            assert line and game.poll() is None, "the game stopped by itself, or hung"
        finally:
            watchdog.cancel()
            game.kill()
        return reports + [json.loads(line) for line in game.stdout.read().split("\n")[:-1]]


def cut_power(folder, pastimes, seed):
    """Kill the game once in each pastime. Yield whether a write was under way, and the facts that lagged."""
    chance, before = Random(seed), facts_in(folder)
    for pastime in pastimes:
        reports = _reports_until_killed(folder, pastime, chance)
        after = facts_in(folder)
        writes = [kind for kind, *_ in reports if kind in ("began", "written")]
        yield writes[-1] == "began", facts_behind(before, reports, after)
        before = after
    play(folder, (), chance, report=lambda *_: None)


def main(kills="200", seed="1", *names):
    pastimes, cut_short, behind = list(islice(cycle(names or PASTIMES), int(kills))), 0, Counter()
    with tempfile.TemporaryDirectory() as home:
        for kill, (in_a_write, facts) in enumerate(cut_power(Path(home), pastimes, seed), 1):
            cut_short += in_a_write
            behind.update({fact.split()[0] for fact in facts})
            print(f"\r{kill} kills", end="", file=sys.stderr)
    print(f"\nNo file was torn, and no finished write was lost. Kills: {dict(Counter(pastimes))}")
    print(f"{cut_short} came during a write. Kills that caught a change on its way: {dict(behind)}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        play(Path(sys.argv[2]), cycle([sys.argv[3]]), Random(sys.argv[4]))
    else:
        main(*sys.argv[1:])
