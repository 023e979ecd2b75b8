"""The stall between shafts: what it offers, and what trading does."""

from __future__ import annotations

from game.engine.bag import Token
from game.engine.dice import Dice
from game.engine.expedition.actions import BUY, REMOVE, RESTOCK, SELL, Denial, Trade
from game.engine.expedition.charms import GIFTS
from game.engine.expedition.kit import tiers_of, traits_of
from game.engine.expedition.rules import TOKENS, Rules
from game.engine.expedition.state import Piece, Run, Stall, Ware
from game.engine.expedition.upgrades import UPGRADES, fits

LESSON_CHARMS = ("pinwheel", "rain_cloud", "deep_breath")


def stocked(run: Run, restocks: int = 0) -> Stall:
    """The order of the goods follows from the seed alone, so friends with one code see the same."""
    rules, markup = run.rules, traits_of(run.rules, tiers_of(run.deal)).markup
    dice = Dice(f"stall:{len(run.results)}:{restocks}:{run.deal.number}")
    lesson = run.deal.lesson and len(run.results) == 1 and not restocks
    charms, upgrades, tokens = (len(LESSON_CHARMS), 0, 0) if lesson else rules.stock
    drawn = [
        name
        for name in dice.shuffled(run.deal.pool)
        if rules.price(name) < rules.rare_price or not dice.below(4)
    ]
    pool = LESSON_CHARMS if lesson else drawn
    wares = [Ware(rules.price(name), charm=name) for name in pool if name not in run.charms][:charms]
    wares += [Ware(rules.price(name), upgrade=name) for name in dice.shuffled(UPGRADES)[:upgrades]]
    for token in dice.shuffled(TOKENS)[:tokens]:
        upgrade = dice.pick([name for name in UPGRADES if fits(name, token)]) if dice.below(2) else ""
        extra = rules.price(upgrade) - 1 if upgrade else 0
        wares.append(Ware(rules.token_price + extra, upgrade=upgrade, token=token))
    if lesson:  # whatever happened in the first shaft, one of them can be bought
        wares = [ware._replace(price=min(ware.price, run.coins)) for ware in wares]
    return Stall(
        tuple(ware._replace(price=max(0, ware.price) + markup * (not lesson)) for ware in wares), restocks
    )


def gift_count(rules: Rules, charm: str) -> int:
    """Return how many tokens come with a charm that has a gift."""
    return 1 if GIFTS[charm] is Token.TELEPORT else rules.gifts


def cost(run: Run, trade: Trade) -> int:
    """Return what a trade costs. Selling costs less than nothing."""
    rules = run.rules
    if trade.errand is BUY:
        return run.stall.wares[trade.which].price
    if trade.errand is SELL:
        return -(rules.price(run.charms[trade.which]) // 2)
    if trade.errand is RESTOCK:
        return rules.restock_price + run.stall.restocks
    return rules.removal_price if trade.errand is REMOVE else 0


def trade_refusal(run: Run, trade: Trade) -> Denial | None:
    errand, which, piece = trade
    things = {BUY: run.stall.wares, SELL: run.charms, REMOVE: run.bag}.get(errand, (None,))
    if which not in range(len(things)):
        return Denial.NO_SUCH_THING
    if errand is REMOVE and len(run.bag) <= run.rules.bag_sizes[0]:
        return Denial.BAG_TOO_SMALL
    if errand is BUY and (denial := _ware_refusal(run, run.stall.wares[which], piece)):
        return denial
    return Denial.TOO_DEAR if cost(run, trade) > run.coins else None


def _ware_refusal(run: Run, ware: Ware, piece: int | None) -> Denial | None:
    if ware.sold or ware.needs_piece != (piece is not None):
        return Denial.NO_SUCH_THING
    if piece is not None:
        if piece not in range(len(run.bag)):
            return Denial.NO_SUCH_THING
        token, upgrade = run.bag[piece]
        return None if fits(ware.upgrade, token) and upgrade != ware.upgrade else Denial.DOES_NOT_FIT
    if ware.token:
        return Denial.BAG_FULL if len(run.bag) >= run.rules.bag_sizes[1] else None
    return Denial.CHARMS_FULL if len(run.charms) >= run.rules.charm_slots else None


def traded(run: Run, trade: Trade) -> Run:
    """Buy, sell, remove or restock. Nothing is checked. A new upgrade replaces a token's old one."""
    errand, which, piece = trade
    run = run._replace(coins=run.coins - cost(run, trade))
    if errand is RESTOCK:
        return run._replace(stall=stocked(run, run.stall.restocks + 1))
    if errand is SELL:
        return run._replace(charms=run.charms[:which] + run.charms[which + 1 :])
    if errand is REMOVE:
        return run._replace(bag=run.bag[:which] + run.bag[which + 1 :])
    wares, bag = list(run.stall.wares), list(run.bag)
    ware = wares[which] = wares[which]._replace(sold=True)
    if piece is not None:
        bag[piece] = Piece(bag[piece].token, ware.upgrade)
    elif ware.token:
        bag.append(Piece(ware.token, ware.upgrade))
    elif ware.charm in GIFTS:
        room = run.rules.bag_sizes[1] - len(bag)
        bag += [Piece(GIFTS[ware.charm])] * min(room, gift_count(run.rules, ware.charm))
    charms = (*run.charms, ware.charm) if ware.charm else run.charms
    return run._replace(stall=run.stall._replace(wares=tuple(wares)), bag=tuple(bag), charms=charms)
