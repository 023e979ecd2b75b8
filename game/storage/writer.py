"""The queue of writes. A write that fails stays queued, and is retried."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

Write: TypeAlias = Callable[[], object]


class Writer:
    """Writes on the caller's thread, which suits a command."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._queue: dict[Hashable, Write] = {}
        self._error: Exception | None = None
        self.refusal: OSError | None = None  # the error that left a write in the queue after the last pass

    def submit(self, key: Hashable, write: Write) -> None:
        """Queue a write in place of any with the same key. If it raises `OSError`, it is tried again."""
        with self._lock:
            self._queue.pop(key, None)
            self._queue[key] = write
        self.retry()

    def retry(self) -> None:
        self._write_all()

    def flush(self) -> None:
        """Try everything that is queued, and wait for it."""
        self._write_all()

    def check(self) -> None:
        """Re-raise, once, an unexpected error from a write."""
        error, self._error = self._error, None
        if error:
            raise error

    def _write_all(self) -> None:
        with self._lock:
            queued = list(self._queue.items())
        refusal = None
        for key, write in queued:
            try:
                write()
            except OSError as error:
                refusal = error
                continue
            except Exception as error:  # the rest of the queue is still worth saving
                self._error = self._error or error
            with self._lock:
                if self._queue.get(key) is write:
                    del self._queue[key]
        self.refusal = refusal


class BackgroundWriter(Writer):
    """Writes on one thread, so that no frame waits for the disk."""

    def __init__(self) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(1, "saves")
        self._pass = self._thread.submit(self._write_all)

    def retry(self) -> None:
        self._pass.cancel()  # one that has not begun is needless
        self._pass = self._thread.submit(self._write_all)

    def flush(self) -> None:
        self.retry()
        self._pass.result()
