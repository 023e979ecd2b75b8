"""Tiled's XML files, opened under limits before any library sees them."""

from __future__ import annotations

import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.engine.notation import quoted
from game.storage.errors import BadFile
from game.storage.safe_reading import decode, read_bytes

MOST_BYTES = 1_000_000
MOST_ELEMENTS = 20_000
MOST_DEPTH = 32

_SAVE_AS = {"map": "Tiled map files (*.tmx)", "tileset": "Tiled tileset files (*.tsx)"}


class Fault(Exception):
    """What is wrong with a level, in one line. The reader adds the name of the file."""


class _Builder(ElementTree.TreeBuilder):
    def __init__(self) -> None:
        super().__init__()
        self._elements = self._depth = 0

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        self._elements += 1
        self._depth += 1
        if self._elements > MOST_ELEMENTS:
            raise Fault(f"more than {MOST_ELEMENTS:,} XML elements")
        if self._depth > MOST_DEPTH:
            raise Fault(f"XML nested more than {MOST_DEPTH} deep")
        return super().start(tag, attrs)

    def end(self, tag: str) -> Element:
        self._depth -= 1
        return super().end(tag)


def read_document(path: Path, kind: str) -> Element:
    """Return the root of a `map` or `tileset` file."""
    try:
        text = decode(path, read_bytes(path, MOST_BYTES)).lstrip()
    except BadFile as error:
        raise Fault(error.cause) from None
    if not text:
        raise Fault("the file is empty")
    if text[0] in "{[":
        raise Fault(f"this is JSON: in Tiled, use File > Save As and choose {_SAVE_AS[kind]}")
    if re.search("<!(ENTITY|ATTLIST)", text):
        raise Fault("the XML declares entities or attributes of its own, which Tiled never writes")
    parser = ElementTree.XMLParser(target=_Builder())
    try:
        parser.feed(text)
        root: Element = parser.close()
    except (ElementTree.ParseError, ValueError) as error:
        raise Fault(f"not a Tiled {kind}: its XML is broken ({error})") from None
    if root.tag != kind:
        raise Fault(f"not a Tiled {kind}: it holds {quoted(root.tag)}")
    return root


def whole_number(text: str | None, what: str) -> int:
    if text is None or not re.fullmatch(r"[0-9]{1,10}", text.strip()):
        raise Fault(f"{what} must be a whole number, not {quoted(text or '')}")
    return int(text)


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class` where every other version writes `type`."""
    return (element.get("type") or element.get("class") or "").strip().lower()
