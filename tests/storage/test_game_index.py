"""The index spares the reading of thousands of records, and is never believed against them."""

import json
import shutil

import pytest

from game.storage.profile import Profile
from tests.support.positions import drifted, room

MANY = 120


def listed(home):
    return [(game.id, game.moves) for game in Profile(home).games.summaries()]


@pytest.fixture
def index(tmp_path):
    games = Profile(tmp_path).games
    for name, moves in zip("abc", (1, 3, 2), strict=True):
        games.save(name, drifted(moves))
    return games.folder / ".index"


@pytest.fixture
def crowded(tmp_path):
    """Only the oldest game is unfinished."""
    (folder := tmp_path / "games").mkdir()
    for number in range(MANY):
        name = f"2024{number // 20 + 1:02}{number % 20 + 1:02}-100000"
        (folder / f"{name}.json").write_text(json.dumps(room(*["drift"] * (3 if number else 1), bubble="G7")))
        if number:
            (folder / f"{name}.over").touch()
    return tmp_path


def test_with_no_index_continue_comes_first_and_the_rest_in_its_own_time(crowded, files_read):
    games = Profile(crowded).games
    assert games.latest_unfinished().id == "20240101-100000"
    assert len(files_read) < MANY / 3 and not games.complete
    assert games.unread + len(games.summaries()) == MANY
    games.keep_up(60)
    assert games.complete and len(games.summaries()) == MANY
    files_read.clear()
    again = Profile(crowded).games
    again.look_again()
    again.keep_up(60)
    assert (again.summaries(), files_read) == (games.summaries(), [])


def test_the_newest_game_of_a_level_is_found_with_one_file_read(tmp_path, files_read):
    games = Profile(tmp_path).games
    for name, level, moves in (("a", "x", 1), ("b", "x", 2), ("c", "y", 1), ("d", "x", 3)):
        games.save(name, drifted(moves, mode="campaign", level=level))
    games = Profile(tmp_path).games
    assert games.newest("campaign", "x", "won").id == "d"
    assert games.unfinished("campaign", "x").record == drifted(2, mode="campaign", level="x")
    assert (games.unfinished("level", "x"), files_read) == (None, ["b"])


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data[5:],
        lambda data: data.replace(b'"won"', b'"playing"'),
        lambda data: data.replace(b"\n", b"\r\n") + b"\n00000000 \n\0\xff",
    ],
)
def test_a_damaged_index_costs_nothing_and_is_mended(tmp_path, index, damage, files_read):
    index.write_bytes(damage(index.read_bytes()))
    profile = Profile(tmp_path)
    assert [game.status for game in profile.games.summaries()] == ["playing", "won", "playing"]
    assert profile.take_notices() == []
    files_read.clear()
    assert (listed(tmp_path), files_read) == ([("c", 2), ("b", 3), ("a", 1)], [])


def test_a_newer_index_is_left_alone(tmp_path, index):
    index.write_text('{"format": 2}\nwho knows')
    Profile(tmp_path).games.save("a", drifted(2))
    assert listed(tmp_path) == [("a", 2), ("c", 2), ("b", 3)]
    assert index.read_text() == '{"format": 2}\nwho knows'


def test_files_that_are_added_changed_or_removed_by_hand_are_noticed(tmp_path, index):
    shutil.copy(index.with_name("a.json"), index.with_name("d.json"))
    shutil.copy(index.with_name("b.json"), index.with_name("a.json"))
    for path in index.parent.glob("c.*"):
        path.unlink()
    assert sorted(listed(tmp_path)) == [("a", 3), ("b", 3), ("d", 1)]


def test_continue_passes_over_a_game_that_has_just_gone(tmp_path, index):
    games = Profile(tmp_path).games
    assert games.latest_unfinished().id == "c"
    Profile(tmp_path).games.discard("c")
    assert games.latest_unfinished().id == "a"


def test_lines_that_are_out_of_date_do_not_pile_up(tmp_path, index):
    header, *lines = index.read_bytes().splitlines()
    index.write_bytes(b"\n".join([header, *lines * 200]))
    assert len(listed(tmp_path)) == 3
    assert index.read_bytes().splitlines() == [header, *lines]


def test_continue_asks_about_each_level_once(tmp_path):
    games, asked = Profile(tmp_path).games, []
    for name, level in zip("abcde", ("x", "y", "x", "", ""), strict=True):
        games.save(name, drifted(1, mode="campaign", level=level))
    assert games.latest_unfinished(lambda game: asked.append(game.id)) is None
    assert asked == ["e", "d", "c", "b"]
