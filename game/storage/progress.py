"""What the player has achieved and been shown. It only ever grows, so two versions of it always merge."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.engine.grid import ALL_CELLS
from game.engine.notation import quoted
from game.engine.state import MOVE_LIMIT
from game.storage.json_documents import (
    Document,
    check_format,
    of_kind,
    parse_document,
    place,
    texts,
    whole_number,
    with_keys,
)

FORMAT = 1
POINTS = range(10**7)
_HIGHEST = {
    "scores": POINTS,
    "unaided_scores": POINTS,
    "medals": range(4),
    "drops": ALL_CELLS,
}  # the tables that keep the larger value


@dataclass(frozen=True, slots=True)
class Progress:
    best: Mapping[str, int] = field(default_factory=dict, hash=False)  # level id → fewest moves
    unaided: frozenset[str] = frozenset()  # levels won without help
    tips: frozenset[str] = frozenset()  # explanations already shown
    # These go by a deal's key. A deal that has been begun and never won has a score of 0.
    scores: Mapping[str, int] = field(default_factory=dict, hash=False)
    unaided_scores: Mapping[str, int] = field(default_factory=dict, hash=False)
    medals: Mapping[str, int] = field(default_factory=dict, hash=False)  # 1 to 3, from bronze to gold
    drops: Mapping[str, int] = field(default_factory=dict, hash=False)  # level id → most drops in a win

    def merged(self, other: Progress) -> Progress:
        return Progress(
            _merged(self.best, other.best, min),
            self.unaided | other.unaided,
            self.tips | other.tips,
            **{name: _merged(getattr(self, name), getattr(other, name), max) for name in _HIGHEST},
        )


def _merged(
    ours: Mapping[str, int], theirs: Mapping[str, int], better: Callable[[int, int], int]
) -> dict[str, int]:
    return {**ours, **{key: better(value, ours.get(key, value)) for key, value in theirs.items()}}


def _table(document: Document, name: str, allowed: range) -> dict[str, int]:
    table = {}
    with place(name):
        for key, value in of_kind(dict, document.get(name, {})).items():
            with place(quoted(key)):
                table[key] = whole_number(allowed, value)
    return table


def parse_progress(path: Path, data: bytes) -> tuple[Progress, Document]:
    """Return the progress in a file's bytes, and the whole document, whose other keys must survive."""
    document = with_keys(parse_document(path, data), ("format", "best", "unaided", "tips", *_HIGHEST))
    check_format(path, document, FORMAT)
    best = _table(document, "best", range(MOVE_LIMIT + 1))
    tables = {name: _table(document, name, allowed) for name, allowed in _HIGHEST.items()}
    with place("unaided"):
        unaided = frozenset(texts(document.get("unaided", [])))
    with place("tips"):
        tips = frozenset(texts(document.get("tips", [])))
    return Progress(best, unaided, tips, **tables), document


def progress_json(progress: Progress) -> Document:
    return {
        "format": FORMAT,
        "best": dict(sorted(progress.best.items())),
        "unaided": sorted(progress.unaided),
        "tips": sorted(progress.tips),
        **{name: dict(sorted(table.items())) for name in _HIGHEST if (table := getattr(progress, name))},
    }
