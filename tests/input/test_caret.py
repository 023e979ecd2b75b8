"""The caret of a text field, on every device."""

import pytest

from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.routes import BACK


def ask(rig, text="", **form):
    """Open a field, and return the list that gets what is entered."""
    entered = []
    rig.open(TextEntry("Name", text, lambda text: entered.append(text) or BACK, **form))
    return entered


def test_left_moves_the_caret_and_enter_still_means_done(rig):
    entered = ask(rig)
    rig.type("tun")
    rig.key("LEFT")
    rig.type("r")
    rig.key("LEFT", "RETURN")
    assert entered == ["turn"]


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("", "x"),
        ("LEFT", "xsoap"),
        ("RIGHT RIGHT", "soapx"),
        ("DELETE", "x"),
        ("HOME BACKSPACE DELETE RIGHT", "oxap"),
        ("HOME END DELETE LEFT BACKSPACE", "soxp"),
    ],
)
def test_editing_keys_in_a_selected_name(rig, keys, left):
    ask(rig, "soap", is_name=True)
    rig.key(*keys.split())
    rig.type("x")
    assert rig.scene.text == left


def test_a_full_field_loses_nothing_from_its_end(rig):
    ask(rig, "soap", longest=5)
    rig.key("HOME")
    rig.type("xyz")
    assert rig.scene.text == "xsoap"


def test_the_arrows_still_reach_the_letters(rig):
    ask(rig)
    rig.type("a")
    rig.key("DOWN", "LEFT", "RETURN")
    assert rig.scene.text == "a7"


def test_a_pads_shoulders_and_a_click_move_it(rig):
    pad = rig.plug()
    rig.press(pad, "a")
    ask(rig, "MMMM")
    rig.press(pad, "lb", "lb", "rb", "a")
    assert "MMMAM" in rig.text
    (box,) = (line.box for line in rig.canvas.written if line.text == "MMMAM")
    rig.click((box.x + box.w / 5, box.centery))
    rig.click_text("B")
    assert rig.scene.text == "MBMMAM"


def test_a_long_text_scrolls_with_it(rig):
    ask(rig, f"first{'W' * 300}last", longest=400)
    assert "last" in rig.text and "first" not in rig.text
    rig.key("HOME")
    assert "first" in rig.text and "last" not in rig.text
    rig.hold_key("RIGHT", 400)
    rig.type("here")
    assert "WhereW" in rig.text or "Where…" in rig.text
