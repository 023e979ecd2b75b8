"""Writes a draft as a Tiled map, preserving everything else in the map that it was read from."""

from __future__ import annotations

import re
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.engine.board import Frame
from game.engine.flaws import NO_DOOR
from game.engine.grid import COLUMN_COUNTS, ROW_COUNTS
from game.engine.notation import NotationError
from game.storage.levels import properties, tilesets
from game.storage.levels.draft import Draft, LevelDraft
from game.storage.levels.xml_files import Fault

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # a path may hold them
_NEW_MAP = {
    "version": "1.8",
    "orientation": "orthogonal",
    "renderorder": "right-down",
    "tilewidth": "64",
    "tileheight": "64",
    "infinite": "0",
    "backgroundcolor": "#0d1c47",
    "nextobjectid": "1",
}


def new_map(tileset: Path, source: Element | None = None) -> Element:
    """Return a map with nothing painted, and the properties and top-level comments of the `source`."""
    root = Element("map", _NEW_MAP)
    if source is not None:
        root.extend([each for each in source if each.tag == "properties" or _is_comment(each)])
    SubElement(root, "tileset", firstgid="1", source=tileset.name)
    return root


def _is_comment(element: Element) -> bool:
    return not isinstance(element.tag, str)


def _clear(element: Element) -> None:
    """Empty an element of everything but its comments."""
    comments = [child for child in element if _is_comment(child)]
    element.clear()
    for comment in comments:
        comment.tail = None
        element.append(comment)


def can_repaint(root: Element, draft: Draft) -> bool:
    """Return whether the tiles can be rewritten without loss: the map has only our layers and tileset."""
    layers, sets = list(root.iter("layer")), root.findall("tileset")
    names = [layer.get("name") for layer in layers]
    return (
        layers == root.findall("layer")
        and len(set(names)) == len(names)
        and set(names) <= set(draft.layers)
        and all(layer.get("visible") != "0" and layer.get("opacity") != "0" for layer in layers)
        and [_is_our_tileset(tileset, draft.tileset) for tileset in sets] == [True]
    )


def _is_our_tileset(tileset: Element, own: Path) -> bool:
    named = PureWindowsPath(tileset.get("source", "")).name == own.name
    return tileset.get("firstgid") == "1" and (named or tilesets.is_ours(tileset, own))


def repaint(root: Element, draft: Draft, folder: Path) -> None:
    columns, rows = draft.size
    size = {"width": str(columns), "height": str(rows)}
    root.attrib |= size
    _refer_to_our_tileset(root.findall("tileset")[0], folder, draft.tileset)
    classes = tilesets.classes_in(tilesets.shipped_tileset(draft.tileset))
    numbers = {name: tile + 1 for tile, name in classes.items()}
    for name, tiles in draft.layers.items():
        layer = root.find(f"layer[@name='{name}']")
        if layer is None and not tiles:
            continue
        layer = _new_layer(root, name) if layer is None else layer
        layer.attrib |= size
        for old in layer.findall("data"):
            layer.remove(old)
            _clear(old)
            layer.extend(old)
        lines = (
            ",".join(str(numbers.get(tiles.get((column, row), "-"), 0)) for column in range(columns))
            for row in reversed(range(rows))
        )
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"


def _new_layer(root: Element, name: str) -> Element:
    taken = [each.get("id", "") for each in root.iter() if str(each.tag).endswith(("layer", "group"))]
    number = 1 + max((int(text) for text in taken if re.fullmatch("[0-9]{1,9}", text)), default=0)
    root.set("nextlayerid", str(number + 1))
    return SubElement(root, "layer", id=str(number), name=name)


def _refer_to_our_tileset(reference: Element, folder: Path, own: Path) -> None:
    """Name the tileset beside the map, or embed it if the player has given that name to one of their own."""
    _clear(reference)
    reference.attrib = {"firstgid": "1", "source": own.name}
    try:
        if tilesets.is_ours(tilesets.tileset_of(reference, folder, own), own):
            return
    except Fault:
        pass
    reference.set("source", own.as_posix())
    tilesets.embed(reference, folder)


def write_properties(root: Element, draft: Draft) -> None:
    if (table := root.find("properties")) is None:
        root.insert(0, table := Element("properties"))
    stated = {element.get("name", "").strip().lower(): element for element in table.findall("property")}
    values = {"format": (properties.FORMAT, True), "name": (draft.name, True), **draft.properties}
    texts = properties.Properties(root, ("name", "prompts"))
    if texts.get("name", properties.plain_text) == draft.name:
        del values["name"]  # the draft's may be a shortened form of it
    if isinstance(draft, LevelDraft) and (prompts := texts.get("prompts", str)):
        kept = (line for line in prompts.splitlines() if not _is_cut_off(line, draft))
        values["prompts"] = "\n".join(kept), True
    for name, (value, needed) in values.items():
        if not (needed or name in stated):
            continue
        element = stated[name] if name in stated else SubElement(table, "property", name=name)
        written = {"name": element.attrib["name"]} | ({"type": "int"} if isinstance(value, int) else {})
        _clear(element)
        element.attrib = written | {"value": str(value)}


def _is_cut_off(prompt: str, draft: LevelDraft) -> bool:
    """A prompt at a cell that the board no longer has would make the whole level unreadable."""
    largest = Frame(COLUMN_COUNTS[-1], ROW_COUNTS[-1], NO_DOOR, NO_DOOR)
    return _fits(prompt, largest) and not _fits(prompt, draft.board.frame)


def _fits(prompt: str, frame: Frame) -> bool:
    try:
        properties.parse_prompts(prompt, frame)
    except (Fault, NotationError):
        return False
    return True


def remove_id(root: Element) -> None:
    """Remove the id, since a copy must not share its original's entry in the player's progress."""
    for table in root.findall("properties"):
        table[:] = [element for element in table if element.get("name", "").strip().lower() != "id"]


def map_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    text = f"<?xml version='1.0' encoding='UTF-8'?>\n{ElementTree.tostring(root, encoding='unicode')}\n"
    return _NOT_IN_XML.sub("?", text).encode()
