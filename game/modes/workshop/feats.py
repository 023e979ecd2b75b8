"""The looks that the Workshop earns."""

from game.language import _
from game.storage.looks import Feat
from game.storage.progress import Progress


def feats(progress: Progress) -> list[Feat]:
    """Surprises count too. A trial from the editor does not, since it stores nothing."""
    won = sum(level.startswith("my:") for level in progress.best)
    return [
        Feat("cogs", _("Win a surprise, or a level from the Workshop's list."), won),
        Feat("robot", _("Win five surprises or levels from the Workshop's list."), won, 5),
    ]
