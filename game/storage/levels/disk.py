"""Level files as the disk has them: their names, stamps and bytes."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.storage.errors import BadFile
from game.storage.levels.earlier_versions import versions_folder
from game.storage.levels.user_folder import (
    is_level_file,
    numbered,
)
from game.storage.levels.xml_files import MOST_BYTES
from game.storage.safe_reading import read_bytes


class FileStamp(NamedTuple):
    """Changes whenever the file does, and sometimes when it does not."""

    written_ns: int
    size: int


def file_stamps(folder: Path, *, follow_links: bool) -> Iterator[tuple[str, FileStamp]]:
    for name in filter(is_level_file, os.listdir(folder)):  # noqa: PTH208 (a Path for each is slow)
        try:
            found = os.stat(f"{folder}{os.sep}{name}", follow_symlinks=follow_links)  # noqa: PTH116
        except OSError:
            yield name, FileStamp(0, 0)
        else:
            yield name, FileStamp(found.st_mtime_ns, found.st_size)


def file_content(path: Path) -> bytes | None:
    """Return a map's bytes, or None if they cannot be read."""
    try:
        return read_bytes(path, MOST_BYTES)
    except BadFile:
        return None


def unused_path(folder: Path, stem: str, suffix: str = ".tmx") -> Path:
    """Return a path with no file, and no backups of a level that was removed by hand."""
    paths = numbered(folder, stem, suffix)
    return next(path for path in paths if not any(map(os.path.lexists, (path, versions_folder(path)))))


def file_stem(name: str) -> str:
    """Return a file name that is valid on every system."""
    stem = "-".join(re.findall(r"\w+", name.lower()))
    return (
        stem
        if re.fullmatch(r"(?!(con|prn|aux|nul|com.|lpt.|template)$).+", stem)
        else f"level-{stem}".strip("-")
    )
