"""The window after years of play: python -m tests.benchmarks.years [start] [frames] [migration] [run]

Frames, at 1080p, and launches are in the main thread's processor time.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from game.app.launch import freeze_gc_after
from game.app.worker import ProcessWorker
from game.engine.notation import parse_cell
from game.modes.classic.routes import Calendar
from game.modes.journey.routes import WorldMap
from game.modes.rush.records import RunRecord, saved_run
from game.modes.rush.routes import RushMenu
from game.modes.turns.routes import Play
from game.modes.workshop.routes import MyLevels, StartingPoints
from game.scenes import routes
from game.storage.levels.shipped import campaign_levels
from game.storage.records import positions
from game.storage.writer import BackgroundWriter
from game.timing import TICK
from game.ui.widgets import AtRow
from tests.modes.rush.bots import clear_shaft, new_session
from tests.support.boards import SHORT
from tests.support.rig import Rig, pygame, record_of
from tests.support.saves import opened
from tests.support.years_of_play import fill, fill_with_old_files

GAMES, SHAFTS, LAUNCHES = 20_000, 130, 7
_UNTIL_THE_TITLE = """
import os, time
from game.app.window import Window
from game.cli import main
Window.show_frame = lambda _: (print(time.thread_time(), flush=True), os._exit(0))
main([])
"""


def _drag_to_the_end(rig, frames):
    track = next(
        box for box, aim in rig.canvas.hotspots if callable(aim) and isinstance(aim(box.center), AtRow)
    )
    x, scale = track.centerx * rig.canvas.scale, rig.canvas.scale
    path = [(round(x), round((track.y + 5 + (track.h - 10) * step / 40) * scale)) for step in range(41)]
    rig.post(pygame.MOUSEBUTTONDOWN, pos=path[0], button=pygame.BUTTON_LEFT)
    for point in path:
        rig.post(pygame.MOUSEMOTION, pos=point, rel=(0, 1), buttons=(1, 0, 0))
        frames(1)
    rig.post(pygame.MOUSEBUTTONUP, pos=path[-1], button=pygame.BUTTON_LEFT)
    frames(3)
    assert rig.scene.at > rig.scene.length - 10


def _walk(rig, frames):
    """Yield each stop's name once it has been through it."""

    def press(*keys):
        for key in keys:
            rig.key(key)
            frames(3)

    def visit(destination):
        frames(40, lambda: rig.app.follow(routes.home(destination)))
        rig.until(lambda: not rig.app.stack.loading)

    frames(60)
    yield "title"
    visit(routes.PastGames())
    yield "opening Past games"
    press(*["DOWN"] * 10, *["E"] * 10, "TAB", "UP")
    yield "scrolling"
    _drag_to_the_end(rig, frames)
    yield "dragging"
    press("RIGHT", *["RETURN"] * 5)
    assert rig.context.profile.games.select("deleted")
    yield "deleting"
    visit(MyLevels())
    yield "Workshop"
    visit(StartingPoints())
    rig.scene.focus = len(campaign_levels())
    press(*["E"] * 12)
    yield "starting points"
    visit(WorldMap(campaign_levels()[1].id))
    press("RIGHT", "LEFT")
    yield "map"
    press("RETURN")
    rig.until(lambda: rig.screen == "Play")
    frames(30)
    yield "a level"
    visit(Calendar())
    press("UP", "LEFT")
    yield "calendar"
    visit(RushMenu())
    yield "Rush scores"
    visit(routes.Door("board"))
    rig.scene.focus = "daily"
    press("RETURN")
    rig.until(lambda: rig.screen == "Play")
    frames(30)
    yield "daily deal"
    visit(None)
    press("RETURN")
    frames(30)
    yield "Continue"
    drop = 1 << parse_cell("C2")
    record = record_of(SHORT, "fan", "fan B2 right", dew=drop)
    visit(Play(record))
    press("SPACE", "SPACE", "SPACE")
    assert positions(rig.game.active.record())[-1].status == "won"
    frames(200)
    yield "autosave and a win"


def _rig(folder):
    with freeze_gc_after():
        return Rig(folder, (1920, 1080), ProcessWorker(), writer=BackgroundWriter())


def longest_frames(folder):
    longest, times = {}, []
    with _rig(folder) as rig:
        rig.app.stack.preloads = True

        def frames(count, first=lambda: None):
            for number in range(count):
                began = time.thread_time()
                if not number:
                    first()
                rig.app.frame(TICK)
                times.append(time.thread_time() - began)
                time.sleep(0.002)  # the other threads' turn

        rig.wait = lambda ticks=1: frames(ticks)
        for stop in _walk(rig, frames):
            longest[stop] = round(1000 * max(times))
            times.clear()
    return longest


def _filled(home, count):
    if not (folder := home / str(count)).exists():
        fill(folder, count)
    return folder


def _launch(folder):
    home, command = {"BUBBLE_TRAVEL_HOME": str(folder)}, [sys.executable, "-c", _UNTIL_THE_TITLE]
    return float(subprocess.check_output(command, env=os.environ | home).split()[-1])


def _compare_starts(folders):
    """The folders take turns, so that a busy spell slows all alike."""
    launches = [[_launch(folder) for folder in folders.values()] for _ in range(LAUNCHES)]
    for what, times in zip(folders, zip(*launches, strict=True), strict=True):
        print(f"The title with {what}: median {statistics.median(times):.3f} s, least {min(times):.3f} s")


def start(home):
    _compare_starts({"no games": home / "none", f"{GAMES} games": _filled(home, GAMES)})


def frames(home):
    for count in (20, GAMES):
        longest = longest_frames(_filled(home, count))
        print(
            f"{count} games, longest frames in ms:", ", ".join(f"{stop} {ms}" for stop, ms in longest.items())
        )


def _work(rig, screen):
    """Run at 60 frames a second until a screen shows, and describe the wait."""
    clock, began, times, shares = pygame.Clock(), time.perf_counter(), [], set()
    while rig.screen != screen:
        clock.tick(60)
        started = time.perf_counter()
        rig.frame()
        times.append(time.perf_counter() - started)
        shares |= {line.text for line in rig.canvas.written if line.text.endswith("%")}
    return (
        f"{time.perf_counter() - began:.1f} s, showing {len(shares)} different percentages; "
        f"longest frame {1000 * max(times):.0f} ms, all by the clock"
    )


def migration(home):
    fill_with_old_files(home / "old", GAMES)
    began = time.perf_counter()
    with _rig(home / "old") as rig:
        print(f"Migrating {GAMES} games: the window after {time.perf_counter() - began:.1f} s, then", end=" ")
        print(_work(rig, "Title"))
        assert len(rig.context.profile.games.select("1")) == GAMES


def run(home):
    session = new_session("long")
    while session.run.cleared < SHAFTS:
        assert session.run.lives
        clear_shaft(session)
        while session.run.open_to_orders:
            session.tick()
        while not (session.run.open_to_orders or session.run.over):
            session.tick()
    with closing(opened(home / "run")) as profile:
        profile.games.save(saved_run("long", RunRecord(session.log), session.run))
    _compare_starts({"no run": home / "none", f"a run of {SHAFTS} shafts": home / "run"})
    with _rig(home / "run") as rig:
        rig.open(RushMenu())
        rig.scene.focus = "continue"
        rig.key("RETURN")
        print("Continuing it:", _work(rig, "Play"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for part in (start, frames, migration, run):
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                part(Path(name))
