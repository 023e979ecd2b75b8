"""The looks that the board game earns."""

from game.language import _
from game.solver.medals import MedalKind
from game.storage.looks import Feat
from game.storage.progress import Progress


def feats(progress: Progress) -> list[Feat]:
    """A daily deal has a medal even when it is played plain."""
    days = sum(medal > 0 for key, medal in progress.medals.items() if key.startswith("daily:"))
    golds = sum(medal == MedalKind.GOLD for medal in progress.medals.values())
    return [
        Feat("dice", _("Win a gold medal in the board game."), golds),
        Feat("sun", _("Win five daily deals of the board game."), days, 5),
    ]
