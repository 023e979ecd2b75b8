"""The guarantees of the one store, on each kind of file that it keeps."""

import errno
import itertools
import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from game.storage import notices, safe_reading, safe_writing
from game.storage.profile import Profile
from tests.support.positions import record_of, room


class SettingsFile:
    name = "settings.json"

    def put(self, profile, number):
        profile.change(music_volume=10 - number)

    def get(self, profile):
        return {9: 1, 8: 2}.get(profile.settings.music_volume)


class ProgressFile:
    name = "progress.json"

    def put(self, profile, number):
        profile.level_won("first", 10 - number, unaided=False)

    def get(self, profile):
        return {9: 1, 8: 2}.get(profile.progress.best.get("first"))


class GameFile:
    name = "games/one.json"

    def put(self, profile, number):
        profile.games.save("one", record_of(room(*["drift"] * number)))

    def get(self, profile):
        game = profile.games.latest_unfinished()
        return game and game.moves


@pytest.fixture(params=[SettingsFile, ProgressFile, GameFile])
def kind(request):
    return request.param()


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Uživatelé" / "Šárka 泡"


@pytest.fixture
def file(kind, home):
    kind.put(Profile(home), 1)
    return home / kind.name


def reopened(kind, home):
    profile = Profile(home)
    return kind.get(profile), profile.take_notices()


def set_aside(home):
    return sorted(path.read_bytes() for path in home.rglob("*.damaged-*"))


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_first_run_says_nothing_and_writes_nothing(kind, home):
    assert reopened(kind, home) == (None, [])
    assert not home.exists()


def test_what_is_saved_comes_back_with_its_version(kind, home, file):
    assert reopened(kind, home) == (1, [])
    assert json.loads(file.read_bytes())["format"] == 1


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 99, b'{"format": 1, "bo', b"[]", b'{"format": "x"}', b"\xff"]
)
def test_a_damaged_file_is_set_aside_and_its_backup_loses_nothing(kind, home, file, damage):
    kind.put(Profile(home), 2)
    file.write_bytes(damage)
    assert reopened(kind, home) == (
        2,
        [f"{file.name} was damaged, so it was set aside and its backup is used."],
    )
    assert set_aside(home) == [damage]
    assert reopened(kind, home) == (2, [])


def test_damage_while_the_game_runs_is_not_overwritten_and_neither_is_earlier_damage(kind, home, file):
    for damage in (b"first", b"second"):
        profile = Profile(home)
        file.write_bytes(damage)
        kind.put(profile, 1)
        kind.put(profile, 2)
        profile.tip_seen(damage.decode())
    assert set_aside(home) == [b"first", b"second"]
    assert reopened(kind, home) == (2, [])


def test_with_the_backup_damaged_too_both_are_kept_and_saving_goes_on(kind, home, file):
    file.write_bytes(b"main")
    Path(f"{file}.bak").write_bytes(b"backup")
    assert reopened(kind, home) == (
        None,
        [f"{file.name} was damaged and had no good backup, so it was set aside."],
    )
    assert set_aside(home) == [b"backup", b"main"]
    kind.put(Profile(home), 2)
    assert reopened(kind, home) == (2, [])


@pytest.mark.parametrize("torn", [b"", b"x" * 5000], ids=["empty", "long"])
def test_a_torn_backup_is_harmless_and_the_next_save_mends_it(kind, home, file, torn):
    backup = Path(f"{file}.bak")
    backup.write_bytes(torn)
    assert reopened(kind, home) == (1, [])
    kind.put(Profile(home), 2)
    assert backup.read_bytes() == file.read_bytes()


def test_a_missing_file_comes_back_from_its_backup(kind, home, file):
    file.unlink()
    assert reopened(kind, home) == (1, [f"{file.name} was missing, so its backup is used."])


def test_a_folder_in_a_files_place_is_set_aside(kind, home, file):
    file.unlink()
    file.mkdir()
    assert reopened(kind, home)[0] == 1


def test_a_newer_file_is_left_alone(kind, home, file):
    file.write_text('{"format": 2}')
    profile = Profile(home)
    assert kind.get(profile) is None
    kind.put(profile, 2)
    assert kind.get(profile) == 2
    assert profile.take_notices() == [
        f"{file.name} comes from a newer version of the game and is left alone."
    ]
    assert file.read_text() == '{"format": 2}' and not set_aside(home)


def test_a_file_that_cannot_be_read_is_not_taken_for_damaged(kind, home, file, monkeypatch):
    def denied(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(safe_reading, "open", denied, raising=False)
        profile = Profile(home)
        kind.put(profile, 2)
    assert profile.take_notices() == [f"{file.name} cannot be read and is left alone."]
    assert reopened(kind, home) == (1, [])


def test_a_full_disk_gives_one_warning_and_play_goes_on(kind, home, file, monkeypatch):
    profile = Profile(home)
    monkeypatch.setattr(os, "fsync", no_space)
    kind.put(profile, 2)
    assert ["cannot save" in notice for notice in profile.take_notices()] == [True]
    profile.tip_seen("other")
    kind.put(profile, 2)
    assert (kind.get(profile), profile.take_notices()) == (2, [])
    assert reopened(kind, home) == (1, [])


def test_what_a_full_disk_refused_is_saved_once_there_is_room(home, monkeypatch):
    profile, kinds = Profile(home), (SettingsFile(), ProgressFile(), GameFile())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        for kind in kinds:
            kind.put(profile, 2)
    profile.change(rumble=False)
    profile.tip_seen("other")
    profile.games.save("other", record_of(room("drift", bubble="G9")))
    assert [reopened(kind, home) for kind in kinds] == [(2, [])] * 3


def test_a_folder_that_cannot_be_made_gives_one_warning(kind, tmp_path):
    (tmp_path / "file").touch()
    profile = Profile(tmp_path / "file" / "home")
    kind.put(profile, 2)
    assert (kind.get(profile), len(profile.take_notices())) == (2, 1)


def test_in_a_read_only_folder_the_backup_still_stands_in(kind, home, file, monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    file.write_bytes(b"damaged")
    monkeypatch.setattr(os, "rename", read_only)
    profile = Profile(home)
    assert kind.get(profile) == 1
    assert f"{file.name} is damaged, so its backup is used." in profile.take_notices()
    kind.put(profile, 2)
    assert file.read_bytes() == b"damaged"


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("failure", [OSError, PowerCut])
def test_a_save_that_stops_at_any_step_leaves_the_old_or_the_new(kind, tmp_path, monkeypatch, failure):
    def failing(call, steps):
        def step(*args, **keywords):
            if next(steps) == 0:
                raise failure
            return call(*args, **keywords)

        return step

    outcomes = []
    for fatal_step in range(14):
        home, steps = tmp_path / str(fatal_step), itertools.count(-fatal_step)
        profile = Profile(home)
        kind.put(profile, 1)
        with monkeypatch.context() as patch, suppress(PowerCut):
            for name in ("fsync", "replace", "unlink", "utime", "mkdir"):
                patch.setattr(os, name, failing(getattr(os, name), steps))
            kind.put(profile, 2)
        outcomes.append(reopened(kind, home))
    assert {(number, tuple(said)) for number, said in outcomes} == {(1, ()), (2, ())}
    assert next(steps) <= 0, "the last save had steps left to fail"


def test_a_copy_that_hangs_with_the_lock_does_not_hang_this_one(kind, home, file, monkeypatch):
    monkeypatch.setattr(safe_writing, "PATIENCE", 0.01)
    profile = Profile(home)
    with safe_writing.locked(file.parent):
        kind.put(profile, 2)
    assert (kind.get(profile), len(profile.take_notices())) == (2, 1)
    assert reopened(kind, home) == (1, [])


RIVAL = """
import sys
from pathlib import Path
from game.storage.profile import Profile
from tests.support.positions import record_of, room

profile = Profile(Path(sys.argv[1]))
print(flush=True)
sys.stdin.readline()
for number in range(40):
    profile.level_won(f"{sys.argv[2]}{number}", 5, unaided=True)
    profile.games.save("both", record_of(room(*["drift"] * (number % 8))))
sys.exit(len(profile.take_notices()))
"""


def test_two_running_copies_lose_no_stars_and_damage_no_game(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    rivals = [subprocess.Popen([sys.executable, "-c", RIVAL, home, name], **pipes) for name in "ab"]
    for rival in rivals:
        rival.stdout.readline()
    for rival in rivals:  # both are ready, so they start together
        rival.stdin.close()
        rival.stdout.close()
    assert [rival.wait() for rival in rivals] == [0, 0]
    profile = Profile(home)
    assert len(profile.progress.best) == len(profile.progress.unaided) == 80
    assert {game.id: game.moves for game in profile.games.all()}["both"] == 7
    assert profile.take_notices() == []


def test_notices_are_translated_when_taken(home, monkeypatch):
    home.mkdir(parents=True)
    (home / "settings.json").touch()
    profile = Profile(home)
    monkeypatch.setattr(notices, "_", lambda message: "Poškozeno: {name}")
    assert profile.take_notices() == ["Poškozeno: settings.json"]
    assert profile.take_notices() == []
