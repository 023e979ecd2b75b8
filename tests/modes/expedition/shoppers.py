"""Bots that shop at Expedition's stall, and whole runs played by bots."""

from random import Random

from game.engine.bag import Token
from game.engine.expedition.actions import BUY, CHOOSE, LEAVE, REMOVE, RESTOCK, SELL, Trade
from game.engine.expedition.charms import CHARMS
from game.engine.expedition.effects import Family
from game.engine.expedition.resolution import play, refusal, start_run
from game.engine.expedition.rules import SHAFTS
from game.engine.expedition.stall import cost, traded
from game.engine.expedition.state import Stage
from game.modes.expedition.records import RunRecord
from tests.engine.expedition.plays import settled

# What a player learns of each charm: about how much dew and spin it adds to a shaft, or what it multiplies.
_DEW = {
    "snowball": 100, "zigzag": 100, "bellows": 90, "bunk_bed": 70, "balloon": 70, "splash": 80, "doorman": 50,
    "moss": 90, "trowel": 110, "weathercock": 80, "magnet": 90, "rain_cloud": 90, "pearls": 95,
    "lily_pad": 95, "watering_can": 100, "compost": 70, "scaffold": 60,
}  # fmt: skip
_SPIN = {
    "running_start": 25, "trophy": 28, "pinwheel": 28, "kite": 27, "salmon": 25, "spring": 28, "juggler": 26,
    "rubber_wall": 20, "keyhole": 30, "razor": 24, "sail": 26, "looking_glass": 24, "crown": 21,
    "piggy_bank": 21, "frogspawn": 8, "mole": 20, "yo_yo": 26,
}  # fmt: skip
_TIMES = {
    "deep_breath": 1.6, "feather": 1.4, "encore": 2.4, "trapdoor": 1.8, "spyglass": 1.55, "firework": 1.5,
    "wormhole": 1.55, "cairn": 1.6, "compass": 1.6, "nest_egg": 1.5, "rainbow": 1.45, "safety_net": 1.45,
    "frogspawn": 1.4, "bunk_bed": 1.1, "mole": 1.15, "doorman": 1.2, "scaffold": 1.2,
}  # fmt: skip
_UPGRADES = {
    "gilded": (20, 0, 1), "whirling": (0, 4, 1), "crystal": (0, 0, 1.17), "lucky": (0, 0, 1.02),
    "seasoned": (0, 4.5, 1), "sticky": (12, 0, 1), "quiet": (0, 0, 1.1), "dewy": (7, 0, 1),
    "boomerang": (0, 0, 1.02), "floating": (0, 0, 1.03), "eager": (0, 3, 1),
}  # fmt: skip
_NEEDS = {"bounce": Token.BOUNCE, "teleport": Token.TELEPORT, "obstacle": Token.OBSTACLE, "turn": Token.TURN}
_BRING_THEIR_OWN = ("frogspawn", "mole", "razor")


class Shrewd:
    """Buys what raises its guess of a shaft's score most for the price. Like people, each has its tastes."""

    def __init__(self, chance):
        favourite = chance.choice(list(Family))
        self._taste = {
            name: chance.uniform(0.6, 1.4) * (1.6 if row.family is favourite else 1)
            for name, row in CHARMS.items()
        }

    def worth(self, run):
        tokens = [piece.token for piece in run.bag]
        dew, spin, times = 75, 24, min(1, 0.4 + tokens.count(Token.FAN) / len(tokens))
        for name in run.charms:
            needs = name not in _BRING_THEIR_OWN and _NEEDS.get(CHARMS[name].family)
            supply = (
                min(1.1, 0.5 + 0.2 * tokens.count(needs) / (1 + (needs is Token.BOUNCE) / 2)) if needs else 1
            )
            share = supply * self._taste[name]
            dew, spin = dew + share * _DEW.get(name, 0), spin + share * _SPIN.get(name, 0)
            times *= 1 + share * (_TIMES.get(name, 1) - 1)
        for piece in run.bag:
            more_dew, more_spin, factor = _UPGRADES.get(piece.upgrade, (0, 0, 1))
            use = 1 if piece.token is Token.FAN else 0.4
            dew, spin, times = dew + use * more_dew, spin + use * more_spin, times * factor**use
        return dew * spin * times * (1 + 0.07 * (SHAFTS - run.cleared) * ("tip_jar" in run.charms))

    def __call__(self, run):
        def gain(trades):
            after = run
            for trade in trades:
                if refusal(after, trade):
                    return 0
                after = traded(after, trade)
            return (self.worth(after) / self.worth(run) - 1) / (max(0, run.coins - after.coins) + 2)

        wares, full = list(enumerate(run.stall.wares)), len(run.charms) == run.rules.charm_slots
        options = [(trade,) for trade in purchases(run)]
        options += [(Trade(REMOVE, at),) for at in range(len(run.bag))]
        options += [
            (Trade(SELL, at), Trade(BUY, ware))
            for at in range(len(run.charms) * full)
            for ware, each in wares
            if each.charm
        ]
        best = max(options, key=gain)
        if gain(best) > (0.012 if full else 0.03):
            return best[0]
        return Trade(RESTOCK) if run.coins >= cost(run, Trade(RESTOCK)) + 5 else Trade(LEAVE)


def purchases(run):
    trades = [
        Trade(BUY, at, piece)
        for at, ware in enumerate(run.stall.wares)
        for piece in (range(len(run.bag)) if ware.needs_piece else (None,))
    ]
    return [trade for trade in trades if not refusal(run, trade)]


def impulsive(chance):
    """Buys wares at random for as long as the coins last."""

    def shop(run):
        trades = purchases(run)
        ware = trades and chance.choice(sorted({trade.which for trade in trades}))
        return chance.choice([trade for trade in trades if trade.which == ware] or [Trade(LEAVE)])

    return shop


def miserly(_chance):
    return lambda _run: Trade(LEAVE)


def bot_run(deal, player, shopper, watch=None):
    """Return the record and the end of a run. A rich shaft is chosen if the last score would pay for it."""
    run, actions = start_run(deal), []
    climb, shop = player(Random(deal.seed)), shopper(Random(deal.seed))
    while not run.over:
        if run.stage is Stage.SHAFT:
            action = settled(run.shaft, climb(run.shaft))
        elif run.stage is Stage.STALL:
            action = shop(run)
        else:
            action = Trade(
                CHOOSE, (len(run.offers) - 1) * (run.results[-1].points > 1.1 * run.offers[-1].toll)
            )
        if watch:
            watch(run, action)
        run = play(run, action)[0]
        actions.append(action)
    return RunRecord(deal, tuple(actions)), run
