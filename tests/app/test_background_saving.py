"""The writer thread, with a disk that takes as long as the test wants."""

import os
import threading
from dataclasses import replace

import pytest
from game.storage.games import game_folder

from game.app.launch import launch
from game.app.loop import App
from game.paths import user_folder
from game.scenes import routes
from game.storage import stored_file
from game.storage.profile import Profile
from game.storage.writer import BackgroundWriter
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of

WON = record_of(SHORT, "fan", "fan B2 right,drift,drift,drift")


def played(count):
    return replace(WON, actions=WON.actions[:count])


class Disk:
    """Holds a write in its flush, with the folder's lock taken, until it is let go."""

    def __init__(self):
        self.free, self.reached = threading.Event(), threading.Event()
        self.free.set()
        self.written = []

    def block(self):
        self.free.clear()
        self.reached.clear()

    def fsync(self, _handle):
        self.reached.set()
        assert self.free.is_set() or threading.current_thread() is not threading.main_thread()
        assert self.free.wait(60)


@pytest.fixture
def disk(monkeypatch):
    disk, replace_file = Disk(), stored_file.replace_file
    monkeypatch.setattr(os, "fsync", disk.fsync)
    monkeypatch.setattr(
        stored_file,
        "replace_file",
        lambda path, *rest: (replace_file(path, *rest), disk.written.append(path.stem)),
    )
    yield disk
    disk.free.set()


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, BackgroundWriter())


def hold_up(profile, disk):
    disk.block()
    profile.games.save("held", WON)
    assert disk.reached.wait(60)


def finish(profile, disk):
    disk.free.set()
    profile.writer.flush()
    profile.writer.check()
    return Profile(profile.folder)


def test_play_goes_on_while_the_disk_is_busy_and_closing_saves_it_all(tmp_path, disk):
    with Rig(tmp_path, writer=BackgroundWriter()) as rig:
        hold_up(rig.context.profile, disk)
        rig.play(record_of(SHORT, "bounce"))
        rig.app.follow(routes.home(routes.Play(played(1))))
        rig.key("SPACE", "SPACE")
        rig.frame()
        assert rig.played == ["fan B2 right", "drift", "drift"]
        assert Profile(tmp_path).games.empty
        threading.Timer(0.05, disk.free.set).start()
    assert [game.record.actions for game in Profile(tmp_path).games.all()] == [WON.actions[:3], WON.actions]


def test_every_change_shows_before_it_is_written(profile, disk):
    for name in ("kept", "dropped"):
        profile.games.save(name, played(1))
    profile.writer.flush()
    hold_up(profile, disk)
    profile.change(language="cs")
    profile.level_won("1-01", 4, unaided=True)
    profile.games.delete("dropped")

    def shown(profile):
        games = profile.games
        listed = [game.id for game in games.all()]
        return profile.settings.language, profile.progress.best, listed, games.latest_unfinished().id

    expected = "cs", {"1-01": 4}, ["held", "kept"], "kept"
    assert shown(profile) == expected
    assert shown(finish(profile, disk)) == expected


def test_deleting_the_only_game_empties_the_list_at_once(profile, disk):
    hold_up(profile, disk)
    assert not profile.games.empty
    profile.games.delete("held")
    assert profile.games.empty
    assert finish(profile, disk).games.empty


def test_writes_keep_their_order_and_only_the_last_is_replaced(profile, disk):
    hold_up(profile, disk)
    for count in (1, 2, 3):
        profile.games.save("game", played(count))
    profile.level_won("1-01", 4, unaided=True)
    profile.games.save("game", WON)
    profile.tip_seen("fan")
    assert finish(profile, disk).games.all()[0].record == WON
    assert disk.written == ["held", "game", "progress", "game", "progress"]


def test_a_game_is_deleted_only_after_the_save_before_it(profile, disk):
    profile.games.save("old", played(1))
    profile.writer.flush()
    hold_up(profile, disk)
    profile.games.delete("old")
    assert Profile(profile.folder).games.latest_unfinished().id == "old"
    assert [game.id for game in finish(profile, disk).games.all()] == ["held"]


def test_a_setting_that_is_changed_during_its_write_is_not_lost(profile, disk):
    disk.block()
    profile.change(columns=9)
    assert disk.reached.wait(60)
    profile.change(columns=10)
    profile.change(bag="spiky")
    settings = finish(profile, disk).settings
    assert (settings.columns, settings.bag) == (10, "spiky")


def test_a_damaged_game_is_read_from_its_backup_without_waiting(profile, disk):
    Profile(profile.folder).games.save("hurt", played(1))
    (profile.games.folder / "hurt.json").write_text("{")
    hold_up(profile, disk)
    assert profile.games.latest_unfinished().record == played(1)
    assert finish(profile, disk).games.latest_unfinished().record == played(1)
    assert ["hurt.json was damaged" in notice for notice in profile.take_notices()] == [True]


def test_a_notice_from_the_writer_reaches_the_window(tmp_path):
    (tmp_path / "file").touch()
    with Rig(tmp_path / "file" / "home", writer=BackgroundWriter()) as rig:
        rig.context.profile.writer.flush()
        rig.wait()
        assert "cannot save" in rig.text


def test_an_error_in_the_writer_is_raised_on_a_frame_and_the_rest_is_still_saved(tmp_path, monkeypatch):
    with Rig(tmp_path, writer=BackgroundWriter()) as rig:
        profile = rig.context.profile
        monkeypatch.setattr(game_folder, "record_json", lambda _: 1 / 0)
        profile.games.save("game", WON)
        profile.change(columns=9)
        profile.writer.flush()
        with pytest.raises(ZeroDivisionError):
            rig.wait()
    assert Profile(tmp_path).settings.columns == 9


@pytest.mark.parametrize(("ending", "status"), [(None, 0), (KeyboardInterrupt, 130), (ZeroDivisionError, 1)])
def test_every_way_out_waits_for_the_queue(disk, monkeypatch, ending, status):
    def run(app):
        hold_up(app.context.profile, disk)
        app.context.profile.games.save("queued", played(1))
        threading.Timer(0.2, disk.free.set).start()
        if ending:
            raise ending

    monkeypatch.setattr(App, "run", run)
    assert launch() == status
    assert [game.id for game in Profile(user_folder()).games.all()] == ["queued", "held"]


def test_an_error_in_the_last_write_is_logged(monkeypatch):
    monkeypatch.setattr(App, "run", lambda app: app.context.profile.writer.submit("file", lambda: 1 / 0))
    assert launch() == 1
    (log,) = (user_folder() / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
