"""The changes that the editor can make to a hall. Whether the result is legal is for the engine to say."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from game.engine.party.hall import (
    AIR,
    BELL,
    CLOUD,
    DOORS,
    LANTERN,
    RINGS,
    SHARED_DOOR,
    WALL,
    WANDS,
    Kind,
    allowed_marks,
)
from game.language import _
from game.modes.party.hall_draft import HallDraft
from game.modes.party.pieces import BLOWS, CLASSES, CREWS, MIRRORED, TILES, WEIGHTS
from game.storage.levels.draft import Place

_MOST_TURNS = 16  # of one wand, so that all their lists fit in one property

BLANK = HallDraft.of(
    ("###HH###MM###LL###", *["#................#"] * 8, "#####1##2##1#3####"),
    {"wands": "moon, heart, leaf, moon", "dew": "12"},
)


def _wands(draft: HallDraft) -> dict[int, list[str]]:
    """Return the words of each wand by its column, mending a list from Tiled that is short or misspelt."""
    lists = iter(draft.texts.get("wands", "").lower().split(","))
    wands = {}
    for column in (at for at, mark in enumerate(draft.rows[-1]) if mark in WANDS):
        words = next(lists, "").split()
        kinds = [word for word in words if word in BLOWS.values()]
        wands[column] = [word for word in words[:1] if word in WEIGHTS] + (kinds or [Kind.PLAIN])
    return wands


def _rebuilt(draft: HallDraft, marks: Mapping[Place, str], wands: Mapping[int, Sequence[str]]) -> HallDraft:
    """Bells, clouds and changing wands do nothing without their timers, so those come and go with them."""
    columns, height = (last + 1 for last in max(marks))
    draft = replace(
        draft, rows=tuple("".join(marks[x, y] for x in range(columns)) for y in range(height))[::-1]
    )
    lists = [] if draft.versus else [wands[x] for x in range(columns) if marks[x, 0] in WANDS]
    timers = {
        "change": "26" * any(len(set(words) - set(WEIGHTS)) > 1 for words in lists),
        "bells": "60" * (BELL in marks.values()),
        "clouds": "6" * (CLOUD in marks.values()),
    }
    texts = {name: usual and draft.texts.get(name, usual) for name, usual in timers.items()}
    return draft.with_texts({**texts, "wands": ", ".join(map(" ".join, lists))})


def _empty(size: tuple[int, int], place: Place, versus: bool) -> str:
    allowed = allowed_marks(place, size, versus)
    return next(mark for mark in (AIR, WALL, SHARED_DOOR) if mark in allowed)


def pieces_at(draft: HallDraft, place: Place) -> tuple[str, ...]:
    mark = draft.marks[place]
    if mark not in WANDS or place[1]:
        return () if mark in (AIR, _empty(draft.size, place, draft.versus)) else (CLASSES[mark],)
    if draft.versus:
        return (f"blow-{Kind.PLAIN}",)
    words = _wands(draft)[place[0]]
    turns = (f"blow-{word}" for word in words if word not in WEIGHTS)
    return (*turns, *(piece for piece in (CLASSES[mark], words[0]) if piece in (*CREWS, *WEIGHTS)))


def refusal(draft: HallDraft, place: Place, piece: str | None) -> str:
    allowed = allowed_marks(place, draft.size, draft.versus)
    if piece is None:
        return ""
    if piece in BLOWS:
        return "" if WANDS[0] in allowed else _("A wand goes in the floor")
    if piece in (*CREWS, *WEIGHTS):
        return "" if WANDS[0] in allowed and draft.marks[place] in WANDS else _("That goes on a wand")
    if TILES[piece].mark in DOORS:
        return "" if TILES[piece].mark in allowed else _("A door goes in the ceiling")
    return "" if {AIR, TILES[piece].mark} <= allowed else _("That goes inside the walls")


def with_pieces(draft: HallDraft, place: Place, pieces: Sequence[str]) -> HallDraft:
    marks, wands = dict(draft.marks), _wands(draft)
    tiles = [TILES[piece].mark for piece in pieces if piece in TILES]
    if turns := [BLOWS[piece] for piece in pieces if piece in BLOWS]:
        marks[place] = next((mark for mark in tiles[::-1] if mark in WANDS), WANDS[0])
        wands[place[0]] = [piece for piece in pieces if piece in WEIGHTS][-1:] + turns[-_MOST_TURNS:]
    else:
        others = (mark for mark in tiles[::-1] if mark not in WANDS)
        marks[place] = next(others, _empty(draft.size, place, draft.versus))
    return _rebuilt(draft, marks, wands)


def mirrored(draft: HallDraft) -> HallDraft:
    right = draft.size[0] - 1
    marks = {(right - x, y): mark.translate(MIRRORED) for (x, y), mark in draft.marks.items()}
    return _rebuilt(draft, marks, {right - column: words for column, words in _wands(draft).items()})


def resized(draft: HallDraft, columns: int, rows: int) -> HallDraft:
    """Move the right wall, and the ceiling with its doors. What they pass over is lost."""
    (right, top), marks = (length - 1 for length in draft.size), {}
    for x, y in ((x, y) for x in range(columns) for y in range(rows)):
        is_kept = x < min(right, columns - 1) and (y < top or y == rows - 1)
        old = x, top if y == rows - 1 else y
        marks[x, y] = draft.marks[old] if is_kept else _empty((columns, rows), (x, y), draft.versus)
    return _rebuilt(draft, marks, _wands(draft))


def switched(draft: HallDraft) -> HallDraft:
    """Turn a stage into a hall of Versus, which has no rings or lanterns, or back into a stage."""
    columns, rows = draft.size
    marks = {place: AIR if mark in (*RINGS, LANTERN) else mark for place, mark in draft.marks.items()}
    ceiling = f"#HH{WALL * (columns - 8)}MM#" if draft.versus else SHARED_DOOR * (columns - 2)
    marks |= {(x, rows - 1): mark for x, mark in enumerate(f"{WALL}{ceiling}{WALL}")}
    wands = {column: [kind] for column, kind in zip(_wands(draft), cycle((Kind.MOON, Kind.HEART)))}
    return _rebuilt(draft, marks, wands).with_texts({"doors": "", "swaps": ""}).unsolved
