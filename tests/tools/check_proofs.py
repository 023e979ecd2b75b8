"""Hold the solver's proofs against plain exhaustive search on small random boards."""

import argparse
import sys
from collections import Counter

from game.engine.notation import board_rows
from game.solver.solving import solve
from tests.support.exhaustive import TooBig, fewest_moves, played, random_puzzle


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--tokens", type=int, nargs=2, default=(1, 3))
    parser.add_argument("--columns", type=int, nargs=2, default=(5, 6))
    parser.add_argument("--rows", type=int, nargs=2, default=(7, 8))
    parser.add_argument("--states", type=int, default=60_000, help="where the plain search gives up")
    args = parser.parse_args()
    tally = Counter()
    for seed in range(args.first, args.first + args.boards):
        state = random_puzzle(seed, args.columns, args.rows, args.tokens)
        try:
            expected = fewest_moves(state, args.states)
        except TooBig:
            tally["too big for the plain search"] += 1
            continue
        solution = solve(state, shortest=True, nodes=2_000_000)
        if solution.result == "won":
            right = solution.shortest and solution.moves == expected
            right = right and played(state, solution.actions).status == "won"
        else:
            right = solution.result == "impossible" and expected is None
        tally[solution.result if right else "WRONG"] += 1
        if not right:
            print(f"seed {seed}: expected {expected}, got {solution}", *board_rows(state.board), sep="\n")
    print(dict(tally))
    return 1 if tally["WRONG"] else 0


if __name__ == "__main__":
    sys.exit(main())
