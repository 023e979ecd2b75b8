import pytest

from tests.support.party_games import long_game, take_turns


@pytest.fixture
def three_moves(rig):
    """Return the pads of four players, of whom three have played."""
    pads = rig.sit(4)
    rig.play(long_game(4))
    take_turns(rig, pads, 3)
    return pads
