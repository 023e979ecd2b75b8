"""What saving costs a frame and the writer."""

import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from game.modes.turns.autosave import drop_untouched_game
from game.storage.profile import Profile
from game.storage.writer import BackgroundWriter
from tests.support.positions import random_game

GAMES = 2000


def milliseconds(work, *arguments, clock=time.process_time):
    start = clock()
    work(*arguments)
    return (clock() - start) * 1000


def main():
    records = [random_game(4 * seed) for seed in range(GAMES)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shelf = Profile(folder).games
        for number, record in enumerate(records):
            shelf.save(str(number), record)
        # By the wall clock, since most of a save is waiting for the disk.
        saves = [milliseconds(shelf.save, "0", records[0], clock=time.perf_counter) for _ in range(200)]
        profile, asked, begun = Profile(folder, BackgroundWriter()), [], []
        untouched = replace(records[0], actions=())

        def begin_game():
            drop_untouched_game(profile.games)
            profile.games.save(profile.games.new_id(), untouched)

        for _ in range(50):
            asked.append(milliseconds(profile.games.save, "0", records[0], clock=time.perf_counter))
            profile.writer.flush()
        for _ in range(50):
            begun.append(milliseconds(begin_game, clock=time.perf_counter))
            profile.writer.flush()
    for what, times in (("a save, on the frame", asked), ("its write", saves), ("beginning a game", begun)):
        print(f"{what}: median {median(times):.1f} ms, longest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
