"""Saving while a scanner has a file open, and on a drive that keeps a cache of its own."""

import errno
import itertools
import os
import sys
from types import SimpleNamespace

import pytest

from game.storage import held_files
from game.storage.profile import Profile
from game.storage.safe_writing import replace_file
from tests.support.positions import record_of, room


@pytest.fixture
def pauses(monkeypatch):
    """The waits that were asked for, on a clock that only they move."""
    taken = []
    monkeypatch.setattr(held_files, "time", SimpleNamespace(monotonic=lambda: sum(taken), sleep=taken.append))
    return taken


def hold(monkeypatch, call, name, times=3):
    """Refuse a call on a file, as Windows does while another program has it open."""
    real, tries = getattr(os, call), itertools.count()

    def refusing(*arguments, **options):
        if any(str(argument).endswith(name) for argument in arguments) and next(tries) < times:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(os, call, refusing)


@pytest.fixture
def profile(tmp_path):
    profile = Profile(tmp_path)
    profile.change(music_volume=1)
    return profile


def stored_volume(folder):
    profile = Profile(folder)
    return profile.settings.music_volume, profile.take_notices()


@pytest.mark.parametrize(
    ("call", "name"),
    [("replace", "settings.json"), ("open", "settings.json"), ("open", ".lock"), ("unlink", ".draft")],
)
def test_a_save_waits_for_a_held_file(profile, tmp_path, monkeypatch, pauses, call, name):
    hold(monkeypatch, call, name)
    profile.change(music_volume=2)
    assert (len(pauses), profile.take_notices(), stored_volume(tmp_path)) == (3, [], (2, []))


def test_so_does_setting_a_damaged_one_aside(profile, tmp_path, monkeypatch, pauses):
    (tmp_path / "settings.json").write_text("damaged")
    hold(monkeypatch, "rename", "settings.json")
    assert stored_volume(tmp_path)[0] == 1
    assert (tmp_path / "settings.json.damaged-1").read_text() == "damaged"


def test_so_does_deleting_a_game(profile, tmp_path, monkeypatch, pauses):
    profile.games.save("one", record_of(room("drift")))
    hold(monkeypatch, "unlink", "one.json")
    profile.games.delete("one")
    assert (list(tmp_path.rglob("one.json*")), profile.take_notices()) == ([], [])


def test_a_file_that_is_never_let_go_costs_one_warning(profile, tmp_path, monkeypatch, pauses):
    hold(monkeypatch, "replace", "settings.json", times=10**6)
    profile.change(music_volume=2)
    assert sum(pauses) == pytest.approx(held_files.WRITING_PATIENCE, abs=0.2)
    assert (len(profile.take_notices()), stored_volume(tmp_path)) == (1, (1, []))


def test_nobody_waits_for_what_the_permissions_forbid(profile, monkeypatch, pauses):
    hold(monkeypatch, "replace", "settings.json")
    monkeypatch.setattr(os, "access", lambda *_: False)
    profile.change(music_volume=2)
    assert (pauses, len(profile.take_notices())) == ([], 1)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows minds an open file")
def test_a_file_that_really_is_open(profile, tmp_path, monkeypatch):
    with (tmp_path / "settings.json").open("rb") as scanner:
        clock = SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: scanner.close())
        monkeypatch.setattr(held_files, "time", clock)
        profile.change(music_volume=2)
        assert scanner.closed
    assert (profile.take_notices(), stored_volume(tmp_path)) == ([], (2, []))


@pytest.mark.skipif(sys.platform == "win32", reason="needs fcntl")
@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_told_to_flush_the_drive_itself(tmp_path, monkeypatch, supported):
    flushes = []

    def control(_, command):
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        flushes.append(command)

    monkeypatch.setattr("fcntl.F_FULLFSYNC", "drive", raising=False)
    monkeypatch.setattr("fcntl.fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: flushes.append("system"))
    replace_file(tmp_path / "save", b"whole", 0)
    assert flushes == ["drive" if supported else "system"] * 2  # the file, and then its name
