"""Reading a file that may be anything: missing, huge, a folder, a device, or text in another encoding."""

import codecs
import os
import stat
from pathlib import Path

from game.storage.errors import BadFile, Unreadable
from game.storage.foreign_causes import system_cause
from game.storage.held_files import when_free

_NO_WAIT = getattr(os, "O_NONBLOCK", 0)
_INVALID_NAME = 123  # what Windows says of a name with * or ? in it
# UTF-32 first, since its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
        raise Unreadable(path, "it cannot be read ({cause})", cause=system_cause(error)) from None
    except ValueError:
        raise Unreadable(path, "no file can have this name") from None
    if len(data) > limit:
        raise BadFile(path, "the file is larger than the limit of {limit:,} bytes", limit=limit)
    return data


def _open_for_reading(name: str, flags: int) -> int:
    # Opening a pipe that nobody writes to would wait for ever. This way it reads as empty.
    return when_free(Path(name), lambda: os.open(name, flags | _NO_WAIT), reading=True)


def decode(path: Path | str, data: bytes) -> str:
    """Return a file's text: UTF-8, or whatever its byte order mark says."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadFile(
            path,
            "byte {number} is not {encoding} text; save it as UTF-8",
            number=error.start,
            encoding=encoding.upper(),
        ) from None
    if "\0" in text and text.strip("\0"):
        raise BadFile(path, "it holds zero bytes, so it is not UTF-8 text; save it as UTF-8")
    return text.lstrip("\ufeff")
