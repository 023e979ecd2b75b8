"""What holds for any mix of charms, upgrades and keepers."""

from random import Random

import pytest

from game.engine import legal_actions
from game.engine.actions import DISCARD
from game.engine.events import Hop
from game.engine.expedition.actions import Play, parse_run_action
from game.engine.expedition.charms import CHARMS
from game.engine.expedition.climb import Climb, play_refusal
from game.engine.expedition.entering import enter, route_plays
from game.engine.expedition.events import Scored
from game.engine.expedition.forecast import forecast
from game.engine.expedition.kit import Kit, tiers_of
from game.engine.expedition.layouts import offers
from game.engine.expedition.ledger import MOST
from game.engine.expedition.rules import RULES, SHAFTS, TOKENS, Deal
from game.engine.expedition.state import Piece
from game.engine.expedition.upgrades import UPGRADES, fits
from game.engine.flight import POPS
from game.engine.resolution import play as play_board_game
from game.engine.turns import SLOTS
from tests.engine.expedition.plays import settled, slot_plays
from tests.support.sweeps import sweep

MOST_HOPS = 300  # of one move; a shaft has 77 cells


def any_shaft(seed, charms=None):
    chance = Random(seed)
    deal = Deal(str(seed), tier=chance.randint(1, 5))
    layout = chance.choice(offers(deal, chance.randrange(SHAFTS), 0))
    kinds = chance.sample(TOKENS, chance.randint(1, len(TOKENS)))
    tokens = chance.choices(kinds, k=chance.randint(*RULES.bag_sizes))
    bag = tuple(
        Piece(token, chance.choice(["", *(each for each in UPGRADES if fits(each, token))]))
        for token in tokens
    )
    if charms is None:
        charms = chance.sample(list(CHARMS), chance.choice((5, 5, 20, len(CHARMS))))
    kit = Kit(RULES, tuple(charms), (*tiers_of(deal), *filter(None, [layout.keeper])), 10, 10)
    return enter(layout, kit, bag), chance


def any_play(shaft, chance):
    """Of a few plays at random, take the one with the longest move, which tests the most."""
    plays = [play for slot in SLOTS for play in slot_plays(shaft, slot)]
    plays = chance.choices(plays or list(map(Play, legal_actions(shaft.state))), k=3)
    outcomes = {play: forecast(shaft, play).outcomes[0] for play in plays}
    return max(plays, key=lambda play: (outcomes[play].landing is not POPS, outcomes[play].chain))


@pytest.mark.parametrize("batch", sweep(range(10), [0]))
def test_every_move_ends_every_score_is_bounded_and_the_forecast_and_the_tally_are_exact(batch):
    for seed in range(30 * batch, 30 * batch + 30):
        shaft, chance = any_shaft(seed)
        while not shaft.state.over:
            play = any_play(shaft, chance)
            foreseen, play = forecast(shaft, play).outcomes[0], settled(shaft, play)
            assert parse_run_action(str(play)) == play
            assert play_refusal(shaft, play) is None
            climb = Climb(shaft, log := [])
            climb.play(play)
            before, shaft = shaft, climb.frozen()
            assert sum(isinstance(event, Hop) for event in log) < MOST_HOPS
            assert shaft.moves <= RULES.most_moves
            assert shaft.plays <= 2 * RULES.bag_sizes[1] + 3
            assert (shaft.dew, shaft.spin) == (foreseen.dew, foreseen.spin)
            assert 0 <= shaft.dew <= MOST
            assert 1 <= shaft.spin <= MOST
            assert before.scored + tuple(event for event in log if isinstance(event, Scored)) == shaft.scored
            assert tuple(map(sum, zip(*shaft.tally.values(), strict=True))) == (shaft.dew, shaft.spin)


def test_every_shaft_can_be_passed_with_the_bag_as_drawn():
    for seed in range(200):
        shaft, _ = any_shaft(seed, Random(seed).sample(list(CHARMS), 5))
        for play in route_plays(shaft):
            assert play_refusal(shaft, play) is None
            climb = Climb(shaft)
            climb.play(play)
            shaft = climb.frozen()
        assert shaft.state.status == "won", seed


def test_without_charms_a_play_is_the_board_games():
    compared = 0
    for seed in range(40):
        shaft, chance = any_shaft(seed, ())
        plain = {
            name: tuple(piece and Piece(piece.token) for piece in getattr(shaft, name))
            for name in ("hand", "pile")
        }
        shaft = shaft._replace(**plain)
        while not shaft.state.over and shaft.moves < 20:
            play = any_play(shaft, chance)
            climb = Climb(shaft, log := [])
            climb.play(play)
            if play.action.verb is not DISCARD:
                state, events = play_board_game(shaft.state, play.action)
                assert (state.board, state.bubble, state.status) == (
                    climb.board,
                    climb.bubble,
                    climb.frozen().state.status,
                )
                assert [each for each in events if isinstance(each, Hop)] == [
                    each for each in log if isinstance(each, Hop)
                ]
                compared += 1
            shaft = climb.frozen()
    assert compared > 200


def test_the_forecast_does_not_tell_the_order_of_the_bag():
    for seed in range(40):
        shaft, chance = any_shaft(seed)
        play = any_play(shaft, chance)
        assert forecast(shaft, play) == forecast(shaft._replace(pile=shaft.pile[::-1]), play)
