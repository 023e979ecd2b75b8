import hashlib
import json
from dataclasses import replace

import pytest

from game.cli import main
from game.engine import deal
from game.engine.dealing import WIDTHS
from game.engine.dew_layout import with_dew
from game.engine.grid import UP

SEEDS = [str(number) for number in range(300)]


def dewy(seed, *table, **options):
    return with_dew(deal(seed, WIDTHS[int(seed) % 3], *table, **options), seed)


def test_the_layout_is_frozen():
    drops = [(setup.dew, setup.gold) for setup in map(dewy, SEEDS)]
    assert hashlib.sha256(repr(drops).encode()).hexdigest()[:16] == "ef0c9dab7021893b"


def test_deal_adds_dew_on_request_and_changes_nothing_else(capsys):
    assert main(["deal", "--seed", "picnic"]) == main(["deal", "--seed", "picnic", "--dew"]) == 0
    plain, dewed = map(json.loads, capsys.readouterr().out.splitlines())
    assert " ".join(dewed.pop("dew")) == "D2 E3 F4 G5 F6 D7 E7 C8 B9 F12 E13 D14 E14 F15 G16"
    assert " ".join(dewed.pop("gold")) == "C10 D11 E12"
    assert dewed == plain
    assert main(["deal", "--dew", "--level", "any.tmx"]) == 2


def test_every_deal_has_six_strings_on_free_cells_away_from_the_start():
    for setup in map(dewy, SEEDS):
        drops = setup.dew | setup.gold
        assert (setup.dew.bit_count(), setup.gold.bit_count()) == (15, 3)
        assert not drops & ~setup.board.open
        assert not any(drops >> setup.first_cell + UP * rise & 1 for rise in range(4))


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_the_table_and_the_bag_do_not_move_the_dew(seed):
    solo, other = dewy(seed), dewy(seed, "spiky", 4, True, low_card=True)
    assert (solo.dew, solo.gold) == (other.dew, other.gold)
    assert replace(solo, dew=0, gold=0) == deal(seed, solo.board.frame.columns)
