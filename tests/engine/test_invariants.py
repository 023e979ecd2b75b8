"""What must hold in every position of seeded random games."""

from collections import Counter
from dataclasses import replace

import pytest

from game.engine import Action, Refusal, legal_actions, parse_action, play
from game.engine.actions import CARD, DISCARD, DRIFT, KEEP, OBSTACLE, REDRAW, SHAPES, STEER, TURN, Verb
from game.engine.bag import Token
from game.engine.events import Hop, Push
from game.engine.grid import ALL_CELLS, LEFT, RIGHT, WAYS, cell_at, column_of, row_of
from game.engine.legality import refusal
from game.engine.notation import board_rows, parse_board
from game.engine.state import MOVE_LIMIT
from game.storage.records import positions, record_json
from tests.support.positions import random_game, record_of

CONCEIVABLE = [
    *(Action(verb, cell, *shape) for verb in SHAPES for shape in SHAPES[verb] for cell in ALL_CELLS),
    *(Action(verb, way=way) for verb in (TURN, STEER) for way in WAYS),
    *(Action(DISCARD, discarded=token) for token in Token),
    *(Action(CARD, row=row) for row in range(20)),
    *(Action(verb) for verb in (KEEP, REDRAW, DRIFT)),
]


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(300)]


def steps(games):
    for game in games:
        states = positions(game)
        yield from zip(states, game.actions, states[1:], strict=False)


def test_the_games_reach_every_verb_hop_and_ending(games):
    assert {action.verb for _, action, _ in steps(games)} == set(Verb)
    events = [event for state, action, _ in steps(games) for event in play(state, action)[1]]
    assert {event.push for event in events if isinstance(event, Hop)} == set(Push)
    assert {positions(game)[-1].status for game in games} == {"won", "lost"}


def test_the_listed_actions_are_exactly_those_accepted(games):
    for game in games[:30]:
        for state in positions(game):
            accepted = [action for action in CONCEIVABLE if refusal(state, action) is None]
            assert Counter(legal_actions(state)) == Counter(accepted)


def test_play_refuses_what_is_not_listed(games):
    for number, (state, _, _) in enumerate(steps(games[:60])):
        legal = set(legal_actions(state))
        for action in set(CONCEIVABLE[number % 200 :: 200]) - legal:
            with pytest.raises(Refusal):
                play(state, action)


def test_tokens_are_conserved(games):
    for game in games:
        spent = Counter()
        for _, action, after in steps([game]):
            if action.token and action.verb not in (KEEP, REDRAW):
                spent[action.token] += 1
            assert spent + Counter(filter(None, after.hand)) + Counter(after.bag) == Counter(game.setup.bag)


def test_nothing_placed_is_ever_removed(games):
    for before, _, after in steps(games):
        marks = zip("".join(board_rows(before.board)), "".join(board_rows(after.board)), strict=True)
        assert all(old in (new, ".") or (old == "#" and new in "ULR") for old, new in marks)


def test_every_game_ends_in_time(games):
    for game in games:
        *earlier, last = positions(game)
        assert last.over and last.seat is None and last.moves <= MOVE_LIMIT
        assert not any(state.over for state in earlier)


def test_events_change_nothing_and_their_hops_join_up(games):
    for before, action, after in steps(games):
        state, events = play(before, action)
        assert state == after and hash(state) == hash(after)
        hops = [event for event in events if isinstance(event, Hop)]
        assert [before.bubble, *(hop.end for hop in hops)] == [*(hop.start for hop in hops), after.bubble]


def test_a_record_replays_to_the_same_positions(games):
    for game in games:
        read = record_of(record_json(game))
        assert read == game
        assert positions(read) == positions(game)


def test_every_action_reads_back_from_its_text():
    on_the_board = [action for action in CONCEIVABLE if action.length == 1 or 10 < action.cell < 18]
    assert [parse_action(str(action)) for action in on_the_board] == on_the_board


class Mirror:
    def __init__(self, columns):
        self.columns = columns

    def cell(self, cell):
        return cell_at(self.columns - 1 - column_of(cell), row_of(cell))

    def way(self, way):
        return way.opposite if way in (LEFT, RIGHT) else way

    def rows(self, board):
        return [row[::-1].translate(str.maketrans("<>LR", "><RL")) for row in board_rows(board)]

    def action(self, action):
        if action.verb is OBSTACLE and action.way is RIGHT:
            return action._replace(cell=self.cell(action.cell + action.length - 1))
        return action._replace(cell=action.cell and self.cell(action.cell), way=self.way(action.way))

    def setup(self, setup):
        return replace(
            setup,
            board=parse_board(self.rows(setup.board)),
            card=setup.card and setup.card._replace(face=setup.card.face[::-1]),
            bubble=self.cell(setup.first_cell),
            air=self.way(setup.air),
        )


def test_a_mirrored_game_mirrors(games):
    for game in games[:120]:
        mirror = Mirror(game.setup.board.frame.columns)
        image = mirror.setup(game.setup).start()
        for before, action, after in steps([game]):
            assert set(legal_actions(image)) == set(map(mirror.action, legal_actions(before)))
            image, _ = play(image, mirror.action(action))
            assert board_rows(image.board) == mirror.rows(after.board)
            assert (image.bubble, image.air) == (mirror.cell(after.bubble), mirror.way(after.air))
            assert (image.phase, image.turns, image.bag) == (after.phase, after.turns, after.bag)
