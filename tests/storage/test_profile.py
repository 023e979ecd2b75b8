import json
import tempfile
from dataclasses import asdict, fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.errors import BadFile
from game.storage.json_documents import BadValue, document_bytes, parse_document
from game.storage.profile import Profile
from game.storage.progress import Progress, progress_json, progress_of
from game.storage.records import Record, record_json
from game.storage.settings import Settings, parse_settings, settings_of
from game.storage.version import version
from tests.support.fuzzing import any_json, quickly, spliced
from tests.support.positions import record_of, room

NAMES = [field.name for field in fields(Settings)]


def typed(folder, text, encoding="utf-8"):
    (folder / "settings.json").write_bytes(text.encode(encoding))
    return Profile(folder)


def test_settings_as_people_type_them_read_the_same(tmp_path):
    profile = typed(tmp_path, '{\r\n " Language": "CS ", "Music_Volume": 3.0, "BAG": "Spiky"\r\n}', "utf-16")
    assert profile.settings == Settings(language="cs", music_volume=3, bag="spiky")
    assert profile.take_notices() == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("language", "de"),
        ("music_volume", 11),
        ("music_volume", True),
        ("fullscreen", "yes"),
        ("window_size", [800]),
        ("animation_speed", 0),
        ("bindings", {"pad": {"undo": 3}}),
        ("columns", 7),
    ],
)
def test_one_wrong_value_costs_no_other_setting(tmp_path, caplog, name, value):
    profile = typed(tmp_path, json.dumps({"format": 1, name: value, "rumble": False}))
    assert profile.settings == Settings(rumble=False)
    assert profile.take_notices() == [f"The saved setting {name} cannot be used, so it has its default."]
    assert f"settings.json: {name}: expected" in caplog.text


def test_two_copies_keep_each_others_changes(tmp_path):
    first, second = Profile(tmp_path), Profile(tmp_path)
    first.change(language="cs")
    second.change(wind_volume=0)
    assert Profile(tmp_path).settings == Settings(language="cs", wind_volume=0)


def test_an_odd_window_size_is_brought_into_range(tmp_path):
    Profile(tmp_path).change(window_size=(0, 99_999))
    assert Profile(tmp_path).settings.window_size == (960, 16384)


@pytest.mark.parametrize("wrong", [{"volume": 3}, {"columns": 5}])
def test_the_game_cannot_save_a_setting_that_it_could_not_read(tmp_path, wrong):
    profile = Profile(tmp_path)
    with pytest.raises(ValueError):
        profile.change(rumble=False, **wrong)
    assert profile.settings == Settings()


def test_progress_keeps_the_best_of_every_win(tmp_path):
    first, second = Profile(tmp_path), Profile(tmp_path)
    first.level_won("loop", 6, unaided=False)
    second.level_won("loop", 9, unaided=True)
    first.level_won("loop", 7, unaided=False)
    first.tip_seen("blank")
    expected = Progress({"loop": 6}, frozenset({"loop"}), frozenset({"blank"}))
    assert Profile(tmp_path).progress == expected


@quickly
@given(st.sampled_from(NAMES), any_json)
def test_any_value_changes_at_most_its_own_setting(name, value):
    settings, faults = settings_of({name: value})
    assert set(faults) <= {name}
    assert replace(settings, **{name: getattr(Settings(), name)}) == Settings()
    assert settings_of(parse_settings("again", document_bytes(asdict(settings)))) == (settings, {})


@quickly
@given(spliced(document_bytes({"format": 1} | asdict(Settings()))))
def test_any_bytes_give_settings_or_our_error(data):
    try:
        settings, _ = settings_of(parse_settings("fuzz", data))
    except (BadFile, BadValue) as error:
        assert str(error).isprintable()
    else:
        assert settings_of(asdict(settings)) == (settings, {})


@quickly
@given(st.sampled_from(["format", "best", "unaided", "tips", "unhinted", "opened"]), any_json)
def test_any_value_gives_progress_or_our_error(key, value):
    try:
        progress = progress_of("fuzz", parse_document("fuzz", json.dumps({"format": 1, key: value}).encode()))
    except (BadFile, BadValue) as error:
        assert str(error).isprintable()
    else:
        assert progress_of("again", json.loads(document_bytes(progress_json(progress)))) == progress


def test_a_crash_log_holds_the_traceback_the_versions_and_the_record(tmp_path):
    record = record_of(room("drift"))
    with pytest.raises(ZeroDivisionError) as raised:
        raise ZeroDivisionError("ouch \ud800")
    path = Profile(tmp_path).log_crash(raised.value, record_json(record))
    text = path.read_text(encoding="utf-8")
    assert path.parent == tmp_path / "logs"
    assert "Traceback" in text and "ZeroDivisionError: ouch" in text and f"Game: {version()}" in text
    assert record_of(json.loads(text.splitlines()[-1])) == record


def test_a_crash_log_survives_a_broken_record_and_an_unusable_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    profile = Profile(tmp_path / "file")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = profile.log_crash(KeyError("first"), Record(None))
    assert path.parent == tmp_path and "KeyError: 'first'" in path.read_text()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "file"))
    assert profile.log_crash(KeyError("first"), None) is None


def test_progress_is_still_saved_after_twenty_thousand_won_deals(tmp_path):
    keys = [f"deal:{number:012x}" for number in range(20_000)]
    profile = Profile(tmp_path)
    profile.achieve(Progress(scores=dict.fromkeys(keys, 12_345), medals=dict.fromkeys(keys, 3)))
    profile.deal_played("deal:last", 99, 1, unaided=True)
    assert (Profile(tmp_path).progress, profile.take_notices()) == (profile.progress, [])
