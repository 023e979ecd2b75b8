"""Makes the standard streams safe to print to, even if they are closed or have a limited encoding."""

from __future__ import annotations

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_LAST_STANDARD = 2  # the descriptor of standard error


class _BestEffort(io.FileIO):
    """Standard error, with write errors ignored so that they do not stop the command."""

    def write(self, data: ReadableBuffer) -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes


def prepare_streams() -> None:
    _fill_closed_descriptors()
    if (inherited := sys.__stderr__) and not inherited.isatty() and inherited is sys.stderr:
        sys.stderr = _best_effort(inherited)
    # Python has None for a closed stream, and for both in a Windows program without a console.
    sys.stdout, sys.stderr = (stream or io.TextIOWrapper(_devnull()) for stream in (sys.stdout, sys.stderr))
    # Windows would write files and pipes in a code page that has no ř.
    encoding = "utf-8" if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console may lack a file name's letters.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def discard_output() -> None:
    """Discard output after a failed write, or Python's flush at exit would report the error again."""
    with _devnull() as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _best_effort(stream: TextIO) -> TextIO:
    raw = _BestEffort(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(raw, stream.encoding, write_through=True)


def _devnull() -> io.FileIO:
    return io.FileIO(os.devnull, "w")


def _fill_closed_descriptors() -> None:
    """Otherwise the next file opened would reuse the descriptor, and warnings could end up in a save."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= _LAST_STANDARD:
        os.set_inheritable(spare, True)  # the solver's process needs them too
    os.close(spare)
