"""A small level, and short ways to do things in the Workshop."""

from dataclasses import replace

from game.engine.notation import parse_cell
from game.modes.workshop.level_edits import BLANK
from game.storage.levels import user_levels
from game.storage.levels.level_file import LevelFile

STRAIGHT = replace(BLANK, rows=("##E##", *["#...#"] * 5, "##S##"), bag=(), name="Straight")


def cells(names):
    return sum(1 << parse_cell(name) for name in names.split())


def levels(rig):
    return user_levels(rig.context.profile.folder)


def keep(rig, draft):
    file = LevelFile(rig.context.profile.levels, draft)
    file.save(draft)
    return file


def use(rig, *keys):
    for key in keys:
        rig.click(rig.spot(key))
