"""Reads Tiled's XML files, enforcing limits before any library processes them."""

from __future__ import annotations

import codecs
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.engine.notation import quoted
from game.error_messages import ErrorMessage, MessageError
from game.storage.errors import BadFile
from game.storage.safe_reading import read_bytes

MOST_BYTES = 1_000_000
MOST_ELEMENTS = 20_000
MOST_DEPTH = 32

SIDES = {"width": ErrorMessage("width"), "height": ErrorMessage("height")}  # by their attributes
_BLANK = codecs.BOM_UTF8 + b" \t\r\n"  # expat allows no blank line before the declaration
_SAVE_AS = {
    "map": ErrorMessage("Tiled map files (*.tmx)"),
    "tileset": ErrorMessage("Tiled tileset files (*.tsx)"),
}
_KINDS = {"map": ErrorMessage("a Tiled map"), "tileset": ErrorMessage("a Tiled tileset")}


class Fault(MessageError):
    """What is wrong with a level, in one line. The reader adds the name of the file."""


class _Builder(ElementTree.TreeBuilder):
    """Builds a tree within the limits, with its comments."""

    def __init__(self) -> None:
        super().__init__(insert_comments=True)
        self.outer_comments: list[Element] = []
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

    def comment(self, text: str | None) -> Element:
        comment: Element = super().comment(text)
        if not self._depth:
            self.outer_comments.append(comment)
        return comment


def read_document(path: Path, kind: str) -> Element:
    """Return the root of a `map` or `tileset` file.

    Comments stay in the tree, as elements whose tag is not a string. Those outside the root move to its top.
    """
    try:
        data = read_bytes(path, MOST_BYTES).lstrip(_BLANK)
    except BadFile as error:
        raise Fault(error.cause) from None
    if not data:
        raise Fault("the file is empty")
    if data.startswith((b"{", b"[")):
        raise Fault("this is JSON: in Tiled, use File > Save As and choose {choice}", choice=_SAVE_AS[kind])
    if re.search(b"<!(ENTITY|ATTLIST)", data.replace(b"\0", b"")):  # UTF-16 has zeros between the letters
        raise Fault("the XML declares entities or attributes of its own, which Tiled never writes")
    builder = _Builder()
    # This overrides the declared encoding, which text editors leave stale. Expat still recognises UTF-16.
    parser = ElementTree.XMLParser(target=builder, encoding="utf-8")
    try:
        root = ElementTree.fromstring(data, parser)
    except ElementTree.ParseError as error:
        raise Fault(
            "not {kind}: its XML is broken or not UTF-8 ({cause})", kind=_KINDS[kind], cause=str(error)
        ) from None
    if root.tag != kind:
        raise Fault("not {kind}: it holds {text}", kind=_KINDS[kind], text=quoted(root.tag))
    root[:0] = builder.outer_comments
    return root


def text_of(element: Element) -> str:
    """Return an element's own text, joined up where comments split it."""
    return (element.text or "") + "".join(child.tail or "" for child in element)


def whole_number(text: str | None, what: ErrorMessage) -> int:
    if text is None or not re.fullmatch(r"[0-9]{1,10}", text.strip()):
        raise Fault("{what} must be a whole number, not {text}", what=what, text=quoted(text or ""))
    return int(text)


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class` where every other version writes `type`."""
    return (element.get("type") or element.get("class") or "").strip().lower()
