"""Continuing, replaying, and what happens when things go wrong."""

import json
from dataclasses import replace

import pygame
import pytest

from game.app.launch import launch
from game.app.loop import App
from game.engine import parse_action
from game.input.party import Player
from game.modes.turns.routes import Play
from game.paths import user_folder
from game.scenes import routes
from game.scenes.play.replay import Scrub
from game.storage.profile import Profile
from game.storage.records import record_json
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of
from tests.support.saves import listed, records, save

WON = record_of(SHORT, "fan", "fan B2 right,drift,drift,drift")


def test_continue_brings_back_the_game_with_its_undo_history(tmp_path):
    folder = tmp_path / "Žofie Černá"
    with Rig(folder) as rig:
        rig.play(record_of(SHORT, "fan,spikes,spikes,spikes", "fan B2 right"))
        rig.key("SPACE", "SPACE")
        played = rig.played
        rig.key("Q")
        left = rig.state
    with Rig(folder) as rig:
        rig.key("RETURN")
        assert rig.state == left
        rig.key("X")
        assert rig.played == played and len(played) == 3
        rig.key("Q", "Q", "Q")
        assert rig.played == []


def test_continue_brings_back_the_seats_and_the_guests_go_home_afterwards(tmp_path):
    with Rig(tmp_path) as rig:
        rig.context.party.seat([Player(computer=True), Player(), Player()])
        rig.context.party.hungriest = 2
        rig.play(record_of(SHORT, "spikes,fan,fan", players=3))
    with Rig(tmp_path) as rig:
        rig.key("RETURN")
        assert (rig.session.actor, rig.context.party.computers) == (2, [0])
        rig.key("ESCAPE", "UP", "RETURN")
        assert len(rig.context.party) == 1


def test_a_new_game_keeps_the_unfinished_one(rig):
    rig.play(record_of(SHORT, "fan,spikes", "fan B2 right"))
    rig.play(record_of(SHORT, "bounce"))
    rig.open(routes.PastGames())
    rig.key("DOWN", "RETURN")
    assert rig.played == ["fan B2 right"]


def test_a_long_list_of_games_scrolls_to_every_one(rig):
    for number in range(12):
        save(rig.context.profile, str(number), replace(WON, extras={"name": f"Game {number}."}))
    rig.open(routes.PastGames())
    seen = set()
    for _ in range(13):
        name = f"Game {rig.scene.focus}."
        assert name in rig.text
        seen.add(name)
        rig.key("DOWN")
    assert len(seen) == 12


def test_undoing_a_win_leaves_the_win_saved(rig):
    rig.play(WON)
    rig.settle()
    rig.click_text("Undo")
    assert sorted(game.status for game in listed(rig.context.profile)) == ["playing", "won"]


def test_a_dropped_record_steps_scrubs_and_is_taken_over(rig, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record_json(WON)))
    rig.post(pygame.DROPFILE, file=str(path))
    rig.key("RIGHT", "RIGHT", "LEFT")
    assert "1 / 4" in rig.text
    timeline = next(box for box, target in rig.canvas.hotspots if callable(target))
    rig.click((timeline.x + timeline.w * 0.72, timeline.centery))
    assert rig.canvas.target_at([side * rig.canvas.scale for side in timeline.center]) == Scrub(2)
    assert "3 / 4" in rig.text
    rig.key("LEFT", "LEFT", "LEFT")
    rig.click_text("Take over from here")
    assert (rig.screen, rig.played) == ("Play", [])


def test_damaged_settings_never_stop_the_game_and_the_player_is_told(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "lang')
    with Rig(tmp_path) as rig:
        assert rig.screen == "Title"
        assert "settings.json" in rig.text


def test_a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with Rig(tmp_path / "file" / "home") as rig:
        rig.wait(130)
        warning = rig.text
        rig.wait(900)
        quiet = rig.text
        assert len(quiet) < len(warning)
        rig.play(record_of(SHORT, "fan", "fan B2 right"))
        rig.key("F")
        rig.settle()
        assert "Home!" in rig.text
        assert warning.removeprefix(quiet).strip() not in rig.text


def test_an_unexpected_error_saves_the_game_and_names_a_log_with_the_record(tmp_path, monkeypatch, capsys):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record_json(record_of(SHORT, "fan,spikes,spikes", "fan B2 right"))))

    def break_down(app):
        app.context.game.session.play(parse_action("spikes B1"), 0)
        raise ZeroDivisionError("on purpose")

    monkeypatch.setattr(App, "draw", break_down)
    assert launch(path) == 1
    (log,) = (user_folder() / "logs").iterdir()
    said = capsys.readouterr().err
    assert str(log) in said
    assert "Traceback" not in said
    assert "fan B2 right" in log.read_text(encoding="utf-8")
    assert records(Profile(user_folder()))[0].actions == (WON.actions[0], parse_action("spikes B1"))


@pytest.mark.parametrize("key", ["Q", "T"])
def test_a_win_undone_during_its_animation_is_kept_and_counted_once(rig, key):
    rig.play(record_of(SHORT, "fan", "fan B2 right"))
    rig.key("F", key, "X", "X", key, "X", "X")
    assert rig.state.status == "won"
    assert [game.status for game in listed(rig.context.profile)] == ["won"]


def test_a_saved_game_is_seated_as_it_was_and_the_party_gets_its_own_seats_back(rig):
    rig.context.party.seat([Player(computer=True), Player(computer=True), Player()])
    rig.play(record_of(SHORT, "spikes,fan,fan", "spikes B1", players=2))
    assert (len(rig.context.party), rig.context.party.computers) == (2, [])
    rig.key("ESCAPE")
    for words in ("Players", "Ready", "Main menu"):
        rig.click_text(words)
    assert (len(rig.context.party), rig.context.party.computers) == (3, [0, 1])


def test_deals_that_were_only_looked_at_do_not_pile_up(rig):
    for bag in ("fan", "bounce", "spikes"):
        rig.app.follow(routes.home(Play(record_of(SHORT, bag))))
    assert [record.setup.bag for record in records(rig.context.profile)] == [("spikes",)]
