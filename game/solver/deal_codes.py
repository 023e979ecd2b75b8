"""Share codes: a deal's parameters in a few letters, so that reading one needs no search.

A code is a version, the parameters as one number, and two check letters, all in Crockford's base 32.
Players keep codes, so version 1 must read the same for ever.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.engine import NotationError, deal
from game.engine.dealing import Layout, entrances, exits, spin
from game.engine.notation import quoted
from game.engine.setup import Setup
from game.solver.code_letters import (
    LETTERS,
    checked_body,
    from_base32,
    normalized_code,
    to_base32,
    with_check,
)


class Grade(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    HARD = "hard"
    ANY = "any"


@dataclass(frozen=True, slots=True)
class Deal:
    """`seed` is the one that `engine.deal` takes, and `par` is in moves."""

    setup: Setup
    seed: str
    layout: Layout
    grade: Grade
    par: int | None
    code: str


_VERSION = "1"
_SHORTEST_RECIPE = 9
_CHECK_PRIME = 1021
_NUMBER_SEED = re.compile("0|[1-9][0-9]{0,8}")
# Seeds that are numbers below this fit in a code of the shortest length.
SHORT_SEEDS = 10**8

# Hard-coded, not taken from the engine: a new width or bag must not shift what old codes mean.
_BOTH = (False, True)
_FIELDS: tuple[Sequence[Any], ...] = (
    (8, 9, 10),  # columns
    ("coop", "spiky"),
    (1, 2, 3, 4),  # players
    _BOTH,  # shared hand
    (Grade.GENTLE, Grade.NORMAL, Grade.HARD, Grade.ANY),
    (None, *range(1, 101)),  # par
    _BOTH,  # whether a layout follows
)
_CARDS = range(18)


def named_deal(
    seed: str,
    columns: int,
    bag: str,
    players: int,
    shared: bool,
    grade: Grade,
    par: int | None,
    layout: Layout | None = None,
) -> Deal:
    """Deal from parameters, and give the deal its code."""
    spun = spin(seed, columns)
    layout = layout or spun
    setup = deal(seed, columns, bag, players, shared, layout=layout, low_card=grade is Grade.HARD)
    fields = list(zip((columns, bag, players, shared, grade, par, layout != spun), _FIELDS, strict=True))
    if layout != spun:
        fields += zip((*layout.cards, layout.entrance, layout.exit), _layout_fields(columns), strict=True)
    recipe = _seed_number(seed)
    for value, options in reversed(fields):
        recipe = recipe * len(options) + options.index(value)
    code = with_check(_VERSION + to_base32(recipe, _SHORTEST_RECIPE), _CHECK_PRIME, 4)
    return Deal(setup, seed, layout, grade, par, code)


def deal_from_code(text: str) -> Deal:
    """Return the deal that a code names, or raise `NotationError`."""
    letters = normalized_code(text)
    if stray := re.search(f"[^{LETTERS}]", letters):
        raise NotationError(f"a deal's code has no {quoted(stray[0])} in it")
    if len(letters) < _SHORTEST_RECIPE + 3:
        raise NotationError(f"a deal's code has at least {_SHORTEST_RECIPE + 3} letters and digits")
    mistyped = NotationError(f"{quoted(text)} is not a deal's code: check it for a slip")
    if not (body := checked_body(letters, _CHECK_PRIME)):
        raise mistyped
    if body[0] != _VERSION:
        raise NotationError(f"{quoted(text)} is mistyped, or comes from a newer version of the game")
    recipe, (columns, bag, players, shared, grade, par, has_layout) = _taken(from_base32(body[1:]), _FIELDS)
    layout = None
    if has_layout:
        recipe, (first, second, third, entrance, exit_) = _taken(recipe, _layout_fields(columns))
        layout = Layout((first, second, third), entrance, exit_)
    try:
        found = named_deal(_seed_text(recipe), columns, bag, players, shared, grade, par, layout)
    except ValueError:
        raise mistyped from None
    if found.code.replace("-", "") != letters:  # each deal has one code
        raise mistyped
    return found


def _layout_fields(columns: int) -> tuple[Sequence[Any], ...]:
    return (_CARDS, _CARDS, _CARDS, entrances(columns), exits(columns))


def _taken(recipe: int, fields: Iterable[Sequence[Any]]) -> tuple[int, list[Any]]:
    values = []
    for options in fields:
        recipe, place = divmod(recipe, len(options))
        values.append(options[place])
    return recipe, values


def _seed_number(seed: str) -> int:
    if _NUMBER_SEED.fullmatch(seed):
        return 2 * int(seed)
    return 2 * int.from_bytes(b"\1" + seed.encode("utf-8", "surrogatepass")) + 1


def _seed_text(number: int) -> str:
    number, is_text = divmod(number, 2)
    if not is_text:
        return str(number)
    return number.to_bytes((number.bit_length() + 7) // 8)[1:].decode("utf-8", "surrogatepass")
