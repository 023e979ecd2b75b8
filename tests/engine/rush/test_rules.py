"""The rules of Rush, as docs/players/rush.md has them."""

import pytest

from game.engine import NotationError, Reason
from game.engine.bag import Token
from game.engine.grid import LEFT, RIGHT, cell_name, cell_set
from game.engine.notation import parse_board, parse_cell
from game.engine.rush.applying import apply, refusal
from game.engine.rush.clock import tick_run
from game.engine.rush.events import Feat, Rewarded
from game.engine.rush.log import final_run
from game.engine.rush.orders import OrderRefusal, order_text, parse_order
from game.engine.rush.shafts import Shaft, build_shaft
from game.engine.rush.state import RunPhase, in_shaft
from game.engine.rush.tuning import ORIGINAL_RULES, RULES, Pace, relaxed
from tests.modes.rush.bots import bot_run, clears

LEDGE = "####E### #......# #......# #......# ####...# #......# #......# #......# #......# ###S####"
OPEN = "#E###### #......# #......# #......# #......# #......# #......# #......# #......# ##S#####"


class Staged:
    """A run in a shaft that is drawn by hand."""

    def __init__(self, rows=LEDGE, bag="fan,fan,bounce,fan,fan,teleport", crew=(0,), dew=""):
        tokens, drops = tuple(map(Token, bag.split(","))), cell_set(map(parse_cell, dew.split()))
        self.run = in_shaft(
            "staged", Pace.STANDARD, RULES, crew, Shaft(parse_board(rows.split()), tokens, drops, 0, ())
        )
        self.events = []

    def refusal(self, text, player=0):
        return refusal(self.run, player, parse_order(text))

    def give(self, *texts, player=0):
        for text in texts:
            assert self.refusal(text, player) is None
            self.run = apply(self.run, player, parse_order(text), self.events)

    def wait(self, ticks):
        for _ in range(ticks):
            self.run = tick_run(self.run, self.events)

    def until(self, condition):
        start = self.run.tick
        while not condition(self.run):
            assert not self.run.over
            self.wait(1)
        return self.run.tick - start

    def to(self, cell):
        return self.until(lambda run: cell_name(run.bubble) == cell)

    @property
    def hand(self):
        return [slot.token for slot in self.run.slots]

    @property
    def feats(self):
        return [event.feat for event in self.events if isinstance(event, Rewarded)]


def test_the_bubble_moves_on_the_beat_and_not_for_a_token():
    game = Staged()
    game.give("fan G8 left")
    assert cell_name(game.run.bubble) == "D1"
    assert (game.to("D2"), game.to("D3")) == (RULES.lead_in, game.run.beat)


def test_a_slot_refills_after_a_wait_and_a_swap_brings_another_kind():
    game = Staged()
    game.give("fan G8 left", "swap fan")
    game.wait(RULES.refill[0] - 1)
    assert (game.hand, game.refusal("fan G7 left")) == ([None, None, "bounce"], OrderRefusal.NOT_HELD)
    game.wait(1)
    assert game.hand == ["fan", "teleport", "bounce"]


def test_the_board_games_placing_rules_hold():
    assert Staged().refusal("fan D2 left") is Reason.NOT_ANCHORED


def test_only_ones_own_placement_is_taken_back():
    game = Staged(crew=(0, 1))
    before = game.run
    game.give("fan B2 right")
    assert game.refusal("take back", 1) is OrderRefusal.NOTHING_LAID
    game.give("take back")
    assert (game.run.board, game.run.slots, game.run.course) == (before.board, before.slots, before.course)


def test_a_side_is_shown_beforehand_and_can_be_flipped():
    game, fork = Staged(), parse_cell("D4")
    assert game.refusal("flip D4") is OrderRefusal.NO_FORK
    game.give("bounce D4 left")
    assert (game.run.course.forks, game.run.course.reaches_exit) == ({fork: LEFT}, False)
    game.give("flip D4")
    assert (game.run.course.forks, game.run.course.reaches_exit) == ({fork: RIGHT}, True)


def test_a_pop_costs_a_life_sets_the_bubble_back_and_removes_the_token_to_blame():
    game = Staged()
    game.give("fan G4 left", "fan G8 left")
    game.until(lambda run: run.phase is RunPhase.BURST)
    game.until(lambda run: run.phase is RunPhase.READY)
    assert (game.run.lives, cell_name(game.run.bubble), game.run.wait) == (2, "D1", RULES.breather)
    assert [str(each.action) for each in game.run.laid] == ["fan G8 left"]


def test_going_round_in_circles_costs_a_life():
    game = Staged()
    game.run = game.run._replace(moves=RULES.most_moves - 1)
    game.to("D2")
    assert (game.run.phase, game.run.lives) == (RunPhase.BURST, 2)


def test_hurrying_pays_but_a_frightened_bubble_will_not():
    game = Staged(OPEN)
    game.to("C2")
    game.give("hurry")
    assert game.to("C3") == game.run.beat / RULES.hurry
    assert (game.feats, game.run.score.points) == ([Feat.HURRIED], RULES.hurry_points)
    game.to("C6")
    assert game.to("C7") == game.run.beat


def test_a_bubble_that_is_bound_for_home_speeds_up_by_itself():
    game = Staged()
    game.give("fan B4 right")
    game.to("D2")
    assert (game.to("D3"), game.feats) == (game.run.beat / RULES.hurry, [])


def test_a_close_shave_and_its_dew_go_to_whoever_laid_the_token():
    game = Staged(crew=(0, 1), dew="E5")
    game.to("D4")
    game.give("fan B4 right", player=1)
    game.to("E5")
    assert (game.feats, game.run.score.credit[:2]) == ([Feat.CLOSE_SHAVE], (0, RULES.shave_points + 100))
    assert game.run.stats[1] == (1, 1, 1)


def test_a_long_chain_is_rewarded():
    game = Staged(OPEN, "fan,fan,fan,fan")
    game.give("fan B2 right", "fan B3 right", "fan B4 right")
    game.to("F5")
    assert (game.feats, game.run.score.points) == ([Feat.LONG_CHAIN], 4 * RULES.chain_points)


def test_a_hand_that_cannot_steer_is_changed():
    game = Staged(OPEN, "obstacle,teleport,obstacle,obstacle,fan")
    assert game.until(lambda run: "fan" in game.hand) <= RULES.lead_in + game.run.beat + 1


def test_a_hand_with_no_fan_draws_one():
    game = Staged(bag="fan,bounce,bounce,teleport,obstacle,fan")
    game.give("fan G8 left")
    game.wait(RULES.refill[0])
    assert game.hand[0] == "fan"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("number", [0, 2, 7, 20])
def test_every_shaft_can_be_cleared_with_what_is_drawn_and_none_by_drifting(players, number):
    assert all(clears(seed, number, players) for seed in "abc")


def test_later_shafts_are_faster_and_fuller():
    first, later = build_shaft("a", 0, 1, RULES).board, build_shaft("a", 9, 1, RULES).board
    assert (first.spikes, later.spikes.bit_count()) == (0, 4)
    assert first.obstacles.bit_count() < later.obstacles.bit_count()
    assert RULES.beat_ticks(9, 1) < RULES.beat_ticks(0, 1) < relaxed(RULES).beat_ticks(0, 1)


def test_players_join_and_leave_between_shafts():
    game = Staged(crew=(0, 1))
    game.give("join", player=3)
    game.give("leave", "fan B4 right", player=1)
    assert game.refusal("fan G8 left", 3) is OrderRefusal.NOT_IN_THE_CREW
    game.until(lambda run: run.number == 1)
    assert (game.run.crew, game.run.score.credit) == ((0, 3), (0, 1000, 0, 0))


def test_doing_nothing_clears_nothing():
    run = bot_run("idle", [None]).run
    assert (run.status, run.cleared) == ("lost", 0)


def test_a_run_replays_exactly_from_its_log():
    session = bot_run("again", [3, 3], until=lambda run: run.number == 3)
    assert final_run(session.log) == session.run
    assert all(parse_order(order_text(order).upper()) == order for _, _, order in session.log.orders)


@pytest.mark.parametrize(
    "text", ["", "turn left", "steer left", "flip", "swap hat", "bounce B2 up", "fan B2"]
)
def test_other_text_is_no_order(text):
    with pytest.raises(NotationError):
        parse_order(text)


@pytest.mark.parametrize(
    ("laid", "stray"), [("fan B3 right", False), ("fan G2 left", True), ("fan B7 up", True)]
)
def test_anyone_can_lift_a_token_that_hinders_or_is_idle_but_not_one_that_helps(laid, stray):
    game = Staged(crew=(0, 1))
    bare, lift = game.run, f"lift {laid.split()[1]}"
    game.give(laid)
    assert game.refusal("lift C8", 1) is OrderRefusal.NO_STRAY
    assert game.refusal(lift, 1) is (None if stray else OrderRefusal.NO_STRAY)
    if stray:
        slots = game.run.slots
        game.give(lift, player=1)
        assert (game.run.board, game.run.course, game.run.slots) == (bare.board, bare.course, slots)
        assert order_text(parse_order(lift)) == lift


def test_a_run_by_the_original_rules_has_no_lifting():
    game = Staged(crew=(0, 1))
    game.run = game.run._replace(rules=ORIGINAL_RULES[Pace.STANDARD])
    game.give("fan B7 up")
    assert game.refusal("lift B7", 1) is OrderRefusal.NO_STRAY
