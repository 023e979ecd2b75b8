"""The looks for the bubble and its trail, and how many stars unlock each. Stars are never spent."""

from typing import NamedTuple

from game.language import N_
from game.storage.progress import Progress


class Look(NamedTuple):
    id: str  # stored in settings, so it never changes
    name: str
    stars: int

    @property
    def setting(self) -> str:
        return "bubble_look" if self in BODIES else "trail_look"

    @property
    def tip(self) -> str:
        """The key stored in the progress once the player has seen this look."""
        return f"look:{self.id}"


BODIES = (
    Look("soap", N_("Soap"), 0),
    Look("berry", N_("Strawberry"), 9),
    Look("bee", N_("Bumblebee"), 36),
    Look("cat", N_("Kitten"), 75),
    Look("dragon", N_("Dragon"), 125),
    Look("planet", N_("Planet"), 185),
    Look("royal", N_("Royal"), 285),
)
TRAILS = (
    Look("rainbow", N_("Rainbow"), 0),
    Look("confetti", N_("Confetti"), 21),
    Look("blossom", N_("Blossom"), 54),
    Look("melody", N_("Melody"), 100),
    Look("hearts", N_("Hearts"), 155),
    Look("frost", N_("Frost"), 215),
    Look("comet", N_("Comet"), 250),
)
_BY_COST = sorted((*BODIES, *TRAILS), key=lambda look: look.stars)


def looks_between(before: int, after: int) -> list[Look]:
    """Return the looks unlocked between two counts of stars, the cheapest first."""
    return [look for look in _BY_COST if before < look.stars <= after]


def next_look(stars: int) -> Look | None:
    return next((look for look in _BY_COST if look.stars > stars), None)


def unseen_looks(stars: int, progress: Progress) -> list[Look]:
    return [look for look in looks_between(0, stars) if look.tip not in progress.tips]
