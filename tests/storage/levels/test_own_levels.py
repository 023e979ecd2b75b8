import shutil

import pytest

from game.engine.notation import board_rows
from game.storage.errors import BadFile
from game.storage.levels import campaign, install_template, read_level, user_levels
from game.storage.levels.tilesets import TILESET, TILESET_PICTURE
from game.storage.profile import Profile
from tests.support.tmx import EVERY_PIECE, saved, tmx

ONE = tmx(EVERY_PIECE, queue="fan")
OTHER = tmx(EVERY_PIECE, queue="bounce")


@pytest.fixture
def home(tmp_path):
    return tmp_path / "domů"


def import_level(path, home):
    return Profile(home).levels.import_file(path)


def test_a_new_player_has_no_levels(home):
    assert user_levels(home) == []


def test_a_broken_level_harms_no_other(home):
    for name, text in {"a.tmx": ONE, "B.tmx": "<map", "c.TMX": OTHER, "d.tmj": "{}", "notes.txt": ""}.items():
        saved(home / "levels", text, name)
    first, broken, second, in_json = user_levels(home)
    assert (first.name, second.name) == ("a", "c")
    assert "XML is broken" in broken.cause
    assert "JSON" in in_json.cause


def test_an_import_outlives_its_source_and_its_tileset(tmp_path, home):
    tiles = TILESET.read_text(encoding="utf-8").replace('"bounce"', '"spikes"')
    saved(tmp_path / "desk" / "art", tiles, "mine.tsx")
    source = saved(tmp_path / "desk", ONE.replace(TILESET.name, "art/mine.tsx"))
    imported = import_level(source, home)
    shutil.rmtree(tmp_path / "desk")
    assert user_levels(home) == [imported]
    assert board_rows(imported.setup.board) == [row.replace("o", "*") for row in EVERY_PIECE]


def test_an_import_overwrites_nothing_and_is_made_once(tmp_path, home):
    mine = saved(home / "levels", ONE)
    for _ in range(2):
        assert import_level(saved(tmp_path, OTHER), home).path.name == "level (2).tmx"
    assert import_level(mine, home).path == mine
    assert mine.read_text(encoding="utf-8") == ONE
    assert len(user_levels(home)) == 2


def test_a_name_never_becomes_a_path(tmp_path, home):
    level = import_level(saved(tmp_path, tmx(EVERY_PIECE, queue="fan", name="../../out")), home)
    assert (level.name, level.path) == ("../../out", home / "levels" / "level.tmx")


def test_a_broken_level_is_not_imported(tmp_path, home):
    with pytest.raises(BadFile, match="JSON"):
        import_level(saved(tmp_path, "{}"), home)
    assert not (home / "levels").exists()


def test_a_folder_that_cannot_be_read_is_reported(home):
    saved(home, "a file in the folder's place", "levels")
    assert "cannot be read" in user_levels(home)[0].cause


def test_a_map_in_utf_16_is_imported_once(tmp_path, home):
    text = tmx(EVERY_PIECE, queue="fan", name="Žába").replace("UTF-8", "UTF-16")
    (home / "levels").mkdir(parents=True)
    (mine := home / "levels" / "mine.tmx").write_text(text, encoding="utf-16")
    assert import_level(shutil.copy(mine, tmp_path / "gift.tmx"), home).path == mine


def test_the_template_is_listed_once_it_is_edited_and_is_then_left_alone(home):
    template = install_template(home)
    assert {TILESET.name, TILESET_PICTURE.name} < {path.name for path in template.parent.iterdir()}
    assert user_levels(home) == []
    template.write_text(ONE, encoding="utf-8")
    assert install_template(home) == install_template(home) == template.with_name("template (2).tmx")
    assert template.read_text(encoding="utf-8") == ONE
    assert [level.path for level in user_levels(home)] == [template]


def test_an_id_follows_the_puzzle_and_not_the_file(tmp_path):
    first, renamed = (read_level(saved(tmp_path, ONE, name)) for name in ("a.tmx", "b.tmx"))
    assert first.id == renamed.id != read_level(saved(tmp_path, OTHER, "a.tmx")).id


def test_an_edited_copy_cannot_earn_the_campaigns_stars(tmp_path):
    original = campaign()[0].levels[0]
    text = original.path.read_text(encoding="utf-8")
    assert read_level(saved(tmp_path, text)) == original
    edited = read_level(saved(tmp_path, text.replace('"queue" value="fan', '"queue" value="fan, fan')))
    assert edited.id.startswith("my:")
