"""A small level, and short ways to do things in the Workshop."""

from dataclasses import replace

import pygame

from game.engine.notation import parse_cell
from game.modes.workshop.level_edits import BLANK
from game.modes.workshop.views.editor import editing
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


def edit(rig, draft=BLANK):
    rig.open(editing(LevelFile(rig.context.profile.levels, replace(draft, name="Mine"))))
    return rig.session


def place(name):
    return ord(name[0]) - ord("A"), int(name[1:])


def at(rig, name):
    return rig.scene.board.camera(rig.canvas).point(place(name))


def control(rig, letter):
    rig.key(letter.upper(), letter=ord(letter), mod=pygame.KMOD_LCTRL)


def reached_by_arrows(rig):
    """Walk off both sides of the editor's board, and follow every arrow from every button."""
    scene, reached, waiting = rig.scene, set(), []
    for arrow in ("LEFT", "RIGHT"):
        scene.focus = "board"
        while scene.focus == "board":
            rig.key(arrow)
        waiting.append(scene.focus)
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached.add(key)
            for arrow in ("UP", "DOWN", "LEFT", "RIGHT") * (key != "board"):
                scene.focus = key
                rig.key(arrow)
                waiting.append(scene.focus)
    return reached
