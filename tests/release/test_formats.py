"""A user folder of format 1, which every later release must open. Never change those files."""

import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from game.storage.games.index_file import IndexFile

from game.solver.level_codes import level_from_code
from game.storage.levels import read_level
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.settings import Settings
from game.storage.writer import Writer


@pytest.fixture
def profile(tmp_path):
    profile = Profile(
        shutil.copytree(Path(__file__).parents[1] / "data" / "formats" / "1", tmp_path / "home")
    )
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


def test_progress(profile):
    assert profile.progress == Progress(
        {"loop": 9, "start": 4},
        frozenset({"start"}),
        frozenset({"blank"}),
        opened=frozenset({"first-breath", "there-and-back", "mind-the-gap"}),
    )


def test_an_unfinished_game(profile):
    game = profile.games.latest_unfinished()
    assert (game.id, game.moves, game.record.setup.players) == ("20260301-180000-0a1b2c3d", 1, 2)
    assert (game.metadata.mode, game.metadata.date) == ("daily", date(2026, 3, 1))
    assert ([str(action) for action in game.metadata.redo], game.metadata.assists) == (
        ["bounce F17"],
        {"undo"},
    )


def test_a_finished_game(profile):
    assert [(game.moves, game.metadata.level) for game in profile.games.all() if game.status == "won"] == [
        (3, "start")
    ]


def test_a_level_with_dew_and_a_dealt_hand_and_its_code():
    folder = Path(__file__).parents[1] / "data" / "formats"
    level = read_level(folder / "dew-team.tmx")
    assert (level.id, level.setup.players, level.setup.drops.bit_count()) == ("my:50f4316dac83", 4, 3)
    code = (folder / "level-code-1.txt").read_text(encoding="utf-8")
    assert level_from_code(code) == (level.setup, "Rosa pro čtyři", None)


def test_a_dated_game_and_its_index(tmp_path):
    sample = Path(__file__).parents[1] / "data" / "formats" / "index-1"
    games = Profile(shutil.copytree(sample, tmp_path / "home")).games
    indexed = IndexFile(games.folder / ".index", Writer()).read()
    assert [game[:-2] for game in indexed] == [game[:-2] for game in games.summaries()]
    assert [(game.level, game.status, game.saved_at) for game in indexed] == [
        ("start", "won", datetime(2026, 2, 28, 9, 5, tzinfo=UTC))
    ]
