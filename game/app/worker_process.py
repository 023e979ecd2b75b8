"""The solver's process. A search there blocks no frame, and is cancelled by killing the process."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess


def _exit_with_parent() -> None:
    """Exit when the parent does. A killed parent cleans nothing up, and a search would run to its end."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(pipe: Connection) -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window, which then stops this
    with suppress(EOFError, OSError):  # the parent has exited
        while True:
            question: Callable[[], object] = pipe.recv()
            try:
                pipe.send((question(), None))
            except Exception as error:  # a bug, which the parent logs like any other
                pipe.send((None, error))


def start_worker() -> tuple[BaseProcess, Connection]:
    # Spawned, since a forked copy would inherit SDL's threads and the window.
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    process = spawning.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours
