"""A Tiled map as a hall. docs/developers/maps.md describes the format."""

from __future__ import annotations

from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.party.hall import (
    AIR,
    COLUMN_COUNTS,
    PROPERTIES,
    ROW_COUNTS,
    Cell,
    Hall,
    cell_name,
    parse_hall,
)
from game.modes.party.pieces import MIRRORED, TILES
from game.paths import LEVELS
from game.storage.errors import as_bad_file
from game.storage.levels.layers import map_size
from game.storage.levels.properties import LONGEST_NAME, LONGEST_PROMPT, Properties, plain_text
from game.storage.levels.tile_reader import known_tiles
from game.storage.levels.xml_files import Fault, read_document

FOLDER = LEVELS / "party"
TILESET = FOLDER / "party.tsx"


def is_hall(path: Path) -> bool:
    try:
        return is_hall_map(read_document(path, "map"))
    except Fault:
        return False


def is_hall_map(root: Element) -> bool:
    """Return whether a map has the party's tileset, or the property `mode` set to `party`."""
    mode = Properties(root, ("mode",)).get("mode", str.lower)
    names = (each.get("source", each.get("name", "")).replace("\\", "/") for each in root.findall("tileset"))
    return mode == "party" or any(name.rpartition("/")[2] in (TILESET.name, TILESET.stem) for name in names)


def read_hall(path: Path) -> Hall:
    """Return the hall in a map, or raise `BadFile`."""
    with as_bad_file(path):
        return parse_hall(*hall_text(read_document(path, "map"), path))


def hall_text(root: Element, path: Path) -> tuple[tuple[str, ...], dict[str, str]]:
    """Return a map's rows and properties, whether or not they make a hall."""
    stated = Properties(root, ("format", *PROPERTIES))
    texts = {name: stated.get(name, str) or "" for name in PROPERTIES}
    return _rows(root, path.parent), _fit_to_show(texts | {"name": texts["name"] or path.stem})


def checked_hall(rows: tuple[str, ...], texts: dict[str, str]) -> Hall:
    """Return a hall whose texts are fit to show, or raise `NotationError`."""
    return parse_hall(rows, _fit_to_show(texts))


def _fit_to_show(texts: dict[str, str]) -> dict[str, str]:
    longest = {"name": LONGEST_NAME, "idea": LONGEST_PROMPT}
    return {name: plain_text(text, longest.get(name, 1000)) for name, text in texts.items()}


def _rows(root: Element, folder: Path) -> tuple[str, ...]:
    columns, rows = map_size(root, COLUMN_COUNTS, ROW_COUNTS)
    marks: dict[Cell, str] = {}
    for cell, name, flips in known_tiles(root, folder, (columns, rows), TILES, TILESET):
        if (mark := TILES[name].mark) in "^()<>" and (flips.flipped_diagonally or flips.flipped_vertically):
            raise Fault(
                "the tile at {cell} is turned: paint one that points the right way", cell=cell_name(cell)
            )
        marks[cell] = mark.translate(MIRRORED) if flips.flipped_horizontally else mark
    return tuple("".join(marks.get((x, y), AIR) for x in range(columns)) for y in reversed(range(rows)))
