"""The database, whatever the disk and its owner do to it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.storage.profile import Profile
from game.storage.saves import backups
from tests.support.paths import ROOT
from tests.support.positions import drifted
from tests.support.saves import disk_full, listed, opened, save

PAGE, TABLE_LEAF = 4096, 13
RESTORED = "saves.db was damaged, so it was set aside and its backup is used."
MISSING = "saves.db was missing, so its backup is used."


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Šárka 泡 #1 100%"


def win(profile, *names):
    with profile.database.transaction():
        for name in names:
            save(profile, name, drifted(3, note="x" * 1500))
            profile.level_won(name, 3, unaided=True)


def session(home, *names):
    """Return the notices."""
    profile = opened(home)
    win(profile, *names)
    profile.close()
    return profile.take_notices()


def shown(profile):
    return {game.id for game in listed(profile)}, set(profile.progress.best)


def stored(home):
    with closing(opened(home)) as profile:
        games, stars = shown(profile)
    assert games == stars
    return games


def zero_page(path, holding):
    """Spoil the first leaf that holds these bytes. Some builds of SQLite leave stale ones in its root."""
    data = path.read_bytes()
    leaves = (at for at in range(0, len(data), PAGE) if data[at] == TABLE_LEAF)
    with path.open("r+b") as file:
        file.seek(next(at for at in leaves if holding in data[at : at + PAGE]))
        file.write(bytes(PAGE))


def overwrite_header(path):
    with path.open("r+b") as file:
        file.write(b"garbage " * 12)


DAMAGE = {
    "header": overwrite_header,
    "page": lambda path: zero_page(path, b"x" * 1500),
    "truncated": lambda path: os.truncate(path, path.stat().st_size // 2),
    "empty": lambda path: os.truncate(path, 0),
    "missing": Path.unlink,
}
MANY = {f"g{number:02}" for number in range(30)}


def test_it_is_one_file_at_rest(home):
    assert session(home, "a") == []
    names = sorted(path.relative_to(home).as_posix() for path in home.rglob("*"))
    assert (names[0], names[2:], stored(home)) == ("backups", ["saves.db"], {"a"})


def test_a_win_and_its_stars_are_one_transaction(home):
    profile = opened(home)
    with closing(sqlite3.connect(home / "saves.db")) as db:
        db.execute("CREATE TRIGGER refuse BEFORE INSERT ON progress BEGIN SELECT raise(ABORT, 'no'); END")
        win(profile, "a")
        assert (shown(profile), shown(Profile(home))) == (({"a"}, {"a"}), (set(), set()))
        db.execute("DROP TRIGGER refuse")
    profile.every_second()
    assert stored(home) == {"a"}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_restored(home, damage):
    session(home, *MANY)
    DAMAGE[damage](home / "saves.db")
    lost = damage in ("empty", "missing")
    assert session(home, "new") == [MISSING if lost else RESTORED]
    assert (stored(home), session(home)) == (MANY | {"new"}, [])
    assert len(list(home.glob("old-saves/*/saves.damaged.db"))) == (not lost)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be spoiled")
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_while_the_game_runs_loses_nothing(home, damage):
    session(home, *MANY)
    profile = opened(home)
    win(profile, "before")
    DAMAGE[damage](home / "saves.db")
    win(profile, "after")
    for _ in range(4):
        profile.every_second()
    assert shown(profile)[0] == MANY | {"before", "after"}
    profile.close()
    assert stored(home) == MANY | {"before", "after"}
    assert profile.take_notices() == [RESTORED] or damage == "header"  # which the log writes again


@pytest.mark.parametrize("damage", ["page", "truncated"])
def test_with_no_backup_what_can_be_read_is_salvaged(home, damage):
    session(home, *sorted(MANY))
    shutil.rmtree(home / "backups")
    DAMAGE[damage](home / "saves.db")
    assert session(home, "new") == ["saves.db was damaged and had no good backup, so it was set aside."]
    games, stars = shown(opened(home))
    assert stars == MANY | {"new"}
    assert games >= ({"g05", "g29"} if damage == "page" else {"g00"}) | {"new"}


def test_a_command_keeps_the_stars_and_games_that_are_newer_than_the_backup(home, tmp_path, monkeypatch):
    session(home, *MANY)
    (backup,) = backups.backups(home)
    older = backup.read_bytes()
    session(home, "new")
    backup.write_bytes(older)
    DAMAGE["page"](home / "saves.db")
    monkeypatch.setenv("BUBBLE_TRAVEL_HOME", str(home))
    assert main(["export", str(tmp_path / "export")]) == 0
    assert stored(home) == MANY | {"new"}


def test_the_log_of_a_lost_file_is_not_applied_to_the_backup(home, tmp_path):
    session(tmp_path / "other", *MANY)
    win(other := opened(tmp_path / "other"), "late")
    session(home, "a")
    (home / "saves.db").unlink()
    shutil.copy(f"{other.database.path}-wal", home)
    assert (session(home), stored(home)) == ([MISSING], {"a"})


def test_backups_roll_and_the_newest_sound_one_is_used(home, monkeypatch):
    for day in range(1, 6):
        monkeypatch.setattr(backups, "date", type("Date", (), {"today": lambda day=day: date(2026, 1, day)}))
        session(home, str(day))
    kept = sorted((home / "backups").iterdir())
    assert [path.name for path in kept] == [f"saves-2026-01-0{day}.db" for day in (3, 4, 5)]
    os.utime(kept[1], (10**9, 10**9))  # as a copy of the folder may leave it
    overwrite_header(kept[2])
    overwrite_header(home / "saves.db")
    assert stored(home) == set("1234")


def test_two_games_can_back_up_at_once_and_what_a_kill_left_is_removed(home):
    class Interrupted:
        def backup(self, copy):
            first.backup(copy, pages=1, progress=lambda *_: backups.back_up(second, home))

    session(home, "a")
    left = home / "backups" / ".0123abcd.draft"
    left.touch()
    os.utime(left, (10**9, 10**9))
    with (
        closing(backups.connect(home / "saves.db")) as first,
        closing(backups.connect(home / "saves.db")) as second,
    ):
        backups.back_up(Interrupted(), home)
    assert list((home / "backups").iterdir()) == backups.backups(home) != []


def test_a_newer_file_is_left_alone_and_play_goes_on(home):
    session(home, "a")
    with closing(sqlite3.connect(home / "saves.db")) as db:
        db.execute("PRAGMA user_version = 99")
    (home / "progress.json").write_text('{"format": 2}')
    before = {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}
    profile = opened(home)
    win(profile, "b")
    for _ in range(4):
        profile.every_second()
    assert shown(profile) == ({"b"}, {"b"})
    profile.close()
    assert profile.take_notices() == ["saves.db comes from a newer version of the game and is left alone."]
    assert {path: path.is_file() and path.read_bytes() for path in home.rglob("*")} == before


@pytest.mark.parametrize("since", ["the first start", "this start", "mid-session"])
def test_a_full_disk_gives_one_warning_and_all_is_saved_once_there_is_room(home, since):
    old = set() if since == "the first start" else {"a"}
    if old:
        session(home, *old)
    profile = opened(home) if since == "mid-session" else None
    with disk_full():
        profile = profile or opened(home)
        win(profile, "b")
        for _ in range(5):
            profile.every_second()
        assert shown(profile) == (old | {"b"},) * 2
    assert ["cannot save" in notice for notice in profile.take_notices()] == [True]
    profile.every_second()
    assert (profile.writer.refusal, stored(home)) == (None, old | {"b"})


@pytest.mark.parametrize("damaged", [False, True])
def test_a_read_only_folder_shows_its_saves_and_is_written_once_it_can_be(home, damaged):
    session(home, "a")
    if damaged:
        overwrite_header(home / "saves.db")
    home.chmod(0o555)
    try:
        if os.access(home, os.W_OK):
            pytest.skip("this user may write anywhere")
        profile = opened(home)
        win(profile, "b")
        assert (shown(profile)[0], bool(profile.writer.refusal)) == ({"a", "b"}, True)
    finally:
        home.chmod(0o755)
    profile.every_second()
    profile.close()
    assert stored(home) == {"a", "b"}


def test_a_file_that_was_damaged_and_could_not_be_moved_is_repaired_later(home, monkeypatch):
    def read_only(_folder):
        raise PermissionError

    session(home, "a")
    overwrite_header(home / "saves.db")
    with monkeypatch.context() as patch:
        patch.setattr(backups, "set_aside", read_only)
        profile = opened(home)
        win(profile, "b")
        profile.every_second()
        assert (shown(profile)[0], bool(profile.writer.refusal)) == ({"a", "b"}, True)
    profile.every_second()
    profile.close()
    assert stored(home) == {"a", "b"}


@pytest.mark.parametrize("target", ["sound", "header", "missing"])
def test_links_stay_links(home, tmp_path, target):
    profile = opened(home)
    profile.change(columns=9)
    win(profile, "a")
    profile.close()
    names = "saves.db", "settings.json"
    for name in names:
        (home / name).rename(tmp_path / name)
        with suppress(OSError):
            (home / name).symlink_to(tmp_path / name)
        if not (home / name).is_symlink():  # Wine makes none, and raises nothing
            pytest.skip("this user may not make links")
        if target != "sound":
            DAMAGE[target](tmp_path / name)
    profile = opened(home)
    profile.change(rumble=False)
    win(profile, "b")
    profile.close()
    assert [(home / name).is_symlink() for name in names] == [True, True]
    there = Profile(tmp_path)
    assert (shown(there)[0], there.settings.columns, there.settings.rumble) == ({"a", "b"}, 9, False)


RIVAL = """
import sys
from pathlib import Path
from tests.support.positions import record_of, room
from tests.support.saves import opened, save

print(flush=True)
sys.stdin.readline()
profile = opened(Path(sys.argv[1]))
for number in range(16):
    profile.level_won(f"{sys.argv[2]}{number}", 5, unaided=True)
    save(profile, "both", record_of(room(*["drift"] * (number % 8))))
profile.close()
sys.exit(len(profile.take_notices()))
"""


def test_two_running_copies_lose_no_stars_and_damage_no_game(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    rivals = [subprocess.Popen([sys.executable, "-c", RIVAL, home, name], **pipes) for name in "ab"]
    for rival in rivals:
        rival.stdout.readline()
    for rival in rivals:  # both are ready, so they start together
        rival.stdin.close()
        rival.stdout.close()
    assert [rival.wait() for rival in rivals] == [0, 0]
    profile = Profile(home)
    assert len(profile.progress.best) == len(profile.progress.unaided) == 32
    assert (profile.games.get("both").moves, profile.take_notices()) == (7, [])
