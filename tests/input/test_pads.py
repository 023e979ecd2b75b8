"""Couch co-op, with real SDL gamepads that have no hardware."""

import pytest

from game.engine import parse_action
from game.engine.notation import parse_cell
from game.modes.journey.variant import Campaign
from game.solver.hints import hint
from game.solver.solving import solve
from game.storage.levels import campaign
from game.ui.tabbed_menu import Tab
from tests.support.boards import SHORT, TALL
from tests.support.rig import BUTTONS, Rig, record_of
from tests.support.scripted_player import asked_of_a_player, join, play_by_keys, play_by_pad

FOUR_SPIKES = "spikes,spikes,spikes,spikes"


def start_seeded(rig, pad):
    for key in ("board", "custom", "seed", "P", "done", "start"):
        rig.choose(pad, key)
    rig.calm()
    rig.press(pad, "a")
    rig.calm()


def test_only_a_leads_from_the_title_to_a_played_token(rig):
    pad = rig.plug()
    rig.press(pad, "a", "a", "a")
    assert rig.session.history.actions == campaign()[0].levels[0].solution


def test_only_a_plays_a_token_of_a_quick_game_too(rig):
    rig.context.profile.level_won("any", 5, True)
    rig.scene.resume()
    pad = rig.plug()
    rig.choose(pad, "board", "quick")
    rig.press(pad, "a", "a", "a")
    assert rig.played == []  # those only skipped
    rig.watch_opening()
    rig.press(pad, "a")
    assert rig.played
    assert rig.game.variant.metadata.mode == "classic"


def test_four_pads_join_win_and_quit(rig):
    pads = join(rig, 4, hungriest=2)
    start_seeded(rig, pads[0])
    assert rig.session.actor == 2
    for action in asked_of_a_player(rig.state, solve(rig.state, nodes=100_000).actions):
        play_by_pad(rig, pads[rig.session.actor], action)
    assert "Home!" in rig.text
    assert {step.player for step in rig.session.history.steps} == {0, 1, 2, 3}
    for key in ("menu", "quit"):
        rig.choose(pads[3], key)
        rig.choose(pads[1], key)
    assert not rig.app.running


def test_a_pad_and_the_keyboard_win_together(rig):
    pad = rig.plug()
    rig.choose(pad, "party", "players")
    rig.key("SPACE")
    rig.calm()
    rig.key("SPACE")
    rig.press(pad, "a")
    rig.press(pad, "b")
    rig.choose(pad, "board", "custom")
    rig.press(pad, *["left"] * 3, "up")
    rig.choose(pad, "hungriest")
    rig.calm()
    rig.key("SPACE")
    rig.until(lambda: rig.screen == "NewGame")
    rig.press(pad, "b", "b")
    start_seeded(rig, pad)
    assert rig.session.actor == 1
    for action in asked_of_a_player(rig.state, solve(rig.state, nodes=100_000).actions):
        play_by_keys(rig, action) if rig.session.actor else play_by_pad(rig, pad, action)
    assert "Home!" in rig.text


def test_two_halves_of_the_keyboard_and_the_mouse_are_three_players(rig):
    rig.key("D", "SPACE", "S", "SPACE", "RETURN")
    rig.click_text("Add a player")
    rig.key("ESCAPE")
    assert [player.device for player in rig.context.party.players] == ["keys-left", "keys-right", "mouse"]


def test_whoever_clicks_their_way_to_the_lobby_keeps_their_seat_at_the_keys(rig):
    rig.click_items("party", "players")
    rig.calm()
    rig.key("SPACE", "RETURN")
    assert [player.device for player in rig.context.party.players] == ["keys-left", "keys-right"]


def test_b_leaves_the_lobby_and_nobody_else_moves(rig):
    pads = [rig.plug() for _ in range(3)]
    rig.choose(pads[0], "party", "players")
    rig.press(pads[1], "a")
    rig.press(pads[2], "a")
    rig.press(pads[1], "b")
    assert [bool(seat) for seat in rig.scene.seats] == [True, False, True, False]


def test_one_pad_is_passed_round(rig):
    pad = rig.plug()
    rig.choose(pad, "party", "players", "person", "person", "ready")
    rig.context.party.hungriest = 1
    rig.play(record_of(TALL, FOUR_SPIKES + ",spikes", players=3, bubble=parse_cell("F1")))
    for _ in range(4):
        rig.press(pad, "rt", "rt")
    assert [step.player for step in rig.session.history.steps] == [1, 2, 0, 0]


def test_out_of_turn_a_player_plans_and_points_but_cannot_play(rig):
    pads = join(rig, 2)
    rig.play(record_of(SHORT, "fan,bounce", players=2))
    leading, waiting = (aim.cell for aim in rig.session.aims)
    rig.press(pads[1], "lb", "a")
    assert rig.played == []
    assert "Not your turn yet" in rig.text
    assert rig.session.aims[0].cell == leading
    plan = rig.session.aims[1].action
    assert plan.cell != waiting
    play_by_pad(rig, pads[0], parse_action("fan B2 right"))
    assert rig.session.aims[1].action == plan


def test_two_presses_in_one_frame_make_one_action(rig):
    pads = join(rig, 2)
    rig.play(record_of(TALL, FOUR_SPIKES, players=2, shared=True, bubble=parse_cell("F1")))
    for pad in pads:
        pad.press(BUTTONS["a"])
    rig.wait(5)
    assert len(rig.played) == 1


@pytest.mark.parametrize("button", ["b", "rs"])
def test_another_players_undo_or_restart_takes_a_hold_and_can_be_redone(rig, button):
    pads = join(rig, 2)
    rig.play(record_of(SHORT, "fan,bounce", players=2))
    play_by_pad(rig, pads[0], parse_action("fan B2 right"))
    rig.press(pads[1], *[button] * 6)
    assert rig.played == ["fan B2 right"]
    rig.hold(pads[1], button)
    assert rig.played == []
    rig.press(pads[0], "lt")
    assert rig.played == ["fan B2 right"]


def test_unplugging_in_a_choice_of_side_pauses_and_a_replug_takes_the_place(rig):
    pads = join(rig, 3)
    rig.play(record_of(SHORT, "spikes,bounce,fan", players=3, bubble=parse_cell("E1")))
    play_by_pad(rig, pads[0], parse_action("spikes B1"))
    play_by_pad(rig, pads[1], parse_action("bounce E3"))
    devices = [player.device for player in rig.context.party.players]
    pads[1].detach()
    rig.wait(3)
    assert "Blot: the gamepad is unplugged" in rig.text
    rig.press(pads[2], "a")
    assert rig.screen == "Reconnect"
    pads[1].attach()
    rig.wait(3)
    rig.press(pads[1], "a")
    assert [player.device for player in rig.context.party.players][::2] == devices[::2]
    rig.press(pads[2], "left")
    assert rig.played[-1] == "bounce E3"
    rig.press(pads[1], "left")
    assert rig.played[-1] == "steer left"


def test_somebody_joins_a_level_from_the_pause_menu(rig):
    pads = [rig.plug(), rig.plug()]
    rig.press(pads[0], "a")
    rig.open(Campaign.start(level := campaign()[0].levels[1]))
    play_by_pad(rig, pads[0], level.solution[0])
    rig.press(pads[0], "start")
    rig.choose(pads[0], "players")
    rig.press(pads[1], "a")
    rig.calm()
    for pad in pads:
        rig.press(pad, "a")
    assert "Paused" in rig.text
    rig.calm()
    rig.press(pads[0], "start")
    assert "Blot: Play a token" in rig.text


def test_a_pad_alone_reaches_every_screen(rig):
    pad = rig.plug()
    seen = {rig.screen}

    def walk(*keys, back=0):
        for key in keys:
            rig.press(pad, key[1:]) if str(key).startswith("!") else rig.choose(pad, key)
            seen.add(rig.screen)
        rig.press(pad, *"b" * back)

    walk("more", "guide", back=2)
    walk("options", "!lb", "!lb", "remap", back=2)
    walk("board", "custom", "code", "!b", "start", "!a")
    rig.watch_opening()
    walk("!a", "!a", "!start", "menu", "options", Tab(0), "unlock_all", back=1)
    last = campaign()[-1].levels[-1]
    walk("campaign", "!left")
    walk(*["!left"] * (rig.scene.focus != last.path), "!a")  # past a bonus level, if one branches off it
    assert rig.game.variant.level == last
    for action in asked_of_a_player(rig.state, last.solution):
        play_by_pad(rig, pad, action)
    seen.add(rig.screen)
    walk("next", "!a", "next", "menu", "more", "past", "!a", back=2)
    walk("looks", back=2)
    walk("board", "players", "person", "ready", "custom", *["!left"] * 3, "!up", "hungriest")
    assert seen == {
        *(
            "Title",
            "Guide",
            "SettingsMenu",
            "Controls",
            "WorldMap",
            "NewGame",
            "TextEntry",
            "Play",
            "Pause",
        ),
        *("Results", "CampaignEnd", "PastGames", "Replay", "Lobby", "Hungriest", "Deal"),
        *("WorldEnd", "Looks", "Door"),
    }


def test_after_a_restart_each_pad_takes_a_seat_of_the_continued_game(tmp_path):
    with Rig(tmp_path) as rig:
        join(rig, 3)
        rig.play(record_of(SHORT, "fan,bounce,fan", players=3))
    with Rig(tmp_path) as rig:
        pads = [rig.plug() for _ in range(3)]
        rig.choose(pads[0], "continue")
        rig.wait()
        for pad in pads:
            rig.press(pad, "x")
            rig.calm()
            rig.press(pad, "a")
        rig.until(lambda: rig.screen == "Play")
        assert [player.device for player in rig.context.party.players] == [
            f"pad-{p.instance_id}" for p in pads
        ]
        assert rig.played == []


def test_a_new_pad_joins_wherever_the_focus_is(rig):
    pads = [rig.plug(), rig.plug()]
    rig.choose(pads[0], "party", "players")
    rig.press(pads[0], "up")
    rig.press(pads[1], "a")
    assert [seat.device for seat in rig.scene.seats[:2]] == [f"pad-{pad.instance_id}" for pad in pads]


def test_a_moving_cursor_does_not_steer_before_the_question_shows(rig):
    pads = join(rig, 2)
    rig.play(record_of(SHORT, "bounce,fan", players=2, shared=True, bubble=parse_cell("E2")))
    rig.session.play(parse_action("bounce E3"), 0)
    rig.press(pads[1], "right")
    assert rig.played == ["bounce E3"]
    rig.settle()
    rig.press(pads[1], "right")
    assert rig.played[-1] == "steer right"


def test_with_a_shared_hand_a_hint_goes_to_whoever_asked(rig):
    pads = join(rig, 2)
    rig.play(record_of(SHORT, "bounce,fan", players=2, shared=True, open_bag=True))
    advice = hint(rig.state)
    rig.press(pads[1], "y", "y", "y", "y", "a")
    assert rig.played[:1] == [str(advice)]


def test_a_player_may_leave_right_after_being_refused(rig):
    pads = join(rig, 2)
    rig.choose(pads[0], "campaign")
    rig.calm()
    rig.press(pads[1], "rt", "start", "up")
    rig.calm()
    rig.hold(pads[1], "a")
    assert rig.session.seating.order == [0]
    assert "Not your turn yet" in rig.text
