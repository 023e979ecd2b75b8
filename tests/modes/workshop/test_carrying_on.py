"""Picking one's own level that was left unfinished."""

from dataclasses import replace

from game.engine.bag import Token
from game.modes.journey.variant import Campaign
from game.modes.workshop.own_level import OwnLevel
from game.modes.workshop.routes import MyLevels
from game.scenes import routes
from game.storage.levels.draft import LevelDraft
from game.storage.levels.shipped import shipped_level

FIRST, SECOND = shipped_level("first-breath"), shipped_level("there-and-back")


BEGUN = [str(SECOND.solution[0])]


def play(rig, actions):
    for action in actions:
        rig.session.play(action, 0)
    rig.wait()
    rig.settle()


def go(rig, destination=None):
    rig.app.follow(routes.home(destination))
    rig.wait(2)


def leave_begun(rig, mode=Campaign, level=SECOND):
    go(rig, mode.start(level))
    play(rig, level.solution[:1])
    go(rig)
    assert "Continue" in rig.text


def test_ones_own_level_is_carried_on_unless_it_has_been_edited(rig):
    mine = rig.context.profile.levels.add(LevelDraft.of(SECOND.setup, "Mine", 6, SECOND.solution))
    level = rig.context.profile.levels.open(mine.path).level()
    leave_begun(rig, OwnLevel, level)
    go(rig, MyLevels())
    rig.click_text("Mine")
    rig.click_text("Play it")
    assert rig.played == BEGUN
    go(rig, OwnLevel.pick(replace(level, setup=replace(level.setup, bag=(Token.FAN,) * 3))))
    assert rig.played == []
