"""Versioned JSON documents: strict about what they mean, forgiving of how they were saved."""

import json
import math
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from game.causes import Cause, Explained
from game.engine.notation import NotationError, quoted
from game.storage.errors import BadFile, TooNew
from game.storage.foreign_causes import json_cause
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
_ZEROS, _LONG_NUMBER = bytes.maketrans(b"123456789", b"0" * 9), b"0" * MOST_DIGITS
_KIND_NAMES = {
    str: Cause("text in quotes"),
    bool: Cause("true or false"),
    list: Cause("a list"),
    dict: Cause("an object"),
}


class BadValue(Explained, ValueError):
    """A part of a document that is wrong, whichever file it came from."""


def parse_document(path: Path | str, data: bytes) -> Document:
    """Return the JSON object in a file's bytes, or raise `BadFile`."""
    text = decode(path, data)
    if not text.strip("\0").strip():
        raise BadFile(path, "the file is empty")
    with suppress(RecursionError, ValueError):
        return _plain_document(text)
    try:
        try:
            document = json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Illegal trailing comma"):  # before 3.13, Python blamed the bracket
                error.pos = len(text) - len(text[error.pos + 1 :].lstrip())
            raise json.JSONDecodeError(_syntax_fault(error), text, error.pos) from None
        except (RecursionError, ValueError):
            document = None  # past Python's own limits on nesting and digits, so past ours too
        _check_limits(text)
        return of_kind(dict, document)
    except json.JSONDecodeError as error:
        raise BadFile(
            path,
            "line {line}, column {column}: {cause}",
            line=error.lineno,
            column=error.colno,
            cause=error.msg,
        ) from None
    except BadValue as error:
        raise BadFile(path, error.cause) from None


def _plain_document(text: str) -> Document:
    """Read, ten times as fast, what is plainly within the limits. Anything doubtful raises `ValueError`."""

    def doubt(_: str) -> None:
        raise ValueError

    def unique(pairs: list[tuple[str, object]]) -> Document:
        if len(members := dict(pairs)) < len(pairs):
            raise ValueError
        return members

    if text.count("[") + text.count("{") > MOST_NESTING or _LONG_NUMBER in text.encode().translate(_ZEROS):
        raise ValueError
    return of_kind(dict, json.loads(text, object_pairs_hook=unique, parse_float=doubt, parse_constant=doubt))


def document_bytes(document: Mapping[str, object]) -> bytes:
    text = json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False) + "\n"
    # UTF-8 has no lone surrogates, and this spells one just as JSON does.
    return text.encode("utf-8", "backslashreplace")


def _check_limits(text: str) -> None:
    """Refuse what Python's parser lets through. Its hooks could too, but they are not told the place."""
    keys: list[set[str]] = []  # a set for each open bracket
    for token in _TOKEN.finditer(text):
        kind, fault = token.lastgroup, None
        if kind == "opening":
            keys.append(set())
            if len(keys) > MOST_NESTING:
                fault = Cause("nested deeper than the limit of {limit}", limit=MOST_NESTING)
        elif kind == "closing":
            keys.pop()
        elif kind == "key":
            key = json.loads(token["text"])
            if key in keys[-1]:
                fault = _twice(key)
            keys[-1].add(key)
        elif kind == "number" and len(token[0]) > MOST_DIGITS:
            fault = Cause("the number is longer than the limit of {limit} digits", limit=MOST_DIGITS)
        elif kind == "number" and not math.isfinite(float(token[0])):
            fault = Cause("{text} is not a finite number", text=quoted(token[0]))
        if fault:
            raise json.JSONDecodeError(fault, text, token.start())


def _syntax_fault(error: json.JSONDecodeError) -> Cause:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if error.msg == "Extra data" and after.startswith("{"):
        return Cause("a second object begins here, but a file holds only one")
    if not after:
        return Cause("the file ends too early")
    if before.endswith(",") and after[0] in "]}":
        return Cause("JSON allows no comma before a closing bracket")
    if after[0] in "'‘’“”„":
        return Cause('JSON needs straight double quotes (")')
    if after.startswith(("//", "/*", "#")):
        return Cause("JSON allows no comments")
    if after.startswith("```"):
        return Cause("remove the ``` lines around the JSON")
    if not before and after[0] == "<":
        return Cause("this is XML, not JSON; `deal --level` makes a record of a Tiled level")
    return Cause("not valid JSON ({cause})", cause=json_cause(error))


def _twice(key: str) -> Cause:
    return Cause("the key {text} appears twice", text=quoted(key))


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
        raise BadValue('the key "format" is missing; add "format": {current}', current=current)
    found = document["format"]
    if isinstance(found, int | float) and found > current:
        raise TooNew(
            path,
            "format {found} needs a newer Bubble Travel; this one reads format {current}",
            found=found,
            current=current,
        )
    with place("format"):
        whole_number(range(1, current + 1), found)


@contextmanager
def place(name: str) -> Iterator[None]:
    """Say where in a document an error arose."""
    try:
        yield
    except (BadValue, NotationError) as error:
        raise BadValue("{name}: {cause}", name=name, cause=error.cause) from None


def of_kind(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise BadValue("expected {wanted}, not {found}", wanted=_KIND_NAMES[kind], found=_shown(value))
    return value


def texts(value: object) -> list[str]:
    items = of_kind(list, value)
    for number, item in enumerate(items, start=1):
        if not isinstance(item, str):
            raise BadValue(
                "item {number} should be text in quotes, not {found}", number=number, found=_shown(item)
            )
    return items


def whole_number(allowed: range, value: object) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # JSON makes no difference between 2 and 2.0
    if isinstance(value, bool) or not isinstance(value, int) or value not in allowed:
        wanted = (
            Cause("a whole number from {least} to {most}", least=allowed[0], most=allowed[-1])
            if len(allowed) > 1
            else allowed[0]
        )
        raise BadValue("expected {wanted}, not {found}", wanted=wanted, found=_shown(value))
    return value


def one_of(words: Collection[str], value: object) -> str:
    word = of_kind(str, value).strip().lower()
    if word not in words:
        raise BadValue(
            "expected one of {choices}, not {found}", choices=", ".join(words), found=_shown(value)
        )
    return word


def _shown(value: object) -> str:
    if isinstance(value, str):
        return Cause("the text {text}", text=quoted(value))
    if isinstance(value, list | dict):
        return _KIND_NAMES[type(value)]
    return json.dumps(value, default=repr)[:40]
