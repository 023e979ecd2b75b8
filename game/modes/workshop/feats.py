"""The looks that the Workshop earns."""

from game.language import _
from game.storage.looks import Feat
from game.storage.progress import Progress


def feats(progress: Progress) -> list[Feat]:
    """A trial from the editor stores nothing, so the level must be played from the Workshop's list."""
    won = sum(level.startswith("my:") for level in progress.best)
    return [
        Feat("cogs", _("Play a level from the Workshop's list, and win it."), won),
        Feat("robot", _("Win five levels from the Workshop's list."), won, 5),
    ]
