"""The busiest scene of each mode, which `window frames` runs as a program, in this checkout or in 8cc116d.

Its arguments are a scene, a height in pixels and a back end. It answers each line that it reads with the
milliseconds of a few more frames. Each scene is a generator that yields before every frame.
"""

import gc
import itertools
import json
import math
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from game.engine.dew_layout import with_dew
from game.engine.notation import parse_cell
from game.storage.levels import campaign
from game.storage.levels.draft import LevelDraft
from game.storage.writer import BackgroundWriter
from game.timing import TICK
from tests.benchmarks import workshop as editor
from tests.support.boards import BUSY_BAG
from tests.support.rig import Job, Rig, pygame, record_of

if OLD := not Path("game/playfield").exists():
    from game.scenes.common.routes import WorldMap
    from game.session.party import Player
    from game.session.rush.rush_bot import RushBot
    from game.view.board.particles import SPARKLE
    from game.view.characters import CONFETTI

    from game.modes.rush import Rush
else:
    from game.engine.expedition.rules import SHAFTS
    from game.engine.party.hall import DOORS
    from game.engine.party.state import Bubble
    from game.input.party import Player
    from game.modes.journey.routes import WorldMap
    from game.modes.party.routes import ReadyCheck
    from game.modes.rush.bot import RushBot
    from game.modes.rush.routes import Rush
    from game.playfield.board.particles import SPARKLE
    from game.playfield.characters import CONFETTI
    from tests.modes.expedition.driving import won_run_at
    from tests.modes.party.helpers import gather, kick_off, skip_to

# The widest board with all twelve fans, seven bounce bubbles, five spikes and three teleports on it.
BUSIEST = (
    "####E##### #>......o# #*......<# #>..o..o.# ##U#...### #*......<# #>"
    "......<# #o......*# #..##U#### #..o..o..# "
    "#>......<# #*......<# #o......*# ###U#...## #>.......# #........# #.......^# #^.......# ######S###"
)
FRAMES_A_TURN = 20


def tap(rig, name):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        rig.post(kind, scancode=getattr(pygame, f"KSCAN_{name}"), key=0, mod=0)


def _tapping(rig, names, every):
    for frame in itertools.count():
        if frame % every == 0:
            tap(rig, names[frame // every % len(names)])
        yield


def board(rig):
    """The widest board, scrolling, with 27 tokens, four plans and 300 sparks."""
    rig.context.party.seat([Player() for _ in range(4)])
    record = record_of(BUSIEST, BUSY_BAG, bubble=parse_cell("G4"), players=4)
    rig.play(replace(record, setup=with_dew(record.setup, "busy")))
    for player, aim in enumerate(rig.session.aims):
        aim.planned = True
        for _ in range(player * 3):
            aim.jump()
    view = (rig.scene if OLD else rig.game).view
    for frame, _ in enumerate(_tapping(rig, ["TAB"], 20)):
        while len(sparks := view.board_view.sparks) < 300:
            sparks.burst((frame % 8 + 1, frame % 15 + 2), (*CONFETTI, SPARKLE), 50, 9, 1 + frame % 7 / 7)
        view.tracking.scroll_to(9 + 4 * math.sin(frame / 30))
        yield


def rush(rig):
    """Four quick bots, from the end of the first shaft."""
    rig.context.party.seat([Player() for _ in range(4)])
    rig.open(Rush(seed="frames"))
    bots = [RushBot((rig.scene if OLD else rig).session, player, 2) for player in range(4)]
    for frame in itertools.count():
        for bot in bots:
            bot.tick()
        if frame < 600:
            rig.wait()
        else:
            yield


def party(rig):
    """The last stage, with every toy that it has, 80 bubbles, a person and three computers."""
    gather(rig, 1, ReadyCheck(24, seed="busy"))
    rig.scene.gathering.set_computers(3)
    kick_off(rig)
    skip_to(rig, 4000)
    chance, hall = Random(1), rig.session.game.hall
    free = [(x, y) for x in range(1, hall.width + 1) for y in range(1, 8) if (x, y) not in hall.solid]
    for _ in _tapping(rig, "WQDESQAE", 30):
        game = rig.session.game
        added = tuple(
            Bubble(number, chance.choice([*DOORS.values()]), (x, y + 1), (x, y), size=1 + number % 4 % 3)
            for number, (x, y) in enumerate(chance.sample(free, max(0, 80 - len(game.bubbles))), game.next_id)
        )
        rig.session.game = game._replace(bubbles=game.bubbles + added, next_id=game.next_id + len(added))
        yield


def expedition(rig):
    """Two players aim in the last shaft of a run that is won."""
    rig.seat(Player(), Player())
    rig.open(won_run_at(lambda run: run.shaft.layout.depth == SHAFTS - 1 and run.shaft.plays == 2))
    yield from _tapping(rig, "WDWASS", 15)


def workshop(rig):
    """Painting on the widest board."""
    rig.context.worker.ask = lambda *_: Job()  # the solver has a process of its own
    editor.edit(rig, LevelDraft.of(record_of(BUSIEST, BUSY_BAG).setup))
    yield from _tapping(rig, ["SPACE", "UP", "SPACE", "LEFT"], 25)


def world_map(rig):
    """Walking to and fro in the first world."""
    for level in campaign()[0].levels[:5]:
        rig.context.profile.level_won(level.id, level.par, unaided=True)
    rig.open(WorldMap(campaign()[0].levels[2].id))
    yield from _tapping(rig, ["RIGHT", "RIGHT", "LEFT", "LEFT"], 30)


def _milliseconds(rig, shows):
    """Return the main thread's time for an update and a drawing, and that with showing the frame too."""
    began = time.thread_time()
    rig.app.advance(TICK)
    rig.app.draw()
    drawn = time.thread_time()
    if shows:
        rig.app.window.show_frame()
    return 1000 * (drawn - began), 1000 * (time.thread_time() - began)


def main(scene, height, graphics):
    size, card = (int(height) * 16 // 9, int(height)), graphics == "card"
    settings = {} if OLD else {"graphics": graphics}
    with (
        tempfile.TemporaryDirectory() as home,
        Rig(Path(home), size, None, BackgroundWriter(), **settings) as rig,
    ):
        assert not card or rig.canvas.smooth, "there is no OpenGL"
        gc.freeze()  # as the game does after its start
        frames = globals()[scene](rig)
        for _ in sys.stdin:
            times = [_milliseconds(rig, card) for _ in itertools.islice(frames, FRAMES_A_TURN)]
            print(json.dumps(times), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
