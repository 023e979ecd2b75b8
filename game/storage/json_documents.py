"""Versioned JSON documents: values are validated strictly, while encoding and formatting may vary."""

import json
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TypeAlias, TypeVar

from game.engine.notation import quoted
from game.error_messages import ErrorMessage, MessageError
from game.storage.errors import BadFile, TooNew, as_bad_file

T = TypeVar("T")
D = TypeVar("D")
Document: TypeAlias = dict[str, object]

MOST_BYTES = 1_000_000
MOST_NESTING = 32
MOST_DIGITS = 100

_KIND_NAMES = {
    str: ErrorMessage("text in quotes"),
    bool: ErrorMessage("true or false"),
    list: ErrorMessage("a list"),
    dict: ErrorMessage("an object"),
}
_TOO_DEEP = ErrorMessage("nested deeper than the limit of {limit}", limit=MOST_NESTING)


class BadValue(MessageError, ValueError):
    """An invalid value in a document. It does not name the file."""


def parse_document(path: Path | str, data: bytes) -> Document:
    """Return the JSON object in a file's bytes, or raise `BadFile`."""
    if not data.strip(b"\0 \t\r\n"):
        raise BadFile(path, "the file is empty")
    try:
        document = json.loads(
            data, object_pairs_hook=_object, parse_int=_int, parse_float=_float, parse_constant=_float
        )
        if data.count(b"[") + data.count(b"{") > MOST_NESTING:  # fewer cannot be too deep
            _check_nesting(document)
        return of_kind(dict, document)
    except BadValue as error:
        raise BadFile(path, error.cause) from None
    except RecursionError:
        raise BadFile(path, _TOO_DEEP) from None
    except UnicodeDecodeError as error:
        raise BadFile(path, "it is not text ({cause}); save it as UTF-8", cause=str(error)) from None
    except json.JSONDecodeError as error:
        raise BadFile(path, "not valid JSON ({cause})", cause=str(error)) from None


def _object(pairs: list[tuple[str, object]]) -> Document:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadValue(_twice(repeated))
    return members


def _int(text: str) -> int:
    _check_digits(text)
    return int(text)


def _float(text: str) -> float:
    _check_digits(text)
    if not math.isfinite(number := float(text)):
        raise BadValue("{text} is not a finite number", text=quoted(text))
    return number


def _check_digits(text: str) -> None:
    if len(text.removeprefix("-")) > MOST_DIGITS:
        raise BadValue(
            "the number {text} is longer than the limit of {limit} digits",
            text=quoted(text),
            limit=MOST_DIGITS,
        )


def _check_nesting(value: object, depth: int = 1) -> None:
    if isinstance(value, dict | list):
        if depth > MOST_NESTING:
            raise BadValue(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_nesting(item, depth + 1)


def document_bytes(document: Mapping[str, object]) -> bytes:
    text = json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False) + "\n"
    # UTF-8 cannot encode lone surrogates, and this escapes them as JSON does.
    return text.encode("utf-8", "backslashreplace")


def _twice(key: str) -> ErrorMessage:
    return ErrorMessage("the key {text} appears twice", text=quoted(key))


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
    """Raise `TooNew` for a later release's document, and `BadValue` for an invalid format number."""
    if "format" not in document:
        raise BadValue('the key "format" is missing; add "format": {current}', current=current)
    found = document["format"]
    if isinstance(found, int | float):
        check_not_newer(path, found, current)
    with place("format"):
        whole_number(range(1, current + 1), found)


def check_not_newer(path: Path | str, found: float, current: int) -> None:
    if found > current:
        raise TooNew(
            path,
            "format {found} needs a newer Bubble Travel; this one reads format {current}",
            found=found,
            current=current,
        )


def parse_versioned(
    path: Path | str, data: bytes, keys: Collection[str], current: int, read: Callable[[Document], T]
) -> T:
    """Return what `read` makes of a document of a format up to `current`, or raise `BadFile`."""
    with as_bad_file(path):
        document = with_keys(parse_document(path, data), keys)
        check_format(path, document, current)
        return read(document)


def require_keys(document: Mapping[str, object], *keys: str) -> None:
    for key in keys:
        if key not in document:
            raise BadValue('the key "{key}" is missing', key=key)


@contextmanager
def place(name: str) -> Iterator[None]:
    """Add the location in the document to an error's message."""
    try:
        yield
    except MessageError as error:
        raise BadValue("{name}: {cause}", name=name, cause=error.cause) from None


def required(document: Mapping[str, object], key: str, read: Callable[..., T], *limits: object) -> T:
    """Return `read(*limits, value)` for a key's value. An error names the key."""
    with place(key):
        return read(*limits, document.get(key))


def optional(
    document: Mapping[str, object], key: str, default: D, read: Callable[..., T], *limits: object
) -> T | D:
    return required(document, key, read, *limits) if key in document else default


def of_kind(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise BadValue("expected {wanted}, not {found}", wanted=_KIND_NAMES[kind], found=_shown(value))
    return value


def list_up_to(longest: int, value: object) -> list[object]:
    if len(items := of_kind(list, value)) > longest:
        raise BadValue("the list is too long; its greatest length is {length}", length=longest)
    return items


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
            ErrorMessage("a whole number from {least} to {most}", least=allowed[0], most=allowed[-1])
            if len(allowed) > 1
            else allowed[0]
        )
        raise BadValue("expected {wanted}, not {found}", wanted=wanted, found=_shown(value))
    return value


def iso_date(value: object) -> date:
    text = of_kind(str, value)
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadValue("expected a date such as 2026-03-01, not {text}", text=quoted(text)) from None


def one_of(words: Collection[str], value: object) -> str:
    word = of_kind(str, value).strip().lower()
    if word not in words:
        raise BadValue(
            "expected one of {choices}, not {found}", choices=", ".join(words), found=_shown(value)
        )
    return word


def _shown(value: object) -> str:
    if isinstance(value, str):
        return ErrorMessage("the text {text}", text=quoted(value))
    if isinstance(value, list | dict):
        return _KIND_NAMES[type(value)]
    return json.dumps(value, default=repr)[:40]
