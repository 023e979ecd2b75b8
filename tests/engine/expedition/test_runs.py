"""Tolls, lives, coins and the stall."""

import pytest

from game.engine.bag import Token
from game.engine.expedition.actions import Denial, Denied, parse_run_action
from game.engine.expedition.climb import Climb
from game.engine.expedition.entering import route_plays
from game.engine.expedition.keepers import ACTS
from game.engine.expedition.layouts import offers
from game.engine.expedition.resolution import play, start_run
from game.engine.expedition.rules import RULES, SHAFTS, Deal
from game.engine.expedition.stall import LESSON_CHARMS
from game.engine.expedition.state import Piece, Stage, Stall, Ware

FREE = RULES._replace(tolls=(1,) * SHAFTS)


def done(run, *texts):
    for text in texts:
        run = play(run, parse_run_action(text))[0]
    return run


def climbed(run):
    return done(run, *map(str, route_plays(run.shaft)))


def at_stall(*wares, **changes):
    return climbed(start_run(Deal("a", rules=FREE)))._replace(stall=Stall(wares), **{"coins": 10} | changes)


def test_nine_shafts_win_and_each_act_ends_with_one_of_its_keepers():
    run, keepers = climbed(start_run(Deal("a", rules=FREE))), [""]
    while not run.over:
        assert [each.rich for each in run.offers] == ([False] if run.cleared % 3 == 2 else [False, True])
        run = climbed(done(run, "leave", "choose 1"))
        keepers.append(run.shaft.layout.keeper)
    assert (run.status, run.cleared, run.score) == ("won", SHAFTS, sum(each.points for each in run.results))
    assert all(keeper in act for keeper, act in zip(keepers[2::3], ACTS.values(), strict=True))
    assert sum(map(bool, keepers)) == 3


def test_a_missed_toll_costs_a_life_and_another_shaft_as_deep_is_offered():
    first = start_run(Deal("a", rules=RULES._replace(tolls=(10**6,) * SHAFTS)))
    run = climbed(first)
    assert (run.lives, run.score, run.coins, run.offers[0].depth) == (2, 0, RULES.coins + RULES.rewards[0], 0)
    assert run.offers[0].board != first.shaft.layout.board
    for _ in range(2):
        run = climbed(done(run, "leave", "choose 1"))
    assert run.status == "lost"


def test_a_pop_costs_a_life_whatever_it_scored():
    run = start_run(Deal("a", lesson=True))
    run = run._replace(shaft=run.shaft._replace(dew=1000))
    while run.stage is Stage.SHAFT:
        run = play(run, Climb(run.shaft).idle_play())[0]
    assert (run.results[0].popped, run.results[0].points >= run.results[0].toll, run.lives) == (True, True, 2)


def test_scoring_the_toll_many_times_over_pays_a_limited_bonus():
    assert (
        climbed(start_run(Deal("a", rules=FREE))).coins == RULES.coins + RULES.rewards[1] + RULES.most_bonus
    )


@pytest.mark.parametrize("seed", range(20))
def test_the_lesson_is_passed_by_its_two_fans_and_any_of_its_charms_can_be_bought(seed):
    run = start_run(Deal(str(seed), lesson=True))
    assert (set(run.shaft.hand), len(run.shaft.layout.route)) == ({Piece(Token.FAN)}, 2)
    run = climbed(run)
    assert run.cleared == 1
    assert [done(run, f"buy {n}").charms[0] for n in (1, 2, 3)] == list(LESSON_CHARMS)


def test_a_first_run_has_lower_tolls_until_its_first_keeper_is_passed():
    tolls = [offers(Deal("a", lesson=True), depth, 0)[0].toll for depth in range(4)]
    assert tolls == [100, 390, 1200, RULES.tolls[3]]


def test_a_rich_shaft_shows_more_drops_of_both_kinds_than_the_safe_one():
    for seed in range(60):
        safe, rich = offers(Deal(str(seed)), (1, 3, 4, 6, 7)[seed % 5], 0)
        assert (rich.drops & ~rich.gold).bit_count() > (safe.drops & ~safe.gold).bit_count()
        assert rich.gold.bit_count() > safe.gold.bit_count() and not rich.drops & ~rich.board.open


def test_trading():
    run = at_stall(Ware(4, charm="sail"), Ware(3, upgrade="gilded"), Ware(2, token=Token.OBSTACLE))
    run = done(run, "buy 1", "buy 2 for 2", "buy 3", "remove 1")
    assert (run.coins, run.charms, len(run.bag)) == (0, ("sail",), 14)
    assert (run.bag[0], *run.bag[-3:]) == (
        Piece(Token.FAN, "gilded"),
        Piece(Token.TURN),
        Piece(Token.TURN),
        Piece(Token.OBSTACLE),
    )
    run = done(run, "sell 1", "restock")
    assert (run.coins, run.charms, len(run.stall.wares)) == (
        RULES.price("sail") // 2 - 1,
        (),
        sum(RULES.stock),
    )


@pytest.mark.parametrize(
    ("ware", "changes", "text", "reason"),
    [
        (Ware(11, charm="sail"), {}, "buy 1", Denial.TOO_DEAR),
        (Ware(1, charm="sail", sold=True), {}, "buy 1", Denial.NO_SUCH_THING),
        (
            Ware(1, charm="sail"),
            {"charms": ("moss", "mole", "kite", "crown", "razor")},
            "buy 1",
            Denial.CHARMS_FULL,
        ),
        (Ware(1, upgrade="gilded"), {}, "buy 1", Denial.NO_SUCH_THING),
        (Ware(1, upgrade="gilded"), {}, "buy 1 for 13", Denial.NO_SUCH_THING),
        (Ware(1, upgrade="floating"), {}, "buy 1 for 12", Denial.DOES_NOT_FIT),
        (Ware(1, token=Token.FAN), {"bag": (Piece(Token.FAN),) * 24}, "buy 1", Denial.BAG_FULL),
        (Ware(1), {"bag": (Piece(Token.FAN),) * 8}, "remove 1", Denial.BAG_TOO_SMALL),
        (Ware(1), {}, "sell 1", Denial.NO_SUCH_THING),
        (Ware(1), {}, "choose 1", Denial.NOT_NOW),
        (Ware(1), {}, "1 discard fan", Denial.NOT_NOW),
    ],
)
def test_the_stall_refuses(ware, changes, text, reason):
    with pytest.raises(Denied) as denied:
        done(at_stall(ware, **changes), text)
    assert denied.value.reason is reason


def test_a_stall_offers_only_charms_of_the_pool_that_are_not_held():
    run = climbed(start_run(Deal("a", "acrobat", pool=("balloon", "kite", "moss"), rules=FREE)))
    assert {ware.charm for ware in run.stall.wares} == {"kite", "moss", ""}


def test_the_top_tier_has_the_rules_of_all_the_tiers():
    low, top = (start_run(Deal("a", tier=tier)) for tier in (1, 5))
    assert (top.lives, top.shaft.layout.toll, top.shaft.board.spikes.bit_count()) == (2, 370, 3)
    prices = [[ware.price for ware in climbed(run).stall.wares] for run in (low, top)]
    assert prices[1] == [price + 1 for price in prices[0]]
