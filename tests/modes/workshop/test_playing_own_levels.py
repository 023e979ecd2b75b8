"""One's own levels with dew, or for a team, played through the real loop."""

from dataclasses import replace

import pytest

from game.engine.bag import Token
from game.engine.notation import parse_cell
from game.input.party import Player
from game.modes.workshop.own_level import OwnLevel
from game.storage.levels import (
    earned_stars,
)
from game.storage.levels.maps import level_of
from game.storage.profile import Profile
from tests.modes.workshop.helpers import STRAIGHT, cells


@pytest.mark.parametrize(
    ("dew", "earned", "goal"),
    [
        ("C3 B3 D3", 1, "Two stars for 2 drops"),
        ("C3 B3", 2, "Three stars for all the dew"),
        ("C3 C4", 3, "Drops: 2 of 2"),
    ],
)
def test_a_dew_level_gives_stars_by_drops_and_remembers_them(rig, dew, earned, goal):
    level = level_of(replace(STRAIGHT, dew=cells(dew), par=1))
    rig.open(OwnLevel.start(level))
    assert f"Drops: 0 of {len(dew.split())}" in rig.text
    rig.key("F")
    assert rig.game.active.result().stars == earned
    assert earned_stars(level, Profile(rig.context.profile.folder).progress) == earned
    rig.settle()
    rig.wait(90)
    assert goal in rig.text and ("stars for" in rig.text) is (earned < 3) and "par" not in rig.text


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_one_to_four_people_share_out_a_team_levels_seats(rig, people):
    rig.context.party.seat([Player() for _ in range(people)])
    rig.open(OwnLevel.start(level_of(replace(STRAIGHT, bag=(Token.SPIKES,) * 4, dealt=True))))
    turns = []
    for name in ("B1", "B2", "B3", "B4"):
        turns.append((rig.state.seat, rig.session.actor))
        rig.click(rig.cell(parse_cell(name)))
        rig.settle()
    assert turns == [(seat + 1, seat % people) for seat in range(4)]
    assert len(rig.context.party) == people
