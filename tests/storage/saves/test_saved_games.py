"""Saving, listing and deleting games, also from two copies of the game."""

import pytest

from game.storage.profile import Profile
from game.storage.writer import BackgroundWriter, Writer
from tests.support.positions import drifted, record_of, room
from tests.support.saves import listed, records, save


def summaries(profile):
    return [(game.id, game.status, game.moves) for game in listed(profile)]


def line(cell, moves):
    return record_of(room(f"bounce {cell}", *["drift"] * moves, bag=["bounce"]))


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path)


def test_a_new_game_keeps_the_one_before(tmp_path, profile):
    save(profile, "first", drifted(1))
    save(profile, "second", drifted(3))
    assert summaries(Profile(tmp_path)) == [("second", "won", 3), ("first", "playing", 1)]
    assert records(Profile(tmp_path)) == [drifted(3), drifted(1)]
    assert Profile(tmp_path).games.to_continue().id == "first"


def test_the_game_last_played_comes_first(profile):
    for game_id in "bacb":
        save(profile, game_id, drifted(1))
    assert [game.id for game in listed(profile)] == ["b", "c", "a"]
    assert profile.games.to_continue().id == "b"


def test_undoing_the_last_move_makes_a_game_unfinished_again(tmp_path, profile):
    save(profile, "a", drifted(3))
    assert Profile(tmp_path).games.to_continue() is None
    save(profile, "a", drifted(2))
    assert summaries(Profile(tmp_path)) == [("a", "playing", 2)]


def test_an_erased_game_leaves_nothing(tmp_path, profile):
    save(profile, "a", drifted(0))
    profile.games.erase("a")
    profile.games.erase("a")
    assert (profile.games.get("a"), Profile(tmp_path).games.get("a")) == (None, None)


@pytest.mark.parametrize("writer", [Writer, BackgroundWriter])
def test_two_copies_that_play_on_in_one_game_leave_two_saves(tmp_path, profile, writer):
    save(profile, "a", record_of(room(bag=["bounce"])))
    copies = {cell: Profile(tmp_path, writer()) for cell in ("B5", "G5")}
    for copy in copies.values():
        copy.games.record(copy.games.to_continue())
    for moves in (0, 1, 2, 1, 3):
        for cell, copy in copies.items():
            save(copy, "a", line(cell, moves))
            copy.writer.flush()
    for seen in (Profile(tmp_path), *copies.values()):
        assert [seen.games.record(game) for game in listed(seen)] == [line("G5", 3), line("B5", 3)]


def test_the_other_copys_line_can_be_taken_up_without_losing_ones_own(tmp_path, profile):
    save(profile, "a", record_of(room(bag=["bounce"])))
    save(Profile(tmp_path), "a", line("B5", 0))
    save(profile, "a", line("G5", 0))
    theirs = listed(profile)[1]
    profile.games.record(theirs)
    save(profile, theirs.id, line("B5", 1))
    assert records(Profile(tmp_path)) == [line("B5", 1), line("G5", 0)]


def test_a_deal_is_not_erased_once_another_copy_has_played_in_it(tmp_path, profile):
    save(profile, "a", drifted(0))
    save(Profile(tmp_path), "a", drifted(1))
    profile.games.erase("a")
    assert summaries(profile) == [("a", "playing", 1)]


def test_a_deleted_game_is_kept_and_comes_back_with_its_date(tmp_path, profile):
    for name in "ab":
        save(profile, name, drifted(3))
    before = listed(profile)
    profile.games.set_deleted(before[1], True)
    assert summaries(Profile(tmp_path)) == [("b", "won", 3)]
    profile.games.set_deleted(profile.games.get("a"), False)
    assert listed(Profile(tmp_path)) == before
