"""Waits for a file that a virus scanner, an indexer or a sync client has open.

Windows, and a drive shared from it, refuse to replace, move or delete such a file for that moment.
"""

import errno
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
WRITING_PATIENCE = 3.0  # seconds
READING_PATIENCE = 0.25  # a frame may be waiting, and few programs keep readers out
_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.1


def when_free(path: Path, deed: Callable[[], T], *, reading: bool = False) -> T:
    """Do something to a file, and try again for a while if another program seems to hold it."""
    deadline = time.monotonic() + (READING_PATIENCE if reading else WRITING_PATIENCE)
    pause = _FIRST_PAUSE
    while True:
        try:
            return deed()
        except OSError as error:
            held = error.errno in (errno.EACCES, errno.EBUSY) and _permitted(path, reading)
            if not held or time.monotonic() > deadline:
                raise
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


def remove_file(path: Path) -> None:
    when_free(path, lambda: path.unlink(missing_ok=True))


def move_file(path: Path, target: Path) -> Path:
    return when_free(path, lambda: path.rename(target))


def _permitted(path: Path, reading: bool) -> bool:
    """Say whether the permissions allow it. If they do not, no wait will help."""
    if reading:
        return os.access(path, os.R_OK)
    # os.path never raises, as Path does in a folder that may not be searched.
    usable = not os.path.lexists(path) or (os.access(path, os.W_OK) and not os.path.isdir(path))  # noqa: PTH112
    return usable and os.access(path.parent, os.W_OK)
