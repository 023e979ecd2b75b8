"""The first team level, with pads and with the computer."""

from game.engine import parse_action
from game.input.party import Player
from game.modes.journey.variant import Campaign
from game.modes.turns.views.hud import token_dishes
from game.solver.solving import solve
from game.storage.levels import shipped_level
from tests.support.scripted_player import asked_of_a_player, play_by_pad


def open_level(rig):
    level = shipped_level("pass-it-on")
    rig.open(Campaign.start(level))
    rig.calm()
    return level


def with_computer(rig):
    (pad,) = rig.sit(1)
    rig.context.party.add(Player(computer=True, gentle=True))
    play_by_pad(rig, pad, open_level(rig).solution[0])
    return pad


def test_the_computer_leaves_a_level_that_can_be_won(rig):
    with_computer(rig)
    rig.until(lambda: len(rig.played) == 2)
    rig.session.play(solve(rig.state).actions[0], 0)
    rig.until(lambda: rig.state.over)
    assert rig.state.status == "won"


def test_the_computer_turns_down_a_suggestion_that_throws_the_win_away(rig):
    pad = with_computer(rig)
    rig.session.aims.show(0, parse_action("fan B1 up"))
    rig.press(pad, "a")
    rig.wait(4)
    assert "The computer sees no way home" in rig.text
    rig.until(lambda: len(rig.played) == 2)
    assert solve(rig.state).result == "won"


def test_a_spent_seat_keeps_its_badge_and_one_press_goes_on_to_the_next_level(rig, monkeypatch):
    pads, badges = rig.sit(3), []
    level = open_level(rig)
    monkeypatch.setattr(
        token_dishes, "draw_badge", lambda _canvas, player, at, _size: badges.append((at, player))
    )
    for action in asked_of_a_player(rig.state, level.solution):
        badges.clear()
        rig.app.draw()
        assert [player for _at, player in sorted(badges)] == [0, 1, 2, 0]
        play_by_pad(rig, pads[rig.session.actor], action)
    rig.until(lambda: rig.screen == "Results")
    rig.choose(pads[1], "next")
    assert (rig.screen, rig.game.variant.level.id) == ("Play", "pitch-the-tent")
