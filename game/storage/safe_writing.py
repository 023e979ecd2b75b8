"""What safe saving needs from the system: a lock, and writes that outlast a power cut."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.storage.held_files import remove_file, when_free

PATIENCE = 2.0  # seconds; a save holds the lock for milliseconds

if sys.platform == "win32":
    import msvcrt

    def _take(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

    def _flush(handle: int) -> None:
        os.fsync(handle)

else:
    import fcntl

    def _take(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _flush(handle: int) -> None:
        # On macOS fsync stops at the drive's own cache.
        if right_through := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):  # not every file system can
                fcntl.fcntl(handle, right_through)
                return
        os.fsync(handle)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other running copies from writing in a folder. The system frees the lock of one that dies."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = folder / ".lock"
    handle = when_free(lock, lambda: os.open(lock, os.O_RDWR | os.O_CREAT, 0o666))
    try:
        _wait_for(handle)
        yield
    finally:
        os.close(handle)


def _wait_for(handle: int) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return _take(handle)
        except (BlockingIOError, PermissionError):
            if time.monotonic() > deadline:
                raise TimeoutError(errno.ETIMEDOUT, "another running copy holds the lock") from None
            time.sleep(0.002)
        except OSError:
            return None  # some network drives have no locks, and saving matters more


def replace_file(path: Path, data: bytes, written_ns: int) -> None:
    """Write a file so that a power cut leaves all of the old one or all of the new. Hold the lock."""
    # With one name for the draft, a killed process leaves nothing that the next save does not clear.
    draft = path.with_name(".draft")
    try:
        remove_file(draft)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _flush(file.fileno())
        _stamp(draft, written_ns)
        when_free(path, lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _flush_folder(path.parent)


def overwrite_file(path: Path, data: bytes, written_ns: int) -> None:
    """Write a spare copy without waiting for the disk. A power cut may tear it."""
    if path.is_symlink() or not path.is_file():
        remove_file(path)
        path.touch()
    # Emptying it first would make some file systems wait after all.
    with when_free(path, lambda: path.open("r+b")) as file:
        file.write(data)
        file.truncate()
    _stamp(path, written_ns)


def _stamp(path: Path, written_ns: int) -> None:
    # The system's own stamp is too coarse to order quick saves, but it will do where this is not allowed.
    with suppress(OSError):
        os.utime(path, ns=(written_ns, written_ns))


def _flush_folder(folder: Path) -> None:
    """Make a folder's new names outlast a power cut, on the systems that can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)
