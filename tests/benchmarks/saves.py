"""What saving costs a frame and the writer, by the clock, since most of a write is waiting for the disk."""

import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median

from game.modes.turns.autosave import drop_untouched_game
from game.storage.saves.rows import new_id
from game.storage.writer import BackgroundWriter
from tests.support.positions import random_game
from tests.support.saves import opened, save
from tests.support.years_of_play import fill

GAMES = 2000


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def main():
    record, asked, written, begun = random_game(0), [], [], []
    with tempfile.TemporaryDirectory() as name:
        fill(Path(name), GAMES)
        with closing(opened(Path(name), BackgroundWriter())) as profile:

            def begin_game():
                drop_untouched_game(profile.games)
                save(profile, new_id(), replace(record, actions=()))

            for _ in range(100):
                asked.append(milliseconds(lambda: save(profile, "0", record)))
                written.append(milliseconds(profile.writer.flush))
            for _ in range(100):
                begun.append(milliseconds(begin_game))
                profile.writer.flush()
    for what, times in (("a save, on the frame", asked), ("its write", written), ("beginning a game", begun)):
        print(f"{what}: median {median(times):.1f} ms, longest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
