"""Export, import and the upgrade of an old folder, in the window."""

import json
import shutil
from itertools import count

import pygame
import pytest

from game.scenes import routes
from game.storage.profile import Profile
from tests.support.boards import SHORT
from tests.support.modes import needs
from tests.support.paths import DATA
from tests.support.rig import Rig, record_of
from tests.support.saves import listed, save

WON = record_of(SHORT, "fan", "fan B2 right,drift,drift,drift")
OLD_FOLDER = DATA / "releases" / "1.0" / "home"


def by_mouse(rig):
    rig.click_text("Saves")
    return lambda key: rig.click(rig.spot(key))


def by_keys(rig):
    rig.key("TAB")
    return lambda key: rig.key(*["DOWN"] * (key == "import"), "RETURN")


def by_pad(rig):
    (pad,) = rig.sit(1)
    rig.press(pad, "lb")
    return lambda key: rig.choose(pad, key)


@pytest.mark.parametrize("device", [by_mouse, by_keys, by_pad])
def test_an_export_brings_a_deleted_game_back(rig, device):
    profile = rig.context.profile
    save(profile, "a", WON)
    rig.open(routes.SettingsMenu())
    choose = device(rig)
    choose("export")
    rig.finish_work()
    (exported,) = profile.folder.glob("exports/*/games/a.json")
    assert json.loads(exported.read_bytes())["actions"] == [str(action) for action in WON.actions]
    profile.games.set_deleted(profile.games.get("a"), True)
    choose("import")
    rig.wait(40)
    choose("done")
    rig.finish_work()
    assert (rig.screen, "Imported" in rig.text) == ("SettingsMenu", True)
    assert [game.id for game in listed(Profile(profile.folder))] == ["a"]


def test_a_dropped_folder_is_imported_and_the_title_shows_it(rig):
    rig.post(pygame.DROPFILE, file=str(OLD_FOLDER))
    rig.wait()
    rig.finish_work()
    assert (len(listed(rig.context.profile)), "Continue" in rig.text) == (13, True)


def test_a_folder_with_no_saves_or_no_folder_is_refused_by_name(rig, tmp_path):
    (tmp_path / "Holiday").mkdir()
    rig.post(pygame.DROPFILE, file=str(tmp_path / "Holiday"))
    rig.wait()
    rig.finish_work()
    assert "Holiday: it is neither an export nor a user folder" in rig.text
    rig.open(routes.SettingsMenu())
    by_keys(rig)("import")
    rig.type(str(tmp_path / "nowhere"))
    rig.key("RETURN")
    assert "There is no such folder." in rig.text


@needs("rush")
def test_an_upgrade_shows_its_progress_and_closing_half_way_loses_nothing(tmp_path, monkeypatch):
    home = shutil.copytree(OLD_FOLDER, tmp_path / "home")
    monkeypatch.setattr("game.scenes.dialogs.working.perf_counter", count(0, 0.007).__next__)  # a step a tick
    with Rig(home) as rig:
        rig.wait(12)
        assert "Bringing your saves up to date 8" in rig.text
    assert (home / "games").is_dir()
    with Rig(home) as rig:
        rig.finish_work()
        assert (len(listed(rig.context.profile)), (home / "games").exists()) == (13, False)
