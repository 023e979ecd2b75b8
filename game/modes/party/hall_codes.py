"""Hall codes: H, a version, the hall's text deflated, and three check letters.

Players keep codes, so version 1, with its fields and its dictionary, must read the same for ever.
"""

from __future__ import annotations

import zlib

from game.engine.notation import quoted
from game.engine.party.hall import Hall
from game.modes.party.maps import checked_hall
from game.solver.code_letters import (
    NewerCode,
    checked_body,
    from_base32,
    normalized_code,
    to_base32,
    with_check,
)

_KIND, _VERSION = "H", "1"
_CHECK_PRIME = 32749
MOST_LETTERS = 2400  # more than the fullest hall with the longest texts takes
_MOST_BYTES = 4000  # once inflated
_FIELDS = (
    "name", "idea", "wands", "stars", "change", "dew", "thistles", "wasps", "queen", "bells", "gusts",
    "clouds", "doors", "swaps",
)  # fmt: skip
_DICTIONARY = b"heavy giant plain, sun leaf moon heart, 000 00, #VVVVVVVV#\n########\n#................#\n"
_RAW = -15  # no header or checksum of zlib's own


def hall_code(hall: Hall) -> str:
    texts, packer = dict(hall.properties), zlib.compressobj(9, wbits=_RAW, zdict=_DICTIONARY)
    lines = "\n".join([*(texts.get(name, "") for name in _FIELDS), *hall.rows])
    data = b"\1" + packer.compress(lines.encode()) + packer.flush()  # a number would lose leading zeros
    return with_check(_KIND + _VERSION + to_base32(int.from_bytes(data), 1), _CHECK_PRIME, 6)


def hall_from_code(text: str) -> Hall | None:
    """Return None unless the text is a hall's code that passes its check, or raise `NotationError`."""
    letters = normalized_code(text)
    if not (5 < len(letters) <= MOST_LETTERS and letters[0] == _KIND):
        return None
    if not (body := checked_body(letters, _CHECK_PRIME)):
        return None
    if body[1] != _VERSION:
        raise NewerCode(f"{quoted(text)} comes from a newer version of the game")
    number, unpacker = from_base32(body[2:]), zlib.decompressobj(_RAW, _DICTIONARY)
    try:
        data = unpacker.decompress(number.to_bytes((number.bit_length() + 7) // 8)[1:], _MOST_BYTES)
        lines = data.decode().split("\n") if unpacker.eof else []
    except (zlib.error, UnicodeDecodeError):
        lines = []
    return checked_hall(tuple(lines[len(_FIELDS) :]), dict(zip(_FIELDS, lines, strict=False)))
