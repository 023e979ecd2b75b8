"""A map's visible tile layers, read by pytmx after the validation that it lacks."""

from __future__ import annotations

import base64
import math
import os
import struct
import zlib
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.engine.grid import COLUMN_COUNTS, ROW_COUNTS
from game.engine.notation import quoted
from game.error_messages import ErrorMessage
from game.storage.levels.tilesets import MARKS
from game.storage.levels.xml_files import SIDES, Fault, class_of, text_of, whole_number

MOST_LAYERS = 64

_USE_CSV = ErrorMessage("in Map > Map Properties, set Tile Layer Format to CSV")
_WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}
_HEXAGONAL_TURN = 1 << 28  # a flag that Tiled ignores on a square grid, and pytmx takes for a tile


class Tile(NamedTuple):
    """A painted cell of one layer."""

    layer: ErrorMessage
    place: tuple[int, int]  # column and row, from the bottom left
    gid: int
    flips: Any  # pytmx.TileFlags


def painted_tiles(root: Element, columns: int, rows: int) -> list[Tile]:
    """Return the tiles of every visible layer, bottom layer first."""
    layers: list[list[Tile]] = []
    for layer, (right, down) in _visible(root, 0, 0):
        name = ErrorMessage("the layer {text}", text=quoted(layer.get("name", "")))
        if layer.tag == "objectgroup":
            _refuse_pieces_as_objects(layer, name)
            continue
        if len(layers) == MOST_LAYERS:
            raise Fault("more than {limit} visible tile layers", limit=MOST_LAYERS)
        tiles = _read_layer(layer, name, columns, rows)
        shifted = abs(right) * 2 > _decimal(root, "tilewidth") or abs(down) * 2 > _decimal(root, "tileheight")
        if tiles and (shifted or _decimal(layer, "x") or _decimal(layer, "y")):
            raise Fault(
                "{name} is drawn off its cells: in the layer's properties, set both offsets to 0", name=name
            )
        layers.append(tiles)
    if not layers:
        raise Fault("the map has no visible tile layer")
    return [tile for tiles in layers for tile in tiles]


def map_size(root: Element, widths: range = COLUMN_COUNTS, heights: range = ROW_COUNTS) -> tuple[int, int]:
    """Return a map's columns and rows, or raise `Fault` if no level has such a grid."""
    if root.get("infinite", "0").strip().lower() not in ("0", "false") or root.find(".//chunk") is not None:
        raise Fault("the map is infinite: in Map > Map Properties, untick Infinite")
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise Fault("the grid is not square: in Map > Map Properties, set Orientation to Orthogonal")
    columns, rows = (
        whole_number(root.get(side), ErrorMessage("the map's {side}", side=word))
        for side, word in SIDES.items()
    )
    if columns not in widths or rows not in heights:
        raise Fault(
            "the map is {columns} by {rows} tiles, but a level is {narrowest} to {widest} wide and"
            " {lowest} to {highest} high: use Map > Resize Map",
            columns=columns,
            rows=rows,
            narrowest=widths[0],
            widest=widths[-1],
            lowest=heights[0],
            highest=heights[-1],
        )
    return columns, rows


def _visible(group: Element, right: float, down: float) -> Iterator[tuple[Element, tuple[float, float]]]:
    """Yield the layers that Tiled would draw, each with its offset in pixels."""
    for layer in group:
        if layer.tag not in ("group", "layer", "objectgroup") or _hidden(layer):
            continue
        offset = right + _decimal(layer, "offsetx"), down + _decimal(layer, "offsety")
        if layer.tag == "group":
            yield from _visible(layer, *offset)
        else:
            yield layer, offset


def _hidden(element: Element) -> bool:
    unticked = element.get("visible", "1").strip().lower() in ("0", "false")
    return unticked or _decimal(element, "opacity", 1) == 0


def _decimal(element: Element, attribute: str, default: float = 0) -> float:
    text = element.get(attribute, str(default))
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise Fault(
            "the {attribute} of a {tag} must be a number, not {text}",
            attribute=attribute,
            tag=element.tag,
            text=quoted(text),
        )
    return number


def _refuse_pieces_as_objects(layer: Element, name: str) -> None:
    """Notes and shapes are allowed, but an object that looks like a piece would be silently ignored."""
    for thing in layer.findall("object"):
        if _hidden(thing):
            continue
        if "template" in thing.attrib:
            raise Fault(
                "{name} uses an object template: delete it, and paint the tile on a Tile Layer", name=name
            )
        if "gid" in thing.attrib or class_of(thing) in MARKS:
            raise Fault(
                "{name} holds a tile as an object: delete it, and paint the tile on a Tile Layer", name=name
            )


def _read_layer(layer: Element, name: ErrorMessage, columns: int, rows: int) -> list[Tile]:
    # pytmx imports pygame, which is slow and prints a banner on standard output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx import TiledMap, TiledTileLayer

    count, tiled = columns * rows, TiledMap()
    text, encoding, compression = _tile_data(layer, name, columns, rows)
    # pytmx raises on attributes and properties that Tiled writes, so it gets a layer with only the data.
    bare = Element("layer", width=str(columns), height=str(rows))
    SubElement(bare, "data", encoding=encoding, compression=compression).text = text
    try:
        if _is_oversized(text, encoding, compression, count):
            raise Fault("{name} has more data than the map's {count} cells", name=name, count=count)
        found = list(TiledTileLayer(tiled, bare).iter_data())
    except (ValueError, EOFError, OSError, zlib.error, struct.error) as error:
        raise Fault(
            "{name} has damaged {kind} data ({cause})",
            name=name,
            kind=compression or encoding,
            cause=str(error),
        ) from None
    if len(found) < count:
        from_top, column = divmod(len(found), columns)
        raise Fault(
            "{name} is short of data: {found} of {count} cells, none for {cell}",
            name=name,
            found=len(found),
            count=count,
            cell=f"{ascii_uppercase[column]}{rows - 1 - from_top}",
        )
    # pytmx renumbers the tiles, giving each rotation a number of its own.
    originals = {
        own: (gid & ~_HEXAGONAL_TURN if gid > 0 else gid, flips)
        for gid, uses in tiled.gidmap.items()
        for own, flips in uses
        if gid != _HEXAGONAL_TURN
    }
    return [Tile(name, (x, rows - 1 - y), *originals[own]) for x, y, own in found if own in originals]


def _tile_data(layer: Element, name: ErrorMessage, columns: int, rows: int) -> tuple[str, str, str]:
    """Return a layer's text, encoding and compression, in a form that pytmx reads."""
    for (side, word), length in zip(SIDES.items(), (columns, rows), strict=True):
        what = ErrorMessage("the {side} of {name}", side=word, name=name)
        if whole_number(layer.get(side, str(length)), what) != length:
            raise Fault("{what} is not the map's: use Map > Resize Map", what=what)
    found = layer.findall("data")
    if len(found) != 1:
        raise Fault("{name} must have one block of tile data, not {count}", name=name, count=len(found))
    data = found[0]
    encoding, compression = data.get("encoding", ""), data.get("compression", "")
    if compression and compression not in _WINDOW_BITS:
        raise Fault(
            "{name} is compressed with {text}: {advice}", name=name, text=quoted(compression), advice=_USE_CSV
        )
    if not encoding:  # pytmx does not read <tile> elements
        return ",".join(tile.get("gid", "0") for tile in data.findall("tile")), "csv", ""
    if encoding == "csv":
        return text_of(data).strip().removesuffix(","), encoding, ""
    if encoding != "base64":
        raise Fault(
            "{name} is encoded as {text}: {advice}", name=name, text=quoted(encoding), advice=_USE_CSV
        )
    return "".join(text_of(data).split()), encoding, compression


def _is_oversized(text: str, encoding: str, compression: str, count: int) -> bool:
    """Return whether there is data for more than `count` tiles. pytmx would unpack any amount."""
    if encoding == "csv":
        return text.count(",") >= count
    packed, most = base64.b64decode(text, validate=True), 4 * count
    if not compression:
        return len(packed) > most
    stream = zlib.decompressobj(_WINDOW_BITS[compression])
    return len(stream.decompress(packed, most + 1)) > most or bool(stream.unused_data)
