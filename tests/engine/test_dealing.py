import hashlib
import json
from collections import Counter

import pytest

from game.engine import deal
from game.engine.cards import DECK, widened
from game.engine.dealing import WIDTHS, Layout, entrances, exits, spin
from game.engine.grid import cell_name
from game.engine.notation import board_rows, parse_board, parse_cell


def test_a_seed_deals_the_same_game_in_every_release():
    setup = deal("bublina")
    assert (
        "".join(token[:2] for token in setup.bag)
        == "obfateobbofatebotubofafabofafaboobtufafabotefaobfafaobfabo"
    )
    rows = board_rows(setup.board)[::-1]
    assert (rows[5], rows[10], setup.card) == ("##.#####", "####.###", ("###..#", (5, 10)))
    assert (cell_name(setup.board.frame.entrance), cell_name(setup.board.frame.exit)) == ("E0", "F18")


def test_many_seeds_deal_the_same_games_in_every_release():
    seeds = ["", "žluťoučký", *map(str, range(20))]
    setups = [deal(seed, columns, bag) for seed in seeds for columns in WIDTHS for bag in ("coop", "spiky")]
    text = json.dumps([(board_rows(setup.board), setup.bag, setup.card) for setup in setups])
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == "a2ffbb164842cdc8fe2cf0985897c79b"


@pytest.mark.parametrize(
    ("bag", "mix"),
    [
        ("coop", {"fan": 12, "bounce": 7, "teleport": 3, "turn": 2, "obstacle": 5}),
        ("spiky", {"fan": 9, "bounce": 5, "teleport": 3, "turn": 2, "obstacle": 5, "spikes": 5}),
    ],
)
def test_a_bag_holds_its_mix(bag, mix):
    assert Counter(deal("any", bag=bag).bag) == mix


def test_the_spinner_offers_the_classic_doors():
    assert " ".join(map(cell_name, entrances(8))) == "A1 B0 C0 D0 E0 F0 G0 H1"
    assert " ".join(map(cell_name, exits(8))) == "A16 A17 B18 C18 D18 E18 F18 G18 H17 H16"


def test_the_spinner_and_the_deck_have_even_odds():
    layouts = [spin(str(seed), 8) for seed in range(3600)]
    assert all(len(set(layout.cards)) == 3 for layout in layouts)
    for results, options in (
        ([layout.entrance for layout in layouts], 8),
        ([layout.exit for layout in layouts], 10),
        ([layout.cards[2] for layout in layouts], 18),
    ):
        counts = list(Counter(results).values())
        assert counts == pytest.approx([3600 / options] * options, rel=0.25)


def test_a_card_widens_at_its_leftmost_gap():
    assert [widened("#.##.#", columns) for columns in WIDTHS] == ["#.##.#", "#..##.#", "#...##.#"]
    assert len(set(DECK)) == 18


@pytest.mark.parametrize("columns", WIDTHS)
def test_a_deal_is_a_valid_starting_board(columns):
    for seed in range(30):
        board = deal(str(seed), columns).board
        assert parse_board(board_rows(board)) == board


def test_a_scenario_fixes_the_cards_and_the_doors():
    setup = deal("any", layout=Layout((0, 1, 2), parse_cell("A1"), parse_cell("B18")), low_card=True)
    rows = board_rows(setup.board)[::-1]
    assert [rows[row] for row in (1, 5, 10, 18)] == ["S......#", "######.#", "#.######", "#E######"]
    assert setup.card == ("####..", (5, 10, 18))


@pytest.mark.parametrize("wrong", [{"columns": 7}, {"bag": "big"}, {"players": 5}])
def test_there_is_no_deal_outside_the_rules(wrong):
    with pytest.raises(ValueError):
        deal("any", **wrong)
