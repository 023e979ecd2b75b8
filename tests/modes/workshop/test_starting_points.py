"""What a new level can be copied from."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.modes.workshop.routes import StartingPoints
from game.modes.workshop.views import draft_board
from game.storage.levels.worlds import team_journey
from game.storage.records import record_json
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of

WON = record_of(SHORT, "fan", "fan B2 right,drift,drift,drift")


@pytest.fixture
def crowded(tmp_path):
    """Sixty dailies as release 1.0 saved them. Only the oldest is unfinished."""
    (tmp_path / "games").mkdir()
    for back in range(60):
        day = date.today() - timedelta(back + 1)
        record = replace(WON, actions=WON.actions[: 1 if back == 59 else 4])
        document = record_json(record) | {"mode": "daily", "date": str(day), "name": f"Game {back}."}
        (tmp_path / "games" / f"{day:%Y%m%d}-100000.json").write_text(json.dumps(document))
    with Rig(tmp_path) as rig:
        rig.finish_work()
        yield rig


def test_the_workshop_reads_only_the_games_that_it_shows(crowded, monkeypatch):
    games, loaded = crowded.context.profile.games, []
    load = games.record
    monkeypatch.setattr(games, "record", lambda game: loaded.append(game.id) or load(game))
    crowded.open(StartingPoints())
    crowded.click_text("Past games")
    assert "Game 0." in crowded.text and len(loaded) <= 2
    crowded.wait(60)
    assert 6 < len(loaded) == len(set(loaded)) <= 24
    crowded.key("RETURN")
    assert crowded.screen == "Editor" and "Copy of Game 0." in crowded.text


TEAM = team_journey().trail


def test_the_workshop_copies_a_team_level_as_one(rig):
    rig.open(StartingPoints())
    rig.click_text("Board game")
    rig.key("LEFT", "RETURN")
    assert rig.session.draft.setup == TEAM[-1].setup


def test_a_click_on_the_scroll_bar_goes_to_that_part_of_the_shelf(rig):
    rig.open(StartingPoints())
    first = rig.scene.card(0).label
    assert first in rig.text
    (bar,) = [box for box, target in rig.canvas.hotspots if callable(target)]
    rig.click((bar.centerx, bar.bottom - 2))
    assert rig.scene.in_view().stop == len(rig.scene.keys) and first not in rig.text
    rig.click((bar.centerx, bar.top + 2))
    assert first in rig.text


def test_a_shelf_opens_before_its_cards_have_their_pictures_and_they_follow(rig, monkeypatch):
    made = []
    monkeypatch.setattr(draft_board, "draw_shaft", lambda *_: made.append(True))
    rig.app.stack.preloads = True
    rig.open(StartingPoints())
    assert len(rig.scene.pictures(rig.canvas)) == 1
    rig.until(lambda: rig.frame() or len(made) == len(rig.scene.in_view()), ticks=100_000)
