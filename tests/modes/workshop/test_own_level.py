"""Levels from the player's own files, in the window."""

import os
import shutil
from dataclasses import replace

import pygame
import pytest

from game.engine import parse_action
from game.engine.notation import parse_cell
from game.modes.classic.variant import Classic
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.routes import MyLevels
from game.paths import LEVELS
from game.scenes import routes
from game.storage.levels import Prompt, campaign
from game.storage.levels.level import Landmark
from game.storage.levels.properties import parse_prompts
from game.storage.levels.shipped import shipped_level
from tests.support.legibility import faults
from tests.support.modes import variant_for
from tests.support.rig import Rig

FIRST = campaign()[0].levels[0]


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
    path = own_level(tmp_path)
    path.write_bytes(path.read_bytes().replace(b'name="queue" value="fan"', b'name="queue" value="fan, fan"'))
    rig.post(pygame.DROPFILE, file=str(path))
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


def test_a_record_of_a_level_that_is_not_in_the_players_folder_is_a_classic_game(tmp_path):
    assert type(variant_for(OwnLevel.start(FIRST).record, tmp_path)) is Classic


TWO_FANS = shipped_level("there-and-back")


def test_a_level_with_no_idea_and_a_stale_solution_starts_with_the_solvers_route(rig):
    rig.open(OwnLevel.start(replace(TWO_FANS, idea="", solution=(parse_action("bounce B1"),))))
    rig.key("H")
    assert rig.game.hints.route and "white arrows" in rig.text


@pytest.mark.parametrize(
    "text", ["W" * 100, "word " * 60, "{confirm}{x}{" * 20, "\u0301", "../../x", "🫧 עברית"]
)
def test_odd_names_and_prompts_break_no_layout(rig, text):
    level = replace(campaign()[0].levels[0], id="odd", name=text, prompts=(Prompt(0, Landmark.HAND, text),))
    rig.open(OwnLevel.start(level))
    rig.app.draw()
    assert list(faults(rig.canvas, cuts_allowed=True)) == []
    rig.key("SPACE")
    rig.open(routes.PastGames())
    rig.app.draw()
    assert list(faults(rig.canvas, cuts_allowed=True)) == []


def test_the_list_says_in_czech_why_a_level_cannot_be_read(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "a.tmx").touch()
    with Rig(tmp_path, language="cs") as rig:
        rig.open(MyLevels())
        rig.wait(5)
        rig.click_items(tmp_path / "levels" / "a.tmx")
        assert "soubor je prázdný" in rig.text
