"""What each tile of a map means. A tile is identified by its class, never by its picture."""

from __future__ import annotations

import os
from collections.abc import Collection
from copy import deepcopy
from functools import cache
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from game.engine.notation import quoted
from game.engine.pieces import piece_marks
from game.error_messages import ErrorMessage
from game.paths import LEVELS
from game.storage.levels.xml_files import SIDES, Fault, class_of, read_document, whole_number

TILESET = LEVELS / "bubble-travel.tsx"
TILESET_PICTURE = TILESET.with_suffix(".png")
MOST_TILESETS = 8
MOST_TILES = 4096
MOST_PIXELS = 16_384  # along either side of a tileset's picture

BUBBLE_MARK, DEW_MARK, GOLD_MARK = "@", ",", ";"  # these lie over the board, and are not part of it
# Each class of tile, with its mark in a record's board.
MARKS = {
    "wall": "#",
    "entrance": "S",
    "exit": "E",
    "bubble": BUBBLE_MARK,
    "dew": DEW_MARK,
    "gold": GOLD_MARK,
    **{f"{token}-{way.word}" if way else token.value: mark for token, way, mark in piece_marks()},
}


def tile_classes(
    root: Element, folder: Path, painted: Collection[int], own: Path = TILESET
) -> dict[int, str]:
    """Return the class of every tile that has one, by its global tile id.

    A tileset from which nothing is `painted` is not loaded. `own` is the game's tileset for such maps.
    """
    references = root.findall("tileset")
    if len(references) > MOST_TILESETS:
        raise Fault("more than {limit} tilesets", limit=MOST_TILESETS)
    firsts = [
        whole_number(reference.get("firstgid"), ErrorMessage("a tileset's firstgid"))
        for reference in references
    ]
    if 0 in firsts or len(set(firsts)) < len(firsts):
        raise Fault("each tileset needs a firstgid of its own, from 1 up")
    classes: dict[int, str] = {}
    for first, reference in zip(firsts, references, strict=True):
        end = min((other for other in firsts if other > first), default=float("inf"))
        if not any(first <= tile < end for tile in painted):
            continue
        tileset = tileset_of(reference, folder, own)
        tiles = classes_in(shipped_tileset(own) if is_ours(tileset, own) else tileset)
        classes |= {first + tile: name for tile, name in tiles.items() if first + tile < end}
    return classes


def tileset_of(reference: Element, folder: Path, own: Path = TILESET) -> Element:
    """Return the tileset that a map embeds or refers to."""
    source = reference.get("source")
    if source is None:
        return reference
    path = tileset_path(source, folder, own)
    try:
        return shipped_tileset(own) if path == own else read_document(path, "tileset")
    except Fault as fault:
        raise Fault(
            "the tileset {text}: {cause}", text=quoted(PureWindowsPath(source).name), cause=fault.cause
        ) from None


def embed(reference: Element, folder: Path) -> None:
    """Replace a map's reference to a tileset with the tileset itself."""
    tileset = deepcopy(tileset_of(reference, folder))
    home = tileset_path(reference.attrib.pop("source"), folder).absolute().parent
    for image in tileset.iter("image"):
        image.set("source", (home / image.get("source", "")).as_posix())
    reference.attrib = tileset.attrib | reference.attrib
    reference.extend(tileset)


def tileset_path(source: str, folder: Path, own: Path = TILESET) -> Path:
    """Find a tileset. Ours is found by its name alone, so that a level can be shared without it."""
    written = PureWindowsPath(source)  # which understands both kinds of slash
    # Merely looking for a file on a network share makes Windows log in to it.
    remote = written.as_posix().startswith("//")
    for path in (*([] if remote else [folder / written.as_posix()]), folder / written.name):
        if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            return path
    if written.name.lower() == own.name:
        return own
    raise Fault(
        "the tileset {text} is missing: put it beside the map, or embed it in Tiled",
        text=quoted(written.name),
    )


@cache
def shipped_tileset(own: Path = TILESET) -> Element:
    return read_document(own, "tileset")


def is_ours(tileset: Element, own: Path = TILESET) -> bool:
    """Return whether this is the game's tileset, perhaps from a release that had fewer tiles."""
    ours = shipped_tileset(own)
    return tileset.get("name") == ours.get("name") and classes_in(tileset).items() <= classes_in(ours).items()


def classes_in(tileset: Element) -> dict[int, str]:
    name = ErrorMessage("the tileset {text}", text=quoted(tileset.get("name", "")))
    tiles = tileset.findall("tile")
    if (
        max(
            len(tiles),
            whole_number(tileset.get("tilecount", "0"), ErrorMessage("the size of {name}", name=name)),
        )
        > MOST_TILES
    ):
        raise Fault("{name} has more than {limit:,} tiles", name=name, limit=MOST_TILES)
    for image in tileset.iter("image"):
        sides = (
            whole_number(image.get(side, "0"), ErrorMessage("a {side} in {name}", side=word, name=name))
            for side, word in SIDES.items()
        )
        if max(sides) > MOST_PIXELS:
            raise Fault(
                "{name} has a picture more than {limit:,} pixels across", name=name, limit=MOST_PIXELS
            )
    return {
        whole_number(tile.get("id"), ErrorMessage("a tile's id in {name}", name=name)): class_of(tile)
        for tile in tiles
    }
