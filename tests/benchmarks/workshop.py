"""The Workshop's slowest frames, and how soon the solver answers: python -m tests.benchmarks.workshop

With `surprises [COUNT]` it makes so many of every kind instead, from fresh seeds, and checks each again.
"""

import gc
import random
import shutil
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.app.worker import ProcessWorker
from game.modes.workshop.level_edits import BLANK, resized
from game.modes.workshop.routes import MakeSurprise, MyLevels
from game.modes.workshop.surprise_search import HARDNESS, MIXES, MOST_ATTEMPTS, attempt
from game.modes.workshop.views.editor import editing
from game.scenes import routes
from game.solver.level_analysis import won_line
from game.solver.preview_player import preview_wins
from game.solver.solving import solve
from game.storage.levels import campaign_levels, shipped_level
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.writer import BackgroundWriter
from game.timing import TICK
from tests.modes.workshop.every_play import can_be_won, without_each_token
from tests.support.rig import Rig, pygame

LEVELS = 5000
PREVIEW_GAMES = 100


def frames(rig, count, keys=(), every=6):
    """Play in real time, tapping these keys in turn, and return each frame's processor time in ms."""
    times = []
    for number in range(count):
        for kind in (pygame.KEYDOWN, pygame.KEYUP) if keys and number % every == 0 else ():
            name = keys[number // every % len(keys)]
            rig.post(kind, scancode=getattr(pygame, f"KSCAN_{name}"), key=0, mod=0)
        began = time.thread_time()
        rig.frame()
        times.append(1000 * (time.thread_time() - began))
        time.sleep(max(0, TICK - times[-1] / 1000))
    return times


def report(name, times):
    print(
        f"{name}: median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms of {len(times)} frames"
    )


def edit(rig, draft):
    rig.app.follow(routes.home(editing(LevelFile(rig.context.profile.levels, replace(draft, name="A")))))


def frames_of_making(rig):
    rig.context.profile.change(surprise_grade="hard")
    times = []
    for mix in MIXES:
        rig.app.follow(routes.home(MakeSurprise(mix)))
        while rig.screen == "MakeSurprise":
            times += frames(rig, 1)
    return times


def make_surprise(mix, grade):
    """Return a puzzle, or None if the game would have given up, and the processor time that it took."""
    began = time.process_time()
    attempts = (attempt(mix, grade, random.getrandbits(64)) for _ in range(MOST_ATTEMPTS))
    return next((tried.draft for tried in attempts if tried.found), None), time.process_time() - began


def has_spare_token(setup):
    """Trying every play of three tokens takes minutes, so those get the solver, with no budget."""
    return any(
        can_be_won(fewer) if len(fewer.bag) <= 2 else solve(fewer.start()).result != "impossible"
        for fewer in set(without_each_token(setup))
    )


def surprises(count=12):
    for grade in HARDNESS:
        for mix in MIXES:
            made, seconds = zip(*(make_surprise(mix, grade) for _ in range(int(count))), strict=True)
            drafts = list(filter(None, made))
            won = sum(bool(won_line(draft.setup, draft.solution)) for draft in drafts)
            spare = sum(has_spare_token(draft.setup) for draft in drafts)
            shares = [preview_wins(draft.setup, PREVIEW_GAMES).wins for draft in drafts]
            boards, lines = {draft.rows for draft in drafts}, {draft.solution for draft in drafts}
            print(
                f"{grade} {mix}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.1f} s;"
                f" {len(boards)} boards, {len(lines)} solutions, {won} won, {spare} with a spare token;"
                f" the preview wins {statistics.mean(shares):.1%} of games, at most {max(shares):.0%}",
                flush=True,
            )


def main():
    levels = campaign_levels()
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "levels")).mkdir()
        for number in range(LEVELS):
            shutil.copy(levels[number % len(levels)].path, folder / f"{number}.tmx")
        with Rig(Path(home), (1920, 1080), ProcessWorker(), BackgroundWriter()) as rig:
            rig.app.stack.preloads = True
            gc.freeze()  # as the game does after its start
            began = time.thread_time()
            rig.app.follow(routes.home(MyLevels()))
            print(f"opening {LEVELS:,} levels: {1000 * (time.thread_time() - began):.0f} ms")
            report("until they are listed", frames(rig, 60))
            report("scrolling through them", frames(rig, 500, ["DOWN"]))
            report("resting on them", frames(rig, 200))
            shutil.copy(levels[0].path, folder / "new.tmx")
            report("while another arrives", frames(rig, 100))
            report("making hard surprises", frames_of_making(rig))
            edit(rig, LevelDraft.of(shipped_level("the-great-bubble").setup))
            report("painting on the largest level", frames(rig, 400, ["SPACE", "UP", "SPACE", "LEFT"], 25))
            wide = resized(BLANK, 10, 19)
            edit(rig, replace(wide, rows=(wide.rows[0], *["#oooooooo#"] * 17, wide.rows[-1])))
            report("painting on a board full of bounces", frames(rig, 200, ["SPACE"], 25))
            waits = []
            for level in levels[::3]:
                edit(rig, LevelDraft.of(level.setup))
                began = time.perf_counter()
                while rig.session.thinking and not rig.scene.analysis.win:
                    frames(rig, 1)
                waits.append((time.perf_counter() - began, bool(rig.scene.analysis.win)))
            seconds = [wait for wait, _ in waits]
            print(
                f"a win found on {sum(won for _, won in waits)} of {len(waits)} campaign levels:"
                f" median {statistics.median(seconds):.1f} s, worst {max(seconds):.1f} s"
            )


if __name__ == "__main__":
    surprises(*sys.argv[2:]) if sys.argv[1:2] == ["surprises"] else main()
