from game.engine import parse_action
from game.engine.coming_turns import coming_seats, swap_odds
from game.engine.preview import path_after
from game.engine.resolution import advance
from game.storage.records import positions
from tests.support.boards import SHORT
from tests.support.rig import record_of


def position(*arguments, **rest):
    return positions(record_of(SHORT, *arguments, **rest))[-1]


def test_the_move_limit_ends_a_path_as_it_ends_the_game():
    state = position("fan", "fan B2 right")
    assert path_after(state._replace(moves=97))[1].wins_in == 3
    assert path_after(state._replace(moves=98))[1].pops_in == 2
    last = state._replace(moves=99)
    assert path_after(last)[1].pops_in == 1
    assert advance(last, parse_action("drift")).status == "lost"


def test_the_seat_that_is_choosing_a_side_makes_the_first_coming_move():
    state = position("bounce,fan,fan,fan,fan,fan", "bounce D2", players=4)
    assert coming_seats(state, 8) == (1, 2, 3, 4, 1, 2, 1, 1)


def test_a_swapped_token_is_known_to_lie_at_the_back():
    state = position("turn,turn,fan,fan,spikes,bounce,fan", "redraw,spikes B1")
    assert swap_odds(state) == {"bounce": 0.5, "fan": 0.5}
    assert swap_odds(state._replace(open_bag=True)) == {"bounce": 1}
