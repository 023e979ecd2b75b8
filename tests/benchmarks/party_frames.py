"""A frame of Party beside the board game's busiest: python -m tests.benchmarks.party_frames"""

import statistics
import tempfile
from pathlib import Path
from random import Random

from game.engine.party.hall import DOORS
from game.engine.party.state import Bubble
from game.modes.party.routes import ReadyCheck
from game.timing import TICK
from tests.benchmarks import window
from tests.modes.party.helpers import gather, kick_off, skip_to
from tests.support.rig import Rig

BUBBLES, FRAMES = 80, 1200


def _top_up(session, chance):
    game = session.game
    free = [
        (x, y) for x in range(1, game.hall.width + 1) for y in range(1, 8) if (x, y) not in game.hall.solid
    ]
    added = tuple(
        Bubble(
            game.next_id + at,
            chance.choice(list(DOORS.values())),
            (x, y + 1),
            (x, y),
            size=chance.choice((1, 1, 2, 3)),
        )
        for at, (x, y) in enumerate(chance.sample(free, max(0, BUBBLES - len(game.bubbles))))
    )
    session.game = game._replace(bubbles=game.bubbles + added, next_id=game.next_id + len(added))


def party_frames(folder):
    """The last stage, with every toy that it has, a person and three computers."""
    with Rig(folder, (1920, 1080)) as rig:
        gather(rig, 1, ReadyCheck(24, seed="busy"))
        rig.scene.gathering.set_computers(3)
        kick_off(rig)
        skip_to(rig, 4000)
        chance, times = Random(1), []
        for frame in range(300 + FRAMES):
            _top_up(rig.session, chance)
            if frame % 60 == 0:
                rig.key(chance.choice("WASD"), chance.choice("QE"))
            times.append(window.milliseconds(lambda: (rig.app.advance(TICK), rig.app.draw())))
        times = sorted(times[300:])
        median, worst = statistics.median(times), times[FRAMES * 99 // 100]
        print(f"Party at 1080p: median {median:.1f} ms, 99th percentile {worst:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        party_frames(Path(home, "party"))
        window.frames(Path(home, "board"), [(1920, 1080)])
