"""What the player has achieved and been shown. It only ever grows, so two versions of it always merge."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.engine.grid import ALL_CELLS
from game.engine.notation import quoted
from game.engine.state import MOVE_LIMIT
from game.storage.first_campaign import open_in_first_campaign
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
MOST_BYTES = 20_000_000  # every deal that is won adds about 80
POINTS = range(10**7)
_HIGHEST = {
    "scores": POINTS,
    "unaided_scores": POINTS,
    "medals": range(4),
    "drops": ALL_CELLS,
}  # the tables that keep the larger value
_LATER_SETS = ("unhinted", "opened")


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
    unhinted: frozenset[str] = frozenset()  # levels won with help, but with no hint
    opened: frozenset[str] = frozenset()  # levels that release 1.0 had open, in its own order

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
        )


def _merged(
    ours: Mapping[str, int], theirs: Mapping[str, int], better: Callable[[int, int], int]
) -> Mapping[str, int]:
    if not theirs or theirs is ours or theirs.items() <= ours.items():
        return ours
    return {**ours, **{key: better(value, ours.get(key, value)) for key, value in theirs.items()}}


def _table(document: Document, name: str, allowed: range) -> dict[str, int]:
    table = {}
    with place(name):
        stored = of_kind(dict, document.get(name, {}))
        values = stored.values()
        # After years there are thousands, too many to ask one by one which is wrong.
        if set(map(type, values)) == {int} and min(values) in allowed and max(values) in allowed:
            return stored
        for key, value in stored.items():
            with place(quoted(key)):
                table[key] = whole_number(allowed, value)
    return table


def _names(document: Document, name: str) -> frozenset[str]:
    with place(name):
        return frozenset(texts(document.get(name, [])))


def parse_progress(path: Path, data: bytes) -> tuple[Progress, Document]:
    """Return the progress in a file's bytes, and the whole document, whose other keys must survive."""
    known = "format", "best", "wins", "unaided", "tips", *_HIGHEST, *_LATER_SETS
    document = with_keys(parse_document(path, data), known)
    check_format(path, document, FORMAT)
    best = _table(document, "best", range(MOVE_LIMIT + 1))
    tables = {name: _table(document, name, allowed) for name, allowed in _HIGHEST.items()}
    unaided, tips, unhinted, opened = (_names(document, name) for name in ("unaided", "tips", *_LATER_SETS))
    # Release 1.0 copies "wins" without counting, so a count that is off means that it won the latest level.
    if document.get("wins", 0) != len(best):
        opened |= open_in_first_campaign(best)
    return Progress(best, unaided, tips, **tables, unhinted=unhinted, opened=opened), document


def _in_order(table: Mapping[str, int]) -> dict[str, int]:
    return {key: table[key] for key in sorted(table)}


def progress_json(progress: Progress) -> Document:
    return {
        "format": FORMAT,
        "best": _in_order(progress.best),
        "wins": len(progress.best),
        "unaided": sorted(progress.unaided),
        "tips": sorted(progress.tips),
        **{name: sorted(names) for name in _LATER_SETS if (names := getattr(progress, name))},
        **{name: _in_order(table) for name in _HIGHEST if (table := getattr(progress, name))},
    }
