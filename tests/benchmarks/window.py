"""The window's speed: python -m tests.benchmarks.window [--card] [--beside=CHECKOUT] [PART ...] [SCENE ...]

The parts are frames, changes, start, idle and memory. Memory is read from /proc, which needs Linux.
`frames` times the scenes of `busiest.py`, by turns with a checkout of 8cc116d if one is given.
`--card` draws through OpenGL with no screen, or on the one that SDL_VIDEODRIVER names. Where Mesa stands in
for a card, its threads are left out of a frame's time, but not out of the clock, the load or the memory.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

from game.app.launch import freeze_gc_after, share_one_heap
from game.app.pacing import Pacer
from game.app.worker import ProcessWorker
from game.engine import deal, legal_actions
from game.engine.expedition.rules import SHAFTS
from game.engine.expedition.state import Stage
from game.engine.resolution import advance
from game.modes.classic.routes import Calendar, DealScreen, NewGame
from game.modes.classic.variant import play_deal
from game.modes.expedition.routes import ExpeditionMenu
from game.modes.journey.routes import CampaignEnd, WorldMap
from game.modes.journey.variant import Campaign
from game.modes.party.routes import ReadyCheck
from game.modes.rush.routes import Rush, RushMenu
from game.modes.turns.routes import Play
from game.modes.workshop.routes import MyLevels, StartingPoints
from game.scenes import routes
from game.solver.deal_codes import Grade, named_deal
from game.storage.levels import campaign, campaign_levels
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile
from game.storage.records import Record
from game.storage.writer import BackgroundWriter
from game.timing import TICK
from tests.benchmarks.busiest import tap
from tests.benchmarks.starting import seconds_to_title
from tests.modes.expedition.driving import won_run_at
from tests.support.boards import SHORT
from tests.support.rig import Rig, pygame, record_of

CARD = "--card" in sys.argv
BESIDE = next((word.removeprefix("--beside=") for word in sys.argv if word.startswith("--beside=")), None)
SCENES = "board", "rush", "party", "expedition", "workshop", "world_map"
_OLDER_SCENE = {"party": "board", "expedition": "board"}  # for the modes that 8cc116d lacks
_WARM_UP_TURNS, _TURNS = 6, 15
_SIZES = (960, 540), (1280, 800), (1600, 900), (1920, 1080)


def rig_for(folder, size, **arguments):
    share_one_heap()
    rig = Rig(folder, size, graphics="card" if CARD else "processor", **arguments)
    assert rig.canvas.smooth == CARD, "there is no OpenGL"
    return rig


def _take_turns(programs):
    """Return each program's frames. They take short turns, so that a busy spell slows all alike."""
    with ExitStack() as stack:
        running = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, Path(__file__).with_name("busiest.py"), *arguments],
                    cwd=checkout,
                    env=os.environ | {"PYTHONPATH": ".", "SDL_VIDEODRIVER": driver},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for checkout, driver, *arguments in programs
        ]
        times = [[] for _ in running]
        for turn in range(-_WARM_UP_TURNS, _TURNS):
            for program, kept in zip(running, times, strict=True):
                print(file=program.stdin, flush=True)
                answer = json.loads(program.stdout.readline())
                kept += answer if turn >= 0 else []
    return times


def frames(_folder):
    height, graphics = ("2160", "card") if CARD else ("1080", "processor")
    print(f"Main thread's ms at {height}p on the {graphics}: median (99th percentile)")
    for scene in [each for each in SCENES if each in sys.argv] or SCENES:
        programs = [(".", os.environ["SDL_VIDEODRIVER"], scene, height, graphics)]
        if BESIDE:
            programs.append((BESIDE, "dummy", _OLDER_SCENE.get(scene, scene), height, "processor"))
        now, *older = _take_turns(programs)
        columns = {"now": [shown for _, shown in now]}
        if CARD:
            columns["without the driver"] = [drawn for drawn, _ in now]
        before = [drawn for times in older for drawn, _ in times]
        row = f"{scene:<11}" + (f"  before {_spread(before)}" if before else "")
        for name, times in columns.items():
            row += f"  {name} {_spread(times)}"
            row += f" {statistics.median(times) / statistics.median(before):4.0%}" if before else ""
        print(row, flush=True)


def _spread(times):
    return f"{statistics.median(times):4.1f} ({statistics.quantiles(times, n=100)[-1]:4.1f})"


def _visits():
    dealt = named_deal("1", 10, "coop", 1, False, Grade.ANY, None)
    yield "New game", NewGame()
    yield "dealing", DealScreen(dealt)
    yield "a deal", play_deal(dealt, GameMetadata())
    yield "the other view", ["V"]
    yield "pause", ["ESCAPE"]
    yield "a short game", Play(record_of(SHORT, "fan", "fan B2 right"))
    yield "its win", ["SPACE"] * 4
    yield "guide", routes.Guide()
    yield "settings", routes.SettingsMenu()
    yield "past games", routes.PastGames()
    yield "calendar", Calendar()
    yield "lobby", routes.Lobby()
    yield "Workshop", MyLevels()
    yield "starting points", StartingPoints()
    yield "their next pages", ["E"] * 4
    yield "editor", ["RETURN"]
    yield "Rush scores", RushMenu()
    yield "Rush", Rush(seed="1")
    yield "Party's hall", ReadyCheck(24)
    yield "Expedition's camp", ExpeditionMenu()
    yield "its stall", won_run_at(lambda run: run.stage is Stage.STALL)
    yield "its finale", won_run_at(lambda run: run.shaft.layout.depth == SHAFTS - 1)
    yield "ending", CampaignEnd()
    for world in campaign():
        yield f"map of {world.id}", WorldMap(world.levels[0].id)
        yield f"level of {world.id}", Campaign.start(world.levels[-1])


def changes(folder):
    """The longest frame at each first visit to a screen, and the wait until that screen shows."""
    with freeze_gc_after():
        rig = rig_for(folder, (1920, 1080), worker=ProcessWorker(), writer=BackgroundWriter())
    with rig:
        rig.app.stack.preloads = True
        _visit(rig, routes.Title())
        for name, way in _visits():
            longest, own, waited = _visit(rig, way)
            print(
                f"{name}: longest frame {longest:.0f} ms, {own:.0f} in the main thread; up in {waited:.2f} s"
            )
        print(f"Peak memory after all of them: {_megabytes('VmHWM')} MB")


def _megabytes(measure="VmRSS"):
    return int(Path("/proc/self/status").read_text().split(f"{measure}:")[1].split()[0]) >> 10


def _visit(rig, way):
    """`way` is a destination, or keys to tap."""
    pacer, frames_, waited, keys = Pacer(), [], 0, way if isinstance(way, list) else []
    while len(frames_) < 50 * max(1, len(keys)) or rig.app.stack.fading:
        started = time.perf_counter(), time.thread_time()
        if not (frames_ or keys):
            rig.app.follow(routes.home(way))
        if len(frames_) % 20 == 0 and len(frames_) // 20 < len(keys):
            tap(rig, keys[len(frames_) // 20])
        rig.frame()
        frames_.append((1000 * (time.perf_counter() - started[0]), 1000 * (time.thread_time() - started[1])))
        waited += pacer.wait(60) * rig.app.stack.loading
    return *map(max, zip(*frames_, strict=True)), waited


def start(folder):
    profile = Profile(folder / "new")
    profile.change(graphics="card" if CARD else "auto")
    for level in campaign_levels():  # the title counts their stars
        profile.level_won(level.id, level.par, unaided=True)
    times = [seconds_to_title(profile.folder) for _ in range(11)]
    print(f"From starting Python to the menu's first frame: median {statistics.median(times):.2f} s")


def idle(folder):
    def load(rig, seconds):
        pygame.time.set_timer(pygame.QUIT, seconds * 1000, 1)
        rig.app.running, started = True, time.process_time()
        rig.app.run()
        return f"{(time.process_time() - started) / seconds:.0%}"

    with rig_for(folder, (1920, 1080), music_volume=6, wind_volume=5) as rig:
        rig.play(Record(deal("idle"), (), {}))
        load(rig, 1)
        print(f"Share of a core on the play screen at 1080p: {load(rig, 4)} just after a press, ", end="")
        print(f"{load(rig, 25)} after 5 s, {load(rig, 10)} after 30 s, ", end="")
        rig.post(pygame.WINDOWMINIMIZED)
        print(f"{load(rig, 10)} minimised")


def memory(folder):
    chance, readings = Random(1), []
    with rig_for(folder, _SIZES[-1], music_volume=6, effects_volume=8, wind_volume=5) as rig:
        for second in range(3600):
            if rig.screen != "Play":
                rig.app.follow(
                    routes.home(Play(Record(deal(str(second), chance.choice((8, 9, 10))), (), {})))
                )
            elif second % 2 == 0 and not rig.state.over:
                actions = legal_actions(rig.state)
                chance.shuffle(actions)
                rig.session.play(next((a for a in actions if not advance(rig.state, a).over), actions[0]), 0)
            if second % 300 < 10:
                rig.app.window.sdl.size = _SIZES[-1] if second % 300 == 9 else chance.choice(_SIZES)
            for _ in range(10):
                rig.app.frame(6 * TICK)
            readings.append(_megabytes())
    peaks = [max(readings[at : at + 600]) for at in range(0, 3600, 600)]
    print(f"Peak memory in each ten minutes of an hour's play at 1080p, with resizes: {peaks} MB")


if __name__ == "__main__":
    if CARD and os.environ["SDL_VIDEODRIVER"] == "dummy":
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    for part in (start, frames, changes, idle, memory):
        if part.__name__ in sys.argv[1:] or all(word.startswith("--") for word in sys.argv[1:]):
            with tempfile.TemporaryDirectory() as home:
                part(Path(home))
