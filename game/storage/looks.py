"""The looks for the bubble and its trail, and the feats that earn them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.language import N_
from game.storage.progress import Progress


class Look(NamedTuple):
    id: str  # stored in settings, so it never changes
    name: str

    @property
    def setting(self) -> str:
        return "bubble_look" if self in BODIES else "trail_look"

    @property
    def tip(self) -> str:
        """The key stored in the progress once the player has seen this look on its shelf."""
        return f"look:{self.id}"


# The first of each is worn from the start.
BODIES = (
    Look("soap", N_("Soap")),
    Look("berry", N_("Strawberry")),
    Look("bee", N_("Bumblebee")),
    Look("cat", N_("Kitten")),
    Look("dragon", N_("Dragon")),
    Look("planet", N_("Planet")),
    Look("royal", N_("Royal")),
    Look("sun", N_("Sunshine")),
    Look("jester", N_("Jester")),
    Look("pirate", N_("Pirate")),
    Look("pilot", N_("Pilot")),
    Look("explorer", N_("Explorer")),
    Look("robot", N_("Robot")),
)
TRAILS = (
    Look("rainbow", N_("Rainbow")),
    Look("confetti", N_("Confetti")),
    Look("blossom", N_("Blossom")),
    Look("melody", N_("Melody")),
    Look("hearts", N_("Hearts")),
    Look("frost", N_("Frost")),
    Look("comet", N_("Comet")),
    Look("dice", N_("Dice")),
    Look("balloons", N_("Balloons")),
    Look("sweets", N_("Sweets")),
    Look("lightning", N_("Lightning")),
    Look("gems", N_("Gems")),
    Look("cogs", N_("Cogs")),
)
_BY_ID = {look.id: look for look in (*BODIES, *TRAILS)}


class Feat(NamedTuple):
    """What earns a look. Its figure comes from the progress, which only grows, so a look is never lost."""

    look_id: str
    sentence: str
    figure: int
    goal: int = 1

    @property
    def look(self) -> Look:
        return _BY_ID[self.look_id]

    @property
    def done(self) -> bool:
        return self.figure >= self.goal


def unseen(feats: Iterable[Feat], progress: Progress) -> list[Feat]:
    return [feat for feat in feats if feat.done and feat.look.tip not in progress.tips]
