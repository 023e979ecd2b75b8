"""One TMX file as a level."""

from __future__ import annotations

import hashlib
from pathlib import Path

from game.engine.grid import UP
from game.engine.notation import NotationError, board_rows, parse_direction, parse_token
from game.engine.setup import Setup
from game.storage.errors import BadFile
from game.storage.levels import properties
from game.storage.levels.level import Level
from game.storage.levels.tile_reader import read_picture
from game.storage.levels.xml_files import Fault, read_document


def read_map(path: Path) -> Level:
    try:
        return _level(path)
    except (Fault, NotationError) as error:
        raise BadFile(path, str(error)) from None


def _level(path: Path) -> Level:
    root = read_document(path, "map")
    # These come first, since a map in a newer format may use tiles that we do not know.
    stated = properties.Properties(root)
    board, bubble = read_picture(root, path.parent)
    setup = Setup(
        board,
        stated.get("queue", properties.parse_queue) or (),
        shared=True,
        open_bag=True,
        bubble=None if bubble == board.frame.doorstep(board.frame.entrance) else bubble,
        air=stated.get("air", parse_direction) or UP,
    )
    rules = stated.get("rules", lambda text: properties.parse_words(properties.plain_text(text).upper()))
    return Level(
        id=stated.get("id", properties.parse_id) or puzzle_id(setup),
        name=stated.get("name", properties.plain_text) or properties.plain_text(path.stem) or "?",
        setup=setup,
        par=stated.get("par", properties.parse_par),
        solution=stated.get("solution", properties.parse_solution) or (),
        prompts=stated.get("prompts", lambda text: properties.parse_prompts(text, board.frame)) or (),
        teaches=str(stated.get("teaches", parse_token) or ""),
        path=path,
        rules=rules or (),
    )


def puzzle_id(setup: Setup) -> str:
    """Name a level after its puzzle, so that stars follow it through any renaming. This must never change.

    The colon keeps it apart from every id that a map can state.
    """
    puzzle = " ".join([*board_rows(setup.board), *setup.bag, str(setup.first_cell), setup.air.word])
    return f"my:{hashlib.sha256(puzzle.encode()).hexdigest()[:12]}"
