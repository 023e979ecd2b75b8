"""Every mode, and the one place that finds out which a record belongs to."""

from pathlib import Path

from game.modes.classic.daily import Daily
from game.modes.classic.variant import Classic
from game.modes.journey.variant import Campaign
from game.modes.turns.variant import Variant
from game.modes.workshop.own_level import OwnLevel
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from game.storage.saves.rows import SavedGame

MODES: list[type[Variant]] = [Classic, Daily, Campaign, OwnLevel]


def mode_named(mode_id: str) -> type[Variant]:
    return next((mode for mode in MODES if mode.id == mode_id), Classic)


def mode_of(record: Record, user_folder: Path) -> Variant:
    """Any record can be played as a classic game, so that is what one becomes if its own mode disowns it."""
    return mode_named(GameMetadata.of(record.extras).mode).resume(record, user_folder) or Classic(record)


def game_name(game: SavedGame | GameMetadata) -> str:
    return mode_named(game.mode).name_of(GameMetadata(game.mode, name=game.name))
