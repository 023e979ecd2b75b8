"""A mouse that nobody touches, and its pointer."""

import pygame
import pytest

from game.engine.notation import parse_cell
from tests.support.boards import SHORT
from tests.support.rig import record_of


def move(rig, position, by=(0, 0)):
    rig.post(pygame.MOUSEMOTION, pos=position, rel=by, buttons=(0, 0, 0))
    rig.wait()


@pytest.mark.parametrize("desktop_tells", [True, False])
def test_only_a_hand_on_the_mouse_moves_the_aim(rig, monkeypatch, desktop_tells):
    def place(x):
        monkeypatch.setattr("game.input.mouse.desktop_position", lambda: (x, 0) if desktop_tells else None)

    rig.play(record_of(SHORT, "spikes"))
    here, there = (rig._pixel(rig.cell(parse_cell(name))) for name in ("B2", "F4"))
    rig.frame()
    place(100)
    move(rig, here, (9, 9))
    rig.key("W")
    aim = rig.session.aims[0]
    place(101)
    move(rig, (here[0] + 1, here[1]), (1, 0))  # a knock on the desk
    for change in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWMOVED, pygame.WINDOWENTER):
        rig.post(change)
        move(rig, there)  # the window has come to the mouse
    place(300)
    rig.post(pygame.WINDOWSIZECHANGED)
    move(rig, here)  # SDL has moved the pointer, for full screen
    assert aim.cell == parse_cell("B3")
    place(305)
    move(rig, (here[0] + 5, here[1]), (5, 0))
    assert aim.cell == parse_cell("B2")


def test_the_pointer_hides_while_a_pad_is_used(rig):
    rig.point((50, 50))
    pad = rig.plug()
    assert pygame.mouse.get_visible()
    rig.press(pad, "down")
    move(rig, rig._pixel((52, 50)), (1, 0))
    assert not pygame.mouse.get_visible()
    rig.point((90, 50))
    assert pygame.mouse.get_visible()


def test_pads_do_not_hide_the_pointer_of_somebody_who_plays_beside_them(rig):
    pad, _other = rig.sit(2)
    rig.key("SPACE")
    rig.point((50, 50))
    rig.press(pad, "down")
    assert (len(rig.context.party.humans), pygame.mouse.get_visible()) == (3, True)
