"""A user folder that release 1.1 wrote in play. `home.json` is what that release itself read from it."""

import json
import shutil
from dataclasses import asdict
from datetime import date, datetime
from pathlib import Path

import pytest

from game.engine.notation import board_rows
from game.modes.classic.statistics import statistics
from game.storage.levels import user_levels
from game.storage.levels.level import earned_stars
from game.storage.levels.shipped import shipped_level
from game.storage.levels.worlds import main_journey
from game.storage.progress import progress_json
from game.storage.records import positions
from tests.support.modes import needs, statistics_today, variant_for, variants
from tests.support.paths import DATA
from tests.support.saves import listed, opened

SAMPLE = DATA / "releases" / "1.1" / "home"
SEEN = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture(params=["first start", "second start"])
def profile(request, tmp_path):
    home = shutil.copytree(SAMPLE, tmp_path / "home", copy_function=shutil.copyfile)
    if request.param == "second start":
        opened(home).close()
    profile = opened(home)
    yield profile
    assert profile.take_notices() == []


def test_settings(profile):
    settings = json.loads(json.dumps(asdict(profile.settings)))
    assert {name: settings[name] for name in SEEN["settings"]} == SEEN["settings"]


def test_progress_stars_and_open_levels(profile):
    progress, seen = profile.progress, SEEN["progress"]
    tips = [tip for tip in seen["tips"] if tip != "dailies-imported"]
    for name in progress_json(progress).keys() - {"format"}:
        assert (progress_json(progress)[name] or None) == (
            (tips if name == "tips" else seen.get(name)) or None
        )
    assert {name: earned_stars(shipped_level(name), progress) for name in progress.best} == SEEN["stars"]
    assert sorted(main_journey().open_levels(progress)) == SEEN["open"]


def test_own_levels_keep_their_ids(profile):
    assert {level.id: level.name for level in user_levels(profile.folder)} == SEEN["own_levels"]


@needs("workshop")
def test_games_keep_their_order_dates_deal_hashes_and_positions(profile):
    games = [game for game in listed(profile) if game.kind == "board"]
    for game, seen in zip(games, SEEN["games"], strict=True):
        record = profile.games.record(game)
        mode = variant_for(record, profile.folder)
        assert seen | {"saved": datetime.fromisoformat(seen["saved"])} == {
            "id": game.id,
            "mode": mode.id,
            "key": getattr(mode, "key", None),
            "saved": game.saved_at,
            "status": game.status,
            "moves": game.moves,
            "board": list(board_rows(positions(record)[-1].board)),
        }
    assert [game.id for game in profile.games.select("deleted")] == SEEN["deleted"]
    assert profile.games.to_continue().id == SEEN["continue"]
    assert asdict(statistics(profile, date.fromisoformat(SEEN["today"]), variants())) == statistics_today(
        SEEN["statistics"]
    )


@needs("rush")
def test_the_old_files_are_moved_aside_byte_for_byte(profile):
    (aside,) = (profile.folder / "old-saves").iterdir()
    for path in filter(Path.is_file, SAMPLE.rglob("*")):
        name = path.relative_to(SAMPLE)
        moved = name.parts[0].startswith(("games", "rush", "progress"))
        assert ((aside if moved else profile.folder) / name).read_bytes() == path.read_bytes()
        assert (profile.folder / name).exists() != moved
