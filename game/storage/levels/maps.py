"""One TMX file as a level."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias
from xml.etree.ElementTree import Element

from game.engine.grid import UP
from game.engine.notation import board_rows, parse_token
from game.engine.setup import Setup
from game.storage.errors import as_bad_file
from game.storage.levels import properties
from game.storage.levels.draft import Draft, LevelDraft
from game.storage.levels.level import Level
from game.storage.levels.tile_reader import read_picture
from game.storage.levels.xml_files import read_document

# Returns None for a map of another kind.
DraftReader: TypeAlias = Callable[[Element, Path], Draft | None]


def read_map(path: Path) -> Level:
    with as_bad_file(path):
        root = read_document(path, "map")
        return level_in(root, path, draft_in(root, path))


def draft_in(root: Element, path: Path) -> LevelDraft:
    """Return the level in a map, even one that breaks the rules of a board."""
    # These come first, since a map in a newer format may use tiles that we do not know.
    stated = properties.Properties(root)
    return replace(
        read_picture(root, path.parent),
        bag=stated.get("queue", properties.parse_queue) or (),
        dealt=bool(stated.get("hand", properties.parse_hand)),
        air=stated.get("air", properties.parse_air) or UP,
        name=stated.get("name", properties.plain_text) or properties.plain_text(path.stem) or "?",
        par=stated.get("par", properties.parse_par),
        solution=stated.get("solution", properties.parse_solution) or (),
        dew_solution=stated.get("dew_solution", properties.parse_solution) or (),
    )


def level_of(draft: LevelDraft) -> Level:
    """Return a draft as a level that has no file, or raise `NotationError`."""
    setup = draft.setup
    return Level(
        puzzle_id(setup), draft.name, setup, draft.par, draft.solution, dew_solution=draft.dew_solution
    )


def level_in(root: Element, path: Path, draft: LevelDraft) -> Level:
    """Return a map's level, given its draft."""
    setup, stated = draft.setup, properties.Properties(root)
    rules = stated.get("rules", lambda text: properties.parse_words(properties.plain_text(text).upper()))
    return Level(
        id=stated.get("id", properties.parse_id) or puzzle_id(setup),
        name=draft.name,
        setup=setup,
        par=draft.par,
        solution=draft.solution,
        prompts=stated.get("prompts", lambda text: properties.parse_prompts(text, setup.board.frame)) or (),
        teaches=str(stated.get("teaches", parse_token) or ""),
        path=path,
        rules=rules or (),
        idea=stated.get("idea", properties.parse_sentence) or "",
        dew_solution=draft.dew_solution,
    )


def puzzle_id(setup: Setup) -> str:
    """Derive an id from the puzzle, so that stars survive renaming the level. This must never change.

    The colon prevents a collision with any id that a map can declare.
    """
    puzzle = " ".join([*board_rows(setup.board), *setup.bag, str(setup.first_cell), setup.air.word])
    if setup.drops or setup.is_team_level:
        puzzle += f" {setup.dew} {setup.gold} {setup.players}"
    return f"my:{hashlib.sha256(puzzle.encode()).hexdigest()[:12]}"
