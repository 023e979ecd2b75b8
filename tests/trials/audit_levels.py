"""Print a table of figures for every campaign level: python -m tests.trials.audit_levels [ID...]"""

import argparse
import sys
from contextlib import suppress

from game.solver.budget import Budget, BudgetExhausted
from game.solver.exploring import every_win, needs_every_token
from game.solver.level_analysis import cells_passed, won_line
from game.solver.preview_player import preview_wins
from game.solver.solving import solve, winning_routes
from game.storage.levels import campaign_levels, dew_solution_fault, solution_fault
from tests.support.puzzles import bonus_levels, random_wins, short_of_tokens, wins_by_tidying
from tools.levels.tricks import TEAMWORK, tricks_in

LETTERS = {"fan": "F", "bounce": "B", "teleport": "T", "turn": "A", "obstacle": "O", "spikes": "S"}
MOST_ROUTES = 20
FEWEST_DEW_ROUTES = 3
PREVIEW_GAMES, RANDOM_GAMES = 100, 2_000


def any_level(level, nodes):
    """Return the columns that every table has, and the promises broken."""
    start, frame = level.setup.start(), level.setup.board.frame
    best = solve(start, nodes=nodes, shortest=True)
    routes, all_found = winning_routes(start, most=MOST_ROUTES, nodes=nodes)
    row = {
        "level": f"{'-'.join(level.path.stem.split('-')[:2])} {level.name}",
        "size": f"{frame.columns}×{frame.rows}",
        "queue": "".join(LETTERS[token] for token in level.setup.bag),
        "par": f"{level.par}{'' if best.shortest else '?'}",
        "routes": str(len(routes)) if all_found else f"{max(1, len(routes))}+",
    }
    return row, [
        solution_fault(level),
        best.result == "impossible" and "the solver calls it impossible",
        best.result == "won" and best.moves < level.par and f"it can be won in {best.moves} moves",
        wins_by_tidying(start) and "getting the tokens out of the way wins",
        level.setup.drops and len(routes) < FEWEST_DEW_ROUTES and "it has too few ways to win",
    ]


def puzzle(level, nodes):
    short = {solve(poorer, nodes=nodes).result for poorer in short_of_tokens(level)}
    preview = preview_wins(level.setup, PREVIEW_GAMES).wins
    row = {
        "random wins": f"{random_wins(level, RANDOM_GAMES) / RANDOM_GAMES:.1%}",
        "preview wins": f"{preview:.0%}",
        "short of a token": "won" if "won" in short else "unproven" if "unknown" in short else "impossible",
    }
    return row, [
        "won" in short and "it can be won with fewer tokens",
        preview and level in bonus_levels() and "following the preview wins a bonus level",
    ]


def dew_level(level, nodes):
    setup, plays, sweeps = level.setup, [], []
    wins, complete = _wins(level, nodes)
    for win in wins:
        plays.append(win.sketch.effort)
        passes_all = not setup.drops & ~cells_passed(win.sketch, setup.first_cell)
        if passes_all and not won_line(setup, win.actions).missed:
            sweeps.append(win)
    for_all = min((win.sketch.effort for win in sweeps), default=len(setup.bag))
    routes = max(1, len({win.sketch.route() for win in sweeps}))  # the stored one, if no other
    chaser = preview_wins(setup, PREVIEW_GAMES)
    row = {
        "drops": str(setup.drops.bit_count()),
        "tokens to win, for all dew": f"{min(plays)}, {for_all}{'' if complete else '?'}",
        "routes with all dew": f"{routes}{'' if complete else '+'}",
        "preview wins": f"{preview_wins(setup, PREVIEW_GAMES, sees_dew=False).wins:.0%}",
        "chasing dew: wins, with all": f"{chaser.wins:.0%}, {chaser.with_all_dew:.0%}",
    }
    return row, [dew_solution_fault(level), chaser.with_all_dew and "following the preview takes all the dew"]


def team_level(level, nodes):
    start = level.setup.start()
    needed = needs_every_token(start, len(level.setup.bag), nodes)
    wins, complete = _wins(level, nodes)
    lines = [level.solution, *(win.actions for win in wins)]
    teamwork = TEAMWORK.intersection(*(tricks_in(start, line) for line in lines))
    row = {
        "preview wins": f"{preview_wins(level.setup, PREVIEW_GAMES).wins:.0%}",
        "every token needed": {True: "proven", None: "unproven", False: "no"}[needed],
        "every win has": ", ".join(sorted(teamwork)).replace("_", " ") + ("" if complete else "?"),
    }
    return row, [needed is False and "a seat's token is not needed"]


def _wins(level, nodes):
    """Return the wins that the budget finds, and whether they are all."""
    found = []
    with suppress(BudgetExhausted):
        for win in every_win(level.setup.start(), Budget(nodes)):
            found.append(win)  # one by one, since the budget may run out
        return found, True
    return found, False


def _measure_for(level):
    return team_level if level.setup.is_team_level else dew_level if level.setup.drops else puzzle


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="only these levels")
    parser.add_argument("--nodes", type=int, default=2_000_000, help="the budget of each search")
    args = parser.parse_args()
    levels = {level.id: level for level in campaign_levels()}
    if unknown := set(args.ids) - set(levels):
        parser.error(f"no level has the id {min(unknown)}")
    status = 0
    for measure in (puzzle, dew_level, team_level):
        chosen = [levels[name] for name in args.ids or levels if _measure_for(levels[name]) is measure]
        for level in chosen:
            (row, faults), (more, others) = any_level(level, args.nodes), measure(level, args.nodes)
            row |= more
            if level is chosen[0]:
                print("\n| " + " | ".join(row) + " |\n" + "|---" * len(row) + "|")
            print("| " + " | ".join(row.values()) + " |", flush=True)
            for fault in filter(None, faults + others):
                print(f"{level.id}: {fault}", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
