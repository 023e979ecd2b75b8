"""The player's own levels: any file that they name, and those in their folder."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.paths import LEVELS
from game.storage.errors import BadFile, as_bad_file, unreadable_folder
from game.storage.files import numbered_names, replace_file, unused_name
from game.storage.levels import tilesets
from game.storage.levels.level import Level
from game.storage.levels.map_writing import map_bytes
from game.storage.levels.maps import puzzle_id, read_map
from game.storage.levels.properties import plain_text
from game.storage.levels.shipped import shipped_files, shipped_level
from game.storage.levels.xml_files import MOST_BYTES, Fault, read_document
from game.storage.safe_reading import read_bytes

TEMPLATE = LEVELS / "template.tmx"
SUBFOLDER = "levels"
# Tiled's JSON maps are listed too, so that their author is told what to change.
_SUFFIXES = (".tmx", ".tmj")
_LONGEST_STEM = 200  # bytes, which leaves room for a number on every common file system


def read_level(path: Path | str) -> Level:
    """Read a Tiled map, or raise `BadFile`."""
    return without_stale_id(read_map(Path(path)))


def without_stale_id(level: Level) -> Level:
    """Remove a campaign level's id from an edited copy of it."""
    if level.id not in shipped_files():
        return level
    with suppress(BadFile):
        if shipped_level(level.id).setup == level.setup:
            return level
    return replace(level, id=puzzle_id(level.setup))


@cache
def _template() -> Level:
    return read_map(TEMPLATE)


def user_levels(user_folder: Path) -> list[Level | BadFile]:
    """Return the player's levels in the order of their file names, with an error for each broken one."""
    folder = user_folder / SUBFOLDER
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except FileNotFoundError:
        return []
    except OSError as error:
        return [unreadable_folder(folder, error)]
    found = [_attempt(path) for path in paths if is_level_file(path.name)]
    return [level for level in found if not (isinstance(level, Level) and is_untouched_template(level))]


def levels_named(user_folder: Path, name: str) -> Iterator[Level]:
    """Yield the levels that may have this name. Searching their text is far quicker than reading them all."""
    piece = max(re.split("[&<>\"'…]", name), key=len).strip()  # one that XML does not escape
    paths = []
    with suppress(OSError):
        paths = sorted(path for path in (user_folder / SUBFOLDER).iterdir() if is_level_file(path.name))
    for path in paths:
        with suppress(BadFile):
            data = read_bytes(path, MOST_BYTES)
            is_utf16 = b"\0" in data
            if is_utf16 or piece.encode(errors="replace") in data or piece in plain_text(path.stem):
                level = read_level(path)
                yield from () if is_untouched_template(level) else (level,)


def is_level_file(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and name[0] != "."


def _attempt(path: Path) -> Level | BadFile:
    try:
        return read_level(path)
    except BadFile as error:
        return error


def is_untouched_template(level: Level) -> bool:
    if not re.fullmatch(rf"{TEMPLATE.stem}( \(\d+\))?", level.path.stem):
        return False
    return level == replace(_template(), name=level.path.stem)


def imported_copy(user_folder: Path, level: Level) -> Level | None:
    """Return the player's own copy of a level, if they have one."""
    found = levels_named(user_folder, level.name)
    return next((known for known in found if known == level or _is_numbered_copy(known, level)), None)


def add_map(folder: Path, stem: str, data: bytes) -> Path:
    """Write a map under an unused name, or raise `OSError`."""
    install_tileset(folder)
    names = numbered(folder, stem.lstrip(".") or "level")
    path = next(path for path in names if _is_unused(path) and path.name != TEMPLATE.name)
    replace_file(path, data)
    return path


def numbered(folder: Path, stem: str, suffix: str = ".tmx") -> Iterator[Path]:
    """Yield a file's path, and then its numbered alternatives."""
    while len(stem.encode(errors="surrogatepass")) > _LONGEST_STEM:
        stem = stem[:-1]
    return numbered_names(folder / f"{stem}{suffix}")


def _is_numbered_copy(known: Level, level: Level) -> bool:
    """An unnamed level takes its file's name, to which a number may have been added in the copy."""
    return known.name.startswith(f"{level.name} (") and replace(known, name=level.name) == level


def self_contained(path: Path) -> bytes:
    """Return a map that needs nothing but our own tileset beside it, or raise `BadFile`."""
    with as_bad_file(path):
        root = read_document(path, "map")
        for reference in root.findall("tileset[@source]"):
            # The level has loaded, so an unreadable tileset must be an unused one.
            with suppress(Fault):
                if tilesets.is_ours(tilesets.tileset_of(reference, path.parent)):
                    reference.set("source", tilesets.TILESET.name)
                else:
                    tilesets.embed(reference, path.parent)
        data = map_bytes(root)
        if len(data) > MOST_BYTES:
            raise Fault("with its tilesets it is larger than the limit of {limit:,} bytes", limit=MOST_BYTES)
    return data


def install_template(user_folder: Path) -> Path:
    """Put a fresh template in the player's folder, unless one is there, and return it, or raise `OSError`.

    One that has been edited is a level, and is left alone.
    """
    install_tileset(folder := user_folder / SUBFOLDER)
    path = next(path for path in numbered(folder, TEMPLATE.stem) if _is_unused(path) or _is_template(path))
    _copy_if_missing(TEMPLATE, path)
    return path


def _is_template(path: Path) -> bool:
    return isinstance(level := _attempt(path), Level) and is_untouched_template(level)


def install_tileset(folder: Path, own: Path = tilesets.TILESET) -> None:
    """Put our tileset in a folder, so that Tiled can show the maps there, or raise `OSError`.

    One from a release with fewer tiles is renamed, in case the player has painted on it.
    """
    shipped, tiles = (own.with_suffix(".png"), own), tilesets.shipped_tileset(own).findall("tile")
    with suppress(Fault):
        found = read_document(folder / own.name, "tileset")
        if tilesets.is_ours(found, own) and len(found.findall("tile")) < len(tiles):
            for old in (folder / path.name for path in shipped):
                if not _is_unused(old):
                    old.rename(unused_name(folder / f"{old.name}.old"))
    for path in shipped:
        _copy_if_missing(path, folder / path.name)


def _copy_if_missing(shipped: Path, path: Path) -> None:
    if _is_unused(path):
        replace_file(path, shipped.read_bytes())


def _is_unused(path: Path) -> bool:
    return not os.path.lexists(path)
