"""The colours of each world, for what is not painted: the mini-map and dust."""

from functools import cache
from typing import NamedTuple


class Theme(NamedTuple):
    name: str  # also picks the music and the place
    wall: str
    floor: str  # the field inside the walls
    block: str


THEMES = {
    theme.name: theme
    for theme in (
        Theme("classic", wall="#f5cd90", floor="#1b477e", block="#f7ae6a"),
        Theme("fans", wall="#fbf1dc", floor="#17506e", block="#f0645c"),
        Theme("bounces", wall="#bfeee6", floor="#123f78", block="#ff9f8c"),
        Theme("teleports", wall="#d8bce8", floor="#1c2260", block="#7fdcb4"),
        Theme("turns", wall="#fcdcbc", floor="#124658", block="#f89870"),
        Theme("mazes", wall="#b0c4f0", floor="#182258", block="#f8b878"),
    )
}

CLASSIC = THEMES["classic"]


@cache
def stark(theme: Theme) -> Theme:
    """Return the high-contrast form of a theme."""
    return theme._replace(wall="#4a4a5e", floor="#000000", block="#a4a9bc")


def theme_of(world: str) -> Theme:
    return THEMES.get(world, CLASSIC)
