import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game.engine import deal, legal_actions, parse_action, play
from game.engine.cards import Card
from game.engine.state import Phase
from game.solver.hints import hint, rescue
from game.solver.solving import solve
from tests.support.exhaustive import played, random_puzzle


def hinted_game(state):
    states = [state]
    while not states[-1].over:
        states.append(play(states[-1], hint(states[-1]))[0])
    return states


@pytest.fixture(scope="module")
def games():
    return [
        hinted_game(deal("hint 1", 8).start()),
        hinted_game(deal("hint 2", 10, "spiky", 4).start()),
        hinted_game(deal("hint 3", 9, "coop", 2).start()),
    ]


def test_hints_alone_win_classic_games(games):
    assert [states[-1].status for states in games] == ["won"] * 3


def test_a_hint_depends_on_nothing_hidden(games):
    dice = random.Random(1)
    for states in games:
        for state, after in pairwise(states[:9]):
            other = state._replace(bag=tuple(dice.sample(state.bag, len(state.bag))))
            if state.card and state.phase is not Phase.CARD:
                other = other._replace(card=Card("#" * len(state.card.face), state.card.avoids))
            assert other != state
            assert play(state, hint(other))[0] == after


def test_every_position_gets_a_legal_hint_even_when_it_is_lost():
    phases = set()
    for seed in range(60):
        states = hinted_game(random_puzzle(seed, tokens=(1, 5)))
        phases |= {state.phase for state in states}
    assert phases == set(Phase)


def test_with_an_open_bag_hints_follow_a_shortest_line():
    states = [random_puzzle(seed, (6, 7), (7, 9), (2, 4), extras=False) for seed in range(40)]
    puzzles = [(state, solve(state, shortest=True, nodes=3000)) for state in states]
    won = [(state, solution.moves) for state, solution in puzzles if solution.shortest]
    assert len(won) > 5
    for state, moves in won:
        end = hinted_game(state)[-1]
        assert (end.status, end.moves) == ("won", moves)


def test_an_open_bag_does_not_show_the_card():
    state = replace(deal("open"), open_bag=True).start()
    assert hint(state) == hint(state._replace(card=Card("######", state.card.avoids)))


def test_a_finished_game_has_no_hint(games):
    with pytest.raises(ValueError, match="over"):
        hint(games[0][-1])


def test_the_rescue_goes_back_to_the_real_mistake():
    state = next(
        state
        for seed in range(200)
        if (state := random_puzzle(seed, tokens=(2, 2), extras=False))
        and solve(state, shortest=True).moves > 4
        and any(solve(play(state, action)[0]).result == "impossible" for action in legal_actions(state))
    )
    dice, checked = random.Random(2), set()
    for _ in range(30):
        states = [state]
        while not states[-1].over:
            states.append(play(states[-1], dice.choice(legal_actions(states[-1])))[0])
        index, actions = rescue(states)
        assert played(states[index], actions).status == "won"
        assert all(solve(later).result != "won" or later.over for later in states[index + 1 :])
        checked.add(len(states) - index)
    assert max(checked) > 3


def test_there_is_no_rescue_from_a_deal_that_was_never_winnable():
    state = deal("tune28", 9, "spiky", 4).start()
    assert solve(state).result == "impossible"
    assert rescue([state, play(state, parse_action("spikes B1"))[0]]) is None
    assert rescue([]) is None
