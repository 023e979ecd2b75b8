"""The path against the only authority on it: playing the game out with nothing placed."""

import random
from dataclasses import replace

from game.engine import legal_actions, play
from game.engine.bubble_path import MOST_BRANCHES, trace_path
from game.engine.events import Push
from game.engine.flight import POPS, RESTS, WINS
from game.engine.grid import LEFT, RIGHT, cell_name
from game.engine.state import MOVE_LIMIT, Phase
from tests.support.positions import cluttered_setup, room, state_of


def ahead(state, side=0):
    return trace_path(state.board, state.air, state.bubble, state.left_from, side)


def played_out(state):
    """Return the soonest move that can win, and the move by which every way has popped."""
    begun = state.moves - (state.phase is Phase.SIDE)
    seen, waiting = {state}, [state]
    while waiting:
        state = waiting.pop()
        after = {play(state, action)[0] for action in legal_actions(state)} - seen
        seen |= after
        waiting += after
    wins = [state.moves - begun for state in seen if state.status == "won"]
    last = max(state.moves for state in seen)
    return min(wins, default=None), None if wins or last == MOVE_LIMIT else last - begun


def test_a_clear_run_to_the_exit():
    coming = ahead(state_of(room(bubble="G7")))
    assert [(move, branch.landing, cell_name(branch.cell)) for move, branch in coming.legs] == [
        (1, RESTS, "G8"),
        (2, RESTS, "G9"),
        (3, WINS, "G10"),
    ]
    assert (coming.wins_in, coming.pops_in) == (3, None)


def test_a_choice_forks_and_the_pop_is_counted_down_the_longer_way():
    coming = ahead(state_of(room(marks={"D2": "o", "C3": "*"})))
    assert [(branch.sides, branch.landing) for move, branch in coming.legs if move == 1] == [
        ((LEFT,), POPS),
        ((RIGHT,), RESTS),
    ]
    assert (coming.wins_in, coming.pops_in) == (None, 8)


def test_a_chosen_side_leaves_one_way():
    coming = ahead(state_of(room("drift", marks={"D2": "o", "C3": "*"})), LEFT)
    assert (len(coming.legs), coming.pops_in) == (1, 1)


def test_a_tail_wind_does_not_act_twice_on_a_bounce_bubble_that_awaits_a_side():
    state = state_of(room("drift", marks={"D2": "^", "D5": "o"}, bubble="D3"))
    assert [branch.hops[0].push for move, branch in ahead(state).legs if move == 1] == [Push.BOUNCE] * 2


def test_a_field_of_bounce_bubbles_gives_a_bounded_path():
    rows = ["#E########", *["#o.o.o.o.#", "#.o.o.o.o#"] * 8, "#........#", "####S#####"]
    coming = ahead(state_of({"format": 1, "board": rows, "bubble": "E2"}))
    assert 0 < sum(move == 1 for move, _ in coming.legs) <= MOST_BRANCHES


def test_the_path_agrees_with_playing_on():
    dice, waits = random.Random(1), 0
    for _ in range(600):
        state = replace(cluttered_setup(dice), bag=(), card=None).start()
        while not state.over and state.moves < 3:
            coming = ahead(state)
            assert (coming.wins_in, coming.pops_in) == played_out(state)
            waits += state.phase is Phase.SIDE
            state, _ = play(state, dice.choice(legal_actions(state)))
    assert waits > 100
