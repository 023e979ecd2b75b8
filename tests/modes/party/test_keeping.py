"""Stars, the cup, Continue, replays and a player's own map."""

import shutil

import pygame

from game.app.loop import App
from game.cli import main
from game.engine.party.clock import start_game
from game.input.bursts import BURST_TICKS
from game.intents import KEYS_LEFT
from game.modes.party.cup import new_cup
from game.modes.party.feats import round_earned
from game.modes.party.maps import TILESET
from game.modes.party.routes import PartyMenu, ReadyCheck
from game.modes.party.stages import stage, stage_path, stars_of
from game.scenes import routes
from game.storage.progress import Progress
from tests.modes.party.helpers import finish, gather, kick_off, skip_to, start


def with_computers(rig, asked=None):
    (pad,) = gather(rig, 1, asked)
    rig.scene.gathering.set_computers(3)
    kick_off(rig)
    return pad


def test_a_star_opens_the_next_stage_and_next_is_one_press(rig):
    rig.open(PartyMenu())
    rig.click(rig.spot(2))
    assert rig.screen == "StagePicker"
    pad = with_computers(rig)
    finish(rig)
    game = rig.session.game
    assert stars_of(rig.context.profile.progress, 1) == game.stars > 0
    assert f"{game.tallies[1].steered} Brought home" in rig.text
    rig.press(pad, "a")
    assert (rig.screen, rig.scene.gathering.stage) == ("ReadyCheck", 2)


def test_a_stage_with_no_star_offers_another_go(rig):
    start(rig, 1)
    finish(rig)
    assert rig.scene.focus == "again" and "Next stage" not in rig.text


def test_continue_finds_the_same_game_with_the_same_character(rig):
    rig.context.party.dress(0, 4)
    with_computers(rig)
    skip_to(rig, 5000)
    left, character = rig.session.game, rig.context.party.characters[0]
    rig.app.follow(routes.home())
    rig.click(rig.spot("continue"))
    assert rig.session.game == left and rig.session.countdown
    assert sorted(rig.session.bots) == [1, 2, 3] and rig.context.party.characters[0] == character == 4


def test_a_stage_goes_on_without_those_who_are_missing(rig):
    pads = start(rig, 3)
    rig.press(pads[2], "x")
    rig.app.follow(routes.home())
    rig.wait(BURST_TICKS)
    rig.press(pads[1], "b")
    rig.press(pads[2], "b")
    rig.click(rig.spot("continue"))
    assert rig.session.game.crew == (0,)


def test_a_cup_can_be_left_between_rounds_and_ends_with_a_champion(rig):
    rig.open(ReadyCheck(versus=True, seed="cup"))
    rig.scene.gathering.set_computers(1)
    rig.key("SPACE")
    kick_off(rig)
    finish(rig)
    cup, halls = rig.game.active.cup, {rig.session.game.hall}
    rig.app.follow(routes.home())
    rig.key("SPACE")  # Continue
    assert rig.game.active.cup == cup and rig.context.party.holder(KEYS_LEFT) == 0
    while rig.screen == "Play" and cup.played < 9:
        halls.add(rig.session.game.hall)
        finish(rig)
        cup, text = rig.game.active.cup, rig.text
        rig.key("SPACE")
    assert max(cup.wins) == 3 and len(halls) == cup.played and "The cup goes to" in text
    assert rig.context.profile.progress.feats.get("party:rounds", 0) == cup.wins[0]
    rig.app.follow(routes.home())
    assert "Continue" not in rig.text


def test_past_games_replay_a_stage_to_its_very_end(rig):
    with_computers(rig)
    finish(rig)
    ended, game_id = rig.session.game, rig.game.active.id
    rig.app.follow(routes.home(routes.PastGames()))
    assert stage(1).name in rig.text
    rig.click(rig.spot(game_id))
    recording = rig.scene.recording
    recording.seek(recording.length - 2)
    rig.until(lambda: not rig.scene.playing)
    assert recording.replay.game == ended
    recording.seek(10)
    assert recording.replay.game.tick == 600 and rig.text


def test_a_dropped_map_opens_at_its_ready_check_and_earns_no_stars(rig, tmp_path):
    shutil.copy(TILESET, tmp_path)
    own = tmp_path / "mine.tmx"
    own.write_text(stage_path(1).read_text().replace(stage(1).name, "Our Kitchen"))
    rig.post(pygame.DROPFILE, file=str(own))
    rig.wait()
    assert rig.screen == "ReadyCheck" and "Our Kitchen" in rig.text
    rig.scene.gathering.set_computers(3)
    rig.key("SPACE")
    kick_off(rig)
    finish(rig)
    assert rig.session.game.stars and not stars_of(rig.context.profile.progress, 1)
    rig.key("SPACE")
    assert "Our Kitchen" in rig.text and rig.screen == "ReadyCheck"


def test_the_command_opens_the_window_at_its_ready_check(monkeypatch):
    seen = []
    monkeypatch.setattr(App, "run", lambda app: seen.append(app.stack.top.gathering))
    assert main(["party", "--stage", "7", "--seed", "abc"]) == 0
    assert [(each.hall, each.seed) for each in seen] == [(stage(7), "abc")]


def test_past_games_name_the_outcome_and_show_the_points(rig):
    (pad,) = start(rig, 1, ReadyCheck(7, seed="test"))
    finish(rig)
    rig.app.follow(routes.home(ReadyCheck(versus=True, seed="test")))
    rig.press(pad, "start")
    kick_off(rig)
    finish(rig)
    points = max(rig.session.game.scores)
    rig.app.follow(routes.home(routes.PastGames()))
    text = rig.text
    assert "0 stars ·" in text and "Finished ·" in text and "Popped" not in text and "Won ·" not in text
    assert str(points) in [line.text for line in rig.canvas.written]  # the photo is of the next round


def test_only_a_person_who_scores_and_wins_gets_on_with_the_feats_of_versus():
    cup = new_cup("feats", (0, 1))._replace(wins=(2, 0))
    level = start_game(cup.next_round())
    game = level._replace(scores=(3, 1))
    before = Progress(feats={"party:rounds": 4})
    assert round_earned(before, game, cup.after(game), [0]).feats == {"party:rounds": 5, "party:cup": 1}
    assert round_earned(before, game, cup.after(game), [1]).feats == {}
    assert round_earned(before, level, None, [0]).feats == {}
