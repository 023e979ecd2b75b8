"""Who waits for the disk: the caller, or a thread, so that no frame has to."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from typing import TypeAlias

Write: TypeAlias = Callable[[], object]


class Writer:
    """Writes at once, which suits a command."""

    def submit(self, file: Hashable, write: Write) -> None:
        """Have a write done, after all earlier ones. It must make earlier writes of its `file` needless."""
        write()

    def flush(self) -> None:
        """Wait until everything that was submitted is done."""

    def check(self) -> None:
        """Raise, once, an unexpected error that a write has met."""


class BackgroundWriter(Writer):
    """Writes in order on one thread, which lives only while there is work."""

    def __init__(self) -> None:
        self._state = threading.Condition()
        self._queue: deque[tuple[Hashable, Write]] = deque()
        self._working = False
        self._error: Exception | None = None

    def submit(self, file: Hashable, write: Write) -> None:
        with self._state:
            # Only the last in the queue is replaced. What stands behind any other may count on it.
            if self._queue and self._queue[-1][0] == file:
                self._queue.pop()
            self._queue.append((file, write))
            if not self._working:
                # No daemon, so Python itself waits for it on the way out.
                threading.Thread(target=self._work, name="saves", daemon=False).start()
                self._working = True

    def flush(self) -> None:
        with self._state:
            self._state.wait_for(lambda: not self._working)

    def check(self) -> None:
        with self._state:
            error, self._error = self._error, None
        if error:
            raise error

    def _work(self) -> None:
        while write := self._next():
            try:
                write()
            except Exception as error:  # the rest of the queue is still worth saving
                with self._state:
                    self._error = self._error or error

    def _next(self) -> Write | None:
        with self._state:
            if self._queue:
                return self._queue.popleft()[1]
            self._working = False
            self._state.notify_all()
            return None
