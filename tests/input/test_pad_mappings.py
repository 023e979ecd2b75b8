"""A gamecontrollerdb.txt in the user folder. SDL never forgets a mapping, so each test has its own pads."""

import pytest

from game.input.pad_mappings import MAPPINGS_FILE, known_mapping, load_mappings
from tests.support.rig import Rig

BY_PLACE, BY_LABEL = "a:b0,b:b1,x:b3,y:b2", "a:b1,b:b0,x:b2,y:b3"
LABELLED = "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"


def face_buttons(guid):
    return ",".join(
        sorted(part for part in known_mapping(guid).split(",") if part[:2] in ("a:", "b:", "x:", "y:"))
    )


def test_it_makes_a_joystick_known_from_a_folder_with_any_name(tmp_path):
    folder = tmp_path / "Tomáš Чех"
    with Rig(folder) as rig:
        stick = rig.plug("Rare stick", mapped=False)
        guid = rig.context.devices.pads[f"pad-{stick.instance_id}"].guid
    lines = f"# Ours\r\n{guid},Rare stick,a:b3,b:b1,\r\n{guid},Rare stick,a:b5,platform:Android,\r\n"
    (folder / MAPPINGS_FILE).write_bytes(lines.encode("utf-8-sig"))
    with Rig(folder) as rig:
        rig.press(rig.plug("Rare stick", mapped=False), "y", "y")
        assert rig.screen == "Play"


@pytest.mark.parametrize(
    ("guid", "lines", "wanted"),
    [
        ("030000007e050000f1ff", [f"Some pad,{BY_PLACE}"], BY_LABEL),
        ("03000000aaaa0000f2ff", [f"Wired pad for Nintendo Switch,{BY_PLACE}"], BY_LABEL),
        ("03000000aaaa0000f3ff", [f"8BitDo,{BY_LABEL},{LABELLED}", f"8BitDo,{BY_PLACE}"], BY_LABEL),
        ("030000007e050000f4ff", [f"Pro,{BY_LABEL},{LABELLED}", f"Pro,{BY_LABEL}"], BY_LABEL),
        ("030000007e050000f5ff", [f"GameCube adapter,{BY_PLACE}"], BY_PLACE),
        ("03000000aaaa0000f6ff", [f"Plain pad,{BY_PLACE}"], BY_PLACE),
    ],
)
def test_nintendo_buttons_go_by_their_labels(tmp_path, guid, lines, wanted):
    guid = guid.ljust(32, "0")
    for line in lines:  # the first of two stands for SDL's own table
        (tmp_path / MAPPINGS_FILE).write_text(f"{guid},{line},\n")
        load_mappings(tmp_path / MAPPINGS_FILE)
    assert face_buttons(guid) == wanted


def test_a_bad_line_is_named_and_the_others_are_used(tmp_path):
    guid = "03000000aaaa0000f7ff".ljust(32, "0")
    (tmp_path / MAPPINGS_FILE).write_text(f"\n<!DOCTYPE html>\n{guid},Plain pad,{BY_PLACE},\n")
    with Rig(tmp_path) as rig:
        assert f"Cannot open {MAPPINGS_FILE}: line 2" in rig.text
    assert face_buttons(guid) == BY_PLACE
