"""Every run of Rush is either waiting or finished with its score."""

from random import Random

import pytest

from game.app.modes import codecs
from game.engine.rush.state import RunPhase
from game.engine.rush.tuning import Pace
from game.input.party import Party
from game.modes.rush.active_run import ActiveRun
from game.modes.rush.routes import Rush
from game.scenes import routes
from game.storage.profile import Profile
from tests.modes.rush.bots import clear_shaft
from tests.support.rig import Rig, pygame
from tests.support.saves import disk_full, listed


def one_shaft_up(rig, **how):
    rig.app.follow(routes.home(Rush(seed="test", **how)))
    session = rig.session
    clear_shaft(session, rig.wait)
    rig.until(lambda: session.run.number == 1)
    assert session.run.score.points
    return session


def stored(folder):
    return [(game.status, game.points) for game in listed(Profile(folder, None, codecs()))]


def carry_on(rig):
    assert "Continue Rush" in rig.text
    rig.click_items("party")
    rig.point(rig.spot("rush"))
    assert "A run is waiting" in rig.text
    rig.click_items("rush")
    rig.click(rig.spot("continue"))
    rig.until(lambda: rig.screen == "Play")
    return rig.session


@pytest.mark.parametrize("phase", [RunPhase.FLYING, RunPhase.BURST, RunPhase.CLIMBING])
def test_a_closed_run_carries_on_from_its_very_tick_after_a_countdown(tmp_path, phase):
    with Rig(tmp_path) as rig:
        session = one_shaft_up(rig, pace=Pace.RELAXED)
        if phase is RunPhase.CLIMBING:
            clear_shaft(session, rig.wait)
        rig.until(lambda: session.run.phase is phase)
        rig.wait(7)
        rig.post(pygame.QUIT)
        rig.wait()
        left = session.run
    assert left.lives == 5 - (phase is RunPhase.BURST)
    with Rig(tmp_path) as rig:
        session = carry_on(rig)
        rig.wait(100)
        assert session.run == left and rig.text
        rig.until(lambda: rig.screen == "Results", 20_000)
    assert stored(tmp_path) == [("lost", session.run.score.points)]


def test_a_kill_gives_no_life_back(tmp_path):
    with Rig(tmp_path) as rig:
        session = one_shaft_up(rig)
        rig.until(lambda: session.run.lives == 2)
        rig.game.active.save = lambda: None
    with Rig(tmp_path) as rig:
        assert carry_on(rig).run.lives == 2


def test_a_new_run_leaves_the_old_one_waiting_in_past_games(rig):
    left = one_shaft_up(rig).run
    rig.key("T")
    rig.key("SPACE")
    assert stored(rig.context.profile.folder) == [("playing", 0), ("playing", left.score.points)]
    rig.app.follow(routes.home(routes.PastGames()))
    rig.key("DOWN")
    assert "Unfinished · 1 shaft" in rig.text
    rig.key("RETURN")
    rig.until(lambda: rig.screen == "Play")
    assert (rig.session.run.score, rig.session.run.number) == (left.score, 1)


def test_a_run_that_was_only_looked_at_is_not_kept(rig):
    rig.open(Rush())
    rig.wait(400)
    rig.app.follow(routes.home())
    assert listed(rig.context.profile) == []


def test_a_run_that_ends_in_another_process_leaves_ours_waiting(rig):
    folder = rig.context.profile.folder
    theirs = ActiveRun(Rush(seed="z"), Party(), Profile(folder, None, codecs()), Random(1))
    points = one_shaft_up(rig).run.score.points
    while not theirs.session.run.over:
        theirs.tick()
    theirs.save()
    assert stored(folder) == [("lost", theirs.session.run.score.points), ("playing", points)]


def test_a_run_that_ends_on_a_full_disk_is_written_once_there_is_room(rig):
    folder, session = rig.context.profile.folder, one_shaft_up(rig)
    before = stored(folder)
    with disk_full():
        rig.until(lambda: rig.screen == "Results", 20_000)
        assert "High score" in rig.text or "New record" in rig.text
    assert stored(folder) == before
    rig.wait(61)
    (entry,) = Profile(folder, None, codecs()).games.high_scores("standard:1")
    assert (entry.points, entry.status) == (session.run.score.points, "lost")


def test_a_deleted_run_keeps_its_high_score(rig):
    one_shaft_up(rig)
    rig.until(lambda: rig.screen == "Results", 20_000)
    rig.app.follow(routes.home(routes.PastGames()))
    rig.key("RIGHT", "RETURN")
    profile = Profile(rig.context.profile.folder, None, codecs())
    assert (listed(profile), len(profile.games.high_scores("standard:1"))) == ([], 1)
