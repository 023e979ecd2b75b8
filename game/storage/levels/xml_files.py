"""Tiled's XML files, opened under limits before any library sees them."""

from __future__ import annotations

import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.causes import Cause, Explained
from game.engine.notation import quoted
from game.storage.errors import BadFile
from game.storage.foreign_causes import xml_cause
from game.storage.safe_reading import decode, read_bytes

MOST_BYTES = 1_000_000
MOST_ELEMENTS = 20_000
MOST_DEPTH = 32

SIDES = {"width": Cause("width"), "height": Cause("height")}  # by their attributes
_SAVE_AS = {"map": Cause("Tiled map files (*.tmx)"), "tileset": Cause("Tiled tileset files (*.tsx)")}
_KINDS = {"map": Cause("a Tiled map"), "tileset": Cause("a Tiled tileset")}


class Fault(Explained):
    """What is wrong with a level, in one line. The reader adds the name of the file."""


class _Builder(ElementTree.TreeBuilder):
    def __init__(self) -> None:
        super().__init__()
        self._elements = self._depth = 0

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        self._elements += 1
        self._depth += 1
        if self._elements > MOST_ELEMENTS:
            raise Fault("more than {limit:,} XML elements", limit=MOST_ELEMENTS)
        if self._depth > MOST_DEPTH:
            raise Fault("XML nested more than {limit} deep", limit=MOST_DEPTH)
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
        raise Fault("this is JSON: in Tiled, use File > Save As and choose {choice}", choice=_SAVE_AS[kind])
    if re.search("<!(ENTITY|ATTLIST)", text):
        raise Fault("the XML declares entities or attributes of its own, which Tiled never writes")
    parser = ElementTree.XMLParser(target=_Builder())
    try:
        parser.feed(text)
        root: Element = parser.close()
    except (ElementTree.ParseError, ValueError) as error:
        raise Fault(
            "not {kind}: its XML is broken ({cause})", kind=_KINDS[kind], cause=xml_cause(error)
        ) from None
    if root.tag != kind:
        raise Fault("not {kind}: it holds {text}", kind=_KINDS[kind], text=quoted(root.tag))
    return root


def whole_number(text: str | None, what: Cause) -> int:
    if text is None or not re.fullmatch(r"[0-9]{1,10}", text.strip()):
        raise Fault("{what} must be a whole number, not {text}", what=what, text=quoted(text or ""))
    return int(text)


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class` where every other version writes `type`."""
    return (element.get("type") or element.get("class") or "").strip().lower()
