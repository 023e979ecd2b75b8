"""Measure the campaign and print the table in docs/campaign.md: python -m tests.tools.audit_levels [ID...]"""

import argparse
import sys

from game.solver.solving import solve, winning_routes
from game.storage.levels import campaign_levels, solution_fault
from tests.support.puzzles import random_wins, short_of_tokens, wins_by_tidying

HEADINGS = ("level", "size", "queue", "rules", "par", "routes", "random wins", "short of a token")
LETTERS = {"fan": "F", "bounce": "B", "teleport": "T", "turn": "A", "obstacle": "O", "spikes": "S"}
MOST_ROUTES = 20


def audit(level, nodes, games):
    """Return a level's row of the table, and the promises that it breaks."""
    start, frame = level.setup.start(), level.setup.board.frame
    best = solve(start, nodes=nodes, shortest=True)
    routes, all_found = winning_routes(start, most=MOST_ROUTES, nodes=nodes)
    short = {solve(poorer, nodes=nodes).result for poorer in short_of_tokens(level)}
    row = (
        f"{level.path.stem[:4]} {level.name}",
        f"{frame.columns}×{frame.rows}",
        "".join(LETTERS[token] for token in level.setup.bag),
        " ".join(level.rules),
        f"{level.par} {'proven' if best.shortest else 'unbeaten'}",
        str(len(routes)) if all_found else f"{max(1, len(routes))} or more",
        f"{random_wins(level, games) / games:.1%}",
        "won" if "won" in short else "no win found" if "unknown" in short else "impossible",
    )
    faults = (
        solution_fault(level),
        best.result == "impossible" and "the solver calls it impossible",
        best.result == "won" and best.moves < level.par and f"it can be won in {best.moves} moves",
        "won" in short and "it can be won with fewer tokens",
        wins_by_tidying(start) and "getting the tokens out of the way wins",
    )
    return row, [fault for fault in faults if fault]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="only these levels")
    parser.add_argument("--nodes", type=int, default=2_000_000, help="the budget of each search")
    parser.add_argument("--games", type=int, default=2_000, help="random games on each level")
    args = parser.parse_args()
    levels = {level.id: level for level in campaign_levels()}
    if unknown := set(args.ids) - set(levels):
        parser.error(f"no level has the id {min(unknown)}")
    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    status = 0
    for name in args.ids or levels:
        row, faults = audit(levels[name], args.nodes, args.games)
        print("| " + " | ".join(row) + " |", flush=True)
        for fault in faults:
            print(f"{name}: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
