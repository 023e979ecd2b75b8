"""The colours of each world, for what is not painted: buttons, the mini-map and dust."""

from dataclasses import dataclass, replace
from functools import cache


@dataclass(frozen=True, slots=True)
class Theme:
    name: str  # also picks the music and the place
    wall: str
    floor: str  # the field inside the walls
    block: str
    button: str


THEMES = {
    theme.name: theme
    for theme in (
        Theme("classic", wall="#f5cd90", floor="#1b477e", block="#f7ae6a", button="#2449b8"),
        Theme("fans", wall="#fbf1dc", floor="#17506e", block="#f0645c", button="#0f5a80"),
        Theme("bounces", wall="#bfeee6", floor="#123f78", block="#ff9f8c", button="#0c5c78"),
        Theme("teleports", wall="#d8bce8", floor="#1c2260", block="#7fdcb4", button="#4536b8"),
        Theme("turns", wall="#fcdcbc", floor="#124658", block="#f89870", button="#8c3222"),
        Theme("mazes", wall="#b0c4f0", floor="#182258", block="#f8b878", button="#2c3c94"),
    )
}

CLASSIC = THEMES["classic"]


@cache
def stark(theme: Theme) -> Theme:
    """Return the high-contrast form of a theme."""
    return replace(theme, wall="#4a4a5e", floor="#000000", block="#a4a9bc")


def theme_of(world: str) -> Theme:
    return THEMES.get(world, CLASSIC)
