"""The upgrades. A token has one at most, whose hooks run only for that token."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.bag import Token
from game.engine.expedition.effects import AIM, HOP, LAID, Effect, table

if TYPE_CHECKING:
    from game.engine.expedition.ledger import Ledger

EAGER = "eager"  # the shuffle puts it on top


def _come_back(s: Ledger, _: int) -> None:
    s.fired()
    s.pile = (s.piece._replace(upgrade=""), *s.pile)


UPGRADES = table(
    Effect("gilded", 25, 3, {HOP: lambda s, n: s.add(dew=n)}),
    Effect("whirling", 5, 3, {HOP: lambda s, n: s.add(spin=n)}),
    Effect("crystal", 25, 5, {HOP: lambda s, n: s.multiply(n)}),
    Effect("lucky", 1, 2, {HOP: lambda s, n: s.add(coins=n * s.use(4))}),
    Effect("seasoned", 1, 3, {HOP: lambda s, n: s.add(spin=n * (s.layout.depth + 1))}),
    Effect("sticky", 0, 3, {HOP: lambda s, _: s.attract(s.around(s.hop.end))}),
    Effect("quiet", 0, 3, {LAID: lambda s, _: s.hold()}),
    Effect("dewy", 0, 2, {LAID: lambda s, _: s.sprinkle(s.touched)}),
    Effect("boomerang", 0, 3, {LAID: _come_back}),
    Effect("floating", 0, 2, {AIM: lambda s, _: s.anchor(-1)}),
    Effect(EAGER, 3, 2, {LAID: lambda s, n: s.add(spin=n)}),
)

_MOVERS = (Token.FAN, Token.BOUNCE, Token.TELEPORT)
_ONLY_FOR = {"floating": (Token.FAN, Token.BOUNCE, Token.OBSTACLE), "dewy": (*_MOVERS, Token.OBSTACLE)}


def fits(upgrade: str, token: Token) -> bool:
    """Say whether an upgrade would do anything on this kind of token."""
    return token in (_MOVERS if HOP in UPGRADES[upgrade].hooks else _ONLY_FOR.get(upgrade, Token))
