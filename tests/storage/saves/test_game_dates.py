"""An old game's date comes from its record, or else from the best that there is."""

import json
import os
import shutil
from datetime import datetime

import pytest

from tests.support.positions import record_of, room
from tests.support.saves import listed, opened, save

# Each with when it was last saved. The one begun first was played last.
OLD = {"20240101-100000-aa": datetime(2024, 3, 5, 12), "20240202-100000-bb": datetime(2024, 2, 3, 9)}
BEGUN = [("20240202-100000-bb", datetime(2024, 2, 2, 10)), ("20240101-100000-aa", datetime(2024, 1, 1, 10))]


def dates(home):
    profile = opened(home)
    found = [(game.id, game.saved_at.replace(tzinfo=None)) for game in listed(profile)]
    assert (profile.games.to_continue().id, profile.take_notices()) == (found[0][0], [])
    return found


def copied(home):
    """As `cp -r` does it, with new times."""
    return shutil.copytree(home, home.with_name("copy"), copy_function=shutil.copyfile)


def put(path, when, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    os.utime(path, (when.timestamp(),) * 2)


@pytest.fixture
def old_home(tmp_path):
    games = tmp_path / "old" / "games"
    put(games / ".lock", datetime(2024, 1, 1, 10, 0, 1))
    for name, saved in OLD.items():
        for suffix in (".json", ".json.bak"):
            put(games / (name + suffix), saved, json.dumps(room("drift")))
    return games.parent


def test_a_copy_has_the_dates_of_the_old_index(old_home):
    lines = [f'00000000 [{int(saved.timestamp()) * 10**6},"{name}",0]' for name, saved in OLD.items()]
    (old_home / "games" / ".index").write_text("\n".join(lines))
    assert dates(copied(old_home)) == list(OLD.items())


def test_old_games_keep_the_times_of_their_saves_through_a_later_copy(old_home):
    lock = (old_home / "games" / ".lock").stat()
    if lock.st_ctime_ns == lock.st_mtime_ns:
        pytest.skip("Wine gives a file's set time as that of its creation too")
    assert dates(old_home) == list(OLD.items())
    assert dates(copied(old_home)) == list(OLD.items())


def test_old_games_that_were_copied_first_are_dated_by_their_names(old_home):
    assert dates(copied(old_home)) == BEGUN


def test_so_are_those_whose_copies_look_like_saves(old_home):
    for path in old_home.rglob("*"):
        os.utime(path, (datetime(2024, 9, 9).timestamp(),) * 2)
    assert dates(old_home) == BEGUN


@pytest.mark.parametrize("saved", ["soon", 7, None, "99999-01-01", ""])
def test_with_no_sense_in_record_or_name_the_files_time_is_left(tmp_path, saved):
    put(tmp_path / "games" / "picnic.json", datetime(2023, 4, 5), json.dumps(room(saved=saved)))
    assert dates(tmp_path) == [("picnic", datetime(2023, 4, 5))]


@pytest.mark.parametrize(
    "saved", ["2999-01-01T00:00Z", "9999-12-31T23:59:59-23:00", "0001-01-01T00:00+23:00"]
)
def test_a_game_from_a_wrong_clock_does_not_take_continue(tmp_path, saved):
    put(tmp_path / "games" / "odd.json", datetime.now(), json.dumps(room(saved=saved)))
    save(opened(tmp_path), "today", record_of(room("drift")))
    assert [name for name, _ in dates(tmp_path)] == ["today", "odd"]
