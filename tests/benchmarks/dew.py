"""What bots make of the dew, in CPU time, on deals that nothing was tuned on."""

import argparse
import time
from collections import Counter
from dataclasses import replace
from datetime import date
from math import ceil
from statistics import mean, median
from unittest.mock import patch

from game.engine import deal, play
from game.engine.actions import BOUNCE, FAN
from game.engine.dealing import WIDTHS
from game.engine.dew_layout import with_dew
from game.engine.dew_preview import path_pay
from game.engine.preview import preview
from game.engine.scoring import DROP_POINTS, EXIT_POINTS, GOLD_POINTS, Score, score_step
from game.solver.daily_list import daily_deal
from game.solver.graded_deals import Grade, find_deal
from game.solver.high_scores import points_after, solve_for_score
from game.solver.hints import hint
from game.solver.medals import best_fair_win, medal_for, medals_from
from tests.benchmarks.near_sighted import near_sighted_game
from tests.benchmarks.solver import TABLES, spread, timed
from tests.support.exhaustive import played


def setups(count, bag="coop", players=1, widths=WIDTHS):
    seeds = (f"bench {number}" for number in range(int(count)))
    return [
        with_dew(deal(seed, widths[at % len(widths)], bag, players), seed) for at, seed in enumerate(seeds)
    ]


def layout(scale):
    for players in (1, 4):
        dewy = setups(100 * scale, players=players, widths=(8,))
        for name, deals in (("no dew", [replace(setup, dew=0, gold=0) for setup in dewy]), ("dew", dewy)):
            games = [near_sighted_game(setup) for setup in deals]
            tokens = sum((game.tokens for game in games), Counter())
            aimed = sum((game.aimed for game in games), Counter())
            steering = (aimed[FAN] + aimed[BOUNCE]) / (tokens[FAN] + tokens[BOUNCE])
            print(
                f"{name}, {players} playing: aimed {aimed.total() / tokens.total():.0%} of all tokens and "
                f"{steering:.0%} of fans and bounce bubbles; "
                f"won {sum(game.won for game in games)} of {len(games)}"
            )
    drifts = (path_pay(preview(setup.start()), Score.at_start(setup)) for setup in setups(300 * scale))
    print(
        f"drifting: {mean(sum(drop.points for leg in legs for drop in leg.pickups) for legs in drifts):.0f}"
    )


def best_score(setup):
    """Return what `solve --score` finds in 2 s of CPU time, so that a busy machine gives the same figures."""
    state, score = setup.start(), Score.at_start(setup)
    with patch("time.monotonic", time.process_time):
        return points_after(state, score, solve_for_score(state, score, seconds=2).actions)


def scores(scale):
    found = [best_score(setup) for setup in setups(45 * scale)]
    by_width = " / ".join(f"{mean(found[at::3]):,.0f}" for at in range(3))
    print(f"mean {mean(found):,.0f} ({by_width}); {found.count(0)} of {len(found)} not won, and counted as 0")


def hints(scale):
    for (bag, players), count in ((TABLES[0], 90), (TABLES[-1], 30)):
        wins, seconds = [], []
        for setup in (deals := setups(count * scale, bag, players)):
            state, score = setup.start(), Score.at_start(setup)
            while not state.over:
                action, taken = timed(hint, state, score)
                after, events = play(state, action)
                state, score = after, score_step(score, state, action, events)[0]
                seconds.append(taken)
            wins += [score.points] * (state.status == "won")
        print(
            f"{bag}, {players} playing: {len(wins)} of {len(deals)} won; mean {mean(wins):,.0f}, or "
            f"{sum(wins) / len(deals):,.0f} with a loss as 0; {spread(seconds)}"
        )


def drops_for(points):
    """Return how many drops earn this score with no chain, the three golden ones first."""
    dew = points - EXIT_POINTS
    golden = min(3, ceil(dew / GOLD_POINTS))
    return golden + max(0, dew - golden * GOLD_POINTS) // DROP_POINTS


def report_medals(name, deals):
    """Take each deal with the time spent finding it, and replay the fair game behind its gold."""
    scores, known, found, reached, novice = [], [], [], 0, Counter()
    for plain, finding in deals:
        setup = with_dew(plain.setup, plain.seed)
        win, taken = timed(best_fair_win, setup)
        known.append(taken)
        found.append(finding + taken)
        if win:
            scores.append(medals_from(win))
            state = setup.start()
            points = points_after(state, Score.at_start(setup), win.actions)
            reached += played(state, win.actions).status == "won" and points == scores[-1].gold
            game = near_sighted_game(setup)
            novice[medal_for(game.points, scores[-1]).name if game.won else "lost"] += 1
    silvers, golds = zip(*scores, strict=True)
    drops = [drops_for(silver) for silver in silvers]
    print(
        f"{name}: {len(scores)} of {len(deals)} have a gold, and a replay reaches {reached}; "
        f"median silver {median(silvers):,.0f}, gold {median(golds):,.0f} (least {min(golds):,}); "
        f"drops for silver: median {median(drops)}, three or fewer on {sum(n <= 3 for n in drops)}\n"
        f"  the near-sighted player: {dict(novice)}\n"
        f"  medals alone: {spread(known)}\n  with finding the deal: {spread(found)}",
        flush=True,
    )


def medals(scale):
    report_medals("dailies", [(daily_deal(date(2026, 12, day)), 0) for day in range(1, 32)])
    grades = (Grade.GENTLE, Grade.NORMAL, Grade.HARD)
    for (bag, players), count in ((TABLES[0], 18), (TABLES[-1], 9)):
        deals = [
            timed(find_deal, f"bench {at}", WIDTHS[at % 3], bag, players, False, grades[at // 3 % 3])
            for at in range(ceil(count * scale))
        ]
        report_medals(f"{bag}, {players} playing", deals)


def main():
    parts = {part.__name__: part for part in (layout, scores, hints, medals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample's size")
    args = parser.parse_args()
    for name in args.only:
        print(f"== {name}", flush=True)
        parts[name](args.scale)


if __name__ == "__main__":
    main()
