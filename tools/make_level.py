"""Search a TOML file's drawings for levels, and show the best. See docs/developers/balance.md."""

from __future__ import annotations

import argparse
import random
import sys
import time
import tomllib
from pathlib import Path

from game.engine import play
from game.engine.events import Hop
from game.engine.grid import Cells, column_of, each_cell, row_of
from game.engine.notation import board_rows
from game.engine.setup import Setup
from game.storage.levels import map_writing
from game.storage.levels.draft import LevelDraft
from game.storage.levels.xml_files import Fault
from tools.levels.drawing import Drawing
from tools.levels.proposing import Candidate, climb
from tools.levels.tricks import tricks_in


def best_candidates(drawing: Drawing, seconds: float, seed: int) -> list[Candidate]:
    """Try variants for so much processor time, one at the least."""
    deadline, found = time.process_time() + seconds, dict[Setup, Candidate]()
    for some in climb(drawing, random.Random(seed)):
        found |= {one.setup: one for one in some}
        if time.process_time() >= deadline:
            break
    # Of those with the same line, which differ only in scenery, the best is enough.
    ranked = sorted(found.values(), key=lambda one: one.faults)
    return [one for at, one in enumerate(ranked) if all(one.line != other.line for other in ranked[:at])]


def described(candidate: Candidate) -> str:
    """The board at the start (+ is dew, $ is gold) beside the board as won (: is the route)."""
    setup, line = candidate.setup, candidate.line
    state, route = setup.start(), 0
    for action in line:
        state, events = play(state, action)
        route |= sum({1 << event.end for event in events if isinstance(event, Hop)})
    before = _marked(_marked(board_rows(setup.board), setup.dew, "+"), setup.gold, "$")
    after = _marked(board_rows(state.board), route, ":")
    wins, sweeps = candidate.preview
    return "\n".join([
        f"{' '.join(setup.bag)}; {candidate.routes} routes; the preview wins {wins:.0%}"
        + (f", {sweeps:.0%} with all dew" if setup.drops else ""),
        f"{', '.join(map(str, line))} ({' '.join(sorted(tricks_in(setup.start(), line)))})",
        *(f"{left}  {right}" for left, right in zip(before, after, strict=True)),
    ])  # fmt: skip


def _marked(rows: list[str], cells: Cells, mark: str) -> list[str]:
    grid = [list(row) for row in rows]
    for cell in each_cell(cells):
        row = grid[-1 - row_of(cell)]
        row[column_of(cell)] = row[column_of(cell)].replace(".", mark)
    return ["".join(row) for row in grid]


def write_draft(candidate: Candidate, path: Path) -> None:
    setup, line = candidate.setup, candidate.line
    draft = LevelDraft.of(setup, path.stem, solution=line, dew_solution=line if setup.drops else ())
    root = map_writing.new_map(LevelDraft.tileset)
    map_writing.repaint(root, draft, path.parent)
    map_writing.write_properties(root, draft)
    path.write_bytes(map_writing.map_bytes(root))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these tables")
    parser.add_argument("--seconds", type=float, default=15, help="of processor time, for each drawing")
    parser.add_argument("--show", type=int, default=3, help="candidates of each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a folder to save them in, as NAME-1.tmx and so on")
    args = parser.parse_intermixed_args(arguments)
    try:
        tables = tomllib.loads(args.file.read_text(encoding="utf-8"))
        if missing := set(args.names) - set(tables):
            raise ValueError(f"it has no table [{min(missing)}]")
        drawings = {name: Drawing.of(tables[name]) for name in args.names or tables}
        if args.out:
            args.out.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError, TypeError, AttributeError, Fault) as error:
        print(f"{args.file}: {error}", file=sys.stderr)
        return 2
    for name, drawing in drawings.items():
        found = best_candidates(drawing, args.seconds, args.seed)
        print(f"[{name}] {len(found)} found", flush=True)
        for number, candidate in enumerate(found[: args.show], start=1):
            print(f"{name}-{number}: {described(candidate)}", flush=True)
            if args.out:
                write_draft(candidate, args.out / f"{name}-{number}.tmx")
    return 0


if __name__ == "__main__":
    sys.exit(main())
