"""The short form of `tests.trials.power_cut`, and proof that its checks can fail."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support.pastimes import all_pastimes, rewards
from tests.support.save_log import check_kept, facts_in
from tests.support.saves import opened
from tests.trials.power_cut import (
    check_migrated,
    check_shared,
    kill_in,
    kills_in_migration,
    old_folder,
    play,
    two_processes,
)


def _reports(folder, *pastimes):
    reports = []
    play(folder, pastimes, Random(1), lambda *report: reports.append(report))
    return reports


def _spoil(folder, statement):
    with closing(sqlite3.connect(folder / "saves.db")) as db, db:
        db.execute(statement)


def test_a_killed_game_keeps_every_finished_write_and_starts_again(tmp_path):
    chance = Random(1)
    for pastime in ("campaign", "text_entry"):
        kill_in(tmp_path, pastime, chance)


def test_a_killed_migration_opens_whole(tmp_path):
    assert len(list(kills_in_migration(tmp_path, 1, Random(1), games=20))) == 1


def test_two_processes_lose_nothing_and_a_loss_would_be_noticed(tmp_path):
    saved = two_processes(tmp_path, 5, Random(1))
    _spoil(tmp_path, "DELETE FROM games WHERE id = 'shared'")
    with pytest.raises(AssertionError, match="a game is lost"):
        [check_shared(tmp_path, each) for each in saved]
    _spoil(tmp_path, "DELETE FROM progress WHERE name = 'scores'")
    with pytest.raises(AssertionError, match="progress is lost"):
        check_shared(tmp_path, saved[0] | {"games": []})


@pytest.mark.parametrize("pastime", all_pastimes())
def test_a_pastime_is_saved_in_full_and_its_loss_would_be_noticed(tmp_path, pastime):
    _reports(tmp_path)
    before = facts_in(tmp_path)
    reports = _reports(tmp_path, pastime)
    check_kept(reports, facts_in(tmp_path))
    with pytest.raises(AssertionError, match="which is none of"):
        check_kept(reports, before)


@pytest.mark.parametrize(("pastime", "reward"), rewards().items())
def test_a_missing_reward_would_be_noticed(tmp_path, pastime, reward):
    _reports(tmp_path, pastime)
    _spoil(tmp_path, "DELETE FROM progress")
    with pytest.raises(AssertionError, match=f"has no {reward}"):
        facts_in(tmp_path)


def test_a_torn_database_would_be_noticed(tmp_path):
    _reports(tmp_path, "classic")
    (tmp_path / "saves.db").write_bytes((tmp_path / "saves.db").read_bytes()[:5000])
    with pytest.raises(AssertionError, match=r"saves\.db"):
        facts_in(tmp_path)


def test_a_loss_in_migration_would_be_noticed(tmp_path):
    original = old_folder(tmp_path / "original", 5)
    folder = shutil.copytree(original, tmp_path / "migrated")
    opened(folder).close()
    check_migrated(folder, original)
    _spoil(folder, "DELETE FROM games WHERE mode = 'daily'")
    with pytest.raises(AssertionError, match="does not open whole"):
        check_migrated(folder, original)
    shutil.rmtree(folder / "old-saves")
    with pytest.raises(AssertionError, match="an old file is gone"):
        check_migrated(folder, original)
