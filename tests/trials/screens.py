"""Render every screen to a PNG: python -m tests.trials.screens FOLDER [WIDTHxHEIGHT] [SETTING=JSON ...]"""

import json
import sys
import tempfile
from pathlib import Path

from tests.support.rig import Rig, pygame
from tests.support.tour import tour


def main(folder, size="1920x1080", *settings):
    Path(folder).mkdir(parents=True, exist_ok=True)
    chosen = {name: json.loads(value) for name, value in (setting.split("=") for setting in settings)}
    pixels = tuple(map(int, size.split("x")))
    with tempfile.TemporaryDirectory() as home, Rig(Path(home), pixels, **chosen) as rig:
        for name in tour(rig):
            pygame.image.save(rig.picture(), Path(folder) / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
