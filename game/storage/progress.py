"""What the player has achieved and been shown. It only ever grows, so two versions of it always merge."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from game.engine.grid import ALL_CELLS
from game.engine.notation import quoted
from game.engine.state import MOVE_LIMIT
from game.storage.errors import one_line
from game.storage.json_documents import (
    Document,
    check_format,
    of_kind,
    place,
    texts,
    whole_number,
)

FORMAT = 2
MOST_BYTES = 20_000_000  # every deal that is won adds about 80
POINTS = range(10**7)
FIGURES = range(10**9)
_HIGHEST = {
    "scores": POINTS,
    "unaided_scores": POINTS,
    "medals": range(4),
    "drops": ALL_CELLS,
    "feats": FIGURES,
}  # the tables that keep the larger value
_SETS = ("unaided", "tips", "unhinted", "opened")
_RANGES = {"best": range(MOVE_LIMIT + 1), "heights": FIGURES, **_HIGHEST, **dict.fromkeys(_SETS, range(1, 2))}
KEYS = ("format", "best", *_HIGHEST, *_SETS)


@dataclass(frozen=True, slots=True)
class Progress:
    best: Mapping[str, int] = field(default_factory=dict, hash=False)  # level id → fewest moves
    unaided: frozenset[str] = frozenset()  # levels won without help
    tips: frozenset[str] = frozenset()  # explanations already shown
    # These are indexed by a deal's key. A deal that has been begun and never won has a score of 0.
    scores: Mapping[str, int] = field(default_factory=dict, hash=False)
    unaided_scores: Mapping[str, int] = field(default_factory=dict, hash=False)
    medals: Mapping[str, int] = field(default_factory=dict, hash=False)  # 1 to 3, from bronze to gold
    drops: Mapping[str, int] = field(default_factory=dict, hash=False)  # level id → most drops in a win
    unhinted: frozenset[str] = frozenset()  # levels won with help, but with no hint
    opened: frozenset[str] = frozenset()  # levels that release 1.0 had open, in its own order
    heights: Mapping[str, int] = field(default_factory=dict, hash=False)  # a table of Rush → most rows
    feats: Mapping[str, int] = field(default_factory=dict, hash=False)  # `MODE:NAME` → the highest figure

    @property
    def crowned(self) -> frozenset[str]:
        return self.unaided | self.unhinted

    def merged(self, other: Progress) -> Progress:
        return Progress(
            _merged(self.best, other.best, min),
            self.unaided | other.unaided,
            self.tips | other.tips,
            **{name: _merged(getattr(self, name), getattr(other, name), max) for name in _HIGHEST},
            unhinted=self.unhinted | other.unhinted,
            opened=self.opened | other.opened,
            heights=_merged(self.heights, other.heights, max),
        )


def _merged(
    ours: Mapping[str, int], theirs: Mapping[str, int], better: Callable[[int, int], int]
) -> Mapping[str, int]:
    if not theirs or theirs is ours or theirs.items() <= ours.items():
        return ours
    return {**ours, **{key: better(value, ours.get(key, value)) for key, value in theirs.items()}}


def number_table(document: Document, name: str, allowed: range) -> dict[str, int]:
    table = {}
    with place(name):
        for key, value in of_kind(dict, document.get(name, {})).items():
            with place(quoted(key)):
                table[one_line(key)] = whole_number(allowed, value)
    return table


def _names(document: Document, name: str) -> frozenset[str]:
    with place(name):
        return frozenset(map(one_line, texts(document.get(name, []))))


def progress_of(path: Path, document: Document) -> Progress:
    """Read progress.json, or raise `BadValue` or `TooNew`."""
    check_format(path, document, FORMAT)
    values: dict[str, Any] = {name: _names(document, name) for name in _SETS}
    values |= {name: number_table(document, name, allowed) for name, allowed in _HIGHEST.items()}
    return Progress(number_table(document, "best", _RANGES["best"]), **values)


def is_progress_row(name: object, key: object, value: object) -> bool:
    allowed = _RANGES.get(str(name), ())
    return isinstance(key, str) and key.isprintable() and isinstance(value, int) and value in allowed


def progress_from_rows(rows_named: Callable[[str], Iterable[tuple[str, int]]]) -> Progress:
    """`rows_named` gives the keys and values of one field."""
    tables: dict[str, Any] = {each.name: dict(rows_named(each.name)) for each in fields(Progress)}
    tables |= {name: frozenset(tables[name]) for name in _SETS}
    return Progress(**tables)


def progress_json(progress: Progress) -> Document:
    return {
        "format": FORMAT,
        **{name: dict(sorted(getattr(progress, name).items())) for name in ("best", *_HIGHEST)},
        **{name: sorted(getattr(progress, name)) for name in _SETS},
    }
