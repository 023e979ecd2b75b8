"""The colour of each kind and side, the scenery of each hall, and the picture of each toy."""

from __future__ import annotations

from functools import cache

from game.engine.party.hall import BOUNCES, COMB, RINGS, TELEPORTS, Hall, Kind, Weight
from game.engine.party.state import Game, Setup
from game.modes.party.stages import STAGES, area_of, stage
from game.playfield.characters import player_colour
from game.playfield.scenery.themes import THEMES, Theme
from game.ui.canvas import Canvas
from game.ui.palette import GOLD

KIND_COLOURS = {
    Kind.HEART: "#ff4d62",
    Kind.MOON: "#3d9bff",
    Kind.LEAF: "#52d648",
    Kind.SUN: "#ff9c22",
    Kind.PLAIN: "#8fdcff",
    Kind.GOLD: GOLD,
    Kind.THISTLE: "#c24cf0",
    Kind.GIFT: "#d68cff",
}
AREA_THEMES = tuple(THEMES[name] for name in ("turns", "fans", "teleports", "mazes"))
# A toy's picture, then the marks and the timer that put it in a hall. The showiest come first.
_TOYS = (
    ("party/queen", "", "queen"),
    ("party/bell", "!", ""),
    ("party/lantern-1", "i", ""),
    ("party/wasp-0", "", "wasps"),
    ("party/gust", "", "gusts"),
    ("party/cloud", "~", ""),
    ("pieces/exit-right", "", "doors"),
    ("party/comb", COMB, ""),
    ("party/lever-a-0", "ab", ""),
    ("pieces/teleport-up", "".join(TELEPORTS), ""),
    ("party/ring-moon", "".join(RINGS), ""),
    ("party/bounce-right", "".join(BOUNCES), ""),
    ("party/bubble-thistle", "", "thistles"),
    ("party/sign-sun", "", "swaps"),
    ("party/wand-leaf", "", "change"),
    ("pieces/dew", "", "dew"),
)


def theme_for(hall: Hall, stage_number: int) -> Theme:
    return AREA_THEMES[area_of(stage_number)] if stage_number else theme_by_name(hall.name)


def theme_by_name(name: str) -> Theme:
    """A hall that is no shipped stage has whichever scenery its name falls on."""
    return list(THEMES.values())[sum(name.encode(errors="replace")) % len(THEMES)]


def members(setup: Setup, side: int) -> list[int]:
    return [player for player, own in enumerate(setup.sides) if own == side]


def side_colour(canvas: Canvas, game: Game, side: int) -> str:
    return player_colour(canvas, members(game.setup, side)[0])


def toy_pictures(hall: Hall) -> list[str]:
    weights = {wand.weight for wand in hall.wands}
    heavy = [f"party/{weight}" for weight in (Weight.GIANT, Weight.HEAVY) if weight in weights]
    return heavy + [name for name, marks, timer in _TOYS if hall.cells(marks) or timer in hall.timers]


@cache
def new_toys(number: int) -> list[str]:
    """Return the pictures of the toys that no earlier stage has."""
    met = {name for earlier in STAGES[: number - 1] for name in new_toys(earlier)}
    return [name for name in toy_pictures(stage(number)) if name not in met]


@cache
def emblem(number: int) -> str:
    """Return the picture that stands for a stage: a new toy, or else one that has stood for few others."""
    used = [emblem(earlier) for earlier in STAGES[: number - 1]]
    return min(new_toys(number) or [*toy_pictures(stage(number)), "party/bubble-heart"], key=used.count)
