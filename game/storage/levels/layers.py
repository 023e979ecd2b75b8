"""A map's visible tile layers, checked and rewritten in the one form that pytmx reads without fault."""

from __future__ import annotations

import base64
import math
import struct
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from game.causes import Cause
from game.engine.grid import COLUMN_COUNTS, ROW_COUNTS, cell_at, cell_name
from game.engine.notation import quoted
from game.storage.levels.tilesets import MARKS
from game.storage.levels.xml_files import SIDES, Fault, class_of, whole_number

MOST_LAYERS = 64

_USE_CSV = Cause("in Map > Map Properties, set Tile Layer Format to CSV")
_WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}
_HEXAGONAL_TURN = 1 << 28  # a flag that Tiled ignores on a square grid, and pytmx takes for a tile


def plain_map(root: Element) -> tuple[Element, list[Cause]]:
    """Return a map with nothing in it but the visible tile layers, bottom first, as CSV, and their names."""
    columns, rows = _size(root)
    size = {"width": str(columns), "height": str(rows)}
    plain, names = Element("map", size), []
    for layer, (right, down) in _visible(root, 0, 0):
        name = Cause("the layer {text}", text=quoted(layer.get("name", "")))
        if layer.tag == "objectgroup":
            _refuse_pieces_as_objects(layer, name)
            continue
        if len(plain) == MOST_LAYERS:
            raise Fault("more than {limit} visible tile layers", limit=MOST_LAYERS)
        tiles = _tiles(layer, name, columns, rows)
        shifted = abs(right) * 2 > _decimal(root, "tilewidth") or abs(down) * 2 > _decimal(root, "tileheight")
        if any(tiles) and (shifted or _decimal(layer, "x") or _decimal(layer, "y")):
            raise Fault(
                "{name} is drawn off its cells: in the layer's properties, set both offsets to 0", name=name
            )
        names.append(name)
        data = SubElement(SubElement(plain, "layer", size, name=name), "data", encoding="csv")
        data.text = ",".join(str(tile & ~_HEXAGONAL_TURN) for tile in tiles)
    if not len(plain):
        raise Fault("the map has no visible tile layer")
    return plain, names


def _size(root: Element) -> tuple[int, int]:
    if root.get("infinite", "0").strip().lower() not in ("0", "false") or root.find(".//chunk") is not None:
        raise Fault("the map is infinite: in Map > Map Properties, untick Infinite")
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise Fault("the grid is not square: in Map > Map Properties, set Orientation to Orthogonal")
    columns, rows = (
        whole_number(root.get(side), Cause("the map's {side}", side=word)) for side, word in SIDES.items()
    )
    if columns not in COLUMN_COUNTS or rows not in ROW_COUNTS:
        raise Fault(
            "the map is {columns} by {rows} tiles, but a level is {narrowest} to {widest} wide and"
            " {lowest} to {highest} high: use Map > Resize Map",
            columns=columns,
            rows=rows,
            narrowest=COLUMN_COUNTS[0],
            widest=COLUMN_COUNTS[-1],
            lowest=ROW_COUNTS[0],
            highest=ROW_COUNTS[-1],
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
    """Notes and shapes are the author's business, but an object that looks like a piece would be missed."""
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


def _tiles(layer: Element, name: str, columns: int, rows: int) -> list[int]:
    for (side, word), length in zip(SIDES.items(), (columns, rows), strict=True):
        what = Cause("the {side} of {name}", side=word, name=name)
        if whole_number(layer.get(side, str(length)), what) != length:
            raise Fault("{what} is not the map's: use Map > Resize Map", what=what)
    found = layer.findall("data")
    if len(found) != 1:
        raise Fault("{name} must have one block of tile data, not {count}", name=name, count=len(found))
    count = columns * rows
    entries = _entries(found[0], name, count)
    if len(entries) > count:
        raise Fault("{name} has more data than the map's {count} cells", name=name, count=count)

    def cell(index: int) -> str:
        return cell_name(cell_at(index % columns, rows - 1 - index // columns))

    if len(entries) < count:
        raise Fault(
            "{name} is short of data: {found} of {count} cells, none for {cell}",
            name=name,
            found=len(entries),
            count=count,
            cell=cell(len(entries)),
        )
    return [
        int(entry) if entry.isascii() and entry.isdigit() and len(entry) < 10 else _long(entry, cell(index))
        for index, entry in enumerate(entries)
    ]


def _long(entry: str, cell: str) -> int:
    tile = whole_number(entry, Cause("the tile at {cell}", cell=cell))
    if tile >> 32:
        raise Fault("unknown tile {tile} at {cell}", tile=tile, cell=cell)
    return tile


def _entries(data: Element, name: str, count: int) -> list[str]:
    """Return a layer's tile numbers as text, stopping soon after there are too many."""
    encoding, compression = data.get("encoding", ""), data.get("compression", "")
    text = "".join(data.itertext()).strip()
    if compression and compression not in _WINDOW_BITS:
        raise Fault(
            "{name} is compressed with {text}: {advice}", name=name, text=quoted(compression), advice=_USE_CSV
        )
    if not encoding:
        return [tile.get("gid", "0") for tile in data.findall("tile")]
    if encoding == "csv":
        return [entry.strip() for entry in text.removesuffix(",").split(",", count)] if text else []
    if encoding != "base64":
        raise Fault(
            "{name} is encoded as {text}: {advice}", name=name, text=quoted(encoding), advice=_USE_CSV
        )
    most = 4 * (count + 1)
    try:
        packed = base64.b64decode("".join(text.split()), validate=True)
        if compression:
            stream = zlib.decompressobj(_WINDOW_BITS[compression])
            packed = stream.decompress(packed, most)
            if len(packed) < most and (not stream.eof or stream.unused_data):
                raise ValueError("the stream does not end where the data does")
        return [str(tile) for (tile,) in struct.iter_unpack("<I", packed[:most])]
    except (ValueError, zlib.error, struct.error):
        raise Fault("{name} has damaged {kind} data", name=name, kind=compression or encoding) from None
