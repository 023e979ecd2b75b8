"""Backups of a level, one from before each editing visit: `earlier/NAME.tmx/1.tmx` and up."""

from contextlib import suppress
from pathlib import Path

from game.storage.errors import BadFile, as_bad_file
from game.storage.files import replace_file
from game.storage.levels.draft import Draft
from game.storage.levels.maps import DraftReader
from game.storage.levels.xml_files import read_document

MOST_VERSIONS = 10


def versions_folder(level: Path) -> Path:
    return level.parent / "earlier" / level.name


def _version_files(level: Path) -> list[Path]:
    """Return a level's backups, oldest first."""
    with suppress(OSError):
        files = (path for path in versions_folder(level).iterdir() if path.stem.isdecimal())
        return sorted(files, key=lambda path: int(path.stem))
    return []


def add_version(level: Path, data: bytes) -> None:
    """Write a backup and remove those over the limit, or raise `OSError`."""
    files = _version_files(level)
    number = int(files[-1].stem) + 1 if files else 1
    replace_file(versions_folder(level) / f"{number}.tmx", data)
    for old in files[: 1 - MOST_VERSIONS]:
        with suppress(OSError):
            old.unlink()


def read_versions(level: Path, read: DraftReader) -> list[Draft | None]:
    """Return the backups that can be read, oldest first."""
    drafts = []
    for path in _version_files(level)[-MOST_VERSIONS:]:
        with suppress(BadFile), as_bad_file(path):
            drafts.append(read(read_document(path, "map"), level))  # tilesets are relative to the level
    return drafts
