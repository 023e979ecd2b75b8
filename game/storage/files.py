"""Atomic file writes: a power cut leaves either the whole old file or the whole new one."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


def replace_file(path: Path, data: bytes) -> None:
    """Write a file and create its folder, or raise `OSError`. Symlinks and permissions are preserved."""
    with replacing(path) as draft, draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, which then replaces the file."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(4)}.draft")
    try:
        yield draft
        with suppress(OSError):  # there is no old file, or the disk has no permissions
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def numbered_names(path: Path) -> Iterator[Path]:
    """Yield the path, and then `NAME (2)`, `NAME (3)` and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem} ({number})") for number in count(2))


def unused_name(path: Path) -> Path:
    return next(each for each in numbered_names(path) if not os.path.lexists(each))
