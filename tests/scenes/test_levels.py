"""The campaign and the player's own levels, in the window."""

import os
import shutil
from dataclasses import replace

import pygame
import pytest

from game.engine.notation import parse_cell
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.routes import MyLevels
from game.paths import LEVELS
from game.scenes import routes
from game.storage.levels import campaign
from game.storage.levels.properties import parse_prompts
from tests.support.boards import SHORT
from tests.support.rig import record_of
from tests.support.scripted_player import asked_of_a_player, play_by_mouse

FIRST, SECOND, *LATER = campaign()[0].levels


def test_a_newcomer_is_taught_wins_three_stars_and_goes_on_in_one_press(rig):
    rig.click_text("Journey")
    assert FIRST.prompts[0].text.split()[0] in rig.text
    for action in asked_of_a_player(rig.state, FIRST.solution):
        play_by_mouse(rig, action)
    assert rig.context.profile.progress.best == {FIRST.id: FIRST.par}
    rig.key("RETURN")
    assert rig.game.variant.level == SECOND


def test_a_locked_level_stays_shut_until_the_setting_opens_it(rig):
    for unlocked, screen in ((False, "WorldMap"), (True, "Play")):
        rig.context.profile.change(unlock_all=unlocked)
        rig.open(WorldMap(LATER[-1].id))
        rig.key("RETURN")
        assert rig.screen == screen


def test_restarting_a_puzzle_is_instant_and_a_fresh_try(rig):
    rig.open(Campaign.start(FIRST))
    rig.key("SPACE", "SPACE", "Q")
    assert rig.session.assists == {"undo"}
    rig.key("T")
    assert (rig.played, rig.session.assists) == ([], set())


def test_a_record_cannot_claim_a_levels_stars_on_another_board(rig):
    rig.play(replace(record_of(SHORT, "fan", "fan B2 right"), extras=Campaign.start(FIRST).record.extras))
    rig.key("F")
    assert rig.state.status == "won"
    assert rig.context.profile.progress.best == {}


def own_level(folder, name="můj level.tmx"):
    return shutil.copy(LEVELS / "template.tmx", folder / name)


def test_a_dropped_level_is_played_and_kept_and_a_broken_one_harms_nothing(rig, tmp_path):
    rig.post(pygame.DROPFILE, file=str(own_level(tmp_path)))
    rig.wait()
    name = rig.game.variant.level.name
    (rig.context.profile.folder / "levels" / "a.tmx").write_text("<map")
    rig.open(MyLevels())
    rig.wait()
    assert "Cannot be read" in rig.text
    rig.click_text(name)
    rig.click_text("Play it")
    assert rig.screen == "Play"


def test_a_level_starts_again_when_it_is_saved_and_survives_a_bad_save(rig, tmp_path):
    path = own_level(tmp_path)
    good = path.read_text(encoding="utf-8")
    rig.app.open(path)
    rig.wait()
    tokens = len(rig.game.variant.level.setup.bag)
    longer = good.replace('name="queue" value="', 'name="queue" value="spikes, ')
    saves = ("<map", tokens, "Cannot open můj level.tmx"), (longer, tokens + 1, "has started again")
    for second, (text, expected, message) in enumerate(saves):
        path.write_text(text, encoding="utf-8")
        os.utime(path, (second, second))
        rig.wait(30)
        assert len(rig.game.variant.level.setup.bag) == expected
        assert message in rig.text


def test_a_continued_level_of_ones_own_is_still_that_level(rig, tmp_path):
    rig.post(pygame.DROPFILE, file=str(own_level(tmp_path)))
    rig.key("F", "F")
    level = rig.game.variant.level
    rig.app.follow(routes.home())
    rig.click_text("Continue")
    assert rig.game.variant.level == level


@pytest.mark.parametrize(("line", "aimed"), [("0 aim F5: Here", True), ("0 F5: Press {confirm}", False)])
def test_a_prompt_moves_the_cursor_only_if_it_says_aim(rig, line, aimed):
    prompts = parse_prompts(line, FIRST.setup.board.frame)
    rig.open(OwnLevel.start(replace(FIRST, prompts=prompts)))
    assert (rig.session.aims[0].cell == parse_cell("F5")) is aimed
