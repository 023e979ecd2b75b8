"""Export, import, and what is taken in at start."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count, islice

import pytest

from game.app.modes import codecs
from game.cli import main
from game.storage.profile import Profile
from game.storage.saves import transfer
from game.storage.saves.rows import SavedGame, board_game
from game.storage.saves.transfer import export_folder, import_folder, loose_saves, merge_loose_saves
from game.tasks import finish
from tests.support.modes import needs
from tests.support.paths import DATA
from tests.support.positions import drifted, record_of, room
from tests.support.saves import disk_full, listed, opened, records, save

EVERY_KEY = DATA / "formats" / "1-every-key"
RELEASES = [DATA / "releases" / name / "home" for name in ("1.0", "1.1")]
GAME = "20260101-120000-0123abcd"


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def put(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document))


def line(cell):
    return room(f"bounce {cell}", bag=["bounce"])


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def exported(tmp_path):
    """Return the files of an export."""
    numbers = count()

    def export(profile):
        finish(export_folder(profile, folder := tmp_path / f"export-{next(numbers)}"))
        return files(folder)

    return export


@needs("rush")
def test_the_layout_of_an_export(home, exported):
    found = exported(opened(shutil.copytree(EVERY_KEY, home)))
    expected = {name for name in files(EVERY_KEY) if name.endswith((".json", ".tmx"))}
    assert set(found) == expected | {"rush/runs/last.json"}
    assert json.loads(found["rush/scores.json"]) == json.loads((EVERY_KEY / "rush/scores.json").read_bytes())
    assert "wins" not in json.loads(found["progress.json"])


@pytest.mark.parametrize(
    "sample", [*RELEASES, EVERY_KEY, pytest.param(DATA / "formats" / "rush-1", marks=needs("rush"))]
)
def test_every_way_of_importing_gives_the_same_and_twice_is_once(tmp_path, home, exported, sample):
    old = shutil.copytree(sample, tmp_path / "old")
    before, profile = files(old), opened(home)
    assert finish(import_folder(profile, old)) == []
    expected = exported(profile)
    assert files(old) == before
    assert listed(profile) == listed(opened(old)) != []
    for source in (old, tmp_path / "export-0", home):
        assert finish(import_folder(profile, source)) == []
        assert exported(profile) == expected
    for source in (tmp_path / "export-0", home):
        other = opened(tmp_path / f"from {source.name}")
        assert finish(import_folder(other, source)) == []
        assert exported(other) == expected


def test_a_file_whose_extension_is_in_capitals_is_imported(home):
    put(home / "games" / "Mine.JSON", line("B5"))
    put(home / "progress.JSON", {"format": 2, "best": {"loop": 9}})
    profile = opened(home)
    assert ([game.id for game in listed(profile)], profile.progress.best) == (["Mine"], {"loop": 9})
    assert not (home / "progress.JSON").exists()


def test_a_running_games_folder_is_imported_with_its_last_move_and_is_not_changed(tmp_path, home):
    theirs, ours = opened(tmp_path / "theirs"), opened(home)
    save(theirs, "a", drifted(2))
    paths = [theirs.folder / name for name in ("saves.db", "saves.db-wal")]
    before = [path.read_bytes() for path in paths]
    finish(import_folder(ours, theirs.folder))
    assert (records(ours), [path.read_bytes() for path in paths]) == ([drifted(2)], before)


def test_both_sides_keep_their_games_stars_levels_and_chosen_settings(tmp_path, home, exported):
    sides = ours, theirs = opened(home), opened(tmp_path / "theirs")
    for side, cell, moves in zip(sides, ("B5", "G5"), (1, 2), strict=True):
        save(side, "behind", drifted(3 - moves))
        save(side, "ahead", drifted(moves))
        save(side, "forked", record_of(line(cell)))
        side.level_won("both", 9 - moves, unaided=moves == 1)
        side.change(columns=8 + moves)
        put(side.folder / "levels" / "mine.tmx", cell)
    theirs.change(rumble=False, fullscreen=True)
    finish(import_folder(ours, theirs.folder))
    once = exported(ours)
    finish(import_folder(ours, theirs.folder))
    assert exported(ours) == once
    ours = Profile(home)
    assert records(ours) == [record_of(line("G5")), drifted(2), record_of(line("B5")), drifted(2)]
    assert (ours.progress.best, ours.progress.unaided) == ({"both": 7}, {"both"})
    assert files(home / "levels") == {"mine.tmx": b'"B5"', "mine (2).tmx": b'"G5"'}
    assert (ours.settings.columns, ours.settings.rumble, ours.settings.fullscreen) == (9, False, False)


CONFLICTS = {
    "Dropbox": "{} (Ann's conflicted copy 2026-01-02){}",
    "Syncthing": "{}.sync-conflict-20260102-030405-ABCDEFG{}",
    "OneDrive": "{}-LAPTOP-1A2B{}",
    "iCloud": "{} 2{}",
    "rclone": "{}{}.conflict1",
    "older rclone": "{}{}..path2",
}


@pytest.mark.parametrize("program", CONFLICTS)
@needs("rush")
def test_conflict_copies_are_merged_at_start_and_moved_aside(tmp_path, home, program):
    name, theirs = CONFLICTS[program].format, opened(tmp_path / "theirs")
    save(theirs, GAME, record_of(line("B7")))
    theirs.level_won("database", 3, unaided=True)
    theirs.close()
    put(home / "games" / f"{GAME}.json", line("B5"))
    put(home / "games" / name(GAME, ".json"), line("G5"))
    put(home / name("progress", ".json"), {"format": 2, "best": {"file": 4}})
    put(home / "rush" / name("scores", ".json"), {"format": 1, "heights": {"standard:1": 5}})
    shutil.copy(theirs.database.path, home / name("saves", ".db"))
    before = files(home)
    assert opened(home).take_notices() == []
    profile = Profile(home)
    assert sorted(str(record.actions[0]) for record in records(profile)) == [
        "bounce B5",
        "bounce B7",
        "bounce G5",
    ]
    assert (profile.progress.best, profile.progress.heights) == (
        {"database": 3, "file": 4},
        {"standard:1": 5},
    )
    assert (loose_saves(profile), [files(each) for each in home.glob("old-saves/*")]) == ([], [before])


@needs("rush")
def test_a_migration_that_stops_at_any_step_opens_whole(tmp_path, exported, monkeypatch):
    monkeypatch.setattr("game.storage.saves.merge._GAMES_PER_COMMIT", 2)
    whole = Profile(shutil.copytree(EVERY_KEY, tmp_path / "whole"), None, codecs())
    moves, steps = len(loose_saves(whole)), len(list(merge_loose_saves(whole)))
    expected = exported(whole)
    assert steps > 5
    for stop in range(steps + moves):
        profile = Profile(shutil.copytree(EVERY_KEY, tmp_path / str(stop)), None, codecs())
        if stop < steps:
            list(islice(merge_loose_saves(profile), stop))
        else:
            with monkeypatch.context() as patch:
                patch.setattr(
                    transfer, "loose_saves", lambda each, moved=stop - steps + 1: loose_saves(each)[:moved]
                )
                finish(merge_loose_saves(profile))
        assert exported(opened(profile.folder)) == expected


@needs("rush")
def test_on_a_full_disk_the_old_files_stay_put_and_their_games_are_shown(home):
    shutil.copytree(EVERY_KEY, home)
    with disk_full():
        profile = opened(home)
        games = listed(profile)
        profile.close()
    assert files(home).items() >= files(EVERY_KEY).items()
    assert (len(games), listed(opened(home)), (home / "games").exists()) == (5, games, False)


def test_old_files_that_are_damaged_or_no_games_do_not_hold_up_the_rest(home):
    put(home / "games" / "only-backup.json.bak", room("drift"))
    for name in ("torn.json.bak", "._a.json", ".json", "notes.txt", "b.over"):
        (home / "games" / name).write_text("junk")
    profile = opened(home)
    assert ([game.id for game in listed(profile)], loose_saves(profile)) == (["only-backup"], [])
    assert ["torn.json.bak was damaged" in notice for notice in profile.take_notices()] == [True]


def test_many_newer_games_make_one_notice_and_stay_put(home):
    put(home / "games" / "good.json", room("drift"))
    for number in range(30):
        put(home / "games" / f"{number}.json", {"format": 2})
    profile = opened(home)
    assert (profile.games.to_continue().id, len(files(home / "games"))) == ("good", 31)
    assert ["(+29) comes from a newer" in notice for notice in profile.take_notices()] == [True]


def assert_exports_what_can_be_imported(tmp_path):
    """Our own saves are sound if their export stays in its folder, and is read back with no fault."""
    export = tmp_path / "a" / "b" / "export"
    assert main(["export", str(export)]) == 0
    assert len(files(tmp_path / "a")) == len(files(export))
    assert finish(import_folder(copy := opened(tmp_path / "copy"), export)) == []
    assert len(listed(copy)) == len(listed(opened(tmp_path / "home"))) > 0


@pytest.mark.parametrize("odd", [None, "../../../x", "C:\\x", "", b"\xff", -1, 2**63 - 1, 1.5, "{}"])
@needs("rush")
def test_odd_values_in_an_imported_database_do_no_harm(tmp_path, odd):
    theirs = opened(shutil.copytree(EVERY_KEY, tmp_path / "theirs"))
    (run,) = theirs.games.select("initials != ''")
    games = [board_game("a", drifted(1)), run._replace(document="{}")]
    theirs.close()
    with closing(sqlite3.connect(theirs.database.path)) as db, db:
        db.execute("DELETE FROM games")
        for at, game in enumerate(games):
            for field in SavedGame._fields:
                row = game._replace(id=f"{field}{at}")._replace(**{field: odd})
                db.execute(f"REPLACE INTO games VALUES ({', '.join('?' * len(row))})", row)
        rows = [
            (odd, "a", 1),
            ("best", odd, 1),
            ("tips", odd, 1),
            ("medals", "a", odd),
            ("heights", "a", odd),
        ]
        db.executemany("INSERT OR IGNORE INTO progress VALUES (?, ?, ?)", rows)
    assert main(["import", str(theirs.folder)]) == 1
    assert_exports_what_can_be_imported(tmp_path)


@pytest.mark.parametrize("odd", [None, "../../../x", "", "\ud800", "a\0b", -1, 10**30, [[]]])
@needs("rush")
def test_odd_values_in_imported_files_do_no_harm(tmp_path, odd):
    theirs = tmp_path / "theirs"
    run = json.loads((EVERY_KEY / "rush" / "current.json").read_bytes())
    for key in ("id", "saved", "name", "mode", "level", "date", "seed"):
        put(theirs / "games" / f"{key}.json", room("drift", **{key: odd}))
    put(theirs / "rush" / "current.json", run | {"id": odd, "saved": odd})
    entry = {"run": odd, "initials": "AAA", "points": 1, "shafts": 1}
    put(theirs / "rush" / "scores.json", {"format": 1, "tables": {str(odd): [entry]}})
    put(theirs / "progress.json", {"format": 1, "best": {str(odd): 1}, "tips": [odd], "wins": odd})
    assert main(["import", str(theirs)]) == 1
    assert_exports_what_can_be_imported(tmp_path)


@needs("rush")
def test_the_commands_say_what_they_did(tmp_path, capsys):
    assert [main(["import", str(EVERY_KEY)]), main(["export", str(tmp_path / "out")])] == [0, 0]
    said = f"{EVERY_KEY}: imported; files left out: 0\n{tmp_path / 'out'}: exported; games: 6\n"
    assert capsys.readouterr() == (said, "")


@pytest.mark.parametrize(
    ("command", "name", "cause"),
    [
        ("import", "missing", "there is no such folder"),
        ("import", "file", "there is no such folder"),
        ("import", "empty", "neither an export nor a user folder"),
        ("import", "damaged", "progress.json: "),
        pytest.param("import", "x" * 300, "folder", id="import-long"),
        ("export", "damaged", "it holds progress.json already"),
        ("export", "home", "it holds saves.db already"),
        ("export", "file", "nothing can be saved here"),
        pytest.param("export", "x" * 300, "nothing can be saved here", id="export-long"),
    ],
)
def test_a_refusal_is_one_line_with_the_path_and_the_cause(tmp_path, capsys, command, name, cause):
    (tmp_path / "empty").mkdir()
    put(tmp_path / "file", 1)
    put(tmp_path / "damaged" / "progress.json", [])
    assert main([command, str(tmp_path / name)]) == 1
    (error,) = capsys.readouterr().err.splitlines()
    assert error.startswith(str(tmp_path / name)) and cause in error


@pytest.mark.parametrize("command", ["import", "export"])
def test_a_command_fails_on_a_full_disk(tmp_path, capsys, command):
    with disk_full():
        status = main([command, str(EVERY_KEY if command == "import" else tmp_path / "out")])
    assert (status, "nothing can be saved here" in capsys.readouterr().err) == (1, True)
