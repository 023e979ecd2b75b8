"""The player's own levels: any file that they name, and those in their folder."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from game.paths import LEVELS
from game.storage.errors import BadFile
from game.storage.levels import tilesets
from game.storage.levels.level import Level
from game.storage.levels.maps import puzzle_id, read_map
from game.storage.levels.worlds import campaign_files
from game.storage.levels.xml_files import MOST_BYTES, Fault, read_document
from game.storage.safe_writing import locked, replace_file

TEMPLATE = LEVELS / "template.tmx"
_SUBFOLDER = "levels"
# Tiled's JSON maps are listed too, so that their author is told what to change.
_SUFFIXES = (".tmx", ".tmj")
_LONGEST_STEM = 200  # bytes, which leaves room for a number on every common file system


def read_level(path: Path | str) -> Level:
    """Read a Tiled map, or raise `BadFile`. An edited copy of a campaign level loses that level's id."""
    level = read_map(Path(path))
    for original in campaign_files():
        if original.stem.split("-", 2)[2] == level.id:
            with suppress(BadFile):
                shipped = read_map(original)
                if shipped.setup == level.setup:
                    break
            return replace(level, id=puzzle_id(level.setup))
    return level


def user_levels(user_folder: Path) -> list[Level | BadFile]:
    """Return the player's levels in the order of their file names, with an error for each broken one."""
    folder = user_folder / _SUBFOLDER
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except FileNotFoundError:
        return []
    except OSError as error:
        return [BadFile(folder, f"the folder cannot be read ({error.strerror})")]
    found = [_attempt(path) for path in paths if path.suffix.lower() in _SUFFIXES and path.name[0] != "."]
    return [level for level in found if not _untouched_template(level)]


def _attempt(path: Path) -> Level | BadFile:
    try:
        return read_level(path)
    except BadFile as error:
        return error


def _untouched_template(level: Level | BadFile) -> bool:
    return isinstance(level, Level) and level.path.name == TEMPLATE.name and level == _attempt(TEMPLATE)


def import_level(path: Path | str, user_folder: Path) -> Level:
    """Copy a level into the player's folder, unless it is there already, and return the copy."""
    level = read_level(path)
    for known in user_levels(user_folder):
        if isinstance(known, Level) and (known == level or _is_numbered_copy(known, level)):
            return known
    try:
        data = _self_contained(level.path)
    except Fault as fault:
        raise BadFile(path, str(fault)) from None
    stem = level.path.stem.lstrip(".").encode(errors="replace")[:_LONGEST_STEM].decode(errors="ignore")
    with _writing(user_folder) as folder:
        names = (f"{stem or 'level'}{f' ({number})' if number > 1 else ''}.tmx" for number in count(1))
        copy = next(folder / name for name in names if _vacant(folder / name) and name != TEMPLATE.name)
        replace_file(copy, data, time.time_ns())
    return read_level(copy)


def _is_numbered_copy(known: Level, level: Level) -> bool:
    """A level with no name of its own goes by its file's, which the copy may have had to change."""
    return known.name.startswith(f"{level.name} (") and replace(known, name=level.name) == level


def _self_contained(path: Path) -> bytes:
    """Return a map that needs nothing but our own tileset beside it."""
    root = read_document(path, "map")
    ours = tilesets.classes_in(tilesets.shipped_tileset())
    for reference in root.findall("tileset[@source]"):
        tileset = deepcopy(tilesets.tileset_of(reference, path.parent))
        if tilesets.classes_in(tileset) == ours:
            reference.set("source", tilesets.TILESET.name)
            continue
        home = tilesets.tileset_path(reference.attrib.pop("source"), path.parent).absolute().parent
        for image in tileset.iter("image"):
            image.set("source", (home / image.get("source", "")).as_posix())
        reference.attrib = tileset.attrib | reference.attrib
        reference.extend(tileset)
    data: bytes = ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)
    if len(data) > MOST_BYTES:
        raise Fault(f"with its tilesets it is larger than the limit of {MOST_BYTES:,} bytes")
    return data


def install_template(user_folder: Path) -> Path:
    """Put the template and the tileset in the player's folder, and return the template, or raise `BadFile`.

    Files that are there already stay as they are.
    """
    with _writing(user_folder) as folder:
        _supply(TEMPLATE, folder)
    return folder / TEMPLATE.name


@contextmanager
def _writing(user_folder: Path) -> Iterator[Path]:
    """Hold the levels folder, with the tileset in it so that Tiled can show what is written there."""
    folder = user_folder / _SUBFOLDER
    try:
        with locked(folder):
            _supply(tilesets.TILESET, folder)
            _supply(tilesets.TILESET_PICTURE, folder)
            yield folder
    except OSError as error:
        raise BadFile(folder, f"nothing can be saved here ({error.strerror})") from None


def _supply(shipped: Path, folder: Path) -> None:
    if _vacant(folder / shipped.name):
        replace_file(folder / shipped.name, shipped.read_bytes(), time.time_ns())


def _vacant(path: Path) -> bool:
    return not (path.exists() or path.is_symlink())
