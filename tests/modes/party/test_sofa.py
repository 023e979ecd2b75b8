"""Getting ready, coming and going, and pausing."""

import pygame

from game.engine.party.rules import STAGE_RULES
from game.engine.party.state import Fan
from game.input.bursts import BURST_TICKS
from game.modes.party.cup import TEAMS
from game.modes.party.routes import ReadyCheck
from game.scenes import routes
from tests.modes.party.helpers import finish, gather, kick_off, orders, skip_to, start

VERSUS = ReadyCheck(versus=True, seed="test")


def test_the_game_waits_for_everyone_to_be_ready(rig):
    pads = gather(rig, 3)
    rig.press(pads[1], "b")
    rig.wait(300)
    assert rig.screen == "ReadyCheck"
    assert "Leave" in rig.text
    rig.press(pads[1], "b")
    assert "Starting in 3" in rig.text
    kick_off(rig)
    assert rig.session.game.crew == (0, 1)
    rig.press(pads[2], "x")
    assert orders(rig)[0].startswith("2 left")


def test_the_options_reach_the_game_and_are_offered_again(rig):
    pads = gather(rig, 2, VERSUS)
    for key in ("slow", "strength", "teams", "handicap", "ready"):
        rig.choose(pads[0], key)
    kick_off(rig)
    rig.press(pads[0], "x")
    first = rig.game.active.record
    setup = first.log.setup
    assert (setup.sides, setup.handicaps, first.computers, first.strength) == (TEAMS, (1, 0), (2, 3), 1)
    assert setup.rules.beat_ticks > STAGE_RULES.beat_ticks
    rig.app.follow(routes.home())
    assert not rig.context.party.computers
    rig.open(VERSUS)
    again = rig.scene.gathering.record()
    assert (again.log.setup, again.strength) == (setup, 1)


def test_people_join_and_leave_a_stage_at_once(rig):
    start(rig, 1)
    late = rig.plug()
    rig.press(late, "a", "x")
    assert rig.session.game.crew == (0, 1) and rig.session.game.fans_of(1)
    rig.calm()
    rig.wait(40)
    rig.press(late, "start")
    rig.press(late, "up")  # round to Leave my seat
    rig.wait(40)
    rig.hold(late, "a")
    assert rig.screen == "Play" and rig.session.game.crew == (0,)


def test_a_person_takes_a_computers_seat(rig):
    gather(rig, 1, VERSUS)
    assert rig.context.party.computers == [1, 2, 3]
    rig.press(rig.plug(), "a")
    kick_off(rig)
    assert sorted(rig.session.bots) == [2, 3]
    rig.press(rig.plug(), "a")
    assert sorted(rig.session.bots) == [3] and rig.context.party.humans == [0, 1, 2]


def test_somebody_who_finds_no_seat_in_a_round_plays_from_the_next(rig):
    pads = gather(rig, 2, VERSUS)
    rig.scene.gathering.set_computers(0)
    kick_off(rig)
    rig.press(rig.plug(), "a")
    assert "They play from the next round." in rig.text
    finish(rig)
    rig.press(pads[0], "a")
    assert rig.session.game.setup.sides == (0, 1, 2) and not rig.session.bots


def test_lost_focus_pauses_and_the_countdown_is_no_time_to_place(rig):
    (pad,) = start(rig, 1)
    rig.wait(50)
    tick = rig.session.game.tick
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(30)
    assert rig.screen == "Pause" and "Blow left" in rig.text
    rig.press(pad, "start", "x", "b")
    assert (rig.screen, rig.session.game.tick, orders(rig)) == ("Play", tick, [])
    kick_off(rig)
    rig.press(pad, "x")
    assert len(orders(rig)) == 1


def test_a_lost_pad_pauses_until_it_is_back(rig):
    pads = start(rig, 2)
    pads[1].detach()
    rig.wait(5)
    assert rig.screen == "Reconnect"
    back = rig.plug()
    rig.press(back, "a")
    assert rig.session.countdown
    kick_off(rig)
    rig.press(back, "b")
    assert [each[:7] for each in orders(rig)] == ["2 right"]


def test_a_toast_stays_beside_the_hall(rig):
    start(rig, 1)
    rig.sit(1)
    assert "joined" in rig.text
    toast = next(line for line in rig.canvas.written if "joined" in line.text)
    assert toast.box.right < rig.game.view.hall.camera(rig.canvas).inner.left


def test_rivals_start_under_their_own_doors(rig):
    start(rig, 4, VERSUS)
    assert all(rig.session.cursors[door.side].cell[0] in door.columns for door in rig.session.game.doors)


def test_a_bubble_passes_behind_a_fan(rig):
    rig.context.profile.change(reduced_motion=True)
    start(rig, 1)
    rig.wait(200)
    view = rig.game.view.hall
    game, bubble = view.game, view.game.bubbles[0]
    fan = Fan(id=99, player=0, cell=(4, 5), way=1, until=game.tick + 600)

    def hub(*bubbles):
        view.apply_events(game._replace(fans=(fan,), bubbles=bubbles), [])
        box = view.camera(rig.canvas).square_at(fan.cell).scale_by(0.3)
        return pygame.image.tobytes(rig.picture().subsurface(rig.canvas.pixel_rect(box)), "RGB")

    behind, alone = hub(bubble._replace(cell=fan.cell, came_from=fan.cell)), hub()
    assert sum(abs(a - b) for a, b in zip(behind, alone, strict=True)) < 5 * len(alone)


def test_again_takes_one_press_of_a_sofa(rig):
    pads = gather(rig, 3)
    kick_off(rig)
    finish(rig)
    rig.choose(pads[1], "again")
    assert "Starting in 3" in rig.text
    rig.until(lambda: rig.screen == "Play", ticks=200)


def test_versus_is_left_for_the_party_door(rig):
    gather(rig, 2, VERSUS)
    kick_off(rig)
    rig.app.follow(rig.game.ways_out()[0].choose)
    assert (rig.screen, rig.scene.door) == ("Door", "party")


def test_a_player_who_goes_on_pressing_after_the_whistle_skips_no_podium(rig):
    pads = start(rig, 2, VERSUS)
    skip_to(rig, 2)
    for button in ["x", "b", "up", "down", "a"] * 5:
        rig.press(pads[0], button)
        rig.wait(10)
    assert (rig.screen, rig.scene.focus) == ("Results", "next")
    rig.wait(BURST_TICKS)
    rig.press(pads[0], "a")
    assert rig.screen == "Play"


def test_a_seat_invites_each_free_pad_or_else_the_desk(rig):
    gather(rig, 1)
    assert rig.text.count("Join") == 1
    rig.plug("Second")
    rig.plug("Third")
    assert rig.text.count("Join") == 2
