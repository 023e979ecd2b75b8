"""The looks that Rush earns."""

from game.language import _
from game.storage.looks import Feat
from game.storage.progress import Progress


def feats(progress: Progress) -> list[Feat]:
    rows = max(progress.heights.values(), default=0)
    return [
        Feat("lightning", _("Climb 50 rows in one run of Rush."), rows, 50),
        Feat("pilot", _("Climb 150 rows in one run of Rush."), rows, 150),
    ]
