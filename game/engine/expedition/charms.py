"""The charms. Their sentences are in `modes/expedition/words.py`. New rows go at the end, for the codes."""

from __future__ import annotations

from collections.abc import Mapping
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
    Moment,
    table,
)
from game.engine.grid import UP, beside, column_of, row_of

if TYPE_CHECKING:
    from game.engine.expedition.ledger import Ledger

BOUNCES = (Push.BOUNCE, Push.FLAT_BOUNCE)
HEAD_WINDS = (Push.HEAD_WIND, Push.CROSS_AND_HEAD_WIND)
WINDS = (Push.CROSS_WIND, Push.TAIL_WIND, *HEAD_WINDS)
LONG_CHAIN = 6


def _spin_for(*pushes: Push) -> Hook:
    return lambda s, n: s.hop.push in pushes and s.add(spin=n)


def _zigzag(s: Ledger, n: int) -> None:
    sways = [column_of(hop.end) - column_of(hop.start) for hop in s.chain[-2:]]
    s.add(dew=n * (sways[0] * sways[-1] < 0))


def _stack_fan(s: Ledger, n: int) -> None:
    above = s.action._replace(cell=s.action.cell + UP)
    if above.verb is FAN and s.fits(above) and s.use(n):
        s.fired()
        s.lay(above)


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
    if s.action.verb is TURN and s.use(n):
        s.fired()
        s.pile = (s.piece, *s.pile)


def _shave(s: Ledger, n: int) -> None:
    s.add(spin=n * (beside(s.board.obstacles) >> s.hop.end & 1))


def _sail(s: Ledger, n: int) -> None:
    s.add(spin=n * (s.air is not UP))


def _magnet(s: Ledger, _: int) -> None:
    s.attract(0b101 << s.hop.end >> 1)


def _laid_cells(s: Ledger) -> int:
    return (s.board.obstacles & ~s.layout.board.obstacles).bit_count()


def _family(family: Family, *rows: tuple[str, int, int, Mapping[Moment, Hook] | str]) -> list[Effect]:
    """A row is an id, a figure, a price, and either hooks or a trait."""
    return [
        Effect(name, figure, price, {}, does, family)
        if isinstance(does, str)
        else Effect(name, figure, price, does, "", family)
        for name, figure, price, does in rows
    ]


CHARMS = table(
    *_family(
        Family.CHAIN,
        ("deep_breath", 4, 6, {LAID: lambda s, n: s.use(n) and s.hold()}),
        ("feather", 3, 6, {PAUSE: detours.glide}),
        ("encore", 30, 9, {ARRIVAL: detours.encore}),
        ("trapdoor", 1, 6, {CRASH: detours.second_lap}),
        ("spyglass", 4, 6, {LAID: lambda s, n: row_of(s.action.cell) >= row_of(s.bubble) + n and s.hold()}),
        ("snowball", 4, 6, {HOP: lambda s, n: s.add(dew=n * len(s.chain))}),
        ("firework", 60, 7, {CHAIN: lambda s, n: len(s.chain) >= LONG_CHAIN and s.use(3) and s.multiply(n)}),
        ("running_start", 3, 5, "head_start"),
        ("trophy", 2, 5, {START: lambda s, n: s.add(spin=n * s.kit.best_chain)}),
    ),
    *_family(
        Family.FAN,
        ("bellows", 2, 4, "reach"),
        ("pinwheel", 2, 5, {HOP: _spin_for(*WINDS)}),
        ("zigzag", 30, 5, {HOP: _zigzag}),
        ("kite", 10, 4, {HOP: _spin_for(Push.TAIL_WIND)}),
        ("salmon", 10, 4, {HOP: _spin_for(*HEAD_WINDS)}),
        ("bunk_bed", 3, 6, {LAID: _stack_fan}),
    ),
    *_family(
        Family.BOUNCE,
        ("spring", 4, 5, {HOP: _spin_for(*BOUNCES)}),
        ("balloon", 0, 5, {AIM: lambda s, _: s.piece.token is Token.BOUNCE and s.anchor(-1)}),
        (
            "splash",
            10,
            5,
            {HOP: lambda s, n: s.hop.push in BOUNCES and (s.attract(s.around(s.hop.start)), s.add(dew=n))},
        ),
        ("frogspawn", 7, 5, {START: _scatter_bounces}),
        ("juggler", 0, 5, {LAID: lambda s, _: s.action.verb is BOUNCE and s.hold()}),
        ("rubber_wall", 0, 5, {CRASH: detours.rebound}),
    ),
    *_family(
        Family.TELEPORT,
        ("keyhole", 12, 4, {HOP: _spin_for(Push.TELEPORT)}),
        ("wormhole", 50, 6, {HOP: lambda s, n: s.hop.push is Push.TELEPORT and s.multiply(n)}),
        ("doorman", 30, 4, {LAID: _gild_teleport}),
        ("mole", 2, 6, {CRASH: detours.burrow}),
    ),
    *_family(
        Family.OBSTACLE,
        (
            "moss",
            0,
            4,
            {
                LAID: lambda s, _: (
                    s.action.verb is OBSTACLE and s.sprinkle(beside(s.action.cells), golden=True)
                )
            },
        ),
        ("razor", 3, 5, {HOP: _shave, FLOAT: _shave}),
        ("trowel", 15, 4, {LAID: _mason}),
        ("cairn", 15, 5, {EXIT: lambda s, n: s.multiply(n * _laid_cells(s))}),
    ),
    *_family(
        Family.TURN,
        ("weathercock", 3, 4, {LAID: _weathercock}),
        ("sail", 6, 4, {HOP: _sail, FLOAT: _sail}),
        ("compass", 35, 5, {LAID: lambda s, n: s.action.verb is TURN and s.multiply(n)}),
        ("looking_glass", 10, 4, {CRASH: detours.wrap}),
    ),
    *_family(
        Family.DEW,
        ("magnet", 0, 7, {HOP: _magnet, FLOAT: _magnet}),
        ("crown", 8, 5, {DROP: lambda s, n: s.add(spin=n * s.golden)}),
        (
            "rain_cloud",
            24,
            5,
            {START: lambda s, n: s.sprinkle(sum(1 << cell for cell in s.some(s.board.open & ~s.drops, n)))},
        ),
        ("pearls", 3, 6, {DROP: lambda s, n: s.add(dew=n * s.marks.count("drop"))}),
        ("lily_pad", 0, 4, {AIM: lambda s, _: s.anchor(s.drops)}),
        ("watering_can", 3, 6, {DROP: lambda s, n: s.add(dew=n * s.layout.depth)}),
    ),
    *_family(
        Family.BAG,
        ("compost", 25, 4, {THROWN: lambda s, n: s.add(dew=n)}),
        ("nest_egg", 15, 6, {EXIT: lambda s, n: s.multiply(n * s.tokens_left)}),
        ("rainbow", 30, 6, {EXIT: lambda s, n: s.multiply(n * len({*Token} & {*s.marks}))}),
        ("safety_net", 1, 4, {CRASH: detours.catch}),
        ("piggy_bank", 2, 5, {START: lambda s, n: s.add(spin=n * s.kit.coins)}),
        ("tip_jar", 2, 3, {DROP: lambda s, n: s.golden and s.use(3) and s.add(coins=n)}),
    ),
)
