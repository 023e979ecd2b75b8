"""The engine's speed, in CPU time, over the positions of random classic games."""

import time

from game.engine import legal_actions, play
from game.engine.resolution import advance
from game.storage.records import positions
from tests.support.positions import random_game

TARGET = 50_000
ROUNDS = 7


def per_second(work, calls):
    def seconds():
        start = time.process_time()
        for arguments in calls:
            work(*arguments)
        return time.process_time() - start

    return len(calls) / sorted(seconds() for _ in range(ROUNDS))[ROUNDS // 2]


def main():
    games = [random_game(seed) for seed in range(0, 4000, 4)]
    steps = [step for game in games for step in zip(positions(game), game.actions, strict=False)]
    states = [(state,) for state, _ in steps]
    listed = sum(len(legal_actions(*state)) for state in states) / len(states)
    print(f"{len(steps):,} positions of {len(games):,} games, median of {ROUNDS} rounds")
    print(f"play, checked and with events: {per_second(play, steps):9,.0f} a second (target {TARGET:,})")
    print(f"advance, as the solver plays:  {per_second(advance, steps):9,.0f} a second")
    listings = per_second(legal_actions, states)
    print(f"legal_actions:                 {listings:9,.0f} a second, of {listed:.0f} actions on average")


if __name__ == "__main__":
    main()
