"""The window's speed, memory and idle load: python -m tests.benchmarks.window [--card] [PART ...]

The parts are frames, changes, start, idle and memory. Memory is read from /proc, so that part needs Linux.
`--card` draws through OpenGL with no screen, or on the one that SDL_VIDEODRIVER names. Where Mesa stands in
for a card, its threads are left out of a frame's time, but not out of the clock, the load or the memory.
"""

import math
import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from game.app.launch import freeze_gc_after
from game.app.worker import ProcessWorker
from game.engine import deal, legal_actions
from game.engine.dew_layout import with_dew
from game.engine.notation import parse_cell
from game.engine.resolution import advance
from game.input.party import Player
from game.modes.classic.routes import Calendar, DealScreen, NewGame
from game.modes.classic.variant import play_deal
from game.modes.journey.routes import CampaignEnd, WorldMap
from game.modes.journey.variant import Campaign
from game.modes.rush.routes import RushMenu
from game.modes.turns.routes import Play
from game.modes.workshop.routes import MyLevels
from game.playfield.board.particles import SPARKLE
from game.playfield.characters import CONFETTI
from game.scenes import routes
from game.solver.deal_codes import Grade, named_deal
from game.storage.levels import campaign, campaign_levels
from game.storage.metadata import GameMetadata
from game.storage.profile import Profile
from game.storage.records import Record
from game.storage.writer import BackgroundWriter
from game.timing import TICK
from tests.benchmarks.starting import seconds_to_title
from tests.support.boards import BUSY_BAG
from tests.support.rig import Rig, pygame, record_of

# The widest board with all twelve fans, seven bounce bubbles, five spikes and three teleports on it.
BUSIEST = (
    "####E##### #>......o# #*......<# #>..o..o.# ##U#...### #*......<# #>"
    "......<# #o......*# #..##U#### #..o..o..# "
    "#>......<# #*......<# #o......*# ###U#...## #>.......# #........# #.......^# #^.......# ######S###"
)
CARD = "--card" in sys.argv
_SIZES = (960, 540), (1280, 800), (1600, 900), (1920, 1080)


def rig_for(folder, size, **arguments):
    rig = Rig(folder, size, graphics="card" if CARD else "processor", **arguments)
    assert rig.canvas.smooth == CARD, "there is no OpenGL"
    return rig


def frame_milliseconds(rig):
    """Time an update and a drawing. A card's frame is also sent to it, which is the main thread's work."""
    return milliseconds(lambda: rig.frame() if CARD else (rig.app.advance(TICK), rig.app.draw()))


def milliseconds(work):
    started = time.thread_time()  # the processor's time, which other programs disturb less than the clock's
    work()
    return (time.thread_time() - started) * 1000


def _busiest(rig):
    rig.context.party.seat([Player() for _ in range(4)])
    record = record_of(BUSIEST, BUSY_BAG, bubble=parse_cell("G4"), players=4)
    rig.play(replace(record, setup=with_dew(record.setup, "busy")))
    for player, aim in enumerate(rig.session.aims):
        aim.planned = True
        for _ in range(player * 3):
            aim.jump()
    rig.wait(30)


def frames(folder, sizes=((1920, 1080), (3840, 2160))):
    for size in sizes:
        with rig_for(folder, size) as rig:
            _busiest(rig)
            view, times = rig.game.view, []
            for frame in range(600 if CARD else 1800):  # Mesa takes long over each
                while len(view.board_view.sparks) < 300:
                    view.board_view.sparks.burst(
                        (frame % 8 + 1, frame % 15 + 2), (*CONFETTI, SPARKLE), 50, 9, 1 + frame % 7 / 7
                    )
                if frame % 20 == 0:
                    rig.post(pygame.KEYDOWN, scancode=pygame.KSCAN_TAB, key=0, mod=0)
                view.tracking.scroll_to(9 + 4 * math.sin(frame / 30))
                times.append(frame_milliseconds(rig))
            times = sorted(times[300:])
            one, other = pygame.Surface(size), pygame.Surface(size)
            other.fill("white")
            blit = statistics.median(milliseconds(lambda: one.blit(other)) for _ in range(50))  # noqa: B023
            print(
                f"{size[1]}p: median {statistics.median(times):.1f} ms, 99th percentile "
                f"{times[len(times) * 99 // 100]:.1f} ms; one full-screen blit {blit:.2f} ms"
            )


def changes(folder):
    """The longest frame, by the clock, at each first visit to a screen and at the camera's toggle."""
    with freeze_gc_after():
        rig = rig_for(folder, (1920, 1080), worker=ProcessWorker(), writer=BackgroundWriter())
    with rig:
        rig.app.stack.preloads = True
        deal_ = named_deal("1", 10, "coop", 1, False, Grade.ANY, None)
        visits = {
            "New game": NewGame(),
            "dealing": DealScreen(deal_),
            "a deal": play_deal(deal_, GameMetadata()),
            "the toggle": None,
            "guide": routes.Guide(),
            "settings": routes.SettingsMenu(),
            "past games": routes.PastGames(),
            "calendar": Calendar(),
            "lobby": routes.Lobby(),
            "Workshop": MyLevels(),
            "Rush scores": RushMenu(),
            "the first map": WorldMap(),
            "ending": CampaignEnd(),
        }
        _visit(rig, routes.Title())
        worst = {name: _visit(rig, destination) for name, destination in visits.items()}
        for world in campaign():
            worst[f"map of {world.id}"] = _visit(rig, WorldMap(world.levels[0].id))
            worst[f"level of {world.id}"] = _visit(rig, Campaign.start(world.levels[-1]))
    for name, (longest, waited) in worst.items():
        print(f"{name}: longest frame {longest * 1000:.0f} ms; faded in after {waited:.2f} s")


def _visit(rig, destination):
    clock, frames_, waited = pygame.Clock(), [], 0
    for number in range(75):
        started = time.perf_counter()
        if number == 0:
            rig.app.follow(routes.home(destination)) if destination else rig.key("V")
        rig.frame()
        frames_.append(time.perf_counter() - started)
        waited += clock.tick(60) / 1000 * rig.app.stack.fading
    return max(frames_), waited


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
        print(f"{load(rig, 10)} left alone, ", end="")
        rig.post(pygame.WINDOWMINIMIZED)
        print(f"{load(rig, 10)} minimised")


def memory(folder):
    def megabytes():
        return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 >> 20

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
            readings.append(megabytes())
    peaks = [max(readings[at : at + 600]) for at in range(0, 3600, 600)]
    print(f"Peak memory in each ten minutes of an hour's play at 1080p, with resizes: {peaks} MB")


if __name__ == "__main__":
    if CARD and os.environ["SDL_VIDEODRIVER"] == "dummy":
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    for part in (start, frames, changes, idle, memory):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1 + CARD:
            with tempfile.TemporaryDirectory() as home:
                part(Path(home))
