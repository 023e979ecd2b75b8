"""No edit is lost, and nothing false is said, whatever happens to the levels folder."""

import errno
import os
import shutil
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.engine.bag import Token
from game.modes.workshop.level_edits import BLANK
from game.modes.workshop.level_list import FILES_A_TICK, LOOK_EVERY
from game.modes.workshop.routes import MyLevels, StartingPoints
from game.scenes import routes
from game.solver.level_codes import level_from_code
from game.solver.solving import Solution
from game.storage.levels import read_level, tilesets
from game.storage.levels.earlier_versions import MOST_VERSIONS
from tests.modes.workshop.helpers import STRAIGHT, cells, keep, levels, use
from tests.support.paths import DATA
from tests.support.rig import Rig, record_of

SIDE_STEP = (DATA / "formats/side-step.tmx").read_text(encoding="utf-8")
LONG_NAME = "A rather long name for a level, which goes past forty letters"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs links, and any bytes in a name")


def tiled_map(folder, *swaps, name="a.tmx"):
    text = SIDE_STEP
    for old, new in swaps:
        text = text.replace(old, new)
    folder.mkdir(exist_ok=True)
    (path := folder / name).write_text(text, encoding="utf-8")
    return path


@pytest.fixture
def folder(rig):
    return rig.context.profile.levels.path


def choose(rig, path, *buttons):
    """Open a level's sheet from a fresh list, and press its buttons."""
    rig.app.follow(routes.home(MyLevels()))
    rig.wait(15)
    use(rig, path, *buttons)


def obstacles(path):
    return read_level(path).setup.board.obstacles


@contextmanager
def refused(number):
    """Have the disk refuse to write or move a file, with this error."""
    error = OSError(number, os.strerror(number))
    with patch("os.fsync", side_effect=error), patch.object(Path, "rename", side_effect=error):
        yield


def test_closing_the_window_keeps_the_last_stroke(rig):
    rig.open(MyLevels())
    rig.key("DOWN", "RETURN", "SPACE", "LEFT", "SPACE")
    rig.post(pygame.QUIT)
    rig.wait()
    rig.app.finish_saving()
    assert [level.setup.board.obstacles for level in levels(rig)] == [cells("D4 E4")]


def test_undo_goes_back_through_earlier_visits_after_a_restart(tmp_path):
    with Rig(tmp_path) as rig:
        path = keep(rig, STRAIGHT).path
        for way in ("LEFT", "RIGHT"):
            choose(rig, path, "edit")
            rig.key(way, "SPACE", "UP", "SPACE", "ESCAPE")
    with Rig(tmp_path) as rig:
        choose(rig, path, "edit", "undo")
        assert obstacles(path) == cells("B3 B4")
        rig.key("Q")
        assert (obstacles(path), rig.session.can_undo) == (0, False)
        choose(rig, path, "edit", "undo")  # going back is itself undone
        assert obstacles(path) == cells("B3 B4 D3 D4")


def test_a_held_undo_stops_at_the_level_as_it_was_opened(rig):
    path = keep(rig, STRAIGHT).path
    choose(rig, path, "edit")
    rig.key("LEFT", "SPACE")
    choose(rig, path, "edit")
    rig.key("RIGHT", "SPACE", "UP", "SPACE")
    rig.hold_key("Q", 120)
    assert obstacles(path) == cells("B3")


def test_backups_are_limited_and_follow_their_level_to_the_bin_and_back(rig, folder):
    path = keep(rig, STRAIGHT).path
    for _ in range(MOST_VERSIONS + 2):
        choose(rig, path, "edit", ("add", "fan"))
    choose(rig, path, "delete")
    assert keep(rig, STRAIGHT).earlier_drafts() == []
    use(rig, "restore")
    restored = rig.context.profile.levels.open(folder / "straight (2).tmx")
    assert [len(draft.bag) for draft in restored.earlier_drafts()] == list(range(2, MOST_VERSIONS + 2))
    assert len(list(folder.glob("earlier/*/*"))) == MOST_VERSIONS


def test_looking_at_a_map_and_trying_it_write_nothing(rig, folder):
    path = tiled_map(folder)
    before = path.read_bytes()
    choose(rig, path, "edit")
    rig.until(lambda: not rig.session.thinking)
    rig.key("T", "ESCAPE", "ESCAPE")
    rig.wait(LOOK_EVERY)
    assert (rig.screen, path.read_bytes(), list(folder.iterdir())) == ("MyLevels", before, [path])


def test_the_code_of_a_map_that_is_here_already_writes_nothing(rig, folder):
    path, own = tiled_map(folder), rig.context.profile.levels
    own.add(own.open(path).draft)
    rig.open(MyLevels())
    rig.wait(LOOK_EVERY)
    assert (list(folder.iterdir()), path.read_text(encoding="utf-8")) == ([path], SIDE_STEP)


def test_an_edit_keeps_the_whole_name_and_undoing_it_restores_every_byte(rig, folder):
    path = tiled_map(folder, ("Side Step", LONG_NAME))
    before = path.read_bytes()
    choose(rig, path, "edit", "mirror")
    assert (LONG_NAME in path.read_text(encoding="utf-8"), path.read_bytes() == before) == (True, False)
    use(rig, "undo")
    assert path.read_bytes() == before


def test_an_edit_keeps_every_comment(rig, folder):
    tags = "<map ", "<tileset", '<property name="queue"', "</data>"
    path = tiled_map(folder, *((tag, f"<!-- note {number} -->{tag}") for number, tag in enumerate(tags)))
    choose(rig, path, "edit", ("tool", "dew"))
    rig.key("H", "SPACE")
    text = path.read_text(encoding="utf-8")
    assert read_level(path).setup.dew == cells("E5")
    assert [text.count(f"<!-- note {number} -->") for number in range(len(tags))] == [1, 1, 1, 1]


def test_the_card_of_a_map_that_was_saved_as_a_copy_is_still_the_original(rig, folder):
    path = tiled_map(folder, ('"Board"', '"Tile Layer 1"'))
    choose(rig, path, "edit", "mirror", "done")
    rig.wait(5)
    use(rig, path, "share")
    assert level_from_code(pygame.scrap.get_text()).setup == read_level(path).setup
    use(rig, "rename")
    rig.wait()
    rig.type("Original")
    rig.key("RETURN")
    assert {level.path.name: level.name for level in levels(rig)} == {
        "a.tmx": "Original",
        "side-step.tmx": "Side Step",
    }


def test_a_changed_file_time_neither_forks_a_level_nor_restarts_its_game(rig):
    path = keep(rig, replace(STRAIGHT, bag=(Token.SPIKES,) * 2)).path
    choose(rig, path, "edit")
    os.utime(path, (1, 1))
    rig.key("LEFT", "SPACE")
    assert [level.setup.board.obstacles for level in levels(rig)] == [cells("B3")]
    choose(rig, path, "play")
    game = rig.game
    os.utime(path, (2, 2))
    rig.wait(60)
    assert rig.game is game


def test_edits_made_on_a_full_disk_can_be_continued_and_are_written_when_there_is_room(rig):
    path = keep(rig, STRAIGHT).path
    with refused(errno.ENOSPC):
        for way in ("LEFT", "RIGHT"):
            choose(rig, path, "edit")
            rig.key(way, "SPACE", "ESCAPE")
    assert obstacles(path) == 0
    rig.context.profile.writer.retry()
    assert [level.setup.board.obstacles for level in levels(rig)] == [cells("B3 D3")]
    choose(rig, path, "edit", "undo")
    assert obstacles(path) == cells("B3")


def test_a_queued_edit_does_not_bring_a_deleted_level_back(rig, folder):
    path = keep(rig, STRAIGHT).path
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "full")):
        choose(rig, path, "edit")
        rig.key("LEFT", "SPACE")
        choose(rig, path, "delete")
    rig.context.profile.writer.retry()
    assert (levels(rig), obstacles(folder / "deleted" / path.name)) == ([], cells("B3"))


def test_a_read_only_folder_gets_the_truth_and_nothing_happens_later(rig, folder):
    path = keep(rig, STRAIGHT).path
    choose(rig, keep(rig, replace(STRAIGHT, name="Gone")).path, "delete")
    assert "Deleted." in rig.text
    with refused(errno.EROFS):
        choose(rig, path, "delete")
        assert "could not be deleted: " in rig.text
        use(rig, "restore")
        assert "could not be brought back: " in rig.text
        use(rig, "template")
        assert "template could not be saved: " in rig.text
    rig.context.profile.writer.retry()
    assert list(folder.glob("*.tmx")) == [path]
    use(rig, "template")
    assert "Open this file" in rig.text


def test_a_dropped_level_plays_when_the_disk_refuses_and_is_kept_later(rig, tmp_path):
    path = tiled_map(tmp_path / "desk")
    with refused(errno.EROFS):
        for _ in range(2):
            rig.post(pygame.DROPFILE, file=str(path))
            rig.wait()
    assert (rig.state, levels(rig)) == (read_level(path).setup.start(), [])
    rig.context.profile.writer.retry()
    assert levels(rig) == [read_level(path)]


@on_linux
def test_a_link_stays_a_link_through_an_edit_and_the_bin(rig, folder):
    real = tiled_map(folder.parent / "desk")
    choose(rig, keep(rig, STRAIGHT).path, "delete")
    os.utime(folder / "deleted/straight.tmx", (1, 1))
    (link := folder / "link.tmx").symlink_to("../desk/a.tmx")
    choose(rig, link, "edit", ("add", "turn"))
    choose(rig, link, "delete", "restore")
    assert (link.is_symlink(), read_level(real).setup.bag) == (True, ("fan", "bounce", "turn"))


@on_linux
def test_a_file_name_that_is_not_utf_8_is_shown_edited_and_kept(rig, folder):
    good = tiled_map(folder, ("Side Step", ""), name=os.fsdecode(b"\xe8ern\xfd.tmx"))
    broken = tiled_map(folder, ("<map", ""), name=os.fsdecode(b"\xff.tmx"))
    choose(rig, broken)
    assert rig.text.startswith("\udcff.tmx")
    choose(rig, good, "share")
    assert level_from_code(pygame.scrap.get_text()).name == "ern"
    use(rig, "edit", ("add", "turn"))
    choose(rig, good, "delete", "restore")
    assert read_level(good).setup.bag == ("fan", "bounce", "turn")


@on_linux
def test_a_path_that_is_not_utf_8_does_not_spoil_the_xml_of_a_dropped_map(rig, tmp_path):
    path = tiled_map(tmp_path / os.fsdecode(b"st\xf9l"), (tilesets.TILESET.name, "mine.tsx"))
    tiles = tilesets.TILESET.read_text(encoding="utf-8").replace('"bounce"', '"spikes"')
    path.with_name("mine.tsx").write_text(tiles, encoding="utf-8")
    rig.app.open(path, keep=True)
    assert levels(rig) == [read_level(path)]


def test_a_copy_of_a_game_with_a_long_bag_has_a_hundred_tokens(rig):
    rig.play(record_of(" ".join(STRAIGHT.rows), ",".join(["fan"] * 150), "fan B1 right"))
    rig.key("F")
    rig.open(StartingPoints())
    use(rig, "clock")
    rig.key("RETURN")
    use(rig, "hand", "share")
    assert len(level_from_code(pygame.scrap.get_text()).setup.bag) == 100
    assert [len(level.setup.bag) for level in levels(rig)] == [100]


@pytest.mark.parametrize(
    ("stated", "headline", "icon", "detail"),
    [
        (0, "Win in 5 moves", "check", "no win is shorter"),
        (3, "Par 3", "warning", "Shortest win: 5 moves"),
        (5, "Par 5", "check", "no win is shorter"),
        (7, "Par 7", "check", "Shortest win: 5 moves"),
    ],
)
def test_the_card_the_sheet_the_editor_and_play_give_one_par(rig, folder, stated, headline, icon, detail):
    path = tiled_map(folder, ('value="0"', f'value="{stated}"'))
    rig.open(MyLevels())
    rig.wait(20)
    card = rig.scene.card(rig.scene.keys.index(path))
    assert (card.note, card.icon) == (headline, icon)
    for button in (path, "edit"):
        use(rig, button)
        rig.wait(20)
        assert headline in rig.text and detail in rig.text
    rig.key("T")
    tried = rig.game.variant.level.par
    choose(rig, path, "play")
    assert tried == rig.game.variant.level.par == (stated or None)


def test_a_win_by_hand_that_the_solver_lacks_is_saved(rig, monkeypatch):
    monkeypatch.setattr("game.solver.level_analysis.solve", lambda *_, **__: Solution("unknown"))
    path = keep(rig, STRAIGHT).path
    choose(rig, path, "edit")
    rig.key("T", "F")
    assert read_level(path).par == 5


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("unknown", "No spare token found, but there may be one"),
        ("impossible", "No single token can be left out"),
    ],
)
def test_only_a_proof_says_that_no_token_is_spare(rig, folder, monkeypatch, result, words):
    solution = 'name="solution" value="fan G4 left, bounce D6, drift, drift, steer left, drift"'
    path = tiled_map(folder, ('name="solution" value=""', solution))
    monkeypatch.setattr(
        "game.solver.level_analysis.solve",
        lambda _, nodes, shortest=False: Solution("unknown" if shortest else result),
    )
    choose(rig, path, "edit")
    rig.until(lambda: not rig.session.thinking)
    assert words in rig.text


def test_a_large_folder_is_scanned_a_part_at_a_time_and_the_focus_finds_its_level(rig):
    path = keep(rig, replace(BLANK, name="Oldest")).path
    os.utime(path, (1, 1))
    for number in range(3 * FILES_A_TICK):
        shutil.copy(path, path.with_stem(str(number)))
    rig.open(MyLevels(path.name))
    rig.wait(60)
    assert (rig.scene.focus, len(rig.scene.list.levels)) == (path, 3 * FILES_A_TICK + 1)
    counts = []
    for _ in range(2 * LOOK_EVERY):
        with patch("os.stat", wraps=os.stat) as stat:
            rig.wait()
        counts.append(sum(str(call.args[0]).endswith(".tmx") for call in stat.call_args_list))
    assert max(counts) == FILES_A_TICK
