"""Kill the running game at random moments: python -m tests.trials.power_cut [KILLS] [SEED] [TRIAL...]

The trials are those of `tests/support/pastimes.py`, `migration`, and `two_processes`, which kills nothing.
For a pastime the game starts in the folder that the last kill left, and continues the saved game first.
`tests/support/save_log.py` says what the folder must hold afterwards.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import asdict
from itertools import cycle, islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.app.modes import codecs
from game.engine import legal_actions
from game.scenes import routes
from game.storage.writer import BackgroundWriter
from tests.support.monkey import ForgetfulWorker
from tests.support.pastimes import all_pastimes, new_game, rewards
from tests.support.paths import DATA, ROOT
from tests.support.rig import Rig
from tests.support.save_log import ReportingWriter, check_kept, facts_in, opened_copy
from tests.support.saves import opened, save
from tests.support.years_of_play import fill_with_old_files

_OLD_HOME = DATA / "releases" / "1.1" / "home"
_MOST_WRITES = 25  # before a kill, which is about one go at the longest pastime
_PATIENCE = 300  # seconds


def _print(kind, value=None):
    print(json.dumps([kind, value], default=sorted), flush=True)


def _continue(rig):
    waiting = filter(None, (mode.to_continue() for mode in rig.context.modes))
    if saved := max(waiting, key=lambda game: game.sequence, default=None):
        rig.key("RETURN")
        rig.until(lambda: rig.game)
        stored, resumed = json.loads(saved.document), rig.game.document()
        moves = "orders" if "orders" in stored else "actions"
        assert resumed[moves][: len(stored[moves])] == stored[moves], "Continue brought back another game"
        assert moves == "orders" or len(resumed[moves]) == len(stored[moves]), "Continue played on"


def _take_up(rig, pastimes, chance):
    for name in pastimes:
        rig.app.follow(routes.home())
        all_pastimes()[name](rig, chance)


def play(folder, pastimes, chance, report=_print):
    """Start the game, and have one go at each of the pastimes."""
    writer = ReportingWriter(report)
    with Rig(folder, worker=ForgetfulWorker(chance, answers=0), writer=writer) as rig:
        _continue(rig)
        writer.profile = rig.context.profile
        writer.retry()
        _take_up(rig, pastimes, chance)
        rig.app.follow(routes.home())
        writer.retry()
        writer.profile = None


def _play_for_ever(folder, pastime, seed):
    play(folder, cycle([pastime]), Random(seed))


def _migrate(folder):
    _print("started")
    with Rig(folder, writer=BackgroundWriter()) as rig:
        rig.until(lambda: rig.screen == "Title")
    _print("finished")


def _play_alongside(folder, goes, seed):
    """Continue the same game as the other process, then play every mode, and report all that was saved."""
    chance, games = Random(seed), ["classic", *rewards()]
    with Rig(folder, worker=ForgetfulWorker(chance, answers=0), writer=BackgroundWriter()) as rig:
        profile = rig.context.profile
        with patch.object(profile.games, "save", wraps=profile.games.save) as saving:
            _continue(rig)
            _print("started")
            rig.session.play(legal_actions(rig.state)[int(input())], rig.session.leader)
            rig.wait()
            _take_up(rig, islice(cycle(chance.sample(games, len(games))), int(goes)), chance)
            rig.app.follow(routes.home())
    assert not profile.writer.refusal, profile.writer.refusal
    profile.writer.check()
    documents = {call.args[0].id: call.args[0].document for call in saving.call_args_list}
    _print("finished", {"games": list(documents.values()), "progress": asdict(profile.progress)})


@contextmanager
def _process(function, *arguments):
    """Run a function of this module in a process, which is killed on leaving."""
    command = [sys.executable, "-m", __spec__.name, "--child", function.__name__, *map(str, arguments)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT
    ) as game:
        watchdog = threading.Timer(_PATIENCE, game.kill)
        watchdog.start()
        try:
            yield game
        finally:
            watchdog.cancel()
            game.kill()


def _report(game):
    line = game.stdout.readline()
    assert line, "the game stopped by itself, or hung"
    return json.loads(line)


def kill_in(folder, pastime, chance):
    """Kill the game soon after a write begins, check the folder, and say whether that was during a write."""
    with _process(_play_for_ever, folder, pastime, chance.random()) as game:
        reports = [_report(game) for _ in range(2 * chance.randint(1, _MOST_WRITES) + 1)]
        time.sleep(chance.uniform(0, chance.choice((0.002, 0.01, 0.1))))
        assert game.poll() is None, "the game stopped by itself"
        game.kill()
        reports += map(json.loads, game.stdout.read().split("\n")[:-1])
    check_kept(reports, facts_in(folder))
    return reports[-1][0] == "writing"


def _contents(*folders):
    return Counter(path.read_bytes() for each in folders for path in each.rglob("*") if path.is_file())


def check_migrated(folder, original):
    """Fail unless the folder opens with all that the original opens with, and keeps all its files."""
    assert not _contents(original) - _contents(folder), "an old file is gone"
    assert facts_in(folder)["database"] == facts_in(original)["database"], "the folder does not open whole"


def old_folder(folder, games):
    fill_with_old_files(folder, games)
    for codec in codecs():
        if (_OLD_HOME / codec.folder).exists():
            shutil.copytree(_OLD_HOME / codec.folder, folder / codec.folder)
    return folder


def kills_in_migration(home, kills, chance, games=450):
    """Kill the migration of a copy of an old folder, and yield whether its old files were still in place."""
    original = old_folder(home / "original", games)
    with _process(_migrate, shutil.copytree(original, home / "timed")) as game:
        _report(game)
        began = time.monotonic()
        _report(game)
        seconds = time.monotonic() - began
    for kill in range(kills):
        folder = shutil.copytree(original, home / f"killed-{kill}")
        with _process(_migrate, folder) as game:
            _report(game)
            time.sleep(chance.uniform(0, seconds))
        check_migrated(folder, original)
        yield (folder / "games").exists()


def _line_of_play(text):
    document = json.loads(text)
    start = [document.get(key) for key in ("board", "bag", "seed")]
    return [start, *(move for key in ("actions", "redo", "orders") for move in document.get(key, ()))]


def check_shared(folder, saved):
    """Fail unless the folder has every game that a process saved, at least as far on, and its progress."""
    facts_in(folder)
    with opened_copy(folder) as profile:
        kept = [_line_of_play(game.document) for game in profile.games.select("NOT deleted")]
        progress = asdict(profile.progress)
    for line in map(_line_of_play, saved["games"]):
        assert len(line) == 1 or line in (each[: len(line)] for each in kept), f"a game is lost: {line}"
    for name, keys in saved["progress"].items():
        assert set(keys) <= set(progress[name]), f"progress is lost: {name}"


def two_processes(folder, goes, chance):
    """Have two games play in one folder at once, check it, and return what each saved."""
    with closing(opened(folder)) as profile:
        save(profile, "shared", new_game(chance))
    with (
        _process(_play_alongside, folder, goes, chance.random()) as first,
        _process(_play_alongside, folder, goes, chance.random()) as second,
    ):
        games = first, second
        for game in games:
            _report(game)
        for move, game in enumerate(games):
            print(move, file=game.stdin, flush=True)
        saved = [_report(game)[1] for game in games]
    for each in saved:
        check_shared(folder, each)
    return saved


def main(kills="200", seed="1", *names):
    names, chance = names or (*all_pastimes(), "migration", "two_processes"), Random(seed)
    trials = list(islice(cycle(name for name in names if name != "two_processes"), int(kills)))
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        if pastimes := [trial for trial in trials if trial != "migration"]:
            writing = sum(kill_in(home / "played", pastime, chance) for pastime in pastimes)
            play(home / "played", (), chance, report=lambda *_: None)
            print(f"{len(pastimes)} kills in play, {writing} during a write: nothing lost", flush=True)
        if count := trials.count("migration"):
            early = sum(kills_in_migration(home, count, chance))
            print(f"{count} kills in migration, {early} before the old files moved: all whole", flush=True)
        if "two_processes" in names:
            games = sum(len(each["games"]) for each in two_processes(home / "shared", int(kills), chance))
            print(f"Two processes, {kills} goes each, {games} games saved: nothing lost")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        globals()[sys.argv[2]](Path(sys.argv[3]), *sys.argv[4:])
    else:
        main(*sys.argv[1:])
