"""Rush: python -m tests.benchmarks.rush [bots] [routes] [frames]

How far bots with human limits get, whether shafts can be cleared, and how long a frame takes.
"""

import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import mean, median

from game.engine.rush.tuning import Pace
from game.input.party import Player
from game.modes.rush.bot import RushBot
from game.modes.rush.routes import Rush
from game.storage.writer import BackgroundWriter
from game.timing import TICK
from tests.modes.rush.bots import bot_run, clears
from tests.support.rig import Rig, pygame

# The seconds that each player needs for a placement. None does nothing.
CREWS = (
    ((None,), Pace.STANDARD),
    ((8,), Pace.STANDARD),
    ((5,), Pace.STANDARD),
    ((2.5,), Pace.STANDARD),
    ((12,), Pace.RELAXED),
    ((5, 5), Pace.STANDARD),
    ((5, 5, 5), Pace.STANDARD),
    ((8, 8, 8, 8), Pace.STANDARD),
    ((5, 5, 5, 5), Pace.STANDARD),
    ((2.5, 2.5, 2.5, 2.5), Pace.STANDARD),
    ((5, None, None, None), Pace.STANDARD),
    ((2.5, None, None, None), Pace.STANDARD),
)


def bots(count=24):
    for seconds, pace in CREWS:
        runs = [bot_run(f"bench-{seed}", seconds, pace).run for seed in range(count)]
        shafts = sorted(run.cleared for run in runs)
        climbed = sum(run.height for run in runs) / 18
        useful = [sum(run.stats[player].useful for run in runs) / climbed for player in range(len(seconds))]
        print(
            f"{pace} {seconds}: median {median(shafts)} shafts ({shafts[0]} to {shafts[-1]}), "
            f"{median(run.tick for run in runs) * TICK / 60:.1f} min, "
            f"{mean(run.score.points for run in runs):,.0f} points, "
            f"useful placements a shaft {' '.join(f'{each:.1f}' for each in useful)}",
            flush=True,
        )


def routes(count=15):
    cases = list(product(range(count), (0, 1, 3, 6, 9, 14, 20), (1, 2, 3, 4)))
    cleared = sum(clears(f"bench-{seed}", number, players) for seed, number, players in cases)
    print(
        f"{cleared} of {len(cases)} shafts are cleared by their own route, with the tokens as they are drawn"
    )


def frames(seconds=90):
    """Four quick bots climb in real time, so that pictures load on their thread as they do in play."""
    with (
        tempfile.TemporaryDirectory() as home,
        Rig(Path(home), (1920, 1080), writer=BackgroundWriter()) as rig,
    ):
        rig.app.stack.preloads = True
        rig.context.party.seat([Player() for _ in range(4)])
        rig.open(Rush(seed="frames"))
        session, clock = rig.session, pygame.Clock()
        players = [RushBot(session, player, 2) for player in range(4)]
        times, held_back = [], 0
        while session.run.tick * TICK < seconds and not session.run.over:
            clock.tick(60)
            started = time.thread_time()
            for bot in players:
                bot.tick()
            rig.app.advance(TICK)
            shown = rig.app.draw()
            if session.run.tick > 60:
                times.append((time.thread_time() - started) * 1000)
                held_back += not shown
        other, started = rig.canvas.surface.copy(), time.thread_time()
        for _ in range(100):
            rig.canvas.surface.blit(other)
        times.sort()
        print(
            f"1080p, {len(times)} frames over {session.run.cleared} climbs: median {median(times):.1f} ms, "
            f"99th percentile {times[len(times) * 99 // 100]:.1f} ms, longest {times[-1]:.1f} ms, "
            f"{held_back} held back for a picture; "
            f"one full-screen copy {(time.thread_time() - started) * 10:.2f} ms"
        )


if __name__ == "__main__":
    for part in (bots, routes, frames):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            part()
