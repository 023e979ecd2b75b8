"""What saving costs after each action, and what a long shelf costs at start-up and when it is listed."""

import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median

from game.modes.statistics import statistics
from game.storage.profile import Profile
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
        start_up = milliseconds(lambda: Profile(folder).games.latest_unfinished())
        shelf = Profile(folder).games
        listings = [milliseconds(lambda: statistics(shelf.all(), date.today())) for _ in range(2)]
    print(f"one save: median {median(saves):.1f} ms, longest {max(saves):.1f} ms")
    print(f"start-up with {GAMES:,} finished games: {start_up:.0f} ms of CPU time")
    print(f"listing them with statistics: {listings[0]:.0f} ms the first time, then {listings[1]:.0f} ms")


if __name__ == "__main__":
    main()
