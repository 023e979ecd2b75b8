"""Rush through the real loop."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from itertools import pairwise
from unittest.mock import patch

import pytest

from game.app import loop
from game.engine.grid import row_of
from game.engine.rush.log import final_run
from game.engine.rush.state import RunPhase
from game.input.bursts import BURST_TICKS
from game.input.party import Player
from game.input.targets import AtFork, AtSlot
from game.intents import Command
from game.modes.rush.routes import Rush, RushMenu, RushReady
from game.modes.rush.views.demo import RushDemo
from game.modes.rush.views.endless_tower import STOREY
from game.modes.rush.views.signing import AtInitial
from game.modes.rush.views.words import lesson
from game.scenes import routes
from game.storage.levels import campaign
from game.storage.looks import TRAILS
from game.ui.canvas import Outfit
from game.ui.pictures import is_large, load_picture
from tests.modes.rush.bots import clear_shaft
from tests.modes.rush.helpers import climb, lose, start
from tests.support.rig import BUTTONS, TRIGGERS, pygame
from tests.support.saves import listed
from tests.support.winning import grant


def test_one_pad_goes_from_the_title_to_the_table_and_again(rig):
    (pad,) = rig.sit(1)
    rig.choose(pad, "party", "rush", "ready")
    rig.until(lambda: rig.screen == "Play")
    first = rig.session
    rig.press(pad, "a")
    assert len(first.run.laid) == 1
    rig.press(pad, "b")
    assert first.run.laid == ()
    climb(rig)
    lose(rig)
    rig.press(pad, "up", "a", "down", "a", "a")
    (entry,) = rig.context.profile.games.high_scores("standard:1")
    assert (entry.initials, entry.points, entry.moves) == ("B-A", first.run.score.points, 1)
    rig.wait(BURST_TICKS)
    rig.press(pad, "a")
    assert (rig.screen, rig.session.run.lives) == ("Play", 3)
    assert rig.session.run.seed != first.run.seed
    assert rig.game.view.best_height == first.run.height


def test_initials_can_be_typed_with_keys_that_are_bound_or_clicked(rig):
    start(rig)
    climb(rig)
    lose(rig)
    for letter in "tw":
        rig.key(letter.upper())
        rig.type(letter)
    rig.click(rig.spot(AtInitial(0, 2, -1)))
    assert listed(rig.context.profile)[0].initials == "TW-"


def test_initials_take_text_only_while_they_have_the_focus_and_in_any_script(rig):
    start(rig)
    climb(rig)
    assert not rig.takes_text
    lose(rig)
    for key, letter in (("3", "š"), ("D", "в"), ("7", "7")):
        assert rig.takes_text
        rig.key(key)
        rig.type(letter)
    rig.key("RETURN")
    assert (listed(rig.context.profile)[0].initials, rig.takes_text) == ("SD7", False)


def test_a_key_held_since_the_run_types_no_initials(rig):
    start(rig)
    climb(rig)
    rig.post(pygame.KEYDOWN, scancode=pygame.KSCAN_F, key=0, mod=0)
    rig.type("f")
    lose(rig)
    rig.type("f")
    assert listed(rig.context.profile)[0].initials == "AAA"


def test_the_mouse_alone_places_flips_swaps_and_takes_back(rig):
    session = start(rig)
    fan = session.run.shaft.route[0].action
    rig.click(rig.game.view.camera(rig.canvas).centre(fan.cell))
    assert [each.action.cell for each in session.run.laid] == [fan.cell]
    rig.click(rig.spot(Command.BACK))
    rig.click(rig.spot(AtSlot(0)))
    while session.cursors[0].token(session.run) != "bounce":
        rig.click(rig.spot(Command.HINT))
        rig.until(lambda: session.run.slots[0].token)
        rig.click(rig.spot(AtSlot(0)))
    under_the_ledge = session.run.course.hops[-1].start
    rig.click(rig.game.view.camera(rig.canvas).centre(under_the_ledge))
    side = session.run.course.forks[under_the_ledge]
    rig.click(rig.spot(AtFork(under_the_ledge)))
    assert session.run.course.forks[under_the_ledge] == side.opposite


@pytest.mark.parametrize("same_cell", [False, True])
def test_two_presses_in_one_tick_both_count_unless_they_want_one_cell(rig, same_cell):
    pads = rig.sit(2)
    session = start(rig)
    rig.calm()
    if same_cell:
        session.cursors[1].go_to(session.cursors[0].cell)
    for pad in pads:
        pad.press(BUTTONS["a"])
    rig.wait(6)
    assert len(session.run.laid) == (1 if same_cell else 2)
    assert ("Something is there already." in rig.text) == same_cell


def test_a_press_shows_in_the_next_frame(rig):
    session = start(rig)
    rig.key("SPACE")
    assert rig.game.view.glide.run.board.fans.cells.bit_count() == len(session.run.laid) == 1


def test_the_bubble_and_the_camera_never_stop_or_cut_and_cursors_stay_in_view(rig):
    session, view = start(rig), rig.game.view
    clear_shaft(session, rig.wait)
    rig.until(lambda: session.run.phase is RunPhase.FLYING)
    places, floors, tempo = [], [], rig.scene.tempo
    while session.run.number == 0 or session.run.phase is not RunPhase.FLYING:
        rig.key("DOWN" if session.run.tick % 200 < 100 else "UP")
        camera = view.camera(rig.canvas)
        floors.append(camera.row_at(0) + STOREY * session.run.number)
        if session.run.open_to_orders:
            assert session.cursors[0].spots(session.run) >> session.cursors[0].cell & 1
            assert 0 < camera.point((0, view.cursors.rows[0]))[1] < rig.canvas.area.h
        if session.run.phase is RunPhase.FLYING and session.run.number == 0:
            places.append(view.glide.place())
    assert all(first != second for first, second in pairwise(places))
    assert max(abs(first - second) for first, second in pairwise(floors)) < 1
    assert (rig.scene.music, rig.scene.tempo > tempo) == ("fans", True)


def test_hurry_lasts_while_its_button_is_held(rig):
    (pad,) = rig.sit(1)
    session = start(rig)
    pad.tilt(TRIGGERS["rt"], 1)
    rig.wait(3)
    rig.press(pad, "up")
    assert session.run.hurrying == (0,)
    pad.tilt(TRIGGERS["rt"], 0)
    rig.wait(3)
    assert session.run.hurrying == ()


@pytest.mark.parametrize("loss", ["focus", "pad"])
def test_losing_the_focus_or_a_pad_pauses_and_resuming_counts_down(rig, loss):
    (pad,) = rig.sit(1)
    session = start(rig)
    rig.until(lambda: session.run.phase is RunPhase.FLYING)
    rig.post(pygame.WINDOWFOCUSLOST) if loss == "focus" else pad.detach()
    rig.wait(3)
    stopped_at = session.run.tick
    rig.wait(60)
    assert rig.screen == {"focus": "Pause", "pad": "Reconnect"}[loss]
    rig.key("SPACE")
    rig.wait(170)
    assert (rig.screen, session.run.tick) == ("Play", stopped_at)
    rig.wait(20)
    assert session.run.tick > stopped_at


def test_a_newcomer_plays_at_once_or_from_the_next_shaft_and_can_leave(rig):
    rig.sit(1)
    start(rig)
    rig.sit(1)
    rig.wait()
    session = rig.session
    assert session.run.crew == (0, 1)
    clear_shaft(session, rig.wait)
    (late,) = rig.sit(1)
    assert (session.run.crew, "They play from the next shaft." in rig.text) == ((0, 1), True)
    rig.until(lambda: session.run.number == 1)
    assert session.run.crew == (0, 1, 2)
    rig.press(late, "start")
    rig.calm()
    rig.choose(late, "leave")
    climb(rig)
    assert (session.run.crew, rig.game.active.table) == ((0, 1), "standard:3")
    assert final_run(session.log) == session.run


def test_one_of_several_cannot_restart_with_a_tap_but_one_alone_can(rig):
    (pad,) = rig.sit(1)
    first = start(rig)
    rig.press(pad, "rs")
    assert rig.session is not first
    rig.sit(1)
    rig.wait()
    second = rig.session
    rig.calm()
    rig.press(pad, "rs")
    assert rig.session is second


def test_a_computer_teammate_plays_and_is_credited(rig):
    rig.context.party.seat([Player(), Player(computer=True)])
    session = start(rig)
    rig.wait(120)
    assert session.run.laid == ()
    rig.until(lambda: session.run.stats[1].useful)
    session.run = session.run._replace(lives=1, moves=session.run.rules.most_moves)
    lose(rig)
    assert ("Robot Blot" in rig.text, listed(rig.context.profile)[0].helped) == (True, True)


def test_the_run_of_the_day_has_one_seed_and_its_own_table(rig):
    for _ in range(2):
        rig.app.follow(routes.home(RushReady()))
        rig.click_items("day", "ready")
        rig.until(lambda: rig.screen == "Play")
        assert (rig.session.run.seed, rig.game.active.table) == (
            f"day-{date.today()}",
            f"{date.today()}:1",
        )


def test_a_run_in_the_table_can_be_watched_to_its_score(rig):
    session = start(rig)
    climb(rig)
    rig.until(lambda: rig.screen == "Results", 9000)
    rig.app.follow(routes.home(RushMenu()))
    rig.click(rig.spot(0))
    rig.scene.focus = "speed"
    rig.key("LEFT")
    rig.until(lambda: not rig.scene.playing)
    assert (rig.screen, rig.scene.recording.rerun.run) == ("Replay", session.run)
    rig.click_text("Back")
    assert rig.screen == "RushMenu"


def test_the_title_shows_rush_when_left_alone(rig):
    rig.until(lambda: isinstance(rig.scene.demo, RushDemo))
    rig.until(lambda: rig.scene.demo._session.run.laid)
    assert "Journey" in rig.text


def test_the_next_place_is_loaded_before_the_climb(rig, monkeypatch):
    monkeypatch.setattr("game.ui.sprite_cache._LOADER", loader := ThreadPoolExecutor(1))
    session = start(rig)
    rig.until(lambda: not rig.app.stack.fading)
    rig.app.stack.preloads = True
    for _ in range(2):  # this place, and then the next
        rig.app.draw()
        loader.submit(int).result()
    clear_shaft(session, rig.wait)
    rig.until(lambda: rig.game.view.glide.climbed() > 0.6)
    with patch("game.ui.canvas.load_picture", wraps=load_picture) as loaded:
        rig.app.draw()
    assert [call.args[0] for call in loaded.call_args_list if is_large(call.args[0])] == []


@pytest.mark.parametrize("players", [1, 4])
def test_the_first_shaft_points_the_way_round_its_first_ledge_and_no_further(rig, players):
    rig.context.party.seat([Player() for _ in range(players)])
    session = start(rig)
    assert "The bubble never waits." in rig.text
    if players == 1:  # no second cell is marked beside a fan that is aimed well
        routed = session.run.shaft.route[0].action.cell
        assert lesson(session.run, session.cursors[0])[1] != routed
        rig.point(rig.game.view.camera(rig.canvas).centre(routed))
        assert lesson(session.run, session.cursors[0])[1] == routed
    while (spot := lesson(session.run, session.cursors[0])[1]) is not None:
        rig.click(rig.game.view.camera(rig.canvas).centre(spot))
    assert row_of(session.run.course.flights[-1].cell) > 5


def test_a_drag_that_stalls_the_loop_pauses_rush(rig, monkeypatch):
    rig.open(Rush())
    rig.post(pygame.WINDOWMOVED)
    rig.wait()
    assert rig.screen == "Play"
    monkeypatch.setattr(loop, "monotonic", iter((0, 3, 3)).__next__)
    rig.post(pygame.WINDOWMOVED)
    rig.wait()
    assert rig.screen == "Pause"


WORLD, NEXT_WORLD, *_ = campaign()


def test_a_pad_chooses_a_trail_which_is_worn_in_rush_too(rig):
    grant(rig, WORLD.levels)
    pad = rig.plug()
    rig.choose(pad, "more", "looks")
    rig.choose(pad, TRAILS[1])
    rig.app.follow(routes.home(Rush()))
    rig.frame()
    assert rig.canvas.outfit == Outfit("soap", TRAILS[1].id)


@pytest.mark.parametrize("seed", "abcd")
def test_no_two_cursors_start_on_one_row_where_their_fans_would_cancel(rig, seed):
    rig.seat(*(Player() for _ in range(4)))
    cursors = start(rig, seed=seed).cursors.values()
    assert len({row_of(cursor.cell) for cursor in cursors}) == 4
