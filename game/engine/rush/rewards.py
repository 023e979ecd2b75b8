"""What a move earns, and for whom (rules D3 to D5, R6 and R9)."""

from __future__ import annotations

from game.engine.flight import POPS, WINS
from game.engine.grid import UP, row_of
from game.engine.rush.course import Flight
from game.engine.rush.events import Feat, Flew, Rewarded, RushEvent
from game.engine.rush.state import PlayerStats, Run
from game.engine.scoring import cause_of, pickups_on, without


def rewarded(run: Run, flight: Flight, log: list[RushEvent]) -> Run:
    """Return the run with a move's points and stats added. The bubble is left where it was."""
    crashed = flight.landing is POPS
    run, steerers = _with_uses(run, flight)
    pickups = tuple(
        pickup._replace(player=steerers[pickup.hop])
        for pickup in pickups_on(flight.hops, crashed, run.score, run.rules.dew)
    )
    feats = [] if crashed else _feats(run, flight)
    log += [Flew(flight, pickups), *feats]
    pay = [(each.player, each.points) for each in pickups] + [(feat.player, feat.points) for feat in feats]
    pay += [(run.steerer, run.rules.exit_points)] * (flight.landing is WINS)
    credit = list(run.score.credit)
    for player, points in pay:
        if player is not None:
            credit[player] += points
    if run.rescuer is not None and any(feat.feat is Feat.CLOSE_SHAVE for feat in feats):
        run = run.with_stats(run.rescuer, PlayerStats(shaves=1))._replace(shaved=run.shaved | 1 << run.bubble)
    total = run.score.points + sum(points for _, points in pay)
    return run._replace(score=without(run.score, pickups)._replace(points=total, credit=tuple(credit)))


def _with_uses(run: Run, flight: Flight) -> tuple[Run, list[int | None]]:
    """Mark the tokens that move the bubble safely, and return who is credited with each hop."""
    laid, steerer, steerers = list(run.laid), run.steerer, []
    for hop in flight.hops:
        cause = cause_of(hop, run.board, UP)
        # The last one laid there, since a teleport may stand on a laid obstacle.
        for at in [at for at, each in enumerate(laid) if each.action.cell == cause][-1:]:
            steerer = laid[at].player
            if not laid[at].used and flight.landing is not POPS:
                laid[at] = laid[at]._replace(used=True)
                run = run.with_stats(steerer, PlayerStats(useful=1))
        steerers.append(steerer)
    return run._replace(laid=tuple(laid), steerer=steerer), steerers


def _feats(run: Run, flight: Flight) -> list[Rewarded]:
    """Each is paid only at a new cell or height, so that going round in circles earns nothing."""
    feats, higher = [], row_of(flight.cell) > run.top
    if run.rescuer is not None and not run.shaved >> run.bubble & 1:
        feats.append(Rewarded(Feat.CLOSE_SHAVE, run.rescuer, run.rules.shave_points))
    if higher and len(flight.hops) >= run.rules.long_chain:
        feats.append(Rewarded(Feat.LONG_CHAIN, run.steerer, run.rules.chain_points * len(flight.hops)))
    if higher and run.hurrying and 2 * run.hurried >= run.beat:
        feats.append(Rewarded(Feat.HURRIED, run.hurrying[0], run.rules.hurry_points))
    return feats
