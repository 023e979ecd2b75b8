"""The editor's changes to a draft."""

import random
from dataclasses import replace

import pytest

from game.engine.grid import LEFT, cell_at
from game.modes.workshop.level_edits import BLANK, POINTING, Tool, can_paint, mirrored, painted, resized
from game.storage.levels.level_folder import LevelFile
from game.storage.profile import Profile


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path)


def test_whatever_the_editor_can_draw_is_read_back_the_same(profile):
    dice, draft = random.Random(1), replace(BLANK, name="Any")
    file = LevelFile(profile.levels, draft)
    for _ in range(30):
        for _ in range(25):
            tool, cell = dice.choice(list(Tool)), cell_at(*map(dice.randrange, draft.size))
            if can_paint(draft, cell, tool):
                draft = painted(draft, cell, tool, dice.choice(list(POINTING.get(tool, [LEFT]))))
        assert mirrored(mirrored(draft)) == draft
        draft = resized(draft, dice.randrange(5, 11), dice.randrange(7, 20))
        assert not any("entrance" in str(each) or "exit" in str(each) for each in draft.findings)
        file.save(draft)
        assert profile.levels.open(file.path).draft == draft
