"""The looks that Party and Versus earn."""

from collections.abc import Collection

from game.engine.party.state import Game
from game.language import _
from game.modes.party.cup import Cup
from game.modes.party.stages import star_count
from game.storage.looks import Feat
from game.storage.progress import Progress

_ROUNDS, _CUP = "party:rounds", "party:cup"


def round_earned(progress: Progress, game: Game, cup: Cup | None, people: Collection[int]) -> Progress:
    """Return what a finished round adds. Only a person's win counts, and only if it scored."""
    sides = {game.side_of(player) for player in people if player in game.crew}
    figures = {}
    if max(game.scores) > 0 and sides & set(game.leaders):
        figures[_ROUNDS] = progress.feats.get(_ROUNDS, 0) + 1
    if cup and cup.champion in sides:
        figures[_CUP] = 1
    return Progress(feats=figures)


def feats(progress: Progress) -> list[Feat]:
    stars = star_count(progress)
    return [
        Feat("balloons", _("Earn 6 stars on Party's stages."), stars, 6),
        Feat("jester", _("Earn 36 stars on Party's stages."), stars, 36),
        Feat("pirate", _("Win a cup in Versus."), progress.feats.get(_CUP, 0)),
        Feat("sweets", _("Win ten rounds of Versus."), progress.feats.get(_ROUNDS, 0), 10),
    ]
