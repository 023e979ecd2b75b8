"""The charms. Their sentences are in `modes/expedition/words.py`. New rows go at the end, for the codes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.actions import BOUNCE, FAN, OBSTACLE, TELEPORT, TURN, Action
from game.engine.bag import Token
from game.engine.events import Push
from game.engine.expedition import detours
from game.engine.expedition.effects import (
    AIM,
    ARRIVAL,
    CHAIN,
    CRASH,
    DROP,
    EXIT,
    FLOAT,
    HOP,
    LAID,
    PAUSE,
    START,
    THROWN,
    Effect,
    Family,
    Hook,
    table,
)
from game.engine.grid import UP, beside, column_of, row_of

if TYPE_CHECKING:
    from game.engine.expedition.ledger import Ledger

BOUNCES = (Push.BOUNCE, Push.FLAT_BOUNCE)
HEAD_WINDS = (Push.HEAD_WIND, Push.CROSS_AND_HEAD_WIND)
WINDS = (Push.CROSS_WIND, Push.TAIL_WIND, *HEAD_WINDS)
LONG_CHAIN = 6
TWINS = 4


def _spin_for(*pushes: Push) -> Hook:
    return lambda s, n: s.hop.push in pushes and s.add(spin=n)


def _zigzag(s: Ledger, n: int) -> None:
    sways = [column_of(hop.end) - column_of(hop.start) for hop in s.chain[-2:]]
    s.add(dew=n * (sways[0] * sways[-1] < 0))


def _stack_fan(s: Ledger, n: int) -> None:
    above = s.action._replace(cell=s.action.cell + UP)
    if above.verb is FAN and s.fits(above) and s.use(TWINS):
        s.add(dew=n)
        s.lay(above)


def _float_bounce(s: Ledger, _: int) -> None:
    if s.piece.token is Token.BOUNCE:
        s.anchor(s.board.open)


def _juggle(s: Ledger, n: int) -> None:
    kinds = {(hop.push in WINDS, hop.push in BOUNCES) for hop in s.chain[-2:] if hop.push is not Push.AIR}
    s.add(spin=n * (len(kinds) > 1))


def _scatter_bounces(s: Ledger, n: int) -> None:
    s.fired()
    for cell in s.some(s.board.free(s.bubble) & ~s.layout.clear, n):
        s.lay(Action(BOUNCE, cell))


def _gild_teleport(s: Ledger, n: int) -> None:
    if s.action.verb is TELEPORT:
        s.hold()
        s.sprinkle(
            s.action.cells << UP if s.action.way is UP else 1 << s.action.cell + s.action.way, golden=True
        )
        s.add(dew=n)


def _mason(s: Ledger, n: int) -> None:
    if s.action.verb is OBSTACLE:
        s.hold()
        s.add(dew=n * s.action.length)


def _weathercock(s: Ledger, n: int) -> None:
    if s.action.verb is TURN and s.use(3):
        s.hold()
        s.add(dew=n)
        s.pile = (s.piece, *s.pile)


def _shave(s: Ledger, n: int) -> None:
    s.add(spin=n * (beside(s.board.obstacles) >> s.hop.end & 1))


def _sail(s: Ledger, n: int) -> None:
    s.add(spin=n * (s.air is not UP))


def _magnet(s: Ledger, _: int) -> None:
    s.attract(0b101 << s.hop.end >> 1)


def _laid_cells(s: Ledger) -> int:
    return (s.board.obstacles & ~s.layout.board.obstacles).bit_count()


def _family(family: Family, *rows: Effect) -> list[Effect]:
    return [row._replace(family=family) for row in rows]


CHARMS = table(
    *_family(
        Family.CHAIN,
        Effect("deep_breath", 4, 7, {LAID: lambda s, n: s.use(n) and s.hold()}),
        Effect("feather", 3, 6, {PAUSE: detours.glide}),
        Effect("encore", 10, 9, {ARRIVAL: detours.encore}),
        Effect("trapdoor", 1, 7, {CRASH: detours.second_lap}),
        Effect(
            "spyglass", 4, 6, {LAID: lambda s, n: row_of(s.action.cell) >= row_of(s.bubble) + n and s.hold()}
        ),
        Effect("snowball", 4, 5, {HOP: lambda s, n: s.add(dew=n * len(s.chain))}),
        Effect(
            "firework", 70, 7, {CHAIN: lambda s, n: len(s.chain) >= LONG_CHAIN and s.use(3) and s.multiply(n)}
        ),
        Effect("running_start", 2, 5, trait="head_start"),
        Effect("trophy", 3, 6, {START: lambda s, n: s.add(spin=n * s.kit.best_chain)}),
    ),
    *_family(
        Family.FAN,
        Effect("bellows", 2, 6, {LAID: lambda s, _: s.action.verb is FAN and s.attract(s.touched)}, "reach"),
        Effect("pinwheel", 4, 5, {HOP: _spin_for(*WINDS)}),
        Effect("zigzag", 35, 5, {HOP: _zigzag}),
        Effect("kite", 12, 4, {HOP: _spin_for(Push.TAIL_WIND)}),
        Effect("salmon", 5, 5, {HOP: _spin_for(*HEAD_WINDS)}),
        Effect("bunk_bed", 25, 5, {LAID: _stack_fan}),
    ),
    *_family(
        Family.BOUNCE,
        Effect("spring", 9, 5, {HOP: _spin_for(*BOUNCES)}),
        Effect(
            "balloon", 25, 4, {AIM: _float_bounce, HOP: lambda s, n: s.add(dew=n * (s.hop.push in BOUNCES))}
        ),
        Effect(
            "splash",
            25,
            5,
            {HOP: lambda s, n: s.hop.push in BOUNCES and (s.attract(s.around(s.hop.start)), s.add(dew=n))},
        ),
        Effect("frogspawn", 12, 3, {START: _scatter_bounces}),
        Effect("juggler", 10, 5, {HOP: _juggle}),
        Effect("rubber_wall", 25, 4, {CRASH: detours.rebound}),
    ),
    *_family(
        Family.TELEPORT,
        Effect("keyhole", 25, 4, {HOP: _spin_for(Push.TELEPORT)}),
        Effect("wormhole", 60, 6, {HOP: lambda s, n: s.hop.push is Push.TELEPORT and s.multiply(n)}),
        Effect("doorman", 20, 5, {LAID: _gild_teleport}),
        Effect("mole", 3, 4, {CRASH: detours.burrow}),
    ),
    *_family(
        Family.OBSTACLE,
        Effect(
            "moss",
            0,
            3,
            {
                LAID: lambda s, _: (
                    s.action.verb is OBSTACLE and s.sprinkle(beside(s.action.cells), golden=True)
                )
            },
        ),
        Effect("razor", 6, 4, {HOP: _shave, FLOAT: _shave}),
        Effect("trowel", 15, 4, {LAID: _mason}),
        Effect("cairn", 25, 5, {EXIT: lambda s, n: s.multiply(n * _laid_cells(s))}),
    ),
    *_family(
        Family.TURN,
        Effect("weathercock", 40, 3, {LAID: _weathercock}),
        Effect("sail", 8, 4, {HOP: _sail, FLOAT: _sail}),
        Effect("compass", 60, 5, {LAID: lambda s, n: s.action.verb is TURN and s.multiply(n)}),
        Effect("looking_glass", 10, 4, {CRASH: detours.wrap}),
    ),
    *_family(
        Family.DEW,
        Effect("magnet", 0, 4, {HOP: _magnet, FLOAT: _magnet}),
        Effect("crown", 16, 5, {DROP: lambda s, n: s.add(spin=n * s.golden)}),
        Effect(
            "rain_cloud",
            36,
            4,
            {START: lambda s, n: s.sprinkle(sum(1 << cell for cell in s.some(s.board.open & ~s.drops, n)))},
        ),
        Effect("pearls", 4, 6, {DROP: lambda s, n: s.add(dew=n * s.marks.count("drop"))}),
        Effect(
            "lily_pad",
            25,
            5,
            {AIM: lambda s, _: s.anchor(s.drops), LAID: lambda s, n: s.add(dew=n * s.on_dew)},
        ),
        Effect("watering_can", 4, 6, {DROP: lambda s, n: s.add(dew=n * s.layout.depth)}),
    ),
    *_family(
        Family.BAG,
        Effect("compost", 25, 4, {THROWN: lambda s, n: s.add(dew=n)}),
        Effect("nest_egg", 12, 6, {EXIT: lambda s, n: s.multiply(n * s.tokens_left)}),
        Effect("rainbow", 25, 6, {EXIT: lambda s, n: s.multiply(n * len({*Token} & {*s.marks}))}),
        Effect("safety_net", 1, 3, {CRASH: detours.catch}),
        Effect("piggy_bank", 5, 4, {START: lambda s, n: s.add(spin=n * s.kit.coins)}),
        Effect("tip_jar", 3, 3, {DROP: lambda s, n: s.golden and s.use(3) and s.add(coins=n)}),
    ),
)

# The token that comes with a charm from the stall, so that a build can begin with any of its charms.
GIFTS = {
    name: Token(row.family)
    for name, row in CHARMS.items()
    if row.family in (Family.TELEPORT, Family.OBSTACLE, Family.TURN)
}
