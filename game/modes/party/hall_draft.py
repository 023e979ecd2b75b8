"""A hall as it is drawn, which need not be playable yet."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self
from xml.etree.ElementTree import Element

from game.engine.notation import NotationError
from game.engine.party.hall import AIR, PROPERTIES, SHARED_DOOR, Hall, parse_hall, parse_stars
from game.modes.party.maps import TILESET, hall_text, is_hall_map
from game.modes.party.pieces import CLASSES
from game.storage.levels.draft import Draft, Layers

# A stage must have targets, so it has these until computers have played it.
_PROVISIONAL_STARS = "3000 6000 9000, 6000 12000 18000, 9000 18000 27000, 12000 24000 36000"
_STATED = tuple(name for name in PROPERTIES if name != "name")


@dataclass(frozen=True)
class HallDraft(Draft):
    tileset = TILESET

    stated: tuple[tuple[str, str], ...] = ()  # its properties but the name; set them with `with_texts`

    @staticmethod
    def of(rows: tuple[str, ...], texts: Mapping[str, str]) -> HallDraft:
        draft = HallDraft(rows, name=texts.get("name") or "?").with_texts(texts)
        try:
            parse_stars(draft.texts.get("stars", ""))
        except NotationError:
            return draft.unsolved
        return draft

    @property
    def texts(self) -> dict[str, str]:
        return dict(self.stated)

    def with_texts(self, changes: Mapping[str, str]) -> Self:
        """An empty text removes its property."""
        texts = {**self.texts, **changes}
        return replace(self, stated=tuple((name, texts[name]) for name in _STATED if texts.get(name)))

    @property
    def versus(self) -> bool:
        return SHARED_DOOR in self.rows[0]

    @cached_property
    def parsed(self) -> Hall | NotationError:
        """The hall, or the first thing that is wrong with it."""
        try:
            return parse_hall(self.rows, {**self.texts, "name": self.name})
        except NotationError as error:
            return error

    @property
    def hall(self) -> Hall:
        if isinstance(self.parsed, NotationError):
            raise self.parsed
        return self.parsed

    @property
    def unsolved(self) -> Self:
        return self.with_texts({"stars": "" if self.versus else _PROVISIONAL_STARS})

    @cached_property
    def layers(self) -> Layers:
        return {"hall": {place: CLASSES[mark] for place, mark in self.marks.items() if mark != AIR}}

    @property
    def properties(self) -> dict[str, tuple[str | int, bool]]:
        return {name: (self.texts.get(name, ""), name in self.texts) for name in _STATED}


def read_draft(root: Element, path: Path) -> HallDraft | None:
    return HallDraft.of(*hall_text(root, path)) if is_hall_map(root) else None
