"""settings.json, whatever the disk and its owner do to it."""

import json

import pytest

from game.storage import notices, safe_reading
from game.storage.profile import Profile
from game.storage.settings import Settings
from tests.support.saves import disk_full

RESTORED = "settings.json was damaged, so it was set aside and its backup is used."


@pytest.fixture
def file(tmp_path):
    home = tmp_path / "Uživatelé" / "Šárka 泡"
    Profile(home).change(columns=9)
    return home / "settings.json"


def reopened(file):
    profile = Profile(file.parent)
    return profile.settings.columns, profile.take_notices()


def set_aside(file):
    return sorted(path.read_bytes() for path in file.parent.glob("settings.damaged*"))


def test_what_is_saved_comes_back_with_its_version(file):
    assert reopened(file) == (9, [])
    assert json.loads(file.read_bytes())["format"] == 2


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 99, b'{"format": 1, "bo', b"[]", b'{"format": "x"}', b"\xff"]
)
def test_a_damaged_file_is_set_aside_and_its_backup_loses_nothing(file, damage):
    file.write_bytes(damage)
    assert reopened(file) == (9, [RESTORED])
    assert (set_aside(file), reopened(file)) == ([damage], (9, []))


def test_damage_while_the_game_runs_is_not_overwritten_and_neither_is_earlier_damage(file):
    profile = Profile(file.parent)
    for damage in (b"first", b"second"):
        file.write_bytes(damage)
        profile.change(columns=10)
    assert (set_aside(file), reopened(file)) == ([b"first", b"second"], (10, []))


def test_with_the_backup_damaged_too_the_defaults_are_used(file):
    file.write_bytes(b"main")
    file.with_suffix(".json.bak").write_bytes(b"backup")
    said = ["settings.json was damaged and had no good backup, so it was set aside."]
    assert (reopened(file), set_aside(file)) == ((Settings().columns, said), [b"main"])


def test_a_torn_backup_is_harmless_and_the_next_save_mends_it(file):
    (backup := file.with_suffix(".json.bak")).write_bytes(b"x")
    assert reopened(file) == (9, [])
    Profile(file.parent).change(columns=10)
    assert backup.read_bytes() == file.read_bytes()


def test_a_missing_file_comes_back_from_its_backup(file):
    file.unlink()
    assert reopened(file) == (9, ["settings.json was missing, so its backup is used."])


def test_a_folder_in_the_files_place_is_set_aside(file):
    file.unlink()
    file.mkdir()
    assert [reopened(file), reopened(file)] == [(9, [RESTORED]), (9, [])]


def test_a_newer_file_is_left_alone(file):
    file.write_text('{"format": 3}')
    profile = Profile(file.parent)
    profile.change(columns=10)
    assert profile.take_notices() == [
        "settings.json comes from a newer version of the game and is left alone."
    ]
    assert (profile.settings.columns, file.read_text(), set_aside(file)) == (10, '{"format": 3}', [])


def test_a_file_that_cannot_be_read_is_not_taken_for_damaged(file, monkeypatch):
    def denied(*_, **__):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(safe_reading, "open", denied, raising=False)
        profile = Profile(file.parent)
        profile.change(columns=10)
    assert profile.take_notices() == ["settings.json cannot be read and is left alone."]
    assert reopened(file) == (9, [])


def test_what_a_full_disk_refused_is_saved_once_there_is_room(file):
    profile = Profile(file.parent)
    with disk_full():
        profile.change(columns=10)
    assert (reopened(file), list(file.parent.glob(".*"))) == ((9, []), [])
    profile.every_second()
    assert reopened(file) == (10, [])


def test_notices_are_translated_when_taken(file, monkeypatch):
    file.write_bytes(b"")
    profile = Profile(file.parent)
    monkeypatch.setattr(notices, "_", lambda message: "Poškozeno: {name}")
    assert profile.take_notices() == ["Poškozeno: settings.json"]
    assert profile.take_notices() == []
