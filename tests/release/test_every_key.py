"""A user folder with every key that format 1 has gained since release 1.0. Never change those files."""

import json
import shutil
from dataclasses import fields
from datetime import UTC, datetime

import pytest

from game.engine import parse_action
from game.storage.levels import user_levels
from game.storage.levels.level import dew_solution_fault, earned_stars
from game.storage.metadata import Assist, GameMetadata
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.settings import Settings
from tests.support.modes import needs, variant_for
from tests.support.paths import DATA, ROOT
from tests.support.saves import listed, opened

SAMPLE = DATA / "formats" / "1-every-key"
LEVEL, DEAL, DAY = "my:e42a9d95d5b5", "deal:eae8e05b67af", "daily:2026-12-25"


@pytest.fixture
def profile(tmp_path):
    profile = opened(shutil.copytree(SAMPLE, tmp_path / "home"))
    yield profile
    assert profile.take_notices() == []


def test_settings(profile):
    expected = {
        "maximised": True,
        "bluetooth_rumble": True,
        "dead_zone": 30,
        "smart_aim": True,
        "dew": False,
        "bubble_look": "bee",
        "trail_look": "comet",
        "whole_shaft": True,
        "whole_puzzle": False,
        "scenery": "mazes",
        "characters": {"star": {"name": "Tomáš", "device": "keys-left"}},
    }
    assert {name: getattr(profile.settings, name) for name in expected} == expected


@needs("rush")
def test_progress(profile):
    assert profile.progress == Progress(
        best={LEVEL: 4},
        tips=frozenset({"finished:fans", "look:bee"}),
        scores={DAY: 1500, DEAL: 1100},
        unaided_scores={DAY: 1500, DEAL: 1100},
        medals={DAY: 1, DEAL: 1},
        drops={LEVEL: 2},
        unhinted=frozenset({LEVEL}),
        opened=frozenset({"staircase"}),
        heights={"2026-12-25:2": 107},
    )


def test_a_deal_with_dew_keeps_its_place_in_the_progress(profile):
    game = profile.games.get("20261225-115338-8d07a301")
    assert (game.status, variant_for(profile.games.record(game), profile.folder).key) == ("won", DEAL)
    assert game.saved_at == datetime(2026, 12, 25, 11, 53, 39, 152663, UTC)


def test_a_level_with_dew_keeps_its_id_and_its_stars(profile):
    (level,) = user_levels(profile.folder)
    assert (level.id, level.idea, len(level.prompts)) == (LEVEL, "One column is enough.", 1)
    assert (len(level.dew_solution), dew_solution_fault(level)) == (4, None)
    assert earned_stars(level, profile.progress) == 3


def test_a_partys_game(profile):
    assert GameMetadata.of(profile.games.record(profile.games.to_continue()).extras) == GameMetadata(
        seed="78068174",
        code="15G7-PPNP-7SZ0",
        grade="normal",
        par=9,
        medals=(2000, 3200),
        assists=frozenset(map(Assist, ("aim", "hint", "rescue", "teammate", "undo"))),
        redo=tuple(map(parse_action, ("teleport E10 up", "fan B1 right", "fan C1 right"))),
        passed=True,
        computers=(2,),
        gentle=(2,),
        party=4,
        characters=(4, 0, 5, 2),
        away=(3,),
        restarted=3,
        first=1,
        played_by=(0, 1, 2),
        follows=(2,),
    )


def test_a_deleted_game_can_be_restored(profile):
    game = profile.games.get("20261225-115342-ac517a70")
    assert (game.subject, game.status, game in listed(profile)) == (DAY, "won", False)
    profile.games.set_deleted(game, False)
    assert game.id in [each.id for each in listed(Profile(profile.folder))]


@pytest.mark.parametrize(
    ("names", "files"),
    [
        ([field.name for field in fields(Settings)], ["settings.json"]),
        ([field.name for field in fields(Progress)], ["progress.json", "rush/scores.json"]),
        ([field.name for field in fields(GameMetadata)], ["games/*.json"]),
    ],
    ids=["settings", "progress", "metadata"],
)
def test_a_new_key_needs_a_sample_and_its_line_in_the_manual(names, files):
    sampled = {key for each in files for path in DATA.rglob(each) for key in json.loads(path.read_bytes())}
    manual = (ROOT / "docs" / "developers" / "formats.md").read_text(encoding="utf-8")
    assert [name for name in names if name not in sampled or f"`{name}`" not in manual] == []
