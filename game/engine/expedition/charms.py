"""The charms. Their sentences are in `modes/expedition/words.py`. New rows go at the end, for the codes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.actions import BOUNCE, FAN, OBSTACLE, TELEPORT, TURN, Action
from game.engine.bag import Token
from game.engine.events import AirTurned, Push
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
from game.engine.expedition.events import NO_SLOT
from game.engine.grid import UP, beside, cell_set, column_of, row_of, whole_row

if TYPE_CHECKING:
    from game.engine.expedition.ledger import Ledger

BOUNCES = (Push.BOUNCE, Push.FLAT_BOUNCE)
HEAD_WINDS = (Push.HEAD_WIND, Push.CROSS_AND_HEAD_WIND)
WINDS = (Push.CROSS_WIND, Push.TAIL_WIND, *HEAD_WINDS)
_LONG_CHAIN = 6
_TWINS = 4
_SPAWN = 10
_USES = 3  # a shaft, of the other charms that have a limit


def _spin_for(*pushes: Push) -> Hook:
    return lambda s, n: s.add(spin=n * (s.hop.push in pushes))


def _deep_breath(s: Ledger, n: int) -> None:
    if s.use(n):
        s.hold()


def _spyglass(s: Ledger, n: int) -> None:
    if row_of(s.action.cell) >= row_of(s.bubble) + n:
        s.hold()


def _firework(s: Ledger, n: int) -> None:
    if len(s.chain) >= _LONG_CHAIN and s.use(_USES):
        s.multiply(n)


def _bellows(s: Ledger, _: int) -> None:
    if s.action.verb is FAN:
        s.attract(s.touched)


def _zigzag(s: Ledger, n: int) -> None:
    sways = [column_of(hop.end) - column_of(hop.start) for hop in s.chain[-2:]]
    s.add(dew=n * (sways[0] * sways[-1] < 0))


def _bunk_bed(s: Ledger, n: int) -> None:
    above = s.action._replace(cell=s.action.cell + UP)
    if above.verb is FAN and s.fits(above) and s.use(_TWINS):
        s.add(dew=n)
        s.lay(above)


def _float_bounce(s: Ledger, _: int) -> None:
    if s.piece.token is Token.BOUNCE:
        s.anchor(s.board.open)


def _bounce_dew(s: Ledger, n: int) -> None:
    s.add(dew=n * (s.hop.push in BOUNCES))


def _splash(s: Ledger, n: int) -> None:
    if s.hop.push in BOUNCES:
        s.attract(s.around(s.hop.start))
        s.add(dew=n)


def _frogspawn(s: Ledger, _: int) -> None:
    for cell in s.some(s.board.free(s.bubble) & ~s.layout.clear, _SPAWN):
        s.lay(Action(BOUNCE, cell))


def _bounce_growth(s: Ledger, n: int) -> None:
    s.multiply(n * (s.hop.push in BOUNCES))


def _juggler(s: Ledger, n: int) -> None:
    kinds = {(hop.push in WINDS, hop.push in BOUNCES) for hop in s.chain[-2:] if hop.push is not Push.AIR}
    s.add(spin=n * (len(kinds) > 1))


def _doorman(s: Ledger, n: int) -> None:
    if s.action.verb is TELEPORT:
        s.hold()
        s.sprinkle(1 << s.action.cell + s.action.way, golden=True)
        s.add(dew=n)


def _moss(s: Ledger, _: int) -> None:
    if s.action.verb is OBSTACLE:
        s.sprinkle(s.touched, golden=True)


def _razor(s: Ledger, n: int) -> None:
    s.add(spin=n * (beside(s.board.obstacles) >> s.hop.end & 1))


def _trowel(s: Ledger, n: int) -> None:
    if s.action.verb is OBSTACLE:
        s.hold()
        s.add(dew=n * s.action.length)


def _cairn(s: Ledger, n: int) -> None:
    s.multiply(n * (s.board.obstacles & ~s.layout.board.obstacles).bit_count())


def _weathercock(s: Ledger, n: int) -> None:
    if s.action.verb is TURN and s.use(_USES):
        s.hold()
        s.add(dew=n)
        s.pile = (s.piece, *s.pile)


def _sail(s: Ledger, n: int) -> None:
    s.add(spin=n * (s.air is not UP))


def _magnet(s: Ledger, n: int) -> None:
    near = cell_set(range(max(0, s.hop.end - n), s.hop.end + n + 1))
    s.attract(near & whole_row(row_of(s.hop.end)))


def _rain_cloud(s: Ledger, n: int) -> None:
    s.sprinkle(cell_set(s.some(s.board.free(s.bubble) & ~s.drops, n)), golden=True)


def _lily_pad(s: Ledger, n: int) -> None:
    s.add(dew=n * s.on_dew)


def _unused_net(s: Ledger, n: int) -> None:
    s.multiply(n * s.use(1))


def _tip_jar(s: Ledger, n: int) -> None:
    if s.golden and s.use(_USES):
        s.add(coins=n)


def _scaffold(s: Ledger, n: int) -> None:
    if s.action.cells & beside(s.board.obstacles & ~s.action.cells) and s.use(_USES):
        s.hold()
        s.add(dew=n)


def _turn_spin(s: Ledger, n: int) -> None:
    s.add(spin=n * (s.action.verb is TURN))


def _turn_back(s: Ledger, _: int) -> None:
    if s.air is not UP:
        s.air = UP
        s.fired()
        s.report(AirTurned(NO_SLOT, UP))


def _family(family: Family, *rows: Effect) -> list[Effect]:
    return [row._replace(family=family) for row in rows]


CHARMS = table(
    *_family(
        Family.CHAIN,
        Effect("deep_breath", 4, 7, {LAID: _deep_breath}),
        Effect("feather", 2, 6, {PAUSE: detours.glide}),
        Effect("encore", 10, 9, {ARRIVAL: detours.encore}),
        Effect("trapdoor", 1, 8, {CRASH: detours.second_lap}),
        Effect("spyglass", 4, 7, {LAID: _spyglass}),
        Effect("snowball", 4, 6, {HOP: lambda s, n: s.add(dew=n * len(s.chain))}),
        Effect("firework", 70, 6, {CHAIN: _firework}),
        Effect("running_start", 2, 5, trait="head_start"),
        Effect("trophy", 3, 5, {START: lambda s, n: s.add(spin=n * s.kit.best_chain)}),
    ),
    *_family(
        Family.FAN,
        Effect("bellows", 2, 6, {LAID: _bellows}, "reach"),
        Effect("pinwheel", 4, 5, {HOP: _spin_for(*WINDS)}),
        Effect("zigzag", 35, 6, {HOP: _zigzag}),
        Effect("kite", 16, 4, {HOP: _spin_for(Push.TAIL_WIND)}),
        Effect("salmon", 5, 5, {HOP: _spin_for(*HEAD_WINDS)}),
        Effect("bunk_bed", 25, 5, {LAID: _bunk_bed}),
    ),
    *_family(
        Family.BOUNCE,
        Effect("spring", 12, 5, {HOP: _spin_for(*BOUNCES)}),
        Effect("balloon", 25, 4, {AIM: _float_bounce, HOP: _bounce_dew}),
        Effect("splash", 35, 4, {HOP: _splash}),
        Effect("frogspawn", 12, 8, {START: _frogspawn, HOP: _bounce_growth}),
        Effect("juggler", 12, 5, {HOP: _juggler}),
        Effect("rubber_wall", 25, 4, {CRASH: detours.rebound}),
    ),
    *_family(
        Family.TELEPORT,
        Effect("keyhole", 22, 5, {HOP: _spin_for(Push.TELEPORT)}),
        Effect("wormhole", 50, 6, {HOP: lambda s, n: s.multiply(n * (s.hop.push is Push.TELEPORT))}),
        Effect("doorman", 20, 5, {LAID: _doorman}),
        Effect("mole", 10, 5, {CRASH: detours.burrow}),
    ),
    *_family(
        Family.OBSTACLE,
        Effect("moss", 0, 4, {LAID: _moss}),
        Effect("razor", 8, 4, {HOP: _razor, FLOAT: _razor}),
        Effect("trowel", 18, 5, {LAID: _trowel}),
        Effect("cairn", 20, 6, {EXIT: _cairn}),
    ),
    *_family(
        Family.TURN,
        Effect("weathercock", 35, 4, {LAID: _weathercock}),
        Effect("sail", 15, 4, {HOP: _sail, FLOAT: _sail}),
        Effect("compass", 60, 5, {LAID: lambda s, n: s.multiply(n * (s.action.verb is TURN))}),
        Effect("looking_glass", 10, 4, {CRASH: detours.wrap}),
    ),
    *_family(
        Family.DEW,
        Effect("magnet", 2, 5, {HOP: _magnet, FLOAT: _magnet}),
        Effect("crown", 16, 5, {DROP: lambda s, n: s.add(spin=n * s.golden)}),
        Effect("rain_cloud", 14, 5, {START: _rain_cloud}),
        Effect("pearls", 5, 5, {DROP: lambda s, n: s.add(dew=n * s.marks.count("drop"))}),
        Effect("lily_pad", 35, 5, {AIM: lambda s, _: s.anchor(s.drops), LAID: _lily_pad}),
        Effect("watering_can", 4, 5, {DROP: lambda s, n: s.add(dew=n * s.layout.depth)}),
    ),
    *_family(
        Family.BAG,
        Effect("compost", 30, 3, {THROWN: lambda s, n: s.add(dew=n)}),
        Effect("nest_egg", 8, 6, {EXIT: lambda s, n: s.multiply(n * s.tokens_left)}),
        Effect("rainbow", 25, 6, {EXIT: lambda s, n: s.multiply(n * len({*Token} & {*s.marks}))}),
        Effect("safety_net", 40, 5, {CRASH: detours.catch, EXIT: _unused_net}),
        Effect("piggy_bank", 6, 3, {START: lambda s, n: s.add(spin=n * s.kit.coins)}),
        Effect("tip_jar", 3, 3, {DROP: _tip_jar}),
    ),
    Effect("scaffold", 25, 5, {LAID: _scaffold}, family=Family.OBSTACLE),
    Effect("yo_yo", 16, 5, {LAID: _turn_spin, CHAIN: _turn_back}, family=Family.TURN),
)
RETIRED = ("moss", "looking_glass")  # only a saved run can still have them
POOL = tuple(name for name in CHARMS if name not in RETIRED)

# The token that comes with a charm from the stall, so that a build can begin with any of its charms.
GIFTS = {
    name: Token(row.family)
    for name, row in CHARMS.items()
    if row.family in (Family.TELEPORT, Family.OBSTACLE, Family.TURN)
}
