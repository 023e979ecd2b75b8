"""The interface's colours."""

from functools import lru_cache

WHITE = "#ffffff"
SOFT = "#dbe5ff"  # second-rank text
INK = "#1d2054"  # outlines, and text on bright fills
CREAM = "#fff7e2"
CORAL = "#f2604f"
PANEL = "#232b7c"
RAISED = "#3a51c2"  # a button
NIGHT = "#0a0b26"  # every ground, in high contrast
GOLD = "#ffcf4a"
DANGER = "#ff9ea6"
MINT = "#7df5bd"
BREEZE = "#8fe6ff"

CANDY = (BREEZE, "#ff9ad5", MINT, "#cfb4ff", "#ffc48a")


@lru_cache(maxsize=256)
def mix(first: str, second: str, share: float) -> str:
    """Return the colour that lies `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
