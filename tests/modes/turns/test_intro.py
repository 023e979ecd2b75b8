"""Skipping the opening of a deal."""

import pytest

from game.modes.turns.routes import Play
from tests.support.boards import TALL
from tests.support.rig import record_of


def deal(rig, **settings):
    rig.context.profile.change(**settings)
    rig.open(Play(record_of(TALL, "spikes,spikes"), just_dealt=True))


@pytest.mark.parametrize("key", ["SPACE", "F"])
@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True}, {"whole_shaft": True}], ids=str)
def test_a_run_of_presses_only_skips_and_one_after_a_rest_plays(rig, key, settings):
    deal(rig, **settings)
    for _ in range(5):
        rig.wait(12)
        rig.key(key)
    assert (rig.played, rig.game.view.tracking.sweeping) == ([], False)
    rig.wait(30)
    rig.key("SPACE")
    assert len(rig.played) == 1


def test_a_press_just_too_late_for_the_sweep_plays_nothing(rig):
    deal(rig)
    rig.until(lambda: not rig.game.view.tracking.sweeping)
    rig.wait(10)
    rig.key("SPACE")
    assert rig.played == []


def test_whoever_aims_first_need_not_wait(rig):
    deal(rig)
    rig.key("W", "SPACE")
    assert len(rig.played) == 1
