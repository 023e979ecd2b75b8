from random import Random

import pytest

from game.engine import deal, legal_actions, parse_action, play
from game.engine.bag import Token
from game.engine.notation import parse_cell
from game.engine.preview import preview
from game.engine.resolution import advance
from game.input.party import Party, Player
from game.modes.classic.scenarios import SCENARIOS
from game.modes.turns.aim import Aim
from game.modes.turns.auto_finish import coast_home
from game.modes.turns.harmless_plays import out_of_the_way
from game.modes.turns.seating import Seating
from game.modes.turns.session import TurnSession
from game.scenes.menu.guide_pages import GUIDE_PAGES, page_about
from game.storage.history import History
from tests.support.boards import SHORT
from tests.support.rig import record_of
from tests.support.scripted_player import presses_for


def table_for(setup, players=1, **seating):
    party = Party()
    party.seat([Player() for _ in range(players)])
    return TurnSession(History(setup), Seating(setup, party, **seating))


def random_positions(games):
    chance = Random(5)
    for seed in range(games):
        session = table_for(deal(str(seed), chance.choice((8, 10)), "spiky"))
        while not session.state.over:
            yield session, chance
            actions = legal_actions(session.state)
            chance.shuffle(actions)
            session.play(next((a for a in actions if not advance(session.state, a).over), actions[0]), 0)


def test_any_legal_action_can_be_aimed_with_buttons():
    for session, chance in random_positions(2):
        assert presses_for(session, chance.choice(legal_actions(session.state)))


def test_a_turn_begins_on_a_legal_action_and_rotating_keeps_it_legal():
    for session, _ in random_positions(15):
        aim, legal = session.aims[0], legal_actions(session.state)
        for _ in range(5):
            assert aim.action in legal
            aim.rotate(1)


def test_the_preview_says_what_the_engine_then_does():
    for session, chance in random_positions(30):
        action = chance.choice(legal_actions(session.state))
        previewed, (after, _) = preview(session.state, action), play(session.state, action)
        if previewed.moves_now and after.phase != "side":
            assert [leg.branch.cell for leg in previewed.path.legs if leg.move == 1] == [after.bubble]
            assert previewed.must_pop is (after.status == "lost")


def test_out_of_the_way_leaves_the_course_alone():
    for session, _ in random_positions(15):
        state = session.state
        for token in state.turns.playable() if state.phase == "token" else ():
            if action := out_of_the_way(state, token):
                courses = ([leg.branch.cell for leg in preview(state, a).path.legs] for a in (action, None))
                assert next(courses) == next(courses)


def test_the_rest_is_put_away_past_a_bounce_but_not_without_a_way_home():
    history = History(record_of(SHORT, "bounce,turn").setup)
    assert coast_home(history.state) is None
    history.play(parse_action("bounce D2"))
    for action in coast_home(history.state):
        history.play(action)
    assert history.state.status == "won"


def test_a_long_obstacle_slides_back_from_the_far_wall():
    aim = Aim(record_of(SHORT, "obstacle").setup.start(), parse_cell("F5"), slot=0, acting=True)
    pieces = set()
    for _ in range(5):
        pieces.add(str(aim.action).split()[1])
        aim.rotate(1)
    assert pieces == {"F5", "E5-F5", "D5-F5", "F4-F5", "F3-F5"}


def test_another_action_ends_the_redo_chain_and_the_same_one_keeps_it():
    actions = [parse_action(text) for text in ("fan B2 right", "drift")]
    history = History(record_of(SHORT, "fan").setup, undone=[*actions, parse_action("keep")])
    assert history.undone == tuple(actions)
    history.play(actions[0])
    assert history.undone == (actions[1],)
    history.seek(0)
    history.play(parse_action("fan B1 up"))
    assert history.undone == ()


@pytest.mark.parametrize(
    ("players", "shared", "passed", "order"),
    [
        (2, False, False, [1, 0, 1, 0, 1]),
        (3, False, False, [1, 2, 0, None, 1]),
        (4, False, False, [1, 2, 3, 0, 1]),
        (3, True, False, [None] * 5),
        (3, True, True, [1, 2, 0, 1, 2]),
    ],
)
def test_who_acts_at_each_coming_move(players, shared, passed, order):
    session = table_for(deal("seats", players=players, shared=shared), players, first=1, passed=passed)
    assert session.seating.coming_up(session.state, 5) == order
    assert session.actor == order[0]


@pytest.mark.parametrize("lesson", GUIDE_PAGES, ids=lambda lesson: lesson.title)
def test_every_page_of_the_guide_is_a_game_that_is_won(lesson):
    history = lesson.history()
    history.seek(100)
    assert history.state.status == "won"


@pytest.mark.parametrize("token", Token)
def test_every_token_has_its_own_page(token):
    assert GUIDE_PAGES[page_about(token)].tokens == (token,)


def test_editing_a_scenario_never_uses_a_card_twice():
    scenario = SCENARIOS[0]
    for _ in range(40):
        scenario = scenario.with_card(0, 1)
        assert len(set(scenario.cards)) == 3
