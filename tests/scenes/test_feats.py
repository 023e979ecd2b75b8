"""Looks and the feats that earn them."""

import shutil

import pytest

from game.modes.journey.feats import star_feats
from game.scenes import routes
from game.storage.levels.shipped import star_count
from game.storage.looks import BODIES, TRAILS
from game.storage.progress import Progress
from tests.support.boards import SHORT, with_drops
from tests.support.modes import needs
from tests.support.paths import DATA
from tests.support.rig import Rig, record_of
from tests.support.saves import opened

# What release 1.1 asked for each look.
RELEASED = {"berry": 9, "bee": 36, "cat": 75, "dragon": 125, "planet": 185, "royal": 285}
RELEASED |= {"confetti": 21, "blossom": 54, "melody": 100, "hearts": 155, "frost": 215, "comet": 250}
EARNED_BY = {
    "dice": ("classic", Progress(medals={"deal:a": 3})),
    "sun": ("classic", Progress(medals={f"daily:2026-01-0{day}": 1 for day in range(1, 6)})),
    "balloons": ("party", Progress(feats={"party:stars-1": 3, "party:stars-2": 3})),
    "lightning": ("rush", Progress(heights={"normal:1": 50})),
    "gems": ("expedition", Progress(feats={"expedition:shafts": 4})),
    "cogs": ("workshop", Progress(best={"my:0123456789ab": 4})),
}


def earned(rig):
    return {feat.look_id for feat in rig.context.feats() if feat.done}


def test_no_look_costs_more_stars_than_it_did():
    assert {feat.look_id: feat.goal for feat in star_feats(Progress())} == RELEASED


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_released_folder_keeps_what_its_stars_earned(tmp_path, release):
    home = shutil.copytree(
        DATA / "releases" / release / "home", tmp_path / "a", copy_function=shutil.copyfile
    )
    opened(home).close()
    with Rig(home) as rig:
        stars = star_count(rig.context.profile.progress)
        kept = {look for look, cost in RELEASED.items() if cost <= stars}
        assert kept and kept == earned(rig) & set(RELEASED)


@needs("rush", "party", "expedition", "workshop")
def test_every_look_has_one_feat_and_a_newcomer_has_done_none(rig):
    assert sorted(feat.look for feat in rig.context.feats()) == sorted((*BODIES[1:], *TRAILS[1:]))
    assert earned(rig) == set()


@pytest.mark.parametrize("look", [pytest.param(look, marks=needs(by[0])) for look, by in EARNED_BY.items()])
def test_what_a_mode_has_stored_earns_its_look_which_a_pad_can_put_on(rig, look):
    rig.context.profile.achieve(EARNED_BY[look][1])
    assert earned(rig) == {look}
    (pad,) = rig.sit(1)
    rig.open(routes.Looks())
    rig.press(pad, "a")
    assert look in (rig.context.settings.bubble_look, rig.context.settings.trail_look)


def test_a_feat_shows_its_sentence_and_its_progress(rig):
    rig.context.profile.deal_played("daily:2026-01-01", medal=1)
    rig.open(routes.Looks())
    rig.key("UP", "RETURN")
    assert "Win five daily deals of the board game. 1 / 5" in rig.text
    rig.key("RETURN")
    assert rig.context.settings.bubble_look == "soap"
    rig.click_text("Journey")
    assert "Yours from the start." in rig.text


def test_a_gold_medal_is_announced_on_its_results(rig):
    rig.play(with_drops(record_of(SHORT, "fan,spikes", "fan B2 right"), "E3", medals=(1000, 1100)))
    rig.key("F")
    rig.settle()
    assert "A new look! Dice" in rig.text
