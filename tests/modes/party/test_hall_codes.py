"""A hall as a code, and as a file among the player's own levels."""

import random
import zlib

import pygame
import pytest

from game.engine.notation import NotationError
from game.engine.party.hall import TIMERS, allowed_marks
from game.modes.party.hall_codes import hall_code, hall_from_code
from game.modes.party.maps import checked_hall, read_hall
from game.modes.party.stages import HALLS, STAGES, stage, stage_path, versus_hall
from game.scenes import routes
from game.scenes.dialogs.code_entry import open_code
from game.scenes.file_opening import opening
from game.solver.code_letters import check_letters, to_base32
from game.solver.pasted_codes import LONGEST_PASTE
from tests.support.paths import DATA


def sealed(data, version="1"):
    body = f"H{version}{to_base32(int.from_bytes(bytes([1]) + data), 1)}"
    return body + check_letters(body, 32749)


def own_halls(rig):
    return list(map(read_hall, rig.context.profile.levels.path.glob("*.tmx")))


def test_every_shipped_hall_comes_back_from_its_code():
    halls = [*map(stage, STAGES), *map(versus_hall, HALLS)]
    assert [hall_from_code(hall_code(hall).lower()) for hall in halls] == halls


def test_the_stored_sample_reads_the_same():
    hall = hall_from_code((DATA / "formats" / "hall-code-1.txt").read_text(encoding="utf-8"))
    assert (hall.name, hall.rows[0], hall.rows[2], hall.rows[-1]) == (
        "Síň",
        "#HH##MM#",
        "#a.A.Y!#",
        "##1##2##",
    )
    assert [(wand.kinds, wand.weight) for wand in hall.wands] == [
        (("moon", "heart"), "light"),
        (("heart",), "heavy"),
    ]
    assert (hall.idea, hall.stars[3]) == ("Ring it", (4, 8, 12))
    assert hall.timers == {name: at for at, name in enumerate(TIMERS, 20)}


def test_the_fullest_hall_can_be_pasted():
    dice, size = random.Random(1), (18, 11)
    marks = [
        [sorted(allowed_marks((x, y), size, False) - set("abABY~i!234")) for x in range(18)]
        for y in range(11)
    ]
    rows = (*("".join(map(dice.choice, row)) for row in marks[:0:-1]), "#" + "1#" * 8 + "#")
    kinds = ", ".join(" ".join(dice.choices(("sun", "moon", "leaf", "heart"), k=22)) for _ in range(8))
    texts = {
        name: "".join(chr(dice.randrange(0x20000, 0x2A000)) for _ in range(200)) for name in ("name", "idea")
    }
    hall = checked_hall(rows, dict(stage(24).properties) | texts | {"wands": kinds})
    assert hall_from_code(code := hall_code(hall)) == hall and len(code) < LONGEST_PASTE


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff" * 40, *(zlib.compress(text, 9, -15) for text in (b"\n" * 1_000_000, b"\xff\xfe", b"a\nb"))],
    ids=("empty", "not deflated", "huge", "not text", "no hall"),
)
def test_a_code_with_a_good_check_and_bad_content_is_refused(data):
    with pytest.raises(NotationError):
        hall_from_code(sealed(data))


def test_a_slip_and_a_newer_code_are_told_apart_and_keep_nothing(rig):
    code = hall_code(stage(3))
    slipped = code[:9] + ("2" if code[9] == "3" else "3") + code[10:]
    assert all(
        "not valid" in open_code(rig.context, text) for text in (slipped, code[:-8], sealed(b"\xff" * 9))
    )
    assert "newer version" in open_code(rig.context, sealed(b"whatever", "2"))
    assert own_halls(rig) == []


def test_a_pasted_code_or_a_dropped_map_opens_the_ready_check_and_is_kept_once(rig):
    pygame.scrap.put_text(f"Play this: “{hall_code(stage(9))}”.")
    for _ in range(2):
        rig.app.follow(routes.home())
        rig.key("V", letter=pygame.K_v, mod=pygame.KMOD_LCTRL)
        assert (rig.scene.gathering.hall, rig.scene.gathering.stage) == (stage(9), 0)
    assert own_halls(rig) == [stage(9)]
    rig.app.follow(opening(rig.context, stage_path(10), keep=True))
    assert set(own_halls(rig)) == {stage(9), stage(10)}
