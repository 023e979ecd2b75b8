"""Builds a board from painted tiles, by merging the layers that pytmx reads."""

from __future__ import annotations

from collections.abc import Container, Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import Any
from xml.etree.ElementTree import Element

from game.engine.grid import DOWN, LEFT, RIGHT, UP, Cell, cell_at, cell_name, each_cell
from game.engine.notation import parse_direction, quoted
from game.error_messages import ErrorMessage
from game.storage.levels.draft import LevelDraft, Place
from game.storage.levels.layers import map_size, painted_tiles
from game.storage.levels.tilesets import BUBBLE_MARK, DEW_MARK, GOLD_MARK, MARKS, TILESET, tile_classes
from game.storage.levels.xml_files import Fault

# Tiled makes every rotation from these three flips, in this order.
_FLIPS = {
    "flipped_diagonally": {UP: LEFT, LEFT: UP, DOWN: RIGHT, RIGHT: DOWN},
    "flipped_horizontally": {LEFT: RIGHT, RIGHT: LEFT},
    "flipped_vertically": {UP: DOWN, DOWN: UP},
}
_ALLOWED_OVER_WALLS = "SEULR"  # doors and teleports, which may be painted over a wall or an obstacle


def read_picture(root: Element, folder: Path) -> LevelDraft:
    """Return all that is painted on a map, whether or not the rules allow it."""
    columns, height = map_size(root)
    pieces: dict[Cell, str] = {}
    over = dict.fromkeys((BUBBLE_MARK, DEW_MARK, GOLD_MARK), 0)
    for place, unturned, flips in known_tiles(root, folder, (columns, height), MARKS):
        cell = cell_at(*place)
        name = _turned(unturned, flips, cell)
        mark, under = MARKS[name], pieces.get(cell)
        if mark in over:
            over[mark] |= 1 << cell
        elif under is None or MARKS[under] == mark or (MARKS[under] == "#" and mark in _ALLOWED_OVER_WALLS):
            pieces[cell] = name
        else:
            raise Fault(
                "two layers disagree at {cell}: {name} over {under}",
                cell=cell_name(cell),
                name=name,
                under=under,
            )
    bubbles = list(each_cell(over[BUBBLE_MARK]))
    if len(bubbles) > 1:
        raise Fault(
            "more than one bubble: {cell} and {other}",
            cell=cell_name(min(bubbles)),
            other=cell_name(max(bubbles)),
        )
    marks = {cell: MARKS[name] for cell, name in pieces.items()}
    rows = [
        "".join(marks.get(cell_at(column, row), ".") for column in range(columns))
        for row in reversed(range(height))
    ]
    return LevelDraft(
        tuple(rows), bubble=min(bubbles, default=None), dew=over[DEW_MARK], gold=over[GOLD_MARK]
    )


def known_tiles(
    root: Element, folder: Path, size: tuple[int, int], known: Container[str], own: Path = TILESET
) -> Iterator[tuple[Place, str, Any]]:
    """Yield every painted place with its class and its flips, bottom layer first, or raise `Fault`."""
    tiles = painted_tiles(root, *size)
    classes = tile_classes(root, folder, {tile.gid for tile in tiles}, own)
    for layer, (column, row), gid, flips in tiles:
        if (name := classes.get(gid, "")) not in known:
            raise Fault(
                "unknown tile {known_as} at {cell} in {layer}",
                known_as=ErrorMessage("of class {text}", text=quoted(name)) if name else f"{gid}"[:20],
                cell=f"{ascii_uppercase[column]}{row}",
                layer=layer,
            )
        yield (column, row), name, flips


def _turned(name: str, flips: Any, cell: Cell) -> str:
    token, _, word = name.partition("-")
    if not word:
        return name
    way = parse_direction(word)
    for flip, turns in _FLIPS.items():
        if getattr(flips, flip):
            way = turns.get(way, way)
    if (turned := f"{token}-{way.word}") not in MARKS:
        raise Fault("the teleport at {cell} points down: turn it up, left or right", cell=cell_name(cell))
    return turned
