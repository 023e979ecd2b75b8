"""What runs achieve, and the charms, bags and tiers that this opens."""

from __future__ import annotations

from collections.abc import Mapping

from game.engine.expedition.charms import POOL
from game.engine.expedition.keepers import TIERS
from game.engine.expedition.rules import BAGS
from game.engine.expedition.state import Run, Stage
from game.language import N_, _, points_text
from game.storage.progress import FIGURES, Progress

_PREFIX = "expedition:"

# Each locked thing, with the feat and the figure that open it.
LOCKS = {
    "salmon": ("shafts", 2),
    "trapdoor": ("shafts", 3),
    "watering_can": ("shafts", 5),
    "cairn": ("shafts", 7),
    "running_start": ("chain", 6),
    "trophy": ("chain", 8),
    "encore": ("chain", 10),
    "wormhole": ("points", 3000),
    "pearls": ("points", 10_000),
    "piggy_bank": ("coins", 15),
    "nest_egg": ("tokens", 15),
    "rainbow": ("upgrades", 4),
    "acrobat": ("shafts", 4),
    "miner": ("shafts", 6),
    "builder": ("chain", 12),
    "sailor": ("tier", 1),
    **{name: ("tier", below) for below, name in enumerate(TIERS) if below},
}
_HOW = {
    "shafts": N_("Clear shaft {n} of a run."),
    "chain": N_("Make a chain of {n} hops."),
    "points": N_("Score {n} in one shaft."),
    "coins": N_("Hold {n} coins at once."),
    "tokens": N_("Have {n} tokens in your bag."),
    "upgrades": N_("Have {n} upgraded tokens in your bag."),
    "tier": N_("Win an expedition at tier {n}."),
}


def feats_of(run: Run) -> Progress:
    """Return what this position achieves. Whatever is held, on sale or met counts as found."""
    figures = {
        "shafts": run.cleared,
        "chain": len(run.best.hops),
        "points": max((result.points for result in run.results if result.cleared), default=0),
        "score": run.score,
        "coins": run.coins,
        "tokens": len(run.bag),
        "upgrades": sum(bool(piece.upgrade) for piece in run.bag),
        "tier": run.deal.tier * (run.stage is Stage.WON),
    }
    wares = (name for ware in run.stall.wares for name in (ware.charm, ware.upgrade))
    figures |= {f"found:{name}": 1 for name in (*run.charms, *wares, run.shaft.layout.keeper) if name}
    if run.stage is Stage.WON:
        figures |= {f"won:{name}": run.deal.tier for name in (*run.charms, run.deal.bag)}
    return Progress(feats={_PREFIX + name: min(n, FIGURES[-1]) for name, n in figures.items() if n})


def feat(feats: Mapping[str, int], name: str) -> int:
    """`name` is a feat of `feats_of`, such as `chain`, `found:magnet` or `won:magnet`."""
    return feats.get(_PREFIX + name, 0)


def is_open(feats: Mapping[str, int], thing: str) -> bool:
    name, least = LOCKS.get(thing, ("", 0))
    return feat(feats, name) >= least


def opened(feats: Mapping[str, int]) -> list[str]:
    """Return the charms, bags and tiers that are open."""
    return [thing for thing in (*POOL, *BAGS, *TIERS) if is_open(feats, thing)]


def how_to_open(thing: str) -> str:
    name, least = LOCKS[thing]
    return _(_HOW[name]).format(n=points_text(least))
