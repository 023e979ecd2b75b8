"""Hold the solver's proofs against plain exhaustive search on small random boards."""

import argparse
import sys
from collections import Counter
from contextlib import nullcontext
from unittest.mock import patch

from game.engine.notation import board_rows
from game.solver.solving import solve
from tests.support.exhaustive import TooBig, fewest_moves, played, random_puzzle
from tests.support.shadowing import is_shadowed, surviving_line


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--tokens", type=int, nargs=2, default=(1, 3))
    parser.add_argument("--columns", type=int, nargs=2, default=(5, 6))
    parser.add_argument("--rows", type=int, nargs=2, default=(7, 8))
    parser.add_argument("--states", type=int, default=60_000, help="where the plain search gives up")
    parser.add_argument("--lines", type=int, default=20_000, help="random lines of 4 to 10 tokens to shadow")
    args = parser.parse_args()
    tally = Counter()
    for seed in range(args.first, args.first + args.boards):
        state = random_puzzle(seed, args.columns, args.rows, args.tokens)
        try:
            expected = fewest_moves(state, args.states)
        except TooBig:
            tally["too big for the plain search"] += 1
            continue
        # Every other board goes without the quick search, which could hide a win that the proof misses.
        with patch("game.solver.solving.best_first", lambda *_: iter(())) if seed % 2 else nullcontext():
            solution = solve(state, shortest=True, nodes=2_000_000)
        if solution.result == "won":
            right = solution.shortest and solution.moves == expected
            right = right and played(state, solution.actions).status == "won"
        else:
            right = solution.result == "impossible" and expected is None
        tally[solution.result if right else "WRONG"] += 1
        if not right:
            print(f"seed {seed}: expected {expected}, got {solution}", *board_rows(state.board), sep="\n")
    for seed in range(args.first, args.first + args.lines):
        if steps := surviving_line(random_puzzle(seed, (5, 8), (7, 12), (4, 10)), seed):
            verdict = is_shadowed(steps, 3000)
            tally[{True: "lines shadowed", False: "WRONG", None: "lines too big to shadow"}[verdict]] += 1
            if verdict is False:
                print(f"seed {seed}: no sketch shadows", ", ".join(str(action) for _, action in steps))
    print(dict(tally))
    return 1 if tally["WRONG"] else 0


if __name__ == "__main__":
    sys.exit(main())
