"""Every upgrade of stored data: the numbered steps of the database, then those of older JSON documents."""

import json
import re
import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.storage.errors import BadFile
from game.storage.json_documents import Document, check_not_newer, with_keys
from game.storage.progress import Progress
from game.storage.safe_reading import read_bytes
from game.storage.saves.rows import SavedGame

# Step N takes a database from version N - 1 to N. A released step never changes.
STEPS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY, kind TEXT, document TEXT, status TEXT, mode TEXT, subject TEXT, name TEXT,
        moves INT, points INT, longest_chain INT, begun INT, helped INT, initials TEXT,
        saved INT, sequence INT, deleted INT
    );
    CREATE INDEX games_in_order ON games (sequence, deleted, kind, status, id);
    CREATE INDEX games_unfinished ON games (sequence, deleted, kind, status, subject, mode, begun, id)
        WHERE status = 'playing';
    CREATE INDEX games_by_subject ON games (subject, sequence, mode, deleted, id);
    CREATE INDEX games_by_outcome ON games (kind, deleted, mode, status, helped, longest_chain, id);
    CREATE TABLE progress (name TEXT, key TEXT, value INT, PRIMARY KEY (name, key)) WITHOUT ROWID
    """,
)


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Bring a database up to date in one transaction, or raise `TooNew`."""
    if _version(db, path) == len(STEPS):
        return
    db.execute("BEGIN IMMEDIATE")
    for step in STEPS[_version(db, path) :]:  # read again, since another process may have migrated it
        for statement in step.split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(STEPS)}")
    db.execute("COMMIT")


def _version(db: sqlite3.Connection, path: Path) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    check_not_newer(path, found, len(STEPS))
    return found


_FIRST_SAVE = 60 * 10**6  # the most microseconds from the start of a game to its first save
_FIRST_CAMPAIGN = """
first-breath there-and-back mind-the-gap staircase off-the-wall sidewinder leapfrog low-ceiling dead-calm
pinwheel boing pinball along-the-roof shoulder-to-shoulder skipping-stones through-the-foam overruled
bottleneck whirlpool heartbeat open-sesame side-door pyramid glancing-blow cellar-passage foothold
windbreak bring-your-own-door doormat castle-keep sea-change dogleg over-the-hedge encore bramble
against-the-tide a-use-for-thorns marking-time rose-window fair-trade ladder paper-lanterns hourglass
pagoda organ-pipes old-spruce string-of-diamonds the-way-down lift-off the-great-bubble
"""


def upgraded_progress(progress: Progress, document: Document) -> Progress:
    """Progress 1 → 2: the three levels that the first campaign had open stay open in today's order."""
    # Only the first release left `wins` missing or wrong.
    if document["format"] == 1 and with_keys(document, ["wins"]).get("wins", 0) != len(progress.best):
        unwon = [name for name in _FIRST_CAMPAIGN.split() if name not in progress.best]
        progress = replace(progress, opened=progress.opened | set(unwon[:3]))
    return replace(progress, tips=progress.tips - {"dailies-imported"})


def progress_in_games(games: list[SavedGame]) -> Progress:
    """The first release kept the dailies that were begun and won only among its games."""
    dailies = [game for game in games if game.mode == "daily" and game.subject and game.begun]
    won = {game.subject: 1 for game in dailies if game.status == "won"}
    return Progress(scores={game.subject: 0 for game in dailies}, medals=won)


def indexed_times(games: Path) -> dict[str, int]:
    """Index 1: return when each game was saved. A line is a checksum and a list."""
    times = {}
    with suppress(BadFile):
        for line in read_bytes(games / ".index", 200_000_000).splitlines():
            if found := re.match(rb'[0-9a-f]{8} \[(\d{1,17}),("[\w-]+"),', line):
                times[json.loads(found[2])] = int(found[1])
    return times


def time_of_undated(path: Path) -> int:
    """Return when a file with no `saved` was written. Copying changes its time, but not that in its name."""
    file = path.stat()
    try:
        begun = round(datetime.strptime(path.name[:15], "%Y%m%d-%H%M%S").timestamp() * 10**6)
    except (ValueError, OverflowError, OSError):
        return file.st_mtime_ns // 1000
    with suppress(OSError):
        # A save gave the file and its backup one time, which is not that of their last change.
        backup = path.with_name(f"{path.name}.bak").stat()
        set_by_a_save = file.st_ctime_ns != file.st_mtime_ns == backup.st_mtime_ns != backup.st_ctime_ns
        # The first save created the lock file, so one that is newer than the game is a copy.
        if set_by_a_save and path.with_name(".lock").stat().st_mtime_ns // 1000 < begun + _FIRST_SAVE:
            return file.st_mtime_ns // 1000
    return begun
