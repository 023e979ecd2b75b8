"""Finds the variant that a record belongs to."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from game.modes.turns.variant import Variant
from game.storage.metadata import GameMetadata
from game.storage.records import Record
from game.storage.saves.rows import SavedGame

Variants: TypeAlias = list[type[Variant]]


def variants_in(modes: Iterable[object]) -> Variants:
    return [variant for mode in modes for variant in getattr(mode, "variants", ())]


def variant_named(variants: Variants, variant_id: str) -> type[Variant]:
    """An unknown id gets the classic game, or the plain rules if there is no classic mode."""
    by_id = {variant.id: variant for variant in variants}
    return by_id.get(variant_id) or by_id.get(GameMetadata.mode, Variant)


def variant_of(variants: Variants, record: Record, user_folder: Path) -> Variant:
    """A record that its own variant rejects is played as a classic game."""
    own = variant_named(variants, GameMetadata.of(record.extras).mode).resume(record, user_folder)
    return own or variant_named(variants, GameMetadata.mode)(record)


def game_name(variants: Variants, game: SavedGame | GameMetadata) -> str:
    return variant_named(variants, game.mode).name_of(GameMetadata(game.mode, name=game.name))
