"""Initials on the results of a run."""

import pytest

from game.input.bursts import BURST_TICKS
from game.input.party import Player
from game.modes.rush.score_file import parse_scores, scores_json
from game.modes.rush.views.signing import AtInitial
from game.storage.json_documents import document_bytes
from tests.modes.rush.helpers import climb, lose, start
from tests.support.saves import listed


def score(rig):
    start(rig)
    climb(rig)
    lose(rig)


def write(rig, text):
    for letter in text:
        rig.key(letter.upper())
        rig.type(letter)


def signed(rig):
    return listed(rig.context.profile)[0].initials


def test_backspace_after_the_third_initial_goes_back_to_it(rig):
    score(rig)
    write(rig, "bov")
    rig.key("BACKSPACE")
    write(rig, "b")
    assert (rig.screen, signed(rig)) == ("Results", "BOB")


def test_neither_a_fourth_letter_nor_the_enter_that_signs_starts_a_run(rig):
    score(rig)
    write(rig, "matt")
    rig.key("RETURN")
    assert (rig.screen, rig.scene.focus, signed(rig)) == ("Results", "again", "MAT")
    rig.wait(BURST_TICKS)
    rig.key("RETURN")
    assert rig.screen == "Play"


@pytest.mark.parametrize("players", [1, 2])
def test_the_last_to_sign_may_press_too_often_and_still_see_the_table(rig, players):
    pads = rig.sit(players)
    score(rig)
    for pad in pads:
        rig.press(pad, *"a" * 20)
    assert (rig.screen, rig.scene.focus) == ("Results", "again")
    rig.wait(BURST_TICKS)
    rig.press(pads[-1], "a")
    assert rig.screen == "Play"


@pytest.mark.parametrize("button", ["a", "start"])
def test_pads_sign_at_once_and_the_quickest_cannot_cut_the_others_short(rig, button):
    first, second = rig.sit(2)
    score(rig)
    rig.press(first, "up", "a")
    rig.press(second, "down", "a", "up")
    rig.press(first, "a", "a", button)
    assert (rig.screen, signed(rig)) == ("Results", "BAA -BA")
    rig.press(second, "a", "up", "a")
    assert "BAA -BB" in rig.text
    rig.wait(BURST_TICKS)
    rig.press(first, button)
    assert rig.screen == "Play"
    climb(rig)
    lose(rig)
    assert signed(rig) == "BAA -BB"


def test_people_at_one_desk_take_turns_and_a_computer_does_not_sign(rig):
    rig.seat(Player(), Player(computer=True), Player(), Player())
    start(rig)
    rig.until(lambda: rig.session.run.score.points)
    lose(rig)
    for name in ("ann", "bob"):
        write(rig, name)
        rig.key("RETURN")
    rig.click(rig.spot(AtInitial(3, 1, 1)))
    assert signed(rig) == "ANN BOB ABA"


@pytest.mark.parametrize(("initials", "version"), [("A-1", 1), ("ANN BOB CAT A-1", 2)])
def test_an_export_keeps_every_signature_in_the_oldest_format_that_can(rig, tmp_path, initials, version):
    score(rig)
    document = scores_json([listed(rig.context.profile)[0]._replace(initials=initials)], {})
    (entry,), _ = parse_scores(tmp_path, document_bytes(document))
    assert (document["format"], entry.initials) == (version, initials)


def test_two_who_press_once_too_often_do_not_start_a_run_while_a_third_signs(rig):
    *quick, slow = rig.sit(3)
    score(rig)
    for pad in quick:
        rig.press(pad, *"aaaaa")
    rig.press(slow, "up", *"aaa")
    assert (rig.screen, rig.scene.focus, signed(rig)) == ("Results", "again", "AAA AAA BAA")
