"""Rush's high scores and best heights as the file scores.json. See docs/developers/formats.md."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.engine.notation import quoted
from game.error_messages import ErrorMessage
from game.modes.rush.records import KIND
from game.storage.errors import one_line
from game.storage.json_documents import (
    BadValue,
    Document,
    check_format,
    of_kind,
    optional,
    parse_document,
    place,
    required,
    whole_number,
    with_keys,
)
from game.storage.progress import FIGURES, number_table
from game.storage.saves.rows import NO_DOCUMENT, SavedGame

FORMAT = 2
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_INITIALS = f"[{LETTERS}]{{3}}( [{LETTERS}]{{3}}){{0,3}}"  # of one to four people


def parse_scores(path: Path, data: bytes) -> tuple[list[SavedGame], dict[str, int]]:
    """Return the entries, as games with no document, and the heights."""
    document = with_keys(parse_document(path, data), ("format", "tables", "heights"))
    check_format(path, document, FORMAT)
    entries = []
    with place("tables"):
        for table, listed in of_kind(dict, document.get("tables", {})).items():
            with place(quoted(table)):
                entries += [_entry(table, at, each) for at, each in enumerate(of_kind(list, listed), 1)]
    return entries, number_table(document, "heights", FIGURES)


def _entry(table: str, number: int, value: object) -> SavedGame:
    with place(ErrorMessage("entry {number}", number=number)):
        entry = with_keys(of_kind(dict, value), ("run", "initials", "points", "shafts", "computers"))
        with place("run"):
            run = _matching(
                r"[\w ()~-]{1,70}", ErrorMessage("the name of a run"), of_kind(str, entry.get("run"))
            )
        with place("initials"):
            typed = of_kind(str, entry.get("initials")).strip().upper()
            initials = _matching(_INITIALS, ErrorMessage("three letters or digits"), typed)
        points = required(entry, "points", whole_number, FIGURES)
        shafts = required(entry, "shafts", whole_number, FIGURES)
        helped = optional(entry, "computers", False, of_kind, bool)
    game = SavedGame(run, KIND, NO_DOCUMENT, "lost", KIND, one_line(table))
    return game._replace(moves=shafts, points=points, helped=helped, initials=initials)


def _matching(pattern: str, wanted: ErrorMessage, text: str) -> str:
    if not re.fullmatch(pattern, text):
        raise BadValue("expected {wanted}, not {text}", wanted=wanted, text=quoted(text))
    return text


def scores_json(runs: Iterable[SavedGame], heights: Mapping[str, int]) -> Document:
    """Format 1 is written unless several people have signed a run, so that older releases can read it."""
    tables: dict[str, list[Document]] = {}
    for run in sorted(runs, key=lambda run: (run.subject, -run.points, run.id)):
        if run.initials:
            figures = {"points": run.points, "shafts": run.moves, "computers": bool(run.helped)}
            tables.setdefault(run.subject, []).append({"run": run.id, "initials": run.initials, **figures})
    teams = any(" " in str(entry["initials"]) for table in tables.values() for entry in table)
    return {"format": FORMAT if teams else 1, "tables": tables, "heights": dict(sorted(heights.items()))}
