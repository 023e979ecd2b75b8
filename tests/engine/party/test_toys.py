from game.engine.party.air import Air, shut_gates
from game.engine.party.events import Delivered, FanGone, Popped, ThingCame
from game.engine.party.hall import Kind, cell_name
from game.engine.party.state import Surprise, Toy
from game.engine.party.toys.things import things_of
from tests.support.halls import Table, hall


def goes_home(table):
    return Air(table.game).courses()[0].door is not None


def poke(table, toy, *players):
    for player in players:
        table.give(f"poke {cell_name(things_of(table.game, toy)[0].cell)}", player=player)
    return table


def test_a_ring_paints():
    assert Table(hall(wands="plain", row3="#...h....#")).wait(6).seen(Delivered)[0].bubble.kind is Kind.HEART


def test_a_comb_makes_two_streams():
    table = Table(hall(ceiling="###H#H####", row3="#...Y....#")).wait(6)
    assert {event.bubble.cell for event in table.seen(Delivered)} == {(3, 6), (5, 6)}
    assert {branch.cells[-1] for branch in Air(table.game).courses()[0].branches} == {(3, 6), (5, 6)}


def test_a_bubble_caught_between_bounces_pops_in_the_end():
    table = Table(hall(wands="heavy heart", row3="#...)(...#")).wait(45)
    assert table.seen(Popped)[0].bubble.hops == 41


def test_a_gate_is_open_while_all_its_levers_are_down():
    table = Table(hall(row1="#a......a#", row4="#...A....#"), players=4)
    assert not goes_home(table.give("poke B1"))
    assert goes_home(table.wait(5).give("poke I1", player=1))
    assert shut_gates(table.wait(15).game) == [(4, 4)]


def test_a_wand_sleeps_in_the_dark():
    table = Table(hall(row3="#i.......#"), players=4).wait(3)
    assert not table.game.bubbles
    assert table.give("poke B3").wait(1).game.bubbles
    assert not table.wait(30).game.wands[0].awake


def test_dew_is_taken_from_a_neighbouring_cell():
    table = Table(hall(wands="moon", dew=10), players=4).wait(5)
    x, y = table.game.things[0].cell
    table.give(f"poke {cell_name((x + (1 if x < 5 else -1), y))}", player=2)
    assert (table.game.score, table.game.tallies[2].dew, table.game.things) == (50, 1, ())


def test_a_thistle_buds_in_a_stream_and_pops_it_until_it_is_swatted():
    table = Table(hall(thistles=40), players=4).wait(20)
    assert table.seen(ThingCame) and goes_home(table)
    assert not goes_home(table.wait(5))
    assert goes_home(poke(table, Toy.THISTLE, 1))


def test_a_wasp_breaks_a_fan_and_takes_two_players():
    table = Table(hall(wasps=60), players=4).wait(30).give("left E3").wait(14)
    assert table.seen(FanGone) and not table.game.fans
    assert things_of(poke(table, Toy.WASP, 0, 0).game, Toy.WASP)
    assert not things_of(poke(table, Toy.WASP, 1).game, Toy.WASP)


def test_one_player_alone_is_enough_for_a_wasp():
    assert not poke(Table(hall(wasps=8)).wait(10), Toy.WASP, 0).game.things


def test_the_queen_takes_her_swarm_with_her():
    table = poke(Table(hall(queen=20, wasps=16), players=4).wait(10), Toy.QUEEN, 0, 1, 2)
    assert (table.game.things, table.game.surprise) == ((), Surprise.GOLD_RUSH)


def test_three_players_ring_the_bell_for_gold_that_any_door_takes():
    table = Table(hall(wands="moon", row3="#!.......#", bells=20), players=4)
    assert poke(poke(table, Toy.BELL, 2).wait(10), Toy.BELL, 0, 1, 1).game.surprise is None
    assert poke(table, Toy.BELL, 2).wait(7).seen(Delivered)[0].bubble.kind is Kind.GOLD


def test_a_heavy_bubble_takes_the_wind_of_two_players():
    table = Table(hall(ceiling="#####H####", wands="heavy heart"), players=2).give("right E2", "right D2")
    assert not goes_home(table)
    assert table.give("right E2", player=1).wait(6).game.score == 100


def test_a_giant_is_slow_and_takes_three():
    table = Table(hall(ceiling="#####H####", wands="giant heart"), players=4).wait(8)
    for player in range(3):
        assert not goes_home(table)
        table.give("right E3", player=player)
    assert (table.wait(16).game.score, table.wait(1).game.score) == (0, 1000)


def test_a_cloud_drifts_into_a_stream_and_a_poke_thins_it():
    table = Table(hall(row4="#.~......#", clouds=4))
    assert goes_home(table) and not goes_home(table.wait(2))
    assert goes_home(poke(table, Toy.CLOUD, 0))


def test_a_gust_warns_and_then_turns_the_stream():
    table = Table(hall(gusts=40)).wait(20)
    assert table.seen(ThingCame) and goes_home(table)
    assert not goes_home(table.wait(5))
    assert goes_home(table.wait(14))


def test_doors_warn_before_they_slide_or_swap():
    sliding, swapping = (Table(hall(**{timer: 10})).wait(5) for timer in ("doors", "swaps"))
    assert sliding.game.coming_doors[0].columns == range(5, 6) and goes_home(sliding)
    assert swapping.game.coming_doors[0].kind is Kind.MOON and goes_home(swapping)
    assert not goes_home(sliding.wait(5)) and not goes_home(swapping.wait(5))
