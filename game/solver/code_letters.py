"""The encoding of every share code: Crockford's base 32, whose letters are hard to confuse."""

from __future__ import annotations

import re

from game.engine.notation import NotationError

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
DASHES = r"\-‐-―−"  # for a character class; chat programs swap one for another
_AS_DIGITS = str.maketrans(LETTERS, "0123456789ABCDEFGHIJKLMNOPQRSTUV")
_LOOKALIKES = str.maketrans("OIL", "011")


class NewerCode(NotationError):
    """The code passes its check, but is of a version that this game does not know."""


def normalized_code(text: str) -> str:
    """Normalize a code that was typed, or altered by a chat program."""
    return re.sub(rf"[\s{DASHES}_\ufeff]", "", text).upper().translate(_LOOKALIKES)


def to_base32(number: int, least: int) -> str:
    bits = f"{number:b}"
    bits = bits.zfill(5 * max(least, (len(bits) + 4) // 5))
    return "".join(LETTERS[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))


def from_base32(letters: str) -> int:
    return int(letters.translate(_AS_DIGITS), 32)


def with_check(body: str, prime: int, group: int) -> str:
    """Return a whole code: the body and its check letters, in groups of this many."""
    letters = body + check_letters(body, prime)
    return "-".join(letters[at : at + group] for at in range(0, len(letters), group))


def checked_body(letters: str, prime: int) -> str:
    """Return a normalized code without its check letters, or "" if it fails the check."""
    body = letters[: -_check_length(prime)]
    passes = set(letters) <= set(LETTERS) and body + check_letters(body, prime) == letters
    return body if passes else ""


def check_letters(body: str, prime: int) -> str:
    """Return a checksum that catches any one wrong letter, and any two neighbours swapped."""
    count = _check_length(prime)
    return to_base32(-from_base32(body + "0" * count) % prime, count)


def _check_length(prime: int) -> int:
    return (prime.bit_length() + 4) // 5
