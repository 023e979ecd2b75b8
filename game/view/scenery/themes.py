"""The look of each world."""

from dataclasses import dataclass, replace
from functools import cache

from game.ui.palette import WHITE


@dataclass(frozen=True, slots=True)
class Theme:
    name: str  # also picks the music, the scenery and the obstacles' material
    sky: str
    deep: str
    glow: str
    wall: str
    floor: str
    block: str
    block_side: str
    button: str


THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            "classic", "#143f7d", "#080d2e", "#2aa8e0", "#3558ab", "#0a1338", "#f7bd72", "#a85c28", "#2449b8"
        ),
        Theme("fans", "#0c4a68", "#06182e", "#39d0d8", "#1f6a86", "#061c30", "#e9f2f7", "#7f9db5", "#0f5a80"),
        Theme(
            "bounces", "#5c1c68", "#190a30", "#ff6bc1", "#843c96", "#1c0b33", "#a8ecc0", "#3f9a78", "#732a94"
        ),
        Theme(
            "teleports",
            "#2b2482",
            "#080726",
            "#8f7bff",
            "#4d43b0",
            "#0b0930",
            "#9fdcf5",
            "#3f7fb8",
            "#4536b8",
        ),
        Theme(
            "turns", "#64241c", "#1c0814", "#ff8a3c", "#8e4130", "#1f0a12", "#c9c2cc", "#6a5f78", "#8c3222"
        ),
        Theme(
            "mazes", "#12503c", "#04161a", "#9be06a", "#2b6c52", "#051a1a", "#f2d27a", "#96702a", "#165e46"
        ),
    )
}


CLASSIC = THEMES["classic"]


@cache
def stark(theme: Theme) -> Theme:
    """Return the high-contrast form of a theme."""
    black = "#000000"
    return replace(theme, sky="#05050c", deep=black, glow="#202040", wall="#4a4a5e", floor=black, block=WHITE)


def theme_of(world: str) -> Theme:
    return THEMES.get(world, CLASSIC)
