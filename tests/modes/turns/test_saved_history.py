"""Who played what outlasts the session."""

from dataclasses import replace

import pygame
import pytest

from game.engine import parse_action
from game.input.party import Player
from game.intents import KEYS_LEFT, KEYS_RIGHT
from game.scenes import routes
from game.storage.history import History
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of


def continued(folder, record, *plays):
    with Rig(folder) as rig:
        rig.context.party.seat([Player(KEYS_LEFT), Player(KEYS_RIGHT)])
        rig.play(record)
        for text, player in plays:
            rig.session.play(parse_action(text), player)
        rig.wait()
    rig = Rig(folder)
    rig.context.party.seat([Player(KEYS_LEFT), Player(KEYS_RIGHT)])
    rig.calm()
    rig.key("SPACE")
    rig.wait()
    rig.calm()
    rig.key("SPACE", "RETURN")  # each takes their seat
    rig.until(lambda: rig.screen == "Play")
    return rig


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(("key", "own"), [("Q", True), ("BACKSPACE", False)])
def test_after_continue_only_anothers_move_is_called_anothers(tmp_path, shared, key, own):
    with continued(
        tmp_path, record_of(SHORT, "bounce,fan", players=2, shared=shared), ("bounce B1", 0)
    ) as rig:
        rig.key(key)
        assert (rig.played == [], "Undo the move by Pip?" in rig.text) == (own, not own)


@pytest.mark.parametrize(("key", "own"), [("Q", True), ("BACKSPACE", False)])
def test_a_record_that_names_nobody_goes_by_whose_turn_it_was(tmp_path, key, own):
    with continued(tmp_path, record_of(SHORT, "bounce,fan", "bounce B1", players=2)) as rig:
        rig.key(key)
        assert (rig.played == []) is own


def test_players_and_presses_survive_a_record_on_both_sides_of_an_undo():
    record = record_of(SHORT, "fan")
    history = History(record.setup)
    for text, player, follows in (("fan B2 right", 1, False), ("drift", 0, False), ("drift", 0, True)):
        history.play(parse_action(text), player, follows)
    steps = list(history.steps)
    history.seek(1)
    read = History.of(history.written_to(record))
    assert read.steps == steps[:1]
    read.seek(3)
    assert read.steps == steps


@pytest.mark.parametrize(
    "junk", [{"played_by": [9]}, {"played_by": "0"}, {"played_by": [0] * 50, "follows": [40]}]
)
def test_junk_about_who_played_costs_no_action(junk):
    record = replace(record_of(SHORT, "fan", "fan B2 right"), extras=junk)
    assert History.of(record).actions == record.actions


def test_undo_by_letter_leaves_no_menu(rig):
    rig.open(routes.Guide())
    rig.key("Z", letter=pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert rig.screen == "Guide"
