"""Painting, filling and pasting, on any kind of map."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from game.scenes.map_kind import D, MapKind
from game.storage.levels.draft import Draft, Place

Clip: TypeAlias = Mapping[Place, tuple[str, ...]]  # the cells that hold something, from an origin


def is_on_map(draft: Draft, place: Place) -> bool:
    return all(0 <= at < length for at, length in zip(place, draft.size, strict=True))


def line(start: Place, end: Place) -> list[Place]:
    """Return the cells after `start`, up to `end`."""
    (x, y), across, up = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(up))
    return [(x + round(across * at / steps), y + round(up * at / steps)) for at in range(1, steps + 1)]


def rectangle(corner: Place, other: Place) -> list[Place]:
    (left, right), (low, high) = map(sorted, zip(corner, other, strict=True))
    return [(x, y) for y in range(low, high + 1) for x in range(left, right + 1)]


def painted(kind: MapKind[D], draft: D, place: Place, piece: str | None) -> D:
    """Add a piece to a cell, or with None empty it. One that cannot go there changes nothing."""
    there = kind.pieces_at(draft, place)
    if piece in there or kind.refusal(draft, place, piece):
        return draft
    return kind.with_pieces(draft, place, () if piece is None else (*there, piece))


def rubbed_out(kind: MapKind[D], draft: D, place: Place, piece: str | None) -> D:
    there = kind.pieces_at(draft, place)
    return kind.with_pieces(draft, place, [p for p in there if p != piece]) if piece in there else draft


def painted_all(kind: MapKind[D], draft: D, places: Iterable[Place], piece: str | None) -> D:
    for place in places:
        draft = painted(kind, draft, place, piece)
    return draft


def filled(kind: MapKind[D], draft: D, start: Place, piece: str | None) -> D:
    """Paint a cell, and every one like it that can be reached from there."""
    like, area = kind.pieces_at(draft, start), [start]
    for x, y in area:
        area += [
            place
            for place in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            if is_on_map(draft, place)
            and place not in area
            and kind.pieces_at(draft, place) == like
            and not kind.refusal(draft, place, piece)
        ]
    return painted_all(kind, draft, area, piece)


def clip_of(kind: MapKind[D], draft: D, places: Iterable[Place], origin: Place) -> Clip:
    found = {(x - origin[0], y - origin[1]): kind.pieces_at(draft, (x, y)) for x, y in places}
    return {offset: pieces for offset, pieces in found.items() if pieces}


def placed(clip: Clip, origin: Place) -> Clip:
    return {(origin[0] + x, origin[1] + y): pieces for (x, y), pieces in clip.items()}


def fits(kind: MapKind[D], draft: D, place: Place, pieces: tuple[str, ...]) -> bool:
    return is_on_map(draft, place) and not kind.refusal(draft, place, pieces[0])


def pasted(kind: MapKind[D], draft: D, cells: Clip) -> D | None:
    """Return None if any piece would be lost. Cells that the clip leaves empty keep what they have."""
    if not all(fits(kind, draft, *cell) for cell in cells.items()):
        return None
    for place, pieces in cells.items():
        draft = kind.with_pieces(draft, place, pieces)
    return draft
