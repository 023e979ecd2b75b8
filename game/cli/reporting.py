"""How the commands print: a report for each file, for people or as a line of JSON."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from game.engine import State
from game.engine.grid import COLUMN_NAMES, column_of, each_cell, row_of, whole_row
from game.engine.notation import board_rows
from game.engine.scoring import Score
from game.storage.errors import BadFile, one_line

BUBBLE_MARK = "@"
DEW_MARK = "+"
GOLD_MARK = "$"


class Report(NamedTuple):
    json: Mapping[str, object]
    text: str


def each_file(paths: Iterable[Path | str], as_json: bool, work: Callable[[Path], Report]) -> int:
    """Print a report of each file, going on past a refused one, and return the exit status."""
    files, status = [Path(path) for path in paths], 0
    for path in files:
        try:
            report = work(path)
        except BadFile as error:
            status = refuse(error)
            if as_json:
                print_json({"error": str(error)})
            continue
        if as_json:
            print_json(report.json)
        else:
            name = one_line(str(path))
            heading = f"{name}:\n" if len(files) > 1 and not report.text.startswith(name) else ""
            print(heading + report.text, flush=True)
    return status


def print_json(document: Mapping[str, object]) -> None:
    # ASCII, so that it means the same whatever the console's encoding.
    print(json.dumps(document), flush=True)


def refuse(error: BadFile) -> int:
    """Say why a file is refused, and return the exit status for that."""
    print(error, file=sys.stderr, flush=True)
    return 1


def draw_position(state: State, score: Score) -> str:
    """Return the board in text, with its coordinates, the bubble, and the drops that nothing covers."""
    lines = []
    for row, marks in enumerate(reversed(board_rows(state.board))):
        cells = list(marks)
        for cell in each_cell(score.drops & whole_row(row)):
            if cells[column_of(cell)] == ".":
                cells[column_of(cell)] = GOLD_MARK if score.gold >> cell & 1 else DEW_MARK
        if row == row_of(state.bubble):
            cells[column_of(state.bubble)] = BUBBLE_MARK
        lines.append(f"{row:>2} {' '.join(cells)}")
    letters = "   " + " ".join(COLUMN_NAMES[: state.board.frame.columns])
    return "\n".join([*reversed(lines), letters])
