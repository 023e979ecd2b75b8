"""The campaign of release 1.0, frozen, so that whatever its players had open stays open."""

from collections.abc import Collection

_IDS = """
first-breath there-and-back mind-the-gap staircase off-the-wall sidewinder leapfrog low-ceiling dead-calm
pinwheel boing pinball along-the-roof shoulder-to-shoulder skipping-stones through-the-foam overruled
bottleneck whirlpool heartbeat open-sesame side-door pyramid glancing-blow cellar-passage foothold
windbreak bring-your-own-door doormat castle-keep sea-change dogleg over-the-hedge encore bramble
against-the-tide a-use-for-thorns marking-time rose-window fair-trade ladder paper-lanterns hourglass
pagoda organ-pipes old-spruce string-of-diamonds the-way-down lift-off the-great-bubble
"""
ORDER = _IDS.split()
_OPEN_AHEAD = 3


def open_in_first_campaign(won: Collection[str]) -> frozenset[str]:
    """Return the levels that were open there without having been won."""
    return frozenset([name for name in ORDER if name not in won][:_OPEN_AHEAD])
