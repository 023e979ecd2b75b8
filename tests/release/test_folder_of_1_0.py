"""A user folder that release 1.0 wrote in play. `home.json` is what that release itself read from it."""

import json
import shutil
from dataclasses import asdict
from datetime import date

import pytest

from game.engine import legal_actions
from game.engine.notation import board_rows
from game.input.bindings import Bindings
from game.intents import Command
from game.modes.classic.daily import streak
from game.modes.classic.statistics import statistics
from game.storage.levels import user_levels
from game.storage.levels.level import earned_stars
from game.storage.levels.shipped import shipped_level
from game.storage.levels.worlds import main_journey
from game.storage.profile import Profile
from game.storage.records import positions
from tests.support.modes import needs, statistics_today, variant_for, variants
from tests.support.paths import DATA
from tests.support.rig import Rig
from tests.support.saves import listed, opened

SAMPLE = DATA / "releases" / "1.0" / "home"
SEEN = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
TODAY = date.fromisoformat(SEEN["today"])


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "home", copy_function=shutil.copyfile)


@pytest.fixture(params=["as it was left", "saved again"])
def profile(request, home):
    if request.param == "saved again":
        first = opened(home)
        first.change(dead_zone=30)
        first.tip_seen("new")
        first.close()
    profile = opened(home)
    yield profile
    assert profile.take_notices() == []


def test_settings_and_controls(profile):
    settings = json.loads(json.dumps(asdict(profile.settings)))
    assert {name: settings[name] for name in SEEN["settings"]} == SEEN["settings"]
    # V has since become Zoom's key, which has to give way.
    bindings = Bindings(profile.settings.bindings)
    assert [bindings.control("keys-left", each) for each in (Command.HINT, Command.ZOOM)] == ["V", "H"]


def test_stars_crowns_and_open_levels(profile):
    progress = profile.progress
    assert (progress.best, sorted(progress.crowned)) == (SEEN["best"], SEEN["unaided"])
    assert {name: earned_stars(shipped_level(name), progress) for name in SEEN["stars"]} == SEEN["stars"]
    assert main_journey().open_levels(progress) >= set(SEEN["open"])


def test_own_levels_keep_their_ids(profile):
    assert {level.id: level.name for level in user_levels(profile.folder)} == SEEN["own_levels"]


@needs("workshop")
def test_games_keep_their_order_modes_and_positions(profile):
    found = [
        {
            "id": game.id,
            "mode": variant_for(profile.games.record(game), profile.folder).id,
            "status": game.status,
            "moves": game.moves,
            "board": list(board_rows(positions(profile.games.record(game))[-1].board)),
        }
        for game in listed(profile)
    ]
    assert found == SEEN["games"]
    assert profile.games.to_continue().id == SEEN["continue"]
    assert asdict(statistics(profile, TODAY, variants())) == statistics_today(SEEN["statistics"])


def test_continue_brings_back_the_party_and_the_redo_and_no_other_game_is_touched(home):
    others = listed(opened(home))[1:]
    with Rig(home) as rig:
        rig.key("RETURN")
        party, history = rig.context.party, rig.session.history
        assert (len(party), list(party.computers)) == (3, [2])
        assert history.undone[0] in legal_actions(rig.state)
        assert list(board_rows(rig.state.board)) == SEEN["games"][0]["board"]
    assert listed(Profile(home))[1:] == others


def test_the_days_won_outlive_their_games(home):
    profile = opened(home)
    for game in listed(profile):
        profile.games.set_deleted(game, True)
    assert streak(Profile(home).progress, TODAY) == SEEN["statistics"]["daily_streak"] > 0
