"""Samples of the stored formats, which every later release must open. Never change those files."""

import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from game.solver.level_codes import level_from_code
from game.storage.levels import read_level
from game.storage.metadata import GameMetadata
from game.storage.progress import Progress
from game.storage.saves.transfer import export_folder, import_folder
from game.storage.settings import Settings
from game.tasks import finish
from tests.support.modes import needs
from tests.support.paths import DATA
from tests.support.saves import documents, listed, opened

FORMATS = DATA / "formats"


@pytest.fixture
def profile(tmp_path):
    profile = opened(shutil.copytree(FORMATS / "1", tmp_path / "home"))
    yield profile
    assert profile.take_notices() == []


def test_settings(profile):
    assert profile.settings == Settings(
        language="cs",
        fullscreen=True,
        window_size=(1600, 900),
        music_volume=0,
        effects_volume=10,
        wind_volume=2,
        rumble=False,
        high_contrast=True,
        large_text=True,
        reduced_motion=True,
        animation_speed=150,
        path_preview=False,
        unlock_all=True,
        bindings={"keyboard": {"undo": "u"}},
        pad_mappings={"03000000": {"a": "b2"}},
        hand="passed",
        columns=9,
        bag="spiky",
        grade="hard",
    )


def test_settings_of_format_2(tmp_path):
    profile = opened(shutil.copytree(FORMATS / "settings-2", tmp_path / "home"))
    assert (profile.settings.background_sound, profile.take_notices()) == (True, [])
    assert profile.settings.graphics == "processor"
    assert profile.settings.bindings == {"pad": {"redo": "paddle1"}}
    assert profile.settings.pad_bindings == {"star": {"hint": "paddle2"}}


def test_progress(profile):
    assert profile.progress == Progress(
        {"loop": 9, "start": 4},
        frozenset({"start"}),
        frozenset({"blank"}),
        scores={"daily:2026-03-01": 0},
        opened=frozenset({"first-breath", "there-and-back", "mind-the-gap"}),
    )


def test_an_unfinished_game(profile):
    game = profile.games.to_continue()
    record = profile.games.record(game)
    metadata = GameMetadata.of(record.extras)
    assert (game.id, game.moves, record.setup.players) == ("20260301-180000-0a1b2c3d", 1, 2)
    assert (metadata.mode, metadata.date) == ("daily", date(2026, 3, 1))
    assert ([str(action) for action in metadata.redo], metadata.assists) == (
        ["bounce F17"],
        {"undo"},
    )


def test_a_finished_game(profile):
    assert [(game.moves, game.subject) for game in listed(profile) if game.status == "won"] == [
        (3, "level:start")
    ]


def test_a_level_with_dew_and_a_dealt_hand_and_its_code():
    level = read_level(FORMATS / "dew-team.tmx")
    assert (level.id, level.setup.players, level.setup.drops.bit_count()) == ("my:50f4316dac83", 4, 3)
    code = (FORMATS / "level-code-1.txt").read_text(encoding="utf-8")
    assert level_from_code(code) == (level.setup, "Rosa pro čtyři", None)


def test_a_dated_game_and_its_index(tmp_path):
    profile = opened(shutil.copytree(FORMATS / "index-1", tmp_path / "home"))
    assert [(game.subject, game.status, game.saved_at) for game in listed(profile)] == [
        ("level:start", "won", datetime(2026, 2, 28, 9, 5, tzinfo=UTC))
    ]


@pytest.mark.parametrize("sample", ["database-1", "export-2"])
@needs("rush")
def test_the_database_and_its_export_hold_the_same(tmp_path, sample):
    home = tmp_path / "home"
    if sample == "database-1":
        profile = opened(shutil.copytree(FORMATS / sample, home))
    else:
        profile = opened(home)
        assert finish(import_folder(profile, FORMATS / sample)) == []
    finish(export_folder(profile, tmp_path / "export"))
    found, expected = documents(tmp_path / "export"), documents(FORMATS / "export-2")
    expected[Path("settings.json")] |= {
        "format": 2,
        "background_sound": False,
        "graphics": "auto",
        "pad_bindings": {},
        "surprise_grade": "gentle",
    }
    assert {name: found[name] for name in expected} == expected
    assert (found.keys(), profile.take_notices()) == (expected.keys(), [])
    assert (profile.progress.best, profile.progress.heights) == (
        {"my:e42a9d95d5b5": 4},
        {"2026-12-25:2": 107},
    )
    assert [run.initials for run in profile.games.high_scores("2026-12-25:2")] == ["EVA"]
