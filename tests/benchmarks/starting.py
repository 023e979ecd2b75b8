"""Timing the real start of the game, for the benchmarks that need it."""

import os
import subprocess
import sys
import time

_UNTIL_THE_TITLE = """
import os
from game.app.window import Window
from game.cli import main
Window.show_frame = lambda _: os._exit(0)
main([])
"""


def seconds_to_title(folder):
    """By the clock, from starting Python to the first whole frame."""
    home = {"BUBBLE_TRAVEL_HOME": str(folder), "PYTHONDONTWRITEBYTECODE": ""}  # a player's Python caches
    began = time.perf_counter()
    command = [sys.executable, "-c", _UNTIL_THE_TITLE]
    subprocess.run(command, env=os.environ | home, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began
