import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import NotationError
from game.engine.bag import Token
from game.engine.grid import LEFT, each_cell
from game.solver.code_letters import LETTERS, NewerCode, check_letters, normalized_code
from game.solver.deal_codes import Grade, named_deal
from game.solver.level_codes import _CHECK_PRIME, level_code, level_from_code
from game.solver.pasted_codes import NoCode, OversizedCode, find_code
from game.storage.levels import campaign_levels, shipped_level
from game.storage.levels.draft import LevelDraft

LEVEL = shipped_level("pinwheel")
CODE = level_code(LEVEL.setup, LEVEL.name, LEVEL.par)
DEAL = named_deal("Christmas Eve 2026", 8, "coop", 1, False, Grade.ANY, None)


def checked(body):
    return body + check_letters(body, _CHECK_PRIME)


def test_every_campaign_level_has_a_short_code_that_gives_it_back():
    for level in campaign_levels():
        assert len(level_code(level.setup, "", level.par)) <= 80
        whole = level.setup, level.name, level.par
        assert level_from_code(level_code(*whole)) == whole


def test_the_fullest_level_can_be_pasted():
    rows = ("###E######", *["#" + "v^" * 4 + "#"] * 16, "#........#", "####S#####")
    draft = LevelDraft(rows, (Token.SPIKES,) * 100, dealt=True, air=LEFT)
    inner = draft.board.frame.inner
    whole = replace(draft, gold=inner, bubble=next(each_cell(inner))).setup, "🫧" * 40, 100
    assert find_code(level_code(*whole)) == whole


@pytest.mark.parametrize(
    "dress",
    [
        "Try {}.",
        "“{}”",
        "I made 2 levels - {} - have fun!",
        "My well-made level 1-2: `{}`, ok?\r\nBye",
        "_{}_",
        lambda code: code.lower().replace("-", "–"),
        lambda code: f"Here: {code[:9]}\n{code[9:]}.",
        "Mine—{}—is hard",
        lambda code: f"Hi\nTry this\n{code[:3]}\n{code[3:11]} \n  {code[11:]}\n\nThanks\nAnn",
        lambda code: f"Ann wrote:\r\n> {code[:5]}\r\n> {code[5:7]}\r\n> > {code[7:]}\r\nGood one",
        lambda code: f"Try\xa0{code.replace('-', '‑')}\xa0now",
        lambda code: code.replace("-", "—"),
        lambda code: f"'{code.replace('-', ' ')}'",
        lambda code: "See " + code.replace("-", "-\u200b").replace("0", "O").replace("1", "l"),
    ],
)
def test_a_code_of_either_kind_is_found_in_what_a_chat_makes_of_it(dress):
    dress = getattr(dress, "format", dress)
    assert find_code(dress(CODE)).setup == LEVEL.setup
    assert find_code(dress(DEAL.code)) == DEAL


def test_any_one_slip_is_caught():
    letters = normalized_code(CODE)
    for at in range(len(letters)):
        head, tail = letters[:at], letters[at + 1 :]
        swapped = head + tail[:1] + letters[at] + tail[1:]
        for slip in {*(head + other + tail for other in LETTERS), head + tail, swapped} - {letters}:
            with pytest.raises(NotationError):
                level_from_code(slip)


@pytest.mark.parametrize(
    ("text", "error"),
    [("", NoCode), ("have fun", NoCode), (CODE * 200, OversizedCode), (checked("W2ABCDEFGH"), NewerCode)],
)
def test_a_refusal_says_what_kind_it_is(text, error):
    with pytest.raises(error):
        find_code(text)


def test_random_letters_with_a_good_check_give_their_own_level_or_our_error():
    dice, read = random.Random(1), 0
    for _ in range(600):
        text = checked("W1" + "".join(dice.choices(LETTERS, k=dice.choice((8, 15, 30, 60, 1100)))))
        with suppress(NotationError):
            level = level_from_code(text)
            assert normalized_code(level_code(*level)) == text
            assert level.setup.start().status == "playing"
            read += 1
    assert read > 10


@settings(max_examples=60, deadline=None)
@given(st.text(max_size=30), st.text(max_size=30))
def test_any_text_may_stand_round_a_code_and_is_no_code_itself(before, after):
    assert find_code(f"{before}: {CODE}, {after}").setup == LEVEL.setup
    with pytest.raises(NotationError) as refusal:
        find_code(before + after)
    assert "\n" not in str(refusal.value)
