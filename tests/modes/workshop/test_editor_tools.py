"""Selecting, moving, pasting, filling and picking up, by each device alone."""

import random
from dataclasses import replace

import pygame
import pytest

from game.intents import Command
from game.modes.workshop.brush import Brush, Use
from game.modes.workshop.level_edits import BLANK
from game.modes.workshop.session import EditSession
from game.modes.workshop.views.bench_layout import BOARD
from game.storage.levels.level_file import LevelFile
from tests.modes.workshop.helpers import at, cells, control, edit, place, use
from tests.support.rig import BUTTONS

PAIR = replace(BLANK, rows=(*BLANK.rows[:6], "#>*....#", *BLANK.rows[7:]), dew=cells("C2"))
WALLED = replace(BLANK, rows=(*BLANK.rows[:4], "####...#", "#..#...#", "#.*#...#", "#..#...#", BLANK.rows[8]))


def drag(rig, start, *points):
    rig.point(start)
    rig.post(pygame.MOUSEBUTTONDOWN, pos=rig._pixel(start), button=pygame.BUTTON_LEFT)
    for point in points:
        rig.wait()
        rig.post(pygame.MOUSEMOTION, pos=rig._pixel(point), rel=(1, 1), buttons=(1, 0, 0))
    rig.post(pygame.MOUSEBUTTONUP, pos=rig._pixel(points[-1]), button=pygame.BUTTON_LEFT)
    rig.wait(2)


class Mouse:
    def __init__(self, rig):
        self.rig = rig

    def choose(self, key):
        use(self.rig, key)

    def press(self, name):
        self.rig.click(at(self.rig, name))

    def drag(self, start, end):
        drag(self.rig, at(self.rig, start), at(self.rig, end))

    def give(self, command):
        """By the prompts along the bottom, which a mouse with one button can click."""
        self.rig.click(self.rig.spot("undo" if command is Command.UNDO else command))


class Keys:
    NAMES = {"a": "SPACE", "y": "H", Command.ROTATE: "R", Command.AWAY: "F", Command.UNDO: "Q"}  # noqa: RUF012

    def __init__(self, rig):
        self.rig = rig

    def give(self, name):
        self.rig.key(self.NAMES.get(name, name.upper()))

    def hold(self, down):
        self.rig.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=pygame.KSCAN_SPACE, key=0, mod=0)

    def choose(self, key):
        self.give("y")
        for _ in range(9):
            here, goal = (self.rig.scene.boxes[each] for each in (self.rig.scene.focus, key))
            if here.y != goal.y:
                self.give("down" if here.y < goal.y else "up")
            elif here.x != goal.x:
                self.give("right" if here.x < goal.x else "left")
        self.give("a")
        assert self.rig.scene.focus == BOARD

    def walk(self, name):
        (x, y), (to_x, to_y) = self.rig.scene.brush.cursor, place(name)
        for way, steps in {"right": to_x - x, "left": x - to_x, "up": to_y - y, "down": y - to_y}.items():
            for _ in range(steps):
                self.give(way)

    def press(self, name):
        self.walk(name)
        self.give("a")

    def drag(self, start, end):
        self.walk(start)
        self.hold(True)
        self.rig.wait(2)
        self.walk(end)
        self.hold(False)
        self.rig.wait(2)


class Pad(Keys):
    NAMES = {Command.ROTATE: "x", Command.AWAY: "rt", Command.UNDO: "b"}  # noqa: RUF012

    def __init__(self, rig):
        self.rig, self.pad = rig, rig.plug()

    def give(self, name):
        self.rig.press(self.pad, self.NAMES.get(name, name))

    def hold(self, down):
        (self.pad.press if down else self.pad.release)(BUTTONS["a"])


@pytest.fixture(params=(Mouse, Keys, Pad))
def device(request, rig):
    return request.param(rig)


def test_a_selection_is_moved_copied_and_erased_each_in_one_step(rig, device):
    session = edit(rig, PAIR)
    device.choose(Use.SELECT)
    device.drag("B2", "C3")
    device.drag("C2", "D4")
    moved = session.draft
    assert (moved.rows[4], moved.rows[6], moved.dew) == ("#.>*...#", "#......#", cells("D4"))
    device.give(Command.ROTATE)
    device.press("C6")
    device.press("G6")
    assert (session.draft.rows[2], session.draft.dew) == ("#>*..>*#", cells("D4 C6 G6"))
    device.press("B5")
    assert "does not fit" in rig.text
    device.give(Command.ROTATE)
    device.drag("B6", "F6")
    device.give(Command.AWAY)
    assert (session.draft.rows[2], len(session.earlier)) == ("#.....*#", 4)
    for _ in range(3):
        device.give(Command.UNDO)
    assert session.draft == moved


def test_a_piece_is_picked_up_and_fills_only_its_own_side_of_a_wall(rig, device):
    session = edit(rig, WALLED)
    device.choose(Use.PICK)
    device.press("C2")
    device.choose(Use.FILL)
    device.press("B1")
    assert session.draft.board.spikes == cells("B1 C1 B2 C2 B3 C3")
    device.give(Command.UNDO)
    assert (session.draft.rows, session.can_undo) == (WALLED.rows, False)


def test_the_usual_shortcuts_copy_and_paste_and_escape_lets_go_before_it_leaves(rig):
    session = edit(rig, PAIR)
    use(rig, Use.SELECT)
    rig.click(at(rig, "B2"))
    control(rig, "c")
    rig.key("ESCAPE", "E")
    control(rig, "v")
    rig.click(at(rig, "F5"))
    assert (rig.screen, session.draft.board.fans.right) == ("Editor", cells("B2 F5"))
    rig.point(at(rig, "C2"))
    picked = [rig.key("V") or rig.scene.brush.piece for _ in range(3)]
    assert picked == ["dew", "spikes", "dew"]


def test_a_move_between_two_presses_changes_nothing_until_the_second(rig):
    session = edit(rig, PAIR)
    use(rig, Use.SELECT)
    for name in ("E0", "E0"):
        rig.click(at(rig, name))
    rig.point(at(rig, "A3"))
    assert session.draft.rows == PAIR.rows
    rig.click(at(rig, "A3"))
    assert (session.draft.rows[5], session.draft.rows[8]) == ("S......#", "########")


def test_a_drag_that_leaves_the_board_and_comes_back_paints_only_where_it_was(rig):
    session = edit(rig)
    drag(rig, at(rig, "B2"), at(rig, "A2"), (560, 500), (560, 20), (1340, 20), at(rig, "G7"), at(rig, "E7"))
    assert (session.draft.board.obstacles, len(session.earlier)) == (cells("B2 G7 F7 E7"), 1)


def test_sizes_count_the_field(rig):
    edit(rig)
    assert "Width 6 Height 7" in rig.text


def test_any_use_of_the_brush_on_any_kind_of_map_is_one_step_and_is_read_back(rig):
    dice, folder = random.Random(3), rig.context.profile.levels
    for kind in (each() for mode in rig.context.modes for each in mode.map_kinds):
        file = LevelFile(folder, replace(kind.blank(), name="Any"))
        session = EditSession(file, kind, rig.context.worker)
        brush = Brush(session)
        for _ in range(90):
            before, steps = session.draft, len(session.earlier)
            if dice.random() < 0.5 and not (brush.corners and dice.random() < 0.8):
                brush.take(dice.choice(brush.tools))
                brush.rotate_tool()
                brush.set_use(dice.choice((Use.PAINT, *Use)))
            brush.cursor = dice.choice(brush.selection or list(before.marks))
            dice.choice((brush.press, brush.press, brush.press, brush.copy, brush.rotate, brush.erase))()
            brush.drag_to(dice.choice(list(before.marks)))
            brush.release()
            assert session.earlier[steps:] in ([], [before]) and (
                session.draft is before or session.earlier[steps:]
            )
            if dice.random() < 0.1:
                sized = kind.resized(session.draft, *map(dice.choice, kind.sizes))
                assert kind.mirrored(kind.mirrored(sized)) == sized
                session.change(dice.choice((sized, dice.choice(kind.options(sized)).changed())))
                brush.follow()
                assert folder.open(file.path).draft == session.finished
        assert len(session.earlier) > 20
