"""What the player has achieved and been shown. It only ever grows, so two versions of it always merge."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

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


@dataclass(frozen=True, slots=True)
class Progress:
    best: Mapping[str, int] = field(default_factory=dict, hash=False)  # level id → fewest moves
    unaided: frozenset[str] = frozenset()  # levels won without help
    tips: frozenset[str] = frozenset()  # explanations already shown

    def merged(self, other: Progress) -> Progress:
        best = dict(self.best)
        for level, moves in other.best.items():
            best[level] = min(moves, best.get(level, moves))
        return Progress(best, self.unaided | other.unaided, self.tips | other.tips)


def parse_progress(path: Path, data: bytes) -> tuple[Progress, Document]:
    """Return the progress in a file's bytes, and the whole document, whose other keys must survive."""
    document = with_keys(parse_document(path, data), ("format", "best", "unaided", "tips"))
    check_format(path, document, FORMAT)
    best = {}
    with place("best"):
        for level, moves in of_kind(dict, document.get("best", {})).items():
            with place(quoted(level)):
                best[level] = whole_number(range(MOVE_LIMIT + 1), moves)
    with place("unaided"):
        unaided = frozenset(texts(document.get("unaided", [])))
    with place("tips"):
        tips = frozenset(texts(document.get("tips", [])))
    return Progress(best, unaided, tips), document


def progress_json(progress: Progress) -> Document:
    return {
        "format": FORMAT,
        "best": dict(sorted(progress.best.items())),
        "unaided": sorted(progress.unaided),
        "tips": sorted(progress.tips),
    }
