"""A Tiled map as a hall. docs/party.md describes the format."""

from __future__ import annotations

from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.notation import quoted
from game.engine.party.hall import (
    AIR,
    COLUMN_COUNTS,
    DOORS,
    PROPERTIES,
    RINGS,
    ROW_COUNTS,
    WALL,
    WANDS,
    Cell,
    Hall,
    cell_name,
    parse_hall,
)
from game.error_messages import ErrorMessage
from game.paths import LEVELS
from game.storage.levels.layers import map_size, painted_tiles
from game.storage.levels.maps import as_bad_file
from game.storage.levels.properties import LONGEST_PROMPT, Properties, plain_text
from game.storage.levels.tilesets import tile_classes
from game.storage.levels.xml_files import Fault, read_document

FOLDER = LEVELS / "party"
TILESET = FOLDER / "party.tsx"
# Each class of tile, with its mark in a hall. Maps know a tile by its place, so new ones go at the end.
MARKS = {
    "wall": WALL,
    **{f"wand-{mark}": mark for mark in WANDS},
    **{f"door-{kind}": mark for mark, kind in DOORS.items()},
    "door-shared": "V",
    **{f"ring-{kind}": mark for mark, kind in RINGS.items()},
    "bounce-left": "(",
    "bounce-right": ")",
    "teleport-up": "^",
    "teleport-left": "<",
    "teleport-right": ">",
    "comb": "Y",
    "lever-a": "a",
    "gate-a": "A",
    "lever-b": "b",
    "gate-b": "B",
    "cloud": "~",
    "lantern": "i",
    "bell": "!",
}
_MIRRORED = {"(": ")", ")": "(", "<": ">", ">": "<"}


def is_hall(path: Path) -> bool:
    """Return whether a file is a map that has the party's tileset, or the property `mode` set to `party`."""
    try:
        root = read_document(path, "map")
        mode = Properties(root, ("mode",)).get("mode", str.lower)
    except Fault:
        return False
    names = (each.get("source", each.get("name", "")).replace("\\", "/") for each in root.findall("tileset"))
    return mode == "party" or any(name.rpartition("/")[2] in (TILESET.name, TILESET.stem) for name in names)


def read_hall(path: Path) -> Hall:
    """Return the hall in a map, or raise `BadFile`."""
    with as_bad_file(path):
        root = read_document(path, "map")
        stated = Properties(root, ("format", *PROPERTIES))
        texts = {name: stated.get(name, str) or "" for name in PROPERTIES}
        return checked_hall(_rows(root, path.parent), texts | {"name": texts["name"] or path.stem})


def checked_hall(rows: tuple[str, ...], texts: dict[str, str]) -> Hall:
    """Return a hall whose texts are fit to show, or raise `NotationError`."""
    shown = {
        "name": plain_text(texts.get("name", "")),
        "idea": plain_text(texts.get("idea", ""), LONGEST_PROMPT),
    }
    return parse_hall(rows, {name: plain_text(text, 1000) for name, text in texts.items()} | shown)


def _rows(root: Element, folder: Path) -> tuple[str, ...]:
    columns, rows = map_size(root, COLUMN_COUNTS, ROW_COUNTS)
    tiles = painted_tiles(root, columns, rows)
    classes = tile_classes(root, folder, {tile.gid for tile in tiles}, TILESET)
    marks: dict[Cell, str] = {}
    for layer, cell, gid, flips in tiles:
        name = classes.get(gid, "")
        if name not in MARKS:
            raise Fault(
                "unknown tile {known_as} at {cell} in {layer}",
                known_as=ErrorMessage("of class {text}", text=quoted(name)) if name else f"{gid}"[:20],
                cell=cell_name(cell),
                layer=layer,
            )
        if MARKS[name] in "^()<>" and (flips.flipped_diagonally or flips.flipped_vertically):
            raise Fault(
                "the tile at {cell} is turned: paint one that points the right way", cell=cell_name(cell)
            )
        marks[cell] = _MIRRORED.get(MARKS[name], MARKS[name]) if flips.flipped_horizontally else MARKS[name]
    return tuple("".join(marks.get((x, y), AIR) for x in range(columns)) for y in reversed(range(rows)))
