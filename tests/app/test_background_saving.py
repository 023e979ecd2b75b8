"""The writer thread, with a disk that takes as long as the test wants."""

import os
import threading
from dataclasses import replace

import pytest

from game.app.launch import launch
from game.app.loop import App
from game.modes.turns.routes import Play
from game.paths import user_folder
from game.scenes import routes
from game.storage.profile import Profile
from game.storage.saves import backups
from game.storage.writer import BackgroundWriter
from tests.support.boards import SHORT
from tests.support.rig import Rig, record_of
from tests.support.saves import listed, records, save

WON = record_of(SHORT, "fan", "fan B2 right,drift,drift,drift")


def played(count):
    return replace(WON, actions=WON.actions[:count])


class Disk:
    """Holds a write until it is let go."""

    def __init__(self):
        self.free, self.reached = threading.Event(), threading.Event()
        self.free.set()

    def block(self):
        self.free.clear()
        self.reached.clear()

    def wait(self):
        self.reached.set()
        assert self.free.wait(60)


@pytest.fixture
def disk(monkeypatch):
    disk, open_for_writing = Disk(), backups.open_for_writing

    def slowly(path):
        if threading.current_thread() is not threading.main_thread():
            disk.wait()
        return open_for_writing(path)

    monkeypatch.setattr(os, "fsync", lambda _: disk.wait())
    monkeypatch.setattr(backups, "open_for_writing", slowly)
    yield disk
    disk.free.set()


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, BackgroundWriter())


def hold_up(profile, disk):
    profile.writer.flush()
    disk.block()
    save(profile, "held", WON)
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
        rig.app.follow(routes.home(Play(record_of(SHORT, "fan,spikes,spikes", "fan B2 right"))))
        rig.key("SPACE")
        rig.frame()
        actions = rig.session.history.actions
        assert len(actions) == 2
        assert listed(Profile(tmp_path)) == []
        threading.Timer(0.05, disk.free.set).start()
    assert [record.actions for record in records(Profile(tmp_path))] == [actions, WON.actions]


def test_every_change_shows_before_it_is_written(profile, disk):
    for name in ("kept", "dropped"):
        save(profile, name, played(1))
    profile.writer.flush()
    hold_up(profile, disk)
    profile.change(language="cs")
    profile.level_won("1-01", 4, unaided=True)
    profile.games.erase("dropped")

    def shown(profile):
        ids = [game.id for game in listed(profile)]
        return profile.settings.language, profile.progress.best, ids, profile.games.to_continue().id

    expected = "cs", {"1-01": 4}, ["held", "kept"], "kept"
    assert shown(profile) == expected
    assert shown(finish(profile, disk)) == expected


def test_deleting_the_only_game_empties_the_list_at_once(profile, disk):
    hold_up(profile, disk)
    (game,) = listed(profile)
    profile.games.set_deleted(game, True)
    assert listed(profile) == []
    assert listed(finish(profile, disk)) == []


def test_the_last_of_several_waiting_saves_stands(profile, disk):
    hold_up(profile, disk)
    for count in (1, 2, 3):
        save(profile, "game", played(count))
    profile.level_won("1-01", 4, unaided=True)
    save(profile, "game", WON)
    profile.tip_seen("fan")
    assert records(finish(profile, disk)) == [WON, WON]


def test_a_setting_that_is_changed_during_its_write_is_not_lost(profile, disk):
    disk.block()
    profile.change(columns=9)
    assert disk.reached.wait(60)
    profile.change(columns=10)
    profile.change(bag="spiky")
    settings = finish(profile, disk).settings
    assert (settings.columns, settings.bag) == (10, "spiky")


def test_a_notice_from_the_writer_reaches_the_window(tmp_path):
    (tmp_path / "file").touch()
    with Rig(tmp_path / "file" / "home", writer=BackgroundWriter()) as rig:
        rig.context.profile.writer.flush()
        rig.until(lambda: rig.context.profile.writer.refusal)
        rig.wait(150)
        assert "cannot save" in rig.text


def test_an_error_in_the_writer_is_raised_on_a_frame_and_the_rest_is_still_saved(tmp_path):
    with Rig(tmp_path, writer=BackgroundWriter()) as rig:
        profile = rig.context.profile
        profile.writer.submit("file", lambda: 1 / 0)
        profile.change(columns=9)
        profile.writer.flush()
        with pytest.raises(ZeroDivisionError):
            rig.wait()
    assert Profile(tmp_path).settings.columns == 9


@pytest.mark.parametrize(("ending", "status"), [(None, 0), (KeyboardInterrupt, 130), (ZeroDivisionError, 1)])
def test_every_way_out_waits_for_the_queue(disk, monkeypatch, ending, status):
    def run(app):
        hold_up(app.context.profile, disk)
        save(app.context.profile, "queued", played(1))
        threading.Timer(0.2, disk.free.set).start()
        if ending:
            raise ending

    monkeypatch.setattr(App, "run", run)
    assert launch() == status
    assert [game.id for game in listed(Profile(user_folder()))] == ["queued", "held"]


def test_an_error_in_the_last_write_is_logged(monkeypatch):
    monkeypatch.setattr(App, "run", lambda app: app.context.profile.writer.submit("file", lambda: 1 / 0))
    assert launch() == 1
    (log,) = (user_folder() / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
