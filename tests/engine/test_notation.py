import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import NotationError, Refusal, deal, parse_action, play
from game.engine.actions import Verb
from game.engine.notation import board_rows, parse_board
from tests.support.fuzzing import odd_text, quickly
from tests.support.positions import room


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  FAN   b4\tRight ", "fan B4 right"),
        ("obstacle D3-B3", "obstacle B3-D3"),
        ("obstacle b5 - b3", "obstacle B3-B5"),
        ("obstacle B3–C3", "obstacle B3-C3"),
        ("obstacle B3-B3", "obstacle B3"),
        ("Discard TELEPORT", "discard teleport"),
        ("card\u00a014\r\n", "card 14"),
    ],
)
def test_input_is_forgiven(typed, written):
    assert parse_action(typed) == parse_action(written)
    assert str(parse_action(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not an action"),
        ("jump B4", "'jump' is not an action"),
        ("fan B4", "like 'fan B4 right'"),
        ("fan K4 up", "not a cell"),
        ("bounce B19", "not a cell"),
        ("turn round", "not up, down, left or right"),
        ("obstacle B3-C4", "not a straight piece"),
        ("discard card", "not a token"),
        ("card ²", "like 'card 14'"),
        ("keep it", "like 'keep'"),
    ],
)
def test_a_malformed_action_says_what_is_wrong(typed, cause):
    with pytest.raises(NotationError, match=cause):
        parse_action(typed)


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ({"D0": "#"}, "no entrance"),
        ({"A5": "E"}, "more than one exit: A5 and G10"),
        ({"G10": "#", "H10": "E"}, "exit at H10 must be in the ring, and not in a corner"),
        ({"D0": "#", "D3": "S"}, "entrance at D3 must be in the ring"),
        ({"A4": "."}, "ring is open at A4"),
        ({"A4": "R"}, "ring is open at A4"),
        ({"G9": "U"}, "blocks the doorstep G9"),
        ({"C5": "R", "F5": "L"}, "teleport at C5 faces another"),
        ({"C5": "L", "E5": "R"}, "share the mouth D5"),
        ({"C5": "x"}, "unknown mark 'x' at C5"),
        ({"C5": ""}, "row 5 has 7 cells"),
    ],
)
def test_a_wrong_board_names_the_place(marks, cause):
    with pytest.raises(NotationError, match=cause):
        parse_board(room(marks=marks)["board"])


words = st.sampled_from([*Verb, "b4", "J18", "A0-J0", "j0-j18", "up", "down", "-", "14", "999"]) | odd_text


@quickly
@given(st.sampled_from(Verb), st.lists(words, max_size=2))
def test_any_text_is_an_action_or_our_error(verb, rest):
    try:
        action = parse_action(" ".join([verb, *rest]))
        assert parse_action(str(action)) == action
        play(deal("any").start(), action)
    except (NotationError, Refusal) as error:
        assert str(error).isprintable()


cells = st.builds("{}{}".format, st.sampled_from("ABCDEFGH"), st.integers(0, 10))


@quickly
@given(st.dictionaries(cells, st.sampled_from("#.SE^v<>o*ULRulrVO") | odd_text, max_size=4))
def test_any_rows_are_a_board_or_our_error(marks):
    try:
        board = parse_board(room(marks=marks)["board"])
    except NotationError as error:
        assert str(error).isprintable()
    else:
        assert parse_board(board_rows(board)) == board
