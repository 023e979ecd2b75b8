"""Reading a file that may be anything: missing, huge, a folder or a device."""

import os
import stat
from pathlib import Path

from game.storage.errors import BadFile, Unreadable, os_error_text

_NO_WAIT = getattr(os, "O_NONBLOCK", 0)
_INVALID_NAME = 123  # the Windows error code for a name with * or ? in it


def read_bytes(path: Path | str, limit: int, *, pipes: bool = False) -> bytes:
    """Return a file of at most `limit` bytes, or raise `BadFile`. A pipe is read only if asked for."""
    try:
        mode = Path(path).stat().st_mode
        if stat.S_ISDIR(mode):
            raise BadFile(path, "this is a folder, not a file")
        if not (stat.S_ISREG(mode) or (pipes and stat.S_ISFIFO(mode))):
            raise BadFile(path, "this is not an ordinary file")
        with open(path, "rb", opener=_open_for_reading) as file:
            if _NO_WAIT:
                os.set_blocking(file.fileno(), True)
            data = file.read(limit + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError) or getattr(error, "winerror", None) == _INVALID_NAME:
            raise Unreadable(path, "there is no such file") from None
        raise Unreadable(path, "it cannot be read ({cause})", cause=os_error_text(error)) from None
    except ValueError:
        raise Unreadable(path, "no file can have this name") from None
    if len(data) > limit:
        raise BadFile(path, "the file is larger than the limit of {limit:,} bytes", limit=limit)
    return data


def _open_for_reading(name: str, flags: int) -> int:
    # Opening a pipe with no writer would block for ever. This way it reads as empty.
    return os.open(name, flags | _NO_WAIT)
