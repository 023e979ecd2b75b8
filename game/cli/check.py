"""The `check` command."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.modes import map_checkers
from game.cli.reporting import Report, each_file
from game.cli.solve import parse_seconds
from game.storage.errors import one_line

if TYPE_CHECKING:
    from game.solver.solving import Solution
    from game.storage.levels import Level

SECONDS = 5.0


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser("check", help="say whether a level is valid and winnable, and its par")
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE.tmx", help="a level or a party hall made in Tiled")
    add("--json", action="store_true", help="print one line of JSON for each file")
    add(
        "--seconds", type=parse_seconds, default=SECONDS, metavar="S", help="time for each level (default: 5)"
    )
    parser.set_defaults(
        run=lambda args: each_file(args.files, args.json, lambda path: check(path, args.seconds))
    )


def check(path: Path, seconds: float) -> Report:
    # The other commands start faster without these.
    from game.solver.level_codes import level_code
    from game.solver.solving import Solution, solve
    from game.storage.levels import dew_solution_fault, read_level, solution_fault, solution_moves

    for check_map in map_checkers():
        if report := check_map(path):
            return Report(*report)
    level = read_level(path)
    best = solve(level.setup.start(), seconds=seconds, shortest=True)
    # The author's own line counts too: it may be one that the solver had no time to find.
    stored = solution_moves(level)
    if stored is not None and (best.result != "won" or stored < best.moves):
        best = Solution("won", level.solution, moves=stored)
    faults = (
        solution_fault(level) if level.solution else None,
        dew_solution_fault(level) if level.dew_solution else None,
        _par_fault(level, best),
    )
    warnings = [fault for fault in faults if fault]
    summary = {
        "valid": True,
        "id": level.id,
        "name": level.name,
        "result": best.result,
        "winnable": {"won": True, "impossible": False}.get(best.result),
        "par": best.moves if best.result == "won" else None,
        "shortest": best.shortest,
        "actions": [str(action) for action in best.actions],
        "warnings": warnings,
        "code": level_code(level.setup, level.name, level.par),
    }
    lines = [f"{one_line(str(path))}: {_verdict(best)}"]
    if best.actions and stored != best.moves:
        lines.append(f"  solution: {', '.join(map(str, best.actions))}")
    return Report(summary, "\n".join(lines + [f"  warning: {warning}" for warning in warnings]))


def _par_fault(level: Level, best: Solution) -> str | None:
    if level.par is None or best.result != "won" or level.par == best.moves:
        return None
    if level.par > best.moves:
        return f"the stored par of {level.par} can be beaten: set it to {best.moves}"
    reached = "cannot be reached" if best.shortest else "was not reached in the time"
    return f"the stored par of {level.par} {reached}"


def _verdict(best: Solution) -> str:
    if best.result == "impossible":
        return "valid, but it cannot be won"
    if best.result == "unknown":
        return "valid, but no win was found in the time (--seconds gives the solver longer)"
    proof = "proven" if best.shortest else "nothing shorter was found in the time"
    return f"valid and winnable, par {best.moves} ({proof})"
