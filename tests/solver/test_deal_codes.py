import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import NotationError, deal
from game.engine.dealing import Layout, entrances, exits
from game.solver.code_letters import LETTERS, check_letters
from game.solver.deal_codes import _CHECK_PRIME, Grade, deal_from_code, named_deal
from tests.support.fuzzing import odd_text, quickly

CODE = "10VV-VJPP-KG4F"
# These codes are in players' hands: if this test fails, mend the reader, never the table.
GOLDEN = {
    CODE: (("12345678", 8, "coop", 1, False), Grade.NORMAL, 11, Layout((6, 9, 1), 6, 186)),
    "171R-2MW7-4FNG": (("99999999", 10, "spiky", 4, True), Grade.HARD, 100, Layout((1, 11, 2), 2, 160)),
    "1234-664Q-V4XV-7ERR-X3CA-6ATJ-RXKE": (
        ("žluťoučký", 9, "coop", 3, False),
        Grade.ANY,
        None,
        Layout((0, 17, 14), 1, 181),
    ),
    "107S-FFV7-W96F": (("7", 8, "spiky", 2, False), Grade.GENTLE, 9, Layout((0, 17, 5), 10, 177)),
}


@pytest.mark.parametrize("code", GOLDEN)
def test_old_codes_name_the_same_deals(code):
    recipe, grade, par, layout = GOLDEN[code]
    found = deal_from_code(code)
    assert (found.seed, found.grade, found.par, found.layout, found.code) == (
        recipe[0],
        grade,
        par,
        layout,
        code,
    )
    assert found.setup == deal(*recipe, layout=layout, low_card=grade is Grade.HARD)


@st.composite
def recipes(draw):
    columns = draw(st.sampled_from((8, 9, 10)))
    cards = st.tuples(*[st.integers(0, 17)] * 3)
    layouts = st.builds(Layout, cards, st.sampled_from(entrances(columns)), st.sampled_from(exits(columns)))
    return (
        draw(odd_text | st.from_regex(r"[0-9]{1,12}", fullmatch=True)),
        columns,
        draw(st.sampled_from(("coop", "spiky"))),
        draw(st.integers(1, 4)),
        draw(st.booleans()),
        draw(st.sampled_from(Grade)),
        draw(st.none() | st.integers(1, 100)),
        draw(st.none() | layouts),
    )


@quickly
@given(recipes())
def test_every_deal_comes_back_from_its_code(recipe):
    named = named_deal(*recipe)
    assert deal_from_code(named.code) == named
    assert set(named.code) <= {*LETTERS, "-"}


@pytest.mark.parametrize("typed", ["10vvvjppkg4f", " IOVV VJPP\tKG4F\n", "lo-vv–vjpp—kg4f", "\ufeff" + CODE])
def test_a_code_is_read_as_people_type_it(typed):
    assert deal_from_code(typed).code == CODE


def test_one_wrong_letter_or_two_swapped_are_always_caught():
    good = CODE.replace("-", "")
    slips = {good[:at] + letter + good[at + 1 :] for at in range(len(good)) for letter in LETTERS}
    slips |= {good[:at] + good[at + 1] + good[at] + good[at + 2 :] for at in range(len(good) - 1)}
    for slip in slips - {good}:
        with pytest.raises(NotationError, match="slip"):
            deal_from_code(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "at least 12"),
        ("10VV-VJPP-KG4U", "no 'U'"),
        ("20VVVJPPKG" + check_letters("20VVVJPPKG", _CHECK_PRIME), "newer version"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        deal_from_code(text)


@quickly
@given(
    st.text(max_size=30)
    | st.text(LETTERS, min_size=9, max_size=40).map(lambda s: f"1{s}{check_letters('1' + s, _CHECK_PRIME)}")
)
def test_any_text_gives_its_own_deal_or_our_error(text):
    try:
        found = deal_from_code(text)
    except NotationError as error:
        assert "\n" not in str(error)
    else:
        assert found.code.replace("-", "") == text


def test_a_huge_number_is_no_code():
    body = "1" + "Z" * 5000 + "0000"
    with pytest.raises(NotationError):
        deal_from_code(body + check_letters(body, _CHECK_PRIME))
