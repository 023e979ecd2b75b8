"""What a running game has asked to keep, set against what its folder holds.

A *fact* is one thing that is kept, such as the progress or one game. The game reports:

- `asked FACT VALUE` before any thread can see the new value;
- `queued N` at the end of a frame, when all that was asked is among the first N writes;
- `began N` and `written N` from the writer.

So once write N is finished, each fact on the disk must have its value of `queued N`, or a later one.
"""

import json
import threading
from dataclasses import asdict, replace
from hashlib import sha256
from unittest.mock import patch

from game.storage.games.dates import SAVED
from game.storage.high_score_tables import tables_json
from game.storage.rush_store import LAST_RUN, RushStore
from game.storage.saved_games import SavedGames

from game.app.loop import App
from game.modes.rush.records import run_json
from game.storage.levels.level_folder import LevelFile
from game.storage.profile import Profile
from game.storage.progress import progress_json
from game.storage.records import record_json
from game.storage.writer import BackgroundWriter

_BINNED = "in the bin"


def _digest(value):
    """Short enough for a report to cross a pipe in one piece."""
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _game(record):
    return _digest(record_json(replace(record, extras={**record.extras, SAVED: None})))


def _run(record):
    return record and _digest(run_json(record))


def _level(draft):
    return _digest([draft.name, draft.rows, draft.bubble, draft.dew, draft.gold, draft.bag])


def _levels(profile):
    return sorted(_level(profile.levels.open(path).draft) for path in profile.levels.path.glob("*.tmx"))


_FIELDS = {
    "settings": lambda settings: _digest(asdict(settings)),
    "progress": lambda progress: _digest(progress_json(progress)),
    "scores": lambda scores: _digest(tables_json(scores)),
    "unfinished": lambda unfinished: unfinished and _run(unfinished[0]),
}


def facts_in(folder):
    """Open a folder as the game does, check that every file is whole, and return what it holds."""
    for path in folder.rglob("*.json"):  # first, as opening the profile would mend it
        try:
            json.loads(path.read_bytes())
        except ValueError as error:
            raise AssertionError(f"{path} is torn: {error}") from None
    profile = Profile(folder)
    games = profile.games.all()
    for game in games:  # a restore cut short leaves a spare copy, which could later pass for a deleted game
        (profile.games.folder / "deleted" / f"{game.id}.json").unlink(missing_ok=True)
    facts = {f"game {path.stem}": _BINNED for path in profile.games.folder.glob("deleted/*.json")}
    facts |= {f"game {game.id}": _game(game.record) for game in games}
    for name, describe in _FIELDS.items():
        facts[name] = describe(getattr(profile if hasattr(profile, name) else profile.rush, name))
    runs = {path.stem: profile.rush.run(path.stem) for path in profile.rush.folder.glob("runs/*.json")}
    facts |= {"last run": _run(runs.get(LAST_RUN)), "levels": _digest(_levels(profile))}
    notices = profile.take_notices()
    assert not notices, notices
    for game in games:
        if game.status == "won" and game.active.metadata.mode == "campaign":
            assert game.active.metadata.level in profile.progress.best, f"{game.id} was won, and has no stars"
    for entry in profile.rush.scores.entries:
        assert runs.get(entry.run), f"the score of {entry.run} has no run to watch"
    return facts


def facts_behind(before, reports, after):
    """Check that no finished write is lost, and return the facts whose last value was not written yet."""
    written = max((number for kind, number, *_ in reports if kind == "written"), default=0)
    allowed = {fact: [before.get(fact)] for fact in {*before, *after}}
    for kind, subject, *value in reports:
        if kind == "asked":
            allowed.setdefault(subject, [None]).extend(value)
        elif kind == "queued" and subject <= written:
            allowed = {fact: values[-1:] for fact, values in allowed.items()}
    for fact, values in allowed.items():
        assert after.get(fact) in values, f"{fact} is {after.get(fact)}, which is none of {values}"
    return [fact for fact, values in allowed.items() if after.get(fact) != values[-1]]


class ReportingWriter(BackgroundWriter):
    def __init__(self, report):
        super().__init__()
        self.report = report
        self.submitted = 0
        self._numbering = threading.Lock()

    def submit(self, file, write):
        def reporting():
            self.report("began", number)
            write()
            self.report("written", number)

        with self._numbering:
            number = self.submitted = self.submitted + 1
            super().submit(file, reporting)


def listen(stack, folder, writer):
    """Have the game report what it asks to keep, until an `ExitStack` closes."""
    levels, saved, queued = _levels(Profile(folder)), set(), None

    def before(owner, name, hear):
        real = getattr(owner, name)

        def heard(*arguments):
            hear(*arguments)
            return real(*arguments)

        stack.enter_context(patch.object(owner, name, heard))

    def asked(fact, value):
        nonlocal queued
        queued = None  # so that even a change that is never submitted falls due
        writer.report("asked", fact, value)

    def assigned(_owner, name, value):
        if name in _FIELDS:
            asked(name, _FIELDS[name](value))

    def level_saved(file, draft):
        if file.path or file in saved:
            levels.remove(_level(file.draft))
        saved.add(file)
        levels.append(_level(draft))
        asked("levels", _digest(sorted(levels)))

    def next_frame(*_):
        nonlocal queued
        if queued != writer.submitted:
            writer.report("queued", queued := writer.submitted)

    before(Profile, "__setattr__", assigned)
    before(RushStore, "__setattr__", assigned)
    before(RushStore, "finish", lambda _, record, *_rest: asked("last run", _run(record)))
    before(SavedGames, "save", lambda _, game_id, record: asked(f"game {game_id}", _game(record)))
    before(SavedGames, "restore", lambda _, game: asked(f"game {game.id}", _game(game.record)))
    before(SavedGames, "discard", lambda _, game_id: asked(f"game {game_id}", _BINNED))
    before(SavedGames, "delete", lambda _, game_id: asked(f"game {game_id}", None))
    before(LevelFile, "save", level_saved)
    before(App, "advance", next_frame)
