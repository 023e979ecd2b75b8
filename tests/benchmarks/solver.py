"""The solver's speed and strength, in CPU time, on deals that it was not tuned on."""

import argparse
import sys
import time
from collections import Counter
from statistics import mean

from game.engine import deal, play
from game.engine.dealing import WIDTHS
from game.solver.graded_deals import Grade, find_deal
from game.solver.hints import hint
from game.solver.solving import solve
from tests.benchmarks.beam import beam_search
from tests.support.exhaustive import played, random_puzzle

TABLES = [(bag, players) for bag in ("coop", "spiky") for players in (1, 2, 4)]  # three play as four do
BEAM_WIDTH = 50


class Late(Exception):
    """The CPU time is up."""


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), time.process_time() - began


def solved(state, seconds, shortest=False):
    """Solve within so much CPU time, so that a busy machine gives the same figures."""
    deadline = time.process_time() + seconds

    def watch(_):
        if time.process_time() > deadline:
            raise Late

    try:
        solution = solve(state, shortest=shortest, progress=watch)
    except Late:
        return "unknown"
    assert solution.result != "won" or played(state, solution.actions).status == "won"
    return solution.result


def starts(count, bag, players, series="bench"):
    return [deal(f"{series} {number}", WIDTHS[number % 3], bag, players).start() for number in range(count)]


def spread(seconds):
    ranked = sorted(seconds)
    median, high, most = (ranked[int(share * (len(ranked) - 1))] * 1000 for share in (0.5, 0.95, 1))
    return f"median {median:,.0f} ms, 95% {high:,.0f} ms, most {most:,.0f} ms"


def by_width(won):
    return " / ".join(f"{mean(won[at::3]):.1%}" for at in range(3))


def report(name, runs):
    results, seconds = zip(*runs, strict=True)
    print(f"{name}: {dict(Counter(results))}; {spread(seconds)}", flush=True)
    return results


def wins(scale):
    for bag, players in TABLES:
        states = starts(int(1500 * scale), bag, players, "unseen")
        results = report(f"{bag}, {players} playing", [timed(solved, state, 2) for state in states])
        print("  undecided:", [number for number, result in enumerate(results) if result == "unknown"])


def baseline(scale):
    for bag, players in (TABLES[0], TABLES[-1]):
        states = starts(int(45 * scale), bag, players)
        report(f"beam, {bag}, {players} playing", [timed(beam_search, state, BEAM_WIDTH) for state in states])
        report("  the solver on the same deals", [timed(solved, state, 2) for state in states])


def proofs(scale):
    for tokens, count, seconds in ((3, 1000, 60), (4, 150, 10), (5, 60, 10)):
        seeds = range(10**6, 10**6 + int(count * scale))
        states = [random_puzzle(seed, (8, 8), (10, 10), (tokens, tokens)) for seed in seeds]
        report(f"{tokens} tokens on 8×10", [timed(solved, state, seconds, True) for state in states])


def hints(scale):
    for bag, players in TABLES:
        won, seconds = [], []
        for state in starts(int((300 if (bag, players) == TABLES[0] else 60) * scale), bag, players):
            while not state.over:
                action, taken = timed(hint, state)
                state, _ = play(state, action)
                seconds.append(taken)
            won.append(state.status == "won")
        print(
            f"{bag}, {players} playing: {sum(won)} of {len(won)} won ({by_width(won)}); {spread(seconds)}",
            flush=True,
        )


def deals(scale):
    for grade in Grade:
        runs = [
            timed(find_deal, f"bench {number}", WIDTHS[number % 3], *TABLES[number // 3 % 6], False, grade)
            for number in range(int(54 * scale))
        ]
        pars = [found.par for found, _ in runs if found.par]
        print(f"{grade}: {spread(taken for _, taken in runs)}; mean par {mean(pars):.1f}", flush=True)


def main():
    parts = {part.__name__: part for part in (wins, baseline, proofs, hints, deals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample's size")
    args = parser.parse_args()
    for name in args.only:
        print(f"== {name}")
        parts[name](args.scale)
    import resource  # Windows has none

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"peak memory: {peak:.0f} MB")


if __name__ == "__main__":
    main()
