"""A NamedTuple of rules as JSON: only the fields that differ from a base, each read within its bounds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from game.engine.notation import quoted
from game.storage.json_documents import (
    BadValue,
    Document,
    list_up_to,
    of_kind,
    place,
    whole_number,
    with_keys,
)

R = TypeVar("R", bound=NamedTuple)


class ListOf(NamedTuple):
    """The bounds of a field that is a tuple."""

    item: Bounds
    shortest: int
    longest: int
    ascending: bool = False


Bounds: TypeAlias = range | ListOf


def rules_json(rules: R, base: R) -> Document:
    fields = zip(rules._fields, rules, base, strict=True)
    return {name: _as_lists(value) for name, value, usual in fields if value != usual}


def parse_rules(value: object, base: R, bounds: Mapping[str, Bounds]) -> R:
    """Return the base with the changes that `rules_json` wrote, or raise `BadValue`."""
    changes = {}
    for name, item in with_keys(of_kind(dict, value), bounds).items():
        if name not in bounds:
            raise BadValue("there is no rule named {text}", text=quoted(name))
        with place(name):
            changes[name] = within(bounds[name], item)
    return base._replace(**changes)


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value


def within(bounds: Bounds, value: object) -> Any:
    if isinstance(bounds, range):
        return whole_number(bounds, value)
    items = list_up_to(bounds.longest, value)
    if len(items) < bounds.shortest:
        raise BadValue("the list is too short; its least length is {length}", length=bounds.shortest)
    parsed = [within(bounds.item, item) for item in items]
    if bounds.ascending and parsed != sorted(parsed):
        raise BadValue("the list must be in ascending order")
    return tuple(parsed)
