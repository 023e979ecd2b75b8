"""The scenery, the music and the keeper of each act."""

from __future__ import annotations

from game.engine.expedition.layouts import keeper_of
from game.engine.expedition.rules import SHAFTS, SHAFTS_AN_ACT
from game.engine.expedition.state import Layout, Run
from game.language import _
from game.modes.expedition.views.topics import Topic
from game.playfield.scenery.themes import Theme, theme_of

_WORLDS = ("teleports", "turns", "mazes")  # a cave, a garden and a summit


def act_theme(depth: int) -> Theme:
    return theme_of(_WORLDS[min(depth, SHAFTS - 1) // SHAFTS_AN_ACT])


def music_of(layout: Layout) -> tuple[str, int]:
    """A keeper drives the act's music, and the last one hardest."""
    return act_theme(layout.depth).name, (132 if layout.depth == SHAFTS - 1 else 108) * bool(layout.keeper)


def next_keeper(run: Run, depth: int) -> tuple[Topic, str]:
    """Return the keeper of this depth's act, and a line that says where it is."""
    act = min(depth, SHAFTS - 1) // SHAFTS_AN_ACT
    number = (act + 1) * SHAFTS_AN_ACT
    here = _("The last keeper") if number == SHAFTS else _("Keeper of this shaft")
    later = _("Waits in shaft {number}").format(number=number)
    return Topic(keeper_of(run.deal, act)), here if depth + 1 == number else later
