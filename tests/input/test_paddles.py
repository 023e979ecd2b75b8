"""Paddles, and a single Joy-Con, whose shoulder buttons arrive as paddles."""

import time

import pygame
import pytest

from game.input.bindings import PAD, REMAPPABLE, Bindings
from game.intents import ARROWS, Command
from game.scenes import routes
from tests.support.boards import OPEN
from tests.support.rig import BUTTONS, record_of

P1, P2, P3, P4 = range(16, 20)
GUIDE = pygame.CONTROLLER_BUTTON_GUIDE
RAIL = {"sl": BUTTONS["lb"], "sr": BUTTONS["rb"]}
ON_EVERY_JOY_CON = RAIL | {"leftstick": BUTTONS["ls"]} | {name: BUTTONS[name] for name in (*"abxy", "start")}


def chord(rig, pad, *buttons):
    """Press buttons in order, and let go of the first one first."""
    for act in (pad.press, pad.release):
        for button in buttons:
            act(button)
            rig.wait(2)
        time.sleep(0.26 * (GUIDE in buttons and act == pad.press))  # SDL holds that one for 250 ms at least


@pytest.mark.parametrize(
    ("side", "own"),
    [("(R)", {"r": P1, "zr": P3}), ("(L)", {"l": P2, "zl": P4}), ("(R) of Linux", {"home": GUIDE})],
)
def test_a_single_joy_con_gives_every_command_by_the_buttons_that_it_is_shown(rig, monkeypatch, side, own):
    pad = rig.plug(f"Nintendo Switch Joy-Con {side}", paddles="home" not in own)
    devices, given = rig.context.devices, []
    monkeypatch.setattr(rig.app.gate, "deliver", lambda intent: given.append(intent.command))
    wanted = [command for command in (*REMAPPABLE, Command.PAUSE, Command.GUIDE) if command not in ARROWS]
    for command in wanted:
        _family, label = devices.glyph(f"pad-{pad.instance_id}", command)
        chord(rig, pad, *((ON_EVERY_JOY_CON | own)[name] for name in label.split("+")))
        assert not devices.is_held(command)
    assert given == wanted


def test_a_paddle_can_be_bound_and_a_pad_without_it_keeps_its_button(rig):
    pad = rig.plug("Pad with paddles", paddles=True)
    rig.press(pad, "a")
    rig.open(routes.Controls())
    rig.choose(pad, Command.BACK)
    chord(rig, pad, P2)
    assert rig.context.settings.bindings == {"pad": {"back": "paddle2"}}
    assert rig.context.glyphs()(Command.BACK) == ("xbox", "p2")
    rig.play(record_of(OPEN, "fan,fan,fan", "fan B1 up,fan B3 up"))
    rig.press(pad, "b")
    chord(rig, pad, P2)
    assert len(rig.played) == 1
    pad.detach()
    plain = rig.plug()
    rig.press(plain, "a")
    rig.wait(40)
    rig.press(plain, "b")
    assert (rig.played, rig.context.glyphs()(Command.BACK)) == ([], ("xbox", "b"))


def test_a_stand_in_is_whichever_button_has_been_left_free():
    bindings = Bindings()
    for command, control in ((Command.HINT, "x"), (Command.HINT, "paddle1"), (Command.REDO, "paddle4")):
        bindings.rebind(PAD, command, control)
    assert bindings.stand_ins([]) == {"paddle1": "x", "paddle4": "lefttrigger"}
    assert Bindings(bindings.overrides).overrides == bindings.overrides
