import errno
from dataclasses import replace

import pytest

from game.session.autosave import Autosave
from game.storage.games import game_folder
from game.storage.profile import Profile
from game.storage.records import read_record
from game.storage.writer import BackgroundWriter, Writer
from tests.support.positions import drifted, record_of, room


def listed(games):
    return [(game.id, game.status, game.moves) for game in games.all()]


@pytest.fixture
def games(tmp_path):
    return Profile(tmp_path).games


@pytest.fixture
def restarted(tmp_path):
    return lambda: Profile(tmp_path).games


def test_a_saved_game_is_a_plain_record(games):
    game_id = games.new_id()
    games.save(game_id, drifted(2))
    stored = read_record(games.folder / f"{game_id}.json")
    assert list(stored.extras) == ["saved"]
    assert replace(stored, extras={}) == drifted(2) == games.latest_unfinished().record


def test_a_new_game_keeps_the_one_before(games, restarted):
    first, second = games.new_id(), games.new_id()
    games.save(first, drifted(1))
    games.save(second, drifted(3))
    assert listed(restarted()) == [(second, "won", 3), (first, "playing", 1)]
    assert restarted().latest_unfinished().id == first


def test_the_game_last_played_comes_first(games):
    for game_id in "bacb":
        games.save(game_id, drifted(1))
    assert [game.id for game in games.all()] == ["b", "c", "a"]
    assert games.latest_unfinished().id == "b"


def test_undoing_the_last_move_makes_a_game_unfinished_again(games, restarted):
    games.save("a", drifted(3))
    assert restarted().latest_unfinished() is None
    games.save("a", drifted(2))
    assert restarted().latest_unfinished().moves == 2
    assert listed(games) == [("a", "playing", 2)]


def test_a_finished_game_that_lost_its_mark_is_still_finished(games):
    games.save("a", drifted(3))
    (games.folder / "a.over").unlink()
    assert games.latest_unfinished() is None


def test_starting_up_reads_one_game(games, restarted, files_read):
    for game_id, moves in zip("abcde", (1, 2, 3, 3, 3), strict=True):
        games.save(game_id, drifted(moves))
    assert restarted().latest_unfinished().id == "b"
    assert files_read == ["b"]


def test_listing_again_reads_only_what_changed(games, restarted, files_read):
    for game_id in "abc":
        restarted().save(game_id, drifted(1))
    games.summaries()
    restarted().save("b", drifted(2))
    files_read.clear()
    games.look_again()
    assert [(game.id, game.moves) for game in games.summaries()] == [("b", 2), ("c", 1), ("a", 1)]
    assert files_read == ["b"]


def test_a_deleted_game_leaves_nothing(games):
    games.save("a", drifted(3))
    games.all()
    games.delete("a")
    games.delete("a")
    assert games.all() == []
    assert list(games.folder.glob("a*")) == []


def test_two_copies_that_continue_one_game_keep_both_lines(games, restarted):
    def steered(side):
        return record_of(room("drift", f"steer {side}", marks={"D2": "o"}))

    games.save("a", record_of(room("drift", marks={"D2": "o"})))
    other = restarted()
    other.save(other.latest_unfinished().id, steered("left"))
    games.save("a", steered("right"))
    assert [game.record for game in restarted().all()] == [steered("right"), steered("left")]


def test_other_files_in_the_folder_are_ignored(tmp_path, games):
    games.save("a", drifted(1))
    for name in ("._a.json", ".json", "notes.txt", "b.over"):
        (games.folder / name).write_text("junk")
    profile = Profile(tmp_path)
    assert (listed(profile.games), profile.take_notices()) == ([("a", "playing", 1)], [])


def test_many_newer_games_make_one_notice(tmp_path, games):
    games.save("good", drifted(1))
    for number in range(30):
        (games.folder / f"{number}.json").write_text('{"format": 2}')
    profile = Profile(tmp_path)
    assert profile.games.latest_unfinished().id == "good"
    profile.games.all()
    assert ["(+29) comes from a newer" in notice for notice in profile.take_notices()] == [True]


def test_a_game_too_large_to_read_back_does_not_replace_its_file(games, restarted):
    games.save("a", drifted(1))
    games.save("a", record_of(room(note=[0] * 300_000)))
    assert restarted().latest_unfinished().record == drifted(1)


@pytest.mark.parametrize("game_id", ["", "../settings", "a/b", "a\\b"])
def test_an_id_makes_no_path(games, game_id):
    with pytest.raises(ValueError):
        games.save(game_id, drifted(1))
    assert games.all() == []


def test_the_game_last_met_is_found_as_it_is_now_with_no_search(games, restarted, monkeypatch):
    games.save("a", drifted(1))
    games.save("b", drifted(0))
    other = restarted()
    assert other.last_met().id == "b"
    other.save("b", drifted(2))
    monkeypatch.setattr(game_folder.os, "scandir", None)
    assert games.last_met().record == drifted(2)
    other.delete("b")
    assert games.last_met() is None


def line(cell, moves):
    return record_of(room(f"bounce {cell}", *["drift"] * moves, bag=["bounce"]))


@pytest.mark.parametrize("writer", [Writer, BackgroundWriter])
def test_two_copies_that_play_on_in_one_game_leave_two_saves(tmp_path, games, restarted, writer):
    games.save("a", record_of(room(bag=["bounce"])))
    copies = {cell: Profile(tmp_path, writer()) for cell in ("B5", "G5")}
    saves = {cell: Autosave(copy.games, copy.games.latest_unfinished().id) for cell, copy in copies.items()}
    for moves in (0, 1, 2, 1, 3):
        for cell, autosave in saves.items():
            autosave.save(line(cell, moves), won=False)
    for copy in copies.values():
        copy.writer.flush()
    for seen in (restarted(), *(copy.games for copy in copies.values())):
        assert [game.record for game in seen.all()] == [line("G5", 3), line("B5", 3)]


def test_the_other_copys_line_can_be_taken_up_without_losing_ones_own(games, restarted):
    games.save("a", record_of(room(bag=["bounce"])))
    restarted().save("a", line("B5", 0))
    games.save("a", line("G5", 0))
    Autosave(games, games.summaries()[1].id).save(line("B5", 1), won=False)
    assert [game.record for game in restarted().all()] == [line("B5", 1), line("G5", 0)]


def test_a_deal_is_not_dropped_once_another_copy_has_played_in_it(games, restarted):
    games.save("a", drifted(0))
    restarted().save("a", drifted(1))
    games.delete("a")
    assert listed(games) == [("a", "playing", 1)]


def test_a_discarded_game_is_kept_aside_and_comes_back_with_its_date(games, restarted):
    for name in "ab":
        games.save(name, drifted(3))
    before = [game[:-2] for game in games.summaries()]
    game = games.discard("a")
    assert listed(restarted()) == [("b", "won", 3)]
    assert read_record(games.folder / "deleted" / "a.json").actions == drifted(3).actions
    games.restore(game)
    assert [game[:-2] for game in restarted().summaries()] == before
    assert list((games.folder / "deleted").iterdir()) == []


def test_a_game_that_a_full_disk_will_not_take_back_stays_among_the_deleted(games, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    games.save("a", drifted(1))
    game = games.discard("a")
    monkeypatch.setattr(game_folder.os, "fsync", no_space)
    games.restore(game)
    assert games.load("a") == game
    assert (games.folder / "deleted" / "a.json").exists()
