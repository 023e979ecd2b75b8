"""The window after years of play: python -m tests.benchmarks.years [GAMES]

It walks through every screen that lists saves, at 1080p, and prints each one's longest frame. The folder
is met three times: with no index, as release 1.0 leaves it; with one; and copied, with new file times.
"""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from game.storage.high_score_tables import PLACES, HighScore, ScoreTables, tables_json

from game.app.launch import lasting
from game.app.scene_stack import PATIENCE
from game.app.worker import ProcessWorker
from game.engine.notation import parse_cell
from game.modes.classic.daily import day_key
from game.modes.classic.routes import Calendar
from game.modes.journey.routes import WorldMap
from game.modes.journey.variant import Campaign
from game.modes.rush.active_run import table_name
from game.modes.rush.routes import RushMenu
from game.modes.turns.routes import Play
from game.modes.workshop.routes import MyLevels, StartingPoints
from game.scenes import routes
from game.storage.json_documents import document_bytes
from game.storage.levels.shipped import campaign_levels
from game.storage.levels.worlds import campaign
from game.storage.progress import Progress, progress_json
from game.storage.records import positions, record_json
from game.storage.writer import BackgroundWriter
from game.timing import TICK
from tests.benchmarks.starting import seconds_to_title
from tests.support.boards import SHORT
from tests.support.positions import random_game
from tests.support.rig import Rig, record_of


def fill(folder, count):
    """Five games a day: the daily, a level, and three classic ones of random play. A tenth are unfinished.

    Progress has every level and a score for every game, and Rush has all the tables that it keeps.
    """
    games, now = folder / "games", datetime.now()
    games.mkdir(parents=True)
    # The longest of many, since random play pops sooner than people do.
    played = sorted((random_game(4 * seed) for seed in range(400)), key=lambda record: len(record.actions))
    samples = [record_json(record) for record in played[-40:]]
    levels, keys = campaign_levels(), []
    for number in range(count):
        when, document = now - timedelta(days=1 + number / 5), samples[number % len(samples)]
        name, daily = f"{when:%Y%m%d-%H%M%S}-{number:08x}", number % 5 == 0
        keys.append(day_key(when.date()) if daily else f"deal:{number:012x}")
        if daily:
            document = document | {"mode": "daily", "date": str(when.date())}
        elif number % 5 == 1:
            level = levels[number // 5 % len(levels)]
            document = record_json(replace(Campaign.start(level).record, actions=level.solution))
        if number % 20 in (3, 6):
            document = document | {"actions": document["actions"][:-1]}
        else:
            (games / f"{name}.over").touch()
        data = document_bytes(document)
        for suffix in (".json", ".json.bak"):
            (games / (name + suffix)).write_bytes(data)
    scores, best = dict.fromkeys(keys, 12_345), {level.id: level.par for level in levels}
    celebrated = frozenset(world.tip for world in campaign())
    progress = Progress(
        best, tips=celebrated, scores=scores, unaided_scores=scores, medals=dict.fromkeys(keys, 2)
    )
    (folder / "progress.json").write_bytes(document_bytes(progress_json(progress)))
    tables = {
        table_name(None, date.today() - timedelta(day), 1): tuple(
            HighScore(f"{day}-{place}", "AAA", 9000 - place, 3) for place in range(PLACES)
        )
        for day in range(min(100, count // 5))
    }
    (folder / "rush").mkdir()
    (folder / "rush" / "scores.json").write_bytes(document_bytes(tables_json(ScoreTables(tables))))


def _walk(rig, frames):
    """Yield each stop's name once it has been through it."""

    def press(*keys):
        for key in keys:
            rig.key(key)
            frames(3)

    def visit(destination):
        frames(40, lambda: rig.app.follow(routes.home(destination)))
        rig.until(lambda: not rig.app.stack.loading)

    frames(60)
    yield "title"
    visit(routes.PastGames())
    press(*["DOWN"] * 10, "E", "E", "TAB", "RIGHT", "RETURN", "RETURN", "LEFT", "TAB", "TAB", "TAB", "UP")
    yield "Past games"
    visit(MyLevels())
    yield "Workshop"
    visit(StartingPoints())
    rig.scene.focus = len(campaign_levels())
    press(*["E"] * 12)
    yield "starting points"
    visit(WorldMap(campaign_levels()[1].id))
    press("RIGHT", "LEFT")
    yield "map"
    press("RETURN")
    rig.until(lambda: rig.screen == "Play")
    frames(30)
    yield "a level"
    visit(Calendar())
    press("UP", "LEFT")
    yield "calendar"
    visit(RushMenu())
    yield "Rush scores"
    visit(None)
    rig.scene.focus = "daily"
    press("RETURN")
    rig.until(lambda: rig.screen == "Play")
    frames(30)
    yield "daily deal"
    visit(None)
    press("RETURN")
    frames(30)
    yield "Continue"
    drop = 1 << parse_cell("C2")
    record = record_of(SHORT, "fan", "fan B2 right", dew=drop)
    visit(Play(record))
    press("SPACE", "SPACE", "SPACE")
    assert positions(rig.game.active.record())[-1].status == "won"
    frames(200)
    yield "autosave and a win"


def longest_frames(folder):
    """Return each stop's, in processor time, and how long the survey still takes afterwards."""
    longest, times = {}, []
    with lasting():
        rig = Rig(folder, (1920, 1080), ProcessWorker(), writer=BackgroundWriter())
    with rig:
        rig.app.stack.patience = PATIENCE

        def frames(count, first=lambda: None):
            for number in range(count):
                began = time.thread_time()
                if not number:
                    first()
                rig.app.frame(TICK)
                times.append(time.thread_time() - began)
                time.sleep(0.002)  # the other threads' turn

        rig.wait = lambda ticks=1: frames(ticks)
        for stop in _walk(rig, frames):
            longest[stop] = round(1000 * max(times))
            times.clear()
        began, games = time.process_time(), rig.context.profile.games
        while games.unread:
            games.keep_up(1)
        rest = time.process_time() - began
    return longest, rest


def start(folder, unindexed=False):
    times = []
    for _ in range(5):
        times.append(seconds_to_title(folder))
        if unindexed:
            (folder / "games" / ".index").unlink(missing_ok=True)
    return statistics.median(times)


def report(what, folder, unindexed=False):
    print(f"{what}: the title after {start(folder, unindexed):.2f} s", flush=True)
    longest, rest = longest_frames(folder)
    print("  longest frames, ms:", ", ".join(f"{stop} {ms}" for stop, ms in longest.items()))
    if unindexed:
        print(f"  the rest of the first reading: {rest:.0f} s", flush=True)


def main(count="20000"):
    with tempfile.TemporaryDirectory() as name:
        few, many = Path(name) / "few", Path(name) / "many"
        fill(few, 20)
        report("20 games", few)
        fill(many, int(count))
        report(f"{count} games, no index", many, unindexed=True)
        report(f"{count} games", many)
        for path in many.rglob("*"):
            os.utime(path)
        report(f"{count} games, copied", many)


if __name__ == "__main__":
    main(*sys.argv[1:])
