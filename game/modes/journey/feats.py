"""The looks that the journeys' stars earn. Stars are never spent."""

from game.language import ngettext
from game.storage.levels.shipped import star_count
from game.storage.looks import Feat
from game.storage.progress import Progress

# Raising one of these would take a look away from somebody.
STARS = {
    "berry": 9,
    "confetti": 21,
    "bee": 36,
    "blossom": 54,
    "cat": 75,
    "melody": 100,
    "dragon": 125,
    "hearts": 155,
    "planet": 185,
    "frost": 215,
    "comet": 250,
    "royal": 285,
}


def star_feats(progress: Progress) -> list[Feat]:
    def sentence(goal: int) -> str:
        text = ngettext("Earn {count} star on the journeys.", "Earn {count} stars on the journeys.", goal)
        return text.format(count=goal)

    stars = star_count(progress)
    return [Feat(look, sentence(goal), stars, goal) for look, goal in STARS.items()]
