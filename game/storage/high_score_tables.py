"""Rush's high-score tables and best heights. Two versions of them always merge."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.causes import Cause
from game.engine.notation import quoted
from game.storage.json_documents import (
    BadValue,
    Document,
    check_format,
    of_kind,
    parse_document,
    place,
    whole_number,
    with_keys,
)

FORMAT = 1
PLACES = 8
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_DAY_TABLES = 100  # the latest are kept; the name of one begins with its date
_FIGURES = range(10**9)


class HighScore(NamedTuple):
    run: str  # the name of its file
    initials: str
    points: int
    shafts: int
    computers: bool = False


@dataclass(frozen=True, slots=True)
class ScoreTables:
    tables: Mapping[str, tuple[HighScore, ...]] = field(default_factory=dict, hash=False)  # best first
    heights: Mapping[str, int] = field(default_factory=dict, hash=False)  # in rows, for each table

    def merged(self, newer: ScoreTables) -> ScoreTables:
        """Where both have a run, the newer's initials stand. Of equal scores the earlier run ranks higher."""
        tables, heights = dict(self.tables), dict(self.heights)
        for name, entries in newer.tables.items():
            by_run = {entry.run: entry for entry in (*tables.get(name, ()), *entries)}
            tables[name] = tuple(sorted(by_run.values(), key=lambda each: (-each.points, each.run))[:PLACES])
        for name, height in newer.heights.items():
            heights[name] = max(height, heights.get(name, 0))
        days = sorted(name for name in {*tables, *heights} if name[:1].isdigit())
        for name in days[:-_DAY_TABLES]:
            tables.pop(name, None)
            heights.pop(name, None)
        return ScoreTables(tables, heights)

    @property
    def entries(self) -> list[HighScore]:
        return [entry for table in self.tables.values() for entry in table]


def parse_tables(path: Path, data: bytes) -> tuple[ScoreTables, Document]:
    """Return the tables in a file's bytes, and the whole document, whose other keys must survive."""
    document = with_keys(parse_document(path, data), ("format", "tables", "heights"))
    check_format(path, document, FORMAT)
    tables, heights = {}, {}
    with place("tables"):
        for name, entries in of_kind(dict, document.get("tables", {})).items():
            with place(quoted(name)):
                tables[name] = tuple(_entry(at, each) for at, each in enumerate(of_kind(list, entries), 1))
    with place("heights"):
        for name, height in of_kind(dict, document.get("heights", {})).items():
            with place(quoted(name)):
                heights[name] = whole_number(_FIGURES, height)
    return ScoreTables().merged(ScoreTables(tables, heights)), document


def _entry(number: int, value: object) -> HighScore:
    with place(Cause("entry {number}", number=number)):
        entry = with_keys(of_kind(dict, value), HighScore._fields)
        with place("run"):
            run = _matching(r"[\w-]{1,60}", Cause("the name of a run"), of_kind(str, entry.get("run")))
        with place("initials"):
            typed = of_kind(str, entry.get("initials")).strip().upper()
            initials = _matching(f"[{LETTERS}]{{3}}", Cause("three letters or digits"), typed)
        with place("points"):
            points = whole_number(_FIGURES, entry.get("points"))
        with place("shafts"):
            shafts = whole_number(_FIGURES, entry.get("shafts"))
        with place("computers"):
            return HighScore(run, initials, points, shafts, of_kind(bool, entry.get("computers", False)))


def _matching(pattern: str, wanted: Cause, text: str) -> str:
    if not re.fullmatch(pattern, text):
        raise BadValue("expected {wanted}, not {text}", wanted=wanted, text=quoted(text))
    return text


def tables_json(scores: ScoreTables) -> Document:
    return {
        "format": FORMAT,
        "tables": {name: [each._asdict() for each in table] for name, table in sorted(scores.tables.items())},
        "heights": dict(sorted(scores.heights.items())),
    }
