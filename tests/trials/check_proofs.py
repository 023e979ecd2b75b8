"""Hold the solver's proofs against plain exhaustive search on small random boards."""

import argparse
import sys
from collections import Counter
from contextlib import nullcontext

from game.engine.notation import board_rows
from game.engine.state import MOVE_LIMIT
from game.solver.solving import solve
from tests.support.exhaustive import (
    TooBig,
    cornered_puzzle,
    exhaustive_only,
    fewest_moves,
    is_loosely_lost,
    played,
    random_puzzle,
)
from tests.support.shadowing import SEARCHES, is_shadowed, surviving_line, tangled_line


def check_board(state, most_states, quick_searches):
    """Return what became of one board: its verdicts, or "WRONG"."""
    try:
        expected = fewest_moves(state, most_states)
    except TooBig:
        return ["too big for the plain search"]
    with nullcontext() if quick_searches else exhaustive_only():
        solution = solve(state, shortest=True, nodes=2_000_000)
    if solution.result == "won":
        right = solution.shortest and solution.moves == expected
        right = right and played(state, solution.actions).status == "won"
    else:
        right = solution.result == "impossible" and expected is None
    verdicts = [solution.result if right else "WRONG"]
    # With no move to spare, few other wins can hide one that the loose search misses.
    if is_loosely_lost(state if expected is None else state._replace(moves=MOVE_LIMIT - expected), 20_000):
        verdicts.append("impossible by the loose search" if expected is None else "WRONG")
    return verdicts


def check_line(steps, search):
    verdict = is_shadowed(steps, 3000, search)
    return {True: f"lines shadowed, {search}", False: "WRONG", None: f"lines too big, {search}"}[verdict]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2000, help="of each kind: random, and with side air")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--tokens", type=int, nargs=2, default=(1, 3))
    parser.add_argument("--columns", type=int, nargs=2, default=(5, 6))
    parser.add_argument("--rows", type=int, nargs=2, default=(7, 8))
    parser.add_argument("--states", type=int, default=60_000, help="where the plain search gives up")
    parser.add_argument("--lines", type=int, default=20_000, help="random lines of 4 to 14 tokens to shadow")
    args = parser.parse_args()
    tally = Counter()
    for seed in range(args.first, args.first + args.boards):
        for state in (random_puzzle(seed, args.columns, args.rows, args.tokens), cornered_puzzle(seed)):
            # The quick searches could hide a win that the proof misses.
            verdicts = check_board(state, args.states, quick_searches=not seed % 2)
            tally.update(verdicts)
            if "WRONG" in verdicts:
                print(f"seed {seed}: {verdicts}", *board_rows(state.board), sep="\n")
    for seed in range(args.first, args.first + args.lines):
        if seed % 2:
            steps = tangled_line(seed)
        else:
            steps = surviving_line(random_puzzle(seed, (5, 8), (7, 12), (4, 10)), seed)
        steps = steps[seed % 3 * len(steps) // 4 :]  # hints start from the middle of a game
        for search in SEARCHES if steps else ():
            tally[verdict := check_line(steps, search)] += 1
            if verdict == "WRONG":
                print(f"seed {seed}: no {search} sketch of", ", ".join(str(action) for _, action in steps))
    print(dict(tally))
    return 1 if tally["WRONG"] else 0


if __name__ == "__main__":
    sys.exit(main())
