"""Presses of a pad for each placement, over whole winning games: python -m tests.benchmarks.presses [GAMES]

The player knows the solver's line and takes the shortest way to each placement, counting the last press.
Wherever the game is still won with a token put Out of the way, they use that button, as anyone would.
"""

import statistics
import sys

from game.engine import deal, legal_actions
from game.engine.actions import PLACED
from game.engine.resolution import advance
from game.input.party import Party
from game.intents import Command, Intent
from game.modes.turns.harmless_plays import out_of_the_way
from game.modes.turns.seating import Seating
from game.modes.turns.session import TurnSession
from game.solver.solving import solve
from game.storage.history import History
from tests.support.scripted_player import presses_for


def _mended(state, line):
    """Return the line if it still wins, with any token whose cell is now taken put out of the way."""
    played = []
    for action in line:
        if action not in legal_actions(state):
            playable = not state.over and action.token in state.turns.playable() and state.phase == "token"
            if not playable or (action := out_of_the_way(state, action.token)) is None:
                return None
        played.append(action)
        state = advance(state, action)
    return played if state.status == "won" else None


def main(games="60"):
    aimed, dumped = [], []
    for seed in range(int(games)):
        setup = deal(f"presses {seed}", 8 + seed % 3)
        line = list(solve(setup.start(), nodes=50_000).actions)
        session = TurnSession(History(setup), Seating(setup, Party()))
        while line:
            away = line[0].verb in PLACED and out_of_the_way(session.state, line[0].token)
            if away and (mended := _mended(session.state, [away, *line[1:]])):
                line, presses = mended, 2
                while session.aims[0].token != away.token:
                    session.handle(Intent(Command.NEXT, "pad", 0))
                    presses += 1
                dumped.append(presses)
            elif line[0].verb in PLACED:
                aimed.append(len(presses_for(session, line[0])))
            before = len(session.history.steps)
            session.play(line[0], 0)
            del line[: len(session.history.steps) - before]
    for name, counts in (("All placements", aimed + dumped), ("Aimed", aimed), ("Out of the way", dumped)):
        tail = sorted(counts)[len(counts) * 9 // 10]
        print(f"{name}: median {statistics.median(counts):g}, 90th percentile {tail}, of {len(counts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
