"""What a running game shows as kept, set against what its folder holds.

The *facts* are digests of the database, the settings and the levels. The game reports them before each
write, and reports the end of the write. After a kill, each fact on the disk must be that of the last
finished write, or of the one that was under way.
"""

import json
import shutil
import tempfile
from contextlib import closing, contextmanager
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

from game.storage.writer import Writer
from tests.support.modes import hooks
from tests.support.saves import opened


def _digest(value):
    return sha256(json.dumps(value, sort_keys=True, default=sorted).encode()).hexdigest()[:12]


def _drafts(levels):
    levels.readers = hooks("MAP_READER")  # a profile that no window has opened has none
    drafts = [levels.open(path).draft for path in levels.path.glob("*.tmx")]
    if levels.latest and not levels.latest.path:
        drafts.append(levels.latest.draft)
    return sorted(_digest(repr(each.unsolved)) for each in drafts)


def _check_rewards(game, progress):
    if game.status == "won" and game.subject.startswith("level:"):
        assert game.subject.removeprefix("level:") in progress.best, f"{game.id} was won, and has no stars"
    if game.status == "won" and game.subject.startswith("daily:"):
        assert game.subject in progress.medals, f"{game.id} was won, and has no medal"
    for check in hooks("check_reward"):
        check(game, progress)


def facts_of(profile):
    """Check that every finished game has its reward, and return the facts."""
    games = profile.games.select("NOT deleted ORDER BY id")
    for game in games:
        _check_rewards(game, profile.progress)
    rows = [(game.id, game.document, game.status, game.points, game.initials) for game in games]
    return {
        "database": _digest([rows, asdict(profile.progress)]),
        "settings": _digest(asdict(profile.settings)),
        "levels": _digest(_drafts(profile.levels)),
    }


@contextmanager
def opened_copy(folder):
    """Open a copy as the game would, with no notice. The original stays as it is, for the game to meet."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"), ignore=shutil.ignore_patterns("exports"))
        with closing(opened(copy)) as profile:
            yield profile
        notices = profile.take_notices()
        assert not notices, notices


def facts_in(folder):
    with opened_copy(folder) as profile:
        return facts_of(profile)


def check_kept(reports, found):
    """Fail unless each fact is that of the last finished write, or of a later one."""
    finished = max(at for at, (kind, _) in enumerate(reports) if kind == "written")
    for name, value in found.items():
        allowed = [facts[name] for _, facts in reports[finished:]]
        assert value in allowed, f"the digest of the {name} is {value}, which is none of {allowed}"


class ReportingWriter(Writer):
    """Writes on the game's thread, so that no two changes share a commit by luck."""

    profile = None

    def __init__(self, report):
        super().__init__()
        self._report = report

    def retry(self):
        if not self.profile:
            return super().retry()
        facts = facts_of(self.profile)
        self._report("writing", facts)
        super().retry()
        return self._report("written", facts)
