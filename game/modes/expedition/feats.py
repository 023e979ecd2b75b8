"""The looks that Expedition earns."""

from game.engine.expedition.rules import SHAFTS
from game.language import _
from game.modes.expedition.unlocks import feat
from game.storage.looks import Feat
from game.storage.progress import Progress


def feats(progress: Progress) -> list[Feat]:
    shafts = feat(progress.feats, "shafts")
    return [
        Feat("gems", _("Clear four shafts of one expedition."), shafts, 4),
        Feat("explorer", _("Clear every shaft of an expedition."), shafts, SHAFTS),
    ]
