"""What an action does to a run: run + action → run + events."""

from __future__ import annotations

from game.engine.actions import Reason
from game.engine.expedition.actions import CHOOSE, LEAVE, Denial, Denied, Play, RunAction
from game.engine.expedition.climb import Climb, play_refusal
from game.engine.expedition.entering import enter
from game.engine.expedition.events import RunEvent, ShaftEnded
from game.engine.expedition.kit import Kit, tiers_of, traits_of
from game.engine.expedition.layouts import offers
from game.engine.expedition.rules import BAGS, SHAFTS, TOKENS, Deal
from game.engine.expedition.stall import stocked, trade_refusal, traded
from game.engine.expedition.state import Piece, Run, Stage
from game.engine.state import Phase


def start_run(deal: Deal) -> Run:
    """Return a run that stands in its first shaft."""
    rules, tiers, gift = deal.rules, tiers_of(deal), BAGS[deal.bag].charm
    mix = zip(TOKENS, rules.mixes[list(BAGS).index(deal.bag)], strict=True)
    bag = tuple(Piece(token) for token, count in mix for _ in range(count))
    charms = (gift,) if gift else ()
    shaft = enter(offers(deal, 0, 0)[0], Kit(rules, charms, tiers, rules.coins, 0), bag, deal.lesson)
    lives = max(1, rules.lives - traits_of(rules, tiers).lost_lives)
    return Run(deal, Stage.SHAFT, shaft, lives, rules.coins, bag, charms)


def refusal(run: Run, action: RunAction) -> Reason | Denial | None:
    """Return why an action is illegal, or None if it is legal."""
    if run.over:
        return Reason.GAME_OVER
    if isinstance(action, Play):
        return play_refusal(run.shaft, action) if run.stage is Stage.SHAFT else Denial.NOT_NOW
    if run.stage is not (Stage.CHOICE if action.errand is CHOOSE else Stage.STALL):
        return Denial.NOT_NOW
    if action.errand is CHOOSE:
        return None if action.which in range(len(run.offers)) else Denial.NO_SUCH_THING
    return trade_refusal(run, action)


def play(run: Run, action: RunAction) -> tuple[Run, tuple[RunEvent, ...]]:
    """Return the run after an action and what happened on the way, or raise `Denied`."""
    if reason := refusal(run, action):
        raise Denied(reason)
    if isinstance(action, Play):
        return _climbed(run, action)
    if action.errand is LEAVE:
        return run._replace(stage=Stage.CHOICE), ()
    if action.errand is CHOOSE:
        layout = run.offers[action.which]
        hindrances = tiers_of(run.deal) + ((layout.keeper,) if layout.keeper else ())
        shaft = enter(layout, Kit(run.rules, run.charms, hindrances, run.coins, len(run.best.hops)), run.bag)
        return run._replace(stage=Stage.SHAFT, shaft=shaft, offers=()), shaft.scored
    return traded(run, action), ()


def _climbed(run: Run, action: Play) -> tuple[Run, tuple[RunEvent, ...]]:
    log: list[RunEvent] = []
    climb = Climb(run.shaft, log)
    climb.play(action)
    run = run._replace(shaft=climb.frozen(), turns=run.turns + bool(action.action.token))
    if climb.phase not in (Phase.WON, Phase.LOST):
        return run, tuple(log)
    run = _shaft_ended(run)
    return run, (*log, run.results[-1])


def _shaft_ended(run: Run) -> Run:
    """A shaft that is lost costs a life, and another as deep is tried after the stall."""
    shaft, rules, toll = run.shaft, run.rules, run.shaft.layout.toll
    result = ShaftEnded(shaft.phase is Phase.LOST, shaft.points, toll, rules.rewards[0], 0, shaft.coins)
    if result.cleared:
        result = result._replace(
            reward=shaft.layout.reward, bonus=min(shaft.points // toll - 1, rules.most_bonus)
        )
    run = run._replace(
        results=(*run.results, result),
        lives=run.lives - (not result.cleared),
        coins=run.coins + result.coins,
        best=max(run.best, shaft.best, key=lambda chain: len(chain.hops)),
    )
    if not run.lives or run.cleared == SHAFTS:
        return run._replace(stage=Stage.WON if run.lives else Stage.LOST)
    attempt = next(
        (back for back, each in enumerate(reversed(run.results)) if each.cleared), len(run.results)
    )
    return run._replace(stage=Stage.STALL, stall=stocked(run), offers=offers(run.deal, run.cleared, attempt))
