"""The `solve` and `hint` commands."""

from __future__ import annotations

import argparse
import math
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.reporting import Report, draw_position, each_file
from game.engine.notation import quoted
from game.storage.errors import BadFile
from game.storage.records import ending_of, read_record

if TYPE_CHECKING:
    from game.solver.solving import SearchProgress, Solution

DEFAULT_SECONDS = 60.0
_SECONDS_A_REDRAW = 0.25


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    solver = subparsers.add_parser("solve", help="find a win from a record's last position, knowing the bag")
    hinter = subparsers.add_parser("hint", help="suggest an action from what the players can see")
    for parser in (solver, hinter):
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a game record")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    solver.add_argument(
        "--seconds",
        type=parse_seconds,
        default=DEFAULT_SECONDS,
        metavar="S",
        help=f"the longest to spend on each file (default: {DEFAULT_SECONDS:g})",
    )
    goal = solver.add_mutually_exclusive_group().add_argument
    goal("--shortest", action="store_true", help="look for the fewest moves, and try to prove it")
    goal("--score", action="store_true", help="look for the highest score, for as long as --seconds allows")
    solver.set_defaults(
        run=lambda args: each_file(
            args.files, args.json, lambda path: _solve(path, args.seconds, args.shortest, args.score)
        )
    )
    hinter.set_defaults(run=lambda args: each_file(args.files, args.json, _hint))


def parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds, 0 or more")
    return seconds


class _ProgressLine:
    """A progress line on a terminal. It is not shown for a quick search."""

    def __init__(self) -> None:
        self._began = self._drawn = time.monotonic()
        self._width = 0

    def show(self, progress: SearchProgress) -> None:
        now = time.monotonic()
        if now - self._drawn >= _SECONDS_A_REDRAW:
            best = "no win yet" if progress.moves is None else f"best win: {_moves(progress.moves)}"
            line = f"Searching: {now - self._began:.0f} s, {progress.nodes:,} tries, {best}"
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
            self._drawn, self._width = now, len(line)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)


def _solve(path: Path, seconds: float, shortest: bool, for_score: bool) -> Report:
    # The other commands start faster without these.
    from game.solver.high_scores import points_after, solve_for_score
    from game.solver.solving import solve

    record = read_record(path)
    state, score, _ = ending_of(record)
    progress_line, began = _ProgressLine(), time.monotonic()
    progress = progress_line.show if sys.stderr.isatty() else None
    try:
        if for_score:
            solution = solve_for_score(state, score, seconds=seconds, progress=progress)
        else:
            solution = solve(state, seconds=seconds, shortest=shortest, progress=progress)
    finally:
        progress_line.clear()
    taken = time.monotonic() - began
    actions = [str(action) for action in solution.actions]
    points = points_after(state, score, solution.actions) if solution.result == "won" else None
    summary = {
        "result": solution.result,
        "actions": actions,
        "shortest": solution.shortest,
        "seconds": round(taken, 3),
        "moves": solution.moves if solution.result == "won" else None,
        "score": points,
    }
    verdict = _verdict(solution)
    if points is not None and (for_score or record.setup.dew or record.setup.gold):
        verdict += f" Score: {points:,}."
    steps = [f"{number:>3}. {action}" for number, action in enumerate(actions, start=1)]
    return Report(summary, "\n".join([draw_position(state, score), f"{verdict} ({taken:.2f} s)", *steps]))


def _verdict(solution: Solution) -> str:
    if solution.result == "impossible":
        return "Impossible: no line wins from here."
    if solution.result == "unknown":
        return "Unknown: no win was found in time, and none was ruled out. Try more --seconds."
    if not solution.actions:
        return "Won already."
    doubt = "" if solution.shortest else "perhaps not "
    return f"Won in {_moves(solution.moves)}, {doubt}the shortest."


def _moves(count: int) -> str:
    return f"{count} move{'' if count == 1 else 's'}"


def _hint(path: Path) -> Report:
    from game.solver.hints import hint

    state, score, _ = ending_of(read_record(path))
    if state.over:
        raise BadFile(path, f"the game is already {state.status}, so there is nothing to hint")
    action = hint(state, score)
    return Report(
        {"action": str(action)}, f"{draw_position(state, score)}\nHint for seat {state.seat}: {action}"
    )
