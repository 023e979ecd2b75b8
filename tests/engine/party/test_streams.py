import pytest

from game.engine.party.air import Air
from game.engine.party.events import Delivered, Ended, Merged, Popped, StarEarned, StreakChanged
from game.engine.party.hall import Kind
from game.engine.party.orders import parse_order, refusal
from tests.support.halls import Table, hall


def end_of(table, wand=0):
    return Air(table.game).courses()[wand].cells[-1]


def test_a_door_takes_its_own_kind_and_pops_another():
    own, other = (Table(hall(wands=kind)).wait(6) for kind in ("heart", "moon"))
    assert (own.game.score, len(own.seen(Popped))) == (10, 0)
    assert (other.game.score, len(other.seen(Popped))) == (0, 1)


@pytest.mark.parametrize(
    ("orders", "column"),
    [
        (["right E2"], 5),
        (["right B2"], 5),
        (["left I2"], 4),
        (["left H2"], 3),
        (["right E2", "right F3"], 6),
        (["right E2", "left F2"], 4),
        (["right E2", "left E2"], 3),
    ],
)
def test_four_cells_of_wind_begin_at_the_fan_and_opposite_winds_cancel(orders, column):
    assert end_of(Table(hall()).give(*orders)) == (column, 6)


def test_a_ledge_stops_the_wind():
    assert end_of(Table(hall(row2="#..#.....#")).give("right C2")) == (4, 6)


def test_a_fourth_fan_takes_the_oldest_and_each_runs_down():
    table = Table(hall(), players=3).give("left B1", "left B2", "left B3", "left B4")
    assert [fan.cell[1] for fan in table.wait(24).game.fans] == [2, 3, 4]
    assert not table.wait(1).game.fans


def test_a_poke_winds_up_only_a_fan_that_brings_a_stream_home():
    table = Table(hall(wands="moon"), players=3).give("right E2", "right F3", "left B5").wait(20)
    table.give("poke E2", "poke B5", player=1).wait(10)
    assert [(fan.cell, fan.player) for fan in table.game.fans] == [((4, 2), 0)]
    assert table.game.tallies[1].wound == 1


def test_a_masher_runs_out_of_breath_and_gets_it_back():
    table = Table(hall()).give(*["left B1"] * 5)
    assert not table.game.fans[-1].puff
    assert end_of(table.give("right E2")) == (4, 6)
    assert end_of(table.wait(4).give("right C2")) == (5, 6)


def test_two_of_a_kind_merge_and_are_worth_more():
    table = Table(hall(floor="###11#####", wands="heart, heart", row2="#..).....#")).wait(6)
    assert table.seen(Merged)[0].bubble.wands == (0, 1)
    assert [event.points for event in table.seen(Delivered)] == [30]


def test_a_streak_lights_the_wand_and_pops_put_it_out():
    table = Table(hall()).wait(10)
    assert [event.points for event in table.seen(Delivered)] == [10, 10, 10, 10, 20]
    table.give("left E5").wait(3)
    assert [event.lit for event in table.seen(StreakChanged)] == [True, False]


def test_a_wand_warns_of_its_next_kind():
    table = Table(hall(wands="heart moon", change=10))
    first = table.game.wands[0].kind
    assert table.wait(4).game.wands[0].coming is None
    assert {first, coming := table.wait(1).game.wands[0].coming} == {Kind.HEART, Kind.MOON}
    assert table.wait(5).game.wands[0].kind is coming


def test_wands_and_targets_follow_those_who_join_and_leave():
    table = Table(hall(floor="####1#2###", wands="heart, moon")).wait(100)
    assert (table.game.wands[1].awake, table.game.targets) == (False, (100, 200, 300))
    table.give("join", "left B1", player=3).wait(1)
    assert (table.game.wands[1].awake, table.game.targets) == (True, (150, 300, 450))
    assert not table.give("leave", player=3).game.fans


def test_the_finale_counts_double_and_the_game_ends_once():
    table = Table(hall()).wait(300)
    assert table.seen(Delivered)[-1].points == 40
    assert [event.stars for event in table.seen(StarEarned)] == [1, 2, 3]
    assert (table.game.tick, table.game.status, len(table.seen(Ended))) == (7200, "won", 1)


@pytest.mark.parametrize(
    ("player", "order", "word"),
    [(1, "poke B1", "not in"), (0, "join", "taken"), (0, "leave", "stay"), (0, "poke A1", "inside"),
     (0, "left R99", "inside"), (0, "left B1", "solid")],
)  # fmt: skip
def test_refusals(player, order, word):
    assert word in refusal(Table(hall(row1="##.......#")).game, player, parse_order(order))
