"""Levels made in Tiled: the campaign's, and the player's own."""

from game.storage.levels.level import (
    BUTTONS,
    Level,
    Prompt,
    dew_solution_fault,
    earned_stars,
    solution_fault,
    solution_moves,
    stars,
)
from game.storage.levels.shipped import campaign_levels, shipped_level
from game.storage.levels.user_folder import install_template, read_level, user_levels
from game.storage.levels.worlds import World, campaign

__all__ = [
    "BUTTONS",
    "Level",
    "Prompt",
    "World",
    "campaign",
    "campaign_levels",
    "dew_solution_fault",
    "earned_stars",
    "install_template",
    "read_level",
    "shipped_level",
    "solution_fault",
    "solution_moves",
    "stars",
    "user_levels",
]
