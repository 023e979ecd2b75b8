"""What reading levels costs: python -m tests.benchmarks.levels

Targets: the campaign loads in 0.3 s, and an oversized map is refused within 1 s and 100 MB.
"""

import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

from game.storage.errors import BadFile
from game.storage.levels import campaign_levels, read_level
from tests.storage.levels.test_refusals import OVERSIZED
from tests.support.tmx import saved


def cost_of_refusing(path):
    """Return CPU seconds and peak bytes, measured apart because tracing slows Python down."""
    began = time.process_time()
    with suppress(BadFile):
        read_level(path)
    seconds = time.process_time() - began
    tracemalloc.start()
    with suppress(BadFile):
        read_level(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def main():
    began = time.process_time()
    levels = campaign_levels()
    print(f"{len(levels)} levels, with the import of pytmx: {time.process_time() - began:.3f} s")
    with tempfile.TemporaryDirectory() as folder:
        for cause, text in OVERSIZED.items():
            seconds, peak = cost_of_refusing(saved(Path(folder), text))
            print(f"{seconds:.3f} s {peak / 1e6:5.1f} MB  {cause}")


if __name__ == "__main__":
    main()
