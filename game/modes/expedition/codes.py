"""Run codes: a deal and the score to beat, in about twenty letters. Version X must read the same for ever."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.expedition.charms import CHARMS, POOL
from game.engine.expedition.keepers import TIERS
from game.engine.expedition.rules import BAGS, RULES, SEED_NUMBERS, Deal, Rules
from game.engine.notation import NotationError, quoted
from game.modes.expedition.unlocks import LOCKS
from game.solver.code_letters import (
    NewerCode,
    checked_body,
    from_base32,
    normalized_code,
    to_base32,
    with_check,
)

_VERSION = "X"
_CHECK_PRIME = 1021
_LENGTHS = range(13, 61)
_RADICES = (SEED_NUMBERS, 8, 8, 2, 1024, 64)  # seed, bag, tier, lesson, edition, and the bits of the score
_CHARMS = sorted(CHARMS, key=lambda name: name not in LOCKS)  # so that the missing ones make a small number


class Challenge(NamedTuple):
    deal: Deal
    to_beat: int = 0  # 0 also if the code was made under other rules, whose scores do not compare


def code_of(deal: Deal, score: int) -> str:
    missing = sum(1 << at for at, name in enumerate(_CHARMS) if name in POOL and name not in deal.pool)
    number = missing << score.bit_length() | score
    bag = list(BAGS).index(deal.bag)
    fields = deal.number, bag, deal.tier - 1, deal.lesson, _edition(deal.rules), score.bit_length()
    for value, radix in zip(fields[::-1], _RADICES[::-1], strict=True):
        number = number * radix + value
    return with_check(_VERSION + to_base32(number, _LENGTHS[0] - 3), _CHECK_PRIME, 4)


def challenge_from_code(text: str) -> Challenge:
    """Return what a code deals, or raise `NotationError`."""
    letters = normalized_code(text)
    mistyped = NotationError("{text} is not an expedition's code: check it for a slip", text=quoted(text))
    if len(letters) not in _LENGTHS or letters[0] != _VERSION:
        raise mistyped
    if not (body := checked_body(letters, _CHECK_PRIME)):
        raise mistyped
    number, fields = from_base32(body[1:]), []
    for radix in _RADICES:
        number, value = divmod(number, radix)
        fields.append(value)
    seed, bag, tier, lesson, edition, bits = fields
    missing, score = divmod(number, 1 << bits)
    if bag >= len(BAGS) or tier >= len(TIERS):
        raise NewerCode(f"{quoted(text)} comes from a newer version of the game")
    pool = tuple(name for name in POOL if not missing >> _CHARMS.index(name) & 1)
    deal = Deal(str(seed), list(BAGS)[bag], tier + 1, pool, bool(lesson))
    return Challenge(deal, score if edition == _edition(RULES) else 0)


def _edition(rules: Rules) -> int:
    return Dice(repr((tuple(rules), _CHARMS))).below(_RADICES[4])
