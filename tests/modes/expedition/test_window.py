"""Expedition through the real loop."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

import pygame
import pytest

from game.engine.actions import DRIFT, Action
from game.engine.bag import Token
from game.engine.expedition.actions import BUY, REMOVE, SELL, Play
from game.engine.expedition.charms import CHARMS
from game.engine.expedition.rules import RULES
from game.engine.expedition.state import Piece, Stage, Stall, Ware
from game.engine.expedition.upgrades import fits
from game.engine.flight import POPS
from game.engine.grid import LEFT, RIGHT, UP
from game.engine.state import Phase
from game.input.party import Player
from game.intents import Command
from game.modes.expedition.plans import plan
from game.modes.expedition.records import positions
from game.modes.expedition.routes import Collection, Expedition, ExpeditionMenu, WatchExpedition
from game.modes.expedition.session import AtWay
from game.modes.expedition.unlocks import how_to_open
from game.modes.expedition.views.lessons import taught_play
from game.modes.expedition.views.topics import Topic
from game.modes.expedition.words import sentence_of
from game.playfield.board.bubble import Mood
from game.playfield.board.bubble_pose import mood_and_gaze
from game.scenes.routes import home
from tests.engine.expedition.plays import slot_plays
from tests.modes.expedition.driving import (
    EASY,
    aim,
    cell_point,
    dealt,
    page,
    perform,
    play_shaft,
    settle,
    won_record,
    won_run_at,
)
from tests.support.pastimes import choose
from tests.support.sweeps import sweep


def in_a_full_stall(rig):
    rig.open(won_run_at(lambda run: run.stage is Stage.STALL and run.charms and run.coins > 6))
    return rig.session.run


def test_a_newcomer_clears_the_first_shaft_and_stall_on_a_pad_by_doing_as_told(rig):
    pad = rig.plug()
    rig.choose(pad, "expedition")
    while "marked cell" in rig.text:
        rig.press(pad, "a")
        settle(rig)
    assert "Throw tokens away" in rig.text
    pad.tilt(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, True)
    rig.until(lambda: rig.game.page.tally and rig.game.page.tally.done)
    assert "Toll paid!" in rig.text
    rig.press(pad, "a")
    assert "Buy one" in rig.text
    rig.press(pad, "a", "b", "a", "a")
    run = rig.session.run
    assert (page(rig), len(run.charms), run.shaft.layout.depth, run.lives) == ("Shaft", 1, 1, RULES.lives)


def test_every_play_pays_what_its_aim_showed_and_is_saved(rig):
    rig.open(won_run_at(lambda run: run.stage is Stage.SHAFT and len(run.charms) > 2))
    promised, paid = [], []

    def note():
        paid.append(rig.game.page.view.playback.shaft.points)
        promised.append(rig.session.plan.after.points)
        assert f"{promised[-1]:,}" in rig.text

    play_shaft(rig, each=note)
    assert promised[:-1] == paid[1:] and promised[-1] > 0
    run = rig.session.run
    assert all(Topic(source).name in rig.text for source, pay in run.shaft.tally.items() if any(pay))
    rig.app.follow(home())
    choose(rig, "continue")
    assert rig.session.run == run and page(rig) == "Stall"


def test_a_side_is_chosen_while_aiming_so_that_the_move_never_halts(rig):
    def fork(run):
        plays = (play for slot in range(4) for play in slot_plays(run.shaft, slot))
        return run.stage is Stage.SHAFT and next((p for p in plays if plan(run.shaft, p).has_sides), None)

    rig.open(won_run_at(fork))
    aim(rig, fork(rig.session.run))
    first = rig.session.plan
    rig.key("X")
    second = rig.session.plan
    rig.key("RETURN")
    assert second.play.sides != first.play.sides
    taken, other = first.forks[0]
    assert (other, taken) in second.forks and taken.end != other.end
    assert rig.session.run.shaft == second.after and rig.state.phase is not Phase.SIDE


def with_no_token_left(rig, *bounces):
    """Return a shaft that is bare but for bounce bubbles at these distances from the bubble."""
    rig.open(dealt())
    run = rig.session.run
    board = run.shaft.board.within(0)
    for offset in bounces:
        board = board.with_bounce(run.shaft.bubble + offset)
    return run.shaft._replace(board=board, hand=(None,) * 4, pile=(), phase=Phase.DRIFT, drops=0, gold=0)


def continue_in(rig, shaft):
    rig.game.active.run = rig.session.run._replace(shaft=shaft)
    rig.session.party_changed()
    rig.game._open_page()
    settle(rig)


@pytest.mark.parametrize("rich", [LEFT, RIGHT])
def test_the_side_offered_first_does_not_depend_on_the_pay(rig, rich):
    shaft = with_no_token_left(rig, UP)
    dewy = shaft._replace(drops=1 << shaft.bubble + 2 * UP + rich)
    assert plan(dewy, Play(Action(DRIFT))).play.sides == (LEFT,)


def test_a_click_on_an_arrow_shows_its_way_and_a_second_click_takes_it(rig):
    shaft = with_no_token_left(rig, UP, 2 * UP + LEFT)
    continue_in(rig, shaft)
    _taken, hop = rig.session.plan.forks[0]
    arrow = rig.spot(AtWay(dict(rig.session.plan.others)[hop]))
    rig.click(arrow)
    assert rig.session.run.shaft == shaft
    for _press in range(1 + rig.session.plan.costs_a_life):
        rig.click((arrow[0] + 2, arrow[1]))
    assert hop in [flown for flown, _air, _piece in rig.session.run.shaft.trail]


def test_with_a_token_in_hand_a_click_on_an_arrow_only_chooses_the_side_for_the_next_play(rig):
    shaft = with_no_token_left(rig, UP)
    shaft = shaft._replace(hand=(Piece(Token.FAN), None, None, None), phase=Phase.TOKEN)
    continue_in(rig, shaft)
    rig.point(cell_point(rig, shaft.bubble + 7 * UP + LEFT))
    _taken, hop = rig.session.plan.forks[0]
    arrow = rig.spot(AtWay(dict(rig.session.plan.others)[hop]))
    rig.click(arrow)
    rig.click((arrow[0] + 2, arrow[1]))
    assert rig.session.run.shaft == shaft
    for _press in range(2):  # with no token left and no way home, it asks twice
        rig.click(cell_point(rig, shaft.bubble + 8 * UP + LEFT))
    assert hop in [flown for flown, _air, _piece in rig.session.run.shaft.trail]


@pytest.mark.parametrize("blocked", [LEFT, RIGHT])
def test_where_neither_side_leads_out_the_one_offered_first_pops_last(rig, blocked):
    shaft = with_no_token_left(rig, UP)
    board = shaft.board.with_obstacles(1 << shaft.bubble + 3 * UP + blocked)
    offered = plan(shaft._replace(board=board), Play(Action(DRIFT)))
    assert (offered.ahead.landing, offered.ways) == (POPS, ((-blocked,), (blocked,)))


def test_the_first_stall_explains_a_bought_charm_and_warns_before_it_sells_it(rig):
    rig.click_items("expedition")
    for _fan in range(2):
        rig.click(cell_point(rig, taught_play(rig.session.run.shaft).action.cell))
        settle(rig)
    rig.click_text("Ride to the exit")
    assert "lay more tokens" not in rig.text
    rig.until(lambda: rig.game.page.tally and rig.game.page.tally.done)
    rig.key("RETURN")
    rig.click_items((BUY, 0), (SELL, 0))
    (charm,) = rig.session.run.charms
    assert "Press again to sell" in rig.text and Topic(charm).name in rig.text


def test_a_last_token_that_leaves_no_way_home_asks_twice(rig):
    shaft = with_no_token_left(rig)
    continue_in(rig, shaft._replace(hand=(rig.session.run.bag[0], None, None, None), phase=Phase.TOKEN))
    rig.key("F")
    assert rig.session.pending_confirmation and rig.session.run.shaft.plays == 0


def test_a_newcomer_sees_the_badge_and_reaches_the_daily_from_the_first_run(rig):
    assert next(card.unplayed_daily for card in rig.scene.cards() if card.item.key == "expedition")
    rig.click_items("expedition")
    rig.click_button(Command.PAUSE)
    rig.click_items("day")
    assert rig.game.active.record.day == date.today()


def test_a_press_during_a_move_only_hurries_it(rig):
    rig.open(dealt())
    rig.key("RETURN", "RETURN", "F")
    assert rig.session.run.turns == 1


def test_a_pop_asks_twice_and_costs_a_life(rig):
    rig.open(Expedition())
    while not rig.session.pending_confirmation:
        settle(rig)
        rig.key("F")
    assert "This pops the bubble!" in rig.text and rig.session.run.lives == RULES.lives
    rig.key("F")
    settle(rig)
    assert "Popped!" in rig.text and "The bubble hit" in rig.text
    assert rig.session.run.lives == RULES.lives - 1


@pytest.mark.parametrize(("charms", "worries"), [((), True), (("mole",), False)])
def test_the_bubble_worries_before_a_pop_unless_a_charm_will_save_it(rig, charms, worries):
    rig.open(Expedition())
    run = rig.session.run
    shaft = run.shaft._replace(kit=replace(run.shaft.kit, charms=charms))
    rig.game.active.run = run._replace(shaft=shaft)
    while rig.session.run.shaft.board.open >> rig.session.run.shaft.bubble + 2 * UP & 1:
        rig.key("F")
        settle(rig)
    assert (mood_and_gaze(rig.game.page.view.playback, 0, foresees=True)[0] is Mood.WORRIED) == worries


def test_continue_gives_a_party_its_seats_back_until_it_returns_to_the_camp(rig):
    rig.seat(Player(), Player(), Player(computer=True))
    rig.open(Expedition())
    rig.wait(30)
    assert "Computer players sit out" in rig.text
    rig.calm()
    rig.key("RETURN")
    settle(rig)
    rig.app.follow(home(ExpeditionMenu()))
    rig.seat(Player())
    choose(rig, "continue")
    assert (rig.context.party.humans, rig.session.leader) == ([0, 1], 1)
    rig.calm()
    rig.key("RETURN")
    assert rig.session.run.turns == 2
    rig.app.follow(home(ExpeditionMenu()))
    assert rig.context.party.humans == [0]


def test_with_no_token_left_the_bubble_floats_on_by_itself(rig):
    rig.open(dealt(rules=EASY._replace(mixes=((1, 0, 0, 0, 0),) * len(EASY.mixes))))
    rig.key("F", "F")  # it ends in a pop
    settle(rig)
    assert rig.game.page.tally and rig.session.run.shaft.moves > 1


def test_a_charm_tells_its_sentence_to_the_mouse_and_to_the_keys(rig):
    rig.open(won_run_at(lambda run: run.stage is Stage.SHAFT and len(run.charms) > 1))
    run = rig.session.run
    first, second = (sentence_of(charm, run.rules) for charm in run.charms[:2])
    assert first not in rig.text
    rig.point(rig.spot(Topic(run.charms[0])))
    assert first in rig.text
    rig.key("H", "RIGHT")
    assert second in rig.text
    rig.key("RETURN")
    assert second not in rig.text and rig.session.run is run


def test_the_stall_upgrades_the_token_picked_and_asks_before_it_takes_anything(rig):
    run = in_a_full_stall(rig)
    at, ware = next((at, ware) for at, ware in enumerate(run.stall.wares) if ware.needs_piece)
    piece = next(piece for piece in run.bag if fits(ware.upgrade, piece.token) and not piece.upgrade)
    upgraded = piece._replace(upgrade=ware.upgrade)
    rig.click(rig.spot((BUY, at)))
    rig.click(rig.spot((REMOVE, piece)))
    assert upgraded in rig.session.run.bag and rig.session.run.coins == run.coins - ware.price
    for key in ((SELL, 0), (REMOVE, upgraded)):
        before = rig.session.run
        rig.click(rig.spot(key))
        assert rig.session.run is before and "Press again" in rig.text
        rig.click(rig.spot(key))
    assert rig.session.run.charms == run.charms[1:] and len(rig.session.run.bag) == len(run.bag) - 1


def test_the_next_shafts_can_be_seen_without_leaving_the_stall(rig):
    run = in_a_full_stall(rig)
    rig.click(rig.spot("onward"))
    assert page(rig) == "Crossroads"
    rig.click(rig.spot(Command.BACK))
    assert page(rig) == "Stall" and rig.session.run is run


@pytest.mark.parametrize("language", ["en", "cs"])
def test_every_charm_fits_its_card_at_the_stall(rig, language):
    rig.context.profile.change(language=language)
    run, names = in_a_full_stall(rig), list(CHARMS)
    others = tuple(ware for ware in run.stall.wares if not ware.charm)
    for at in range(0, len(names), 3):
        wares = tuple(Ware(5, charm=name) for name in names[at : at + 3])
        rig.game.active.run = run._replace(stall=Stall(wares + others), deal=run.deal._replace(rules=RULES))
        rig.frame()
        assert [line.text for line in rig.canvas.written if line.cut] == []


def test_on_a_sofa_the_turn_goes_round_and_the_stall_is_a_vote(rig):
    first, second = rig.sit(2)
    rig.open(Expedition())
    rig.calm()
    for waiting, acting in ((second, first), (first, second)):
        turns = rig.session.run.turns
        rig.press(waiting, "a", "rt")
        assert rig.session.run.turns == turns
        rig.press(acting, "a")
        assert rig.session.run.turns == turns + 1
        settle(rig)
    rig.open(won_run_at(lambda run: run.stage is Stage.STALL))
    rig.calm()
    rig.press(first, "a")
    assert not rig.session.run.charms
    rig.press(second, "a")
    assert len(rig.session.run.charms) == 1


def test_a_finished_run_gives_a_code_that_deals_it_again_with_the_score_to_beat(rig):
    rig.open(won_run_at(lambda run: run.over))
    run = rig.session.run
    settle(rig)
    rig.key("RETURN")
    rig.wait(90)
    assert rig.screen == "Results" and f"{len(run.best.hops)} hops" in rig.text
    rig.key("DOWN", "DOWN", "DOWN")
    assert sentence_of(run.charms[0], run.rules) in rig.text
    rig.key("T")
    assert rig.screen == "Play" and rig.session.run.turns == 0

    rig.app.follow(home(dealt("7", RULES)))
    rig.game.active.run = rig.session.run._replace(results=run.results[:1])
    code, score = rig.game.code, rig.session.run.score
    rig.app.follow(home(ExpeditionMenu()))
    choose(rig, "code")
    rig.type(f"Beat this: {code}!")
    rig.key("RETURN")
    assert rig.session.run.deal.seed == "7" and f"To beat: {score:,}" in rig.text


def test_what_is_locked_cannot_be_taken_and_says_how_to_open_it(rig):
    rig.open(ExpeditionMenu())
    rig.key("DOWN", "RIGHT", "UP", "RETURN")
    assert rig.screen == "Camp" and how_to_open("acrobat") in rig.text
    rig.open(Collection())
    rig.point(rig.spot("encore"))
    assert how_to_open("encore") in rig.text


def test_a_run_is_watched_play_by_play_and_can_be_wound_to_its_end(rig):
    record = won_record()
    rig.open(WatchExpedition(record))
    recording = rig.scene.recording
    first_trade = next(at for at, action in enumerate(record.actions) if not isinstance(action, Play))
    rig.until(lambda: recording.position == first_trade + 1)
    assert "Bought" in rig.text
    recording.seek(recording.length)
    assert f"{recording.view.run.shaft.points:,}" in rig.text and recording.view.run.status == "won"


@pytest.mark.parametrize("shafts", sweep([1, 9], [1]))
def test_a_stored_win_can_be_played_again_by_hand(rig, shafts):
    record = won_record()
    rig.canvas.surface.set_clip((0, 0, 1, 1))  # for speed
    rig.open(won_run_at(lambda run: True))
    for action, (before, after) in zip(record.actions, pairwise(positions(record)), strict=True):
        if before.cleared == shafts:
            break
        perform(rig, action)
        assert rig.session.run.shaft == after.shaft
    assert rig.session.run.cleared == shafts
