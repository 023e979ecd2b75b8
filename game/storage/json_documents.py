"""Versioned JSON documents: strict about what they mean, forgiving of how they were saved."""

import json
import math
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias, TypeVar

from game.engine.notation import NotationError, quoted
from game.storage.errors import BadFile, TooNew
from game.storage.safe_reading import decode

T = TypeVar("T")
Document: TypeAlias = dict[str, object]

MOST_BYTES = 1_000_000
MOST_NESTING = 32
MOST_DIGITS = 100

_TOKEN = re.compile(
    r"""(?P<text>"(?:[^"\\]++|\\.)*+")(?P<key>\s*:)?
    | (?P<opening>[\[{]) | (?P<closing>[\]}])
    | (?P<number>NaN|Infinity|[0-9][0-9.eE+-]*)""",
    re.VERBOSE,
)
_KIND_NAMES = {str: "text in quotes", bool: "true or false", list: "a list", dict: "an object"}


class BadValue(ValueError):
    """A part of a document that is wrong, whichever file it came from."""


def parse_document(path: Path | str, data: bytes) -> Document:
    """Return the JSON object in a file's bytes, or raise `BadFile`."""
    text = decode(path, data)
    if not text.strip("\0").strip():
        raise BadFile(path, "the file is empty")
    try:
        try:
            document = json.loads(text)
        except json.JSONDecodeError as error:
            raise json.JSONDecodeError(_syntax_fault(error), text, error.pos) from None
        except (RecursionError, ValueError):
            document = None  # past Python's own limits on nesting and digits, so past ours too
        _check_limits(text)
        return of_kind(dict, document)
    except json.JSONDecodeError as error:
        raise BadFile(path, f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except BadValue as error:
        raise BadFile(path, str(error)) from None


def document_bytes(document: Mapping[str, object]) -> bytes:
    text = json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False) + "\n"
    # UTF-8 has no lone surrogates, and this spells one just as JSON does.
    return text.encode("utf-8", "backslashreplace")


def _check_limits(text: str) -> None:
    """Refuse what Python's parser lets through. Its hooks could too, but they are not told the place."""
    keys: list[set[str]] = []  # a set for each open bracket
    for token in _TOKEN.finditer(text):
        kind, fault = token.lastgroup, ""
        if kind == "opening":
            keys.append(set())
            if len(keys) > MOST_NESTING:
                fault = f"nested deeper than the limit of {MOST_NESTING}"
        elif kind == "closing":
            keys.pop()
        elif kind == "key":
            key = json.loads(token["text"])
            if key in keys[-1]:
                fault = _twice(key)
            keys[-1].add(key)
        elif kind == "number" and len(token[0]) > MOST_DIGITS:
            fault = f"the number is longer than the limit of {MOST_DIGITS} digits"
        elif kind == "number" and not math.isfinite(float(token[0])):
            fault = f"{quoted(token[0])} is not a finite number"
        if fault:
            raise json.JSONDecodeError(fault, text, token.start())


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if error.msg == "Extra data" and after.startswith("{"):
        return "a second object begins here, but a file holds only one"
    if not after:
        return "the file ends too early"
    if before.endswith(",") and after[0] in "]}":
        return "JSON allows no comma before a closing bracket"
    if after[0] in "'‘’“”„":
        return 'JSON needs straight double quotes (")'
    if after.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if after.startswith("```"):
        return "remove the ``` lines around the JSON"
    if not before and after[0] == "<":
        return "this is XML, not JSON; `deal --level` makes a record of a Tiled level"
    return f"not valid JSON ({error.msg[0].lower()}{error.msg[1:].removesuffix(' at')})"


def _twice(key: str) -> str:
    return f"the key {quoted(key)} appears twice"


def with_keys(document: Mapping[str, object], known: Collection[str]) -> Document:
    """Return a document with the known keys in their proper spelling, and the others as they are."""
    spelled: Document = {}
    for typed, value in document.items():
        key = typed.strip().lower() if typed.strip().lower() in known else typed
        if key in spelled:
            raise BadValue(_twice(key))
        spelled[key] = value
    return spelled


def check_format(path: Path | str, document: Mapping[str, object], current: int) -> None:
    """Raise `TooNew` for a later release's document, and `BadValue` if it has no format that ever was."""
    if "format" not in document:
        raise BadValue(f'the key "format" is missing; add "format": {current}')
    found = document["format"]
    if isinstance(found, int | float) and found > current:
        raise TooNew(path, f"format {found} needs a newer Bubble Travel; this one reads format {current}")
    with place("format"):
        whole_number(range(1, current + 1), found)


@contextmanager
def place(name: str) -> Iterator[None]:
    """Say where in a document an error arose."""
    try:
        yield
    except (BadValue, NotationError) as error:
        raise BadValue(f"{name}: {error}") from None


def of_kind(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise BadValue(f"expected {_KIND_NAMES[kind]}, not {_shown(value)}")
    return value


def texts(value: object) -> list[str]:
    items = of_kind(list, value)
    for number, item in enumerate(items, start=1):
        if not isinstance(item, str):
            raise BadValue(f"item {number} should be text in quotes, not {_shown(item)}")
    return items


def whole_number(allowed: range, value: object) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # JSON makes no difference between 2 and 2.0
    if isinstance(value, bool) or not isinstance(value, int) or value not in allowed:
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise BadValue(f"expected {wanted}, not {_shown(value)}")
    return value


def one_of(words: Collection[str], value: object) -> str:
    word = of_kind(str, value).strip().lower()
    if word not in words:
        raise BadValue(f"expected one of {', '.join(words)}, not {_shown(value)}")
    return word


def _shown(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if isinstance(value, list | dict):
        return _KIND_NAMES[type(value)]
    return json.dumps(value, default=repr)[:40]
