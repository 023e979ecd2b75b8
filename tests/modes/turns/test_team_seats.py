"""Fewer than four people share a team level's seats, and are told truly who will play what."""

import pytest

from game.engine import legal_actions
from game.engine.actions import KEEP
from game.engine.bag import Token
from game.input.party import Party, Player
from game.modes.turns.harmless_plays import out_of_the_way
from game.modes.turns.seating import Seating
from game.modes.turns.session import TurnSession
from game.storage.history import History
from tests.support.rig import record_of

TALL = " ".join(["#E######", *["#......#"] * 17, "######S#"])
QUEUE = "spikes, turn, spikes, spikes, fan, bounce, teleport"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("first", [0, 1])
def test_the_queue_says_who_will_play_each_token_even_after_one_is_kept(players, first):
    setup = record_of(TALL, QUEUE, players=4, open_bag=True).setup
    party = Party()
    party.players = [Player() for _ in range(players)]
    seating = Seating(setup, party, first, passed=True)
    session, placers, foretold = TurnSession(History(setup), seating), {}, {}
    while Token.TELEPORT not in placers:
        state, actor = session.state, session.actor
        keep = [action for action in legal_actions(state) if action.verb is KEEP and state.turns.round == 1]
        action = keep[0] if keep else out_of_the_way(state, *state.turns.playable())
        session.play(action, actor)
        placers[action.token] = actor
        if keep:
            foretold = dict(zip(session.state.bag, seating.queue_holders, strict=True))
    assert len(foretold) == 3 and foretold.items() <= placers.items()
