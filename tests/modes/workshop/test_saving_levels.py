"""What the Workshop writes, and what it must not write over."""

import os
import random
import shutil
import subprocess
from dataclasses import replace

import pytest

from game.engine.grid import LEFT
from game.engine.notation import parse_cell
from game.modes.workshop.level_edits import BLANK, mirrored, resized
from game.modes.workshop.painting import painted
from game.modes.workshop.views.puzzles import Puzzles
from game.paths import LEVELS
from game.storage.errors import BadFile
from game.storage.levels import read_level, shipped_level
from game.storage.levels.draft import LevelDraft
from game.storage.levels.level_file import LevelFile
from game.storage.levels.maps import puzzle_id
from game.storage.profile import Profile

TEMPLATE = (LEVELS / "template.tmx").read_text(encoding="utf-8")
LAST = shipped_level("the-great-bubble")
RICH = replace(
    LevelDraft.of(LAST.setup, 'Žába & <"co">', LAST.par, LAST.solution),
    dealt=True, air=LEFT, dew=1 << 22, gold=1 << 33, bubble=LAST.setup.first_cell + 1,
)  # fmt: skip
NOTES = '<objectgroup id="7" name="Notes"><object id="1" name="hello" x="1" y="2"/></objectgroup>'


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path)


def saved(profile, draft):
    file = LevelFile(profile.levels, draft)
    file.save(draft)
    return file.path


def opened(profile, *swaps):
    text = TEMPLATE
    for old, new in swaps:
        text = text.replace(old, new)
    profile.levels.path.mkdir(exist_ok=True)
    (path := profile.levels.path / "tiled.tmx").write_text(text, encoding="utf-8")
    return profile.levels.open(path)


def test_whatever_the_editor_can_draw_is_read_back_the_same(profile):
    dice, draft = random.Random(1), replace(BLANK, name="Any")
    file = LevelFile(profile.levels, draft)
    for _ in range(30):
        for _ in range(25):
            piece = dice.choice(dice.choice(Puzzles().tools(draft)).pieces) if dice.random() < 0.9 else None
            draft = painted(Puzzles(), draft, dice.choice(list(draft.marks)), piece)
        assert mirrored(mirrored(draft)) == draft
        draft = resized(draft, dice.randrange(5, 11), dice.randrange(7, 20))
        assert not any("entrance" in str(each) or "exit" in str(each) for each in draft.findings)
        file.save(draft)
        assert profile.levels.open(file.path).draft == draft


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
def test_the_real_tiled_opens_and_saves_it_without_loss(profile, tmp_path):
    path, again = saved(profile, RICH), profile.levels.path / "again.tmx"
    quiet = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    subprocess.run(["tiled", "--export-map", "tmx", path, again], env=quiet, check=True, capture_output=True)
    assert profile.levels.open(again).draft == RICH
    assert read_level(again) == read_level(path)


def test_notes_properties_and_prompts_from_tiled_stay_in_their_file(profile):
    mine = '<property name="author" value="Eva"/><property name="id" value="evas"/></properties>'
    prompts = 'name="prompts" value="0 B2: Here&#10;1 G8: There"'
    file = opened(
        profile, ("</map>", NOTES + "</map>"), ("</properties>", mine), ('name="prompts" value=""', prompts)
    )
    file.save(resized(file.draft, 8, 8))
    text, level = file.path.read_text(encoding="utf-8"), read_level(file.path)
    assert (file.path.name, "hello" in text, "Eva" in text) == ("tiled.tmx", True, True)
    assert (level.id, [prompt.text for prompt in level.prompts]) == ("evas", ["Here"])
    (copy := file.copied()).save(file.draft)
    assert read_level(copy.path).id == puzzle_id(level.setup)


def test_a_map_with_tile_layers_of_its_own_is_renamed_in_place_but_repainted_as_a_copy(profile):
    file = opened(profile, ('name="Board"', 'name="Ground"'))
    original = file.path
    file.save(replace(file.draft, name="New name"))
    before = original.read_bytes()
    assert (file.path, b"Ground" in before, profile.take_notices()) == (original, True, [])
    for _ in range(2):
        file.save(mirrored(replace(file.draft, dew=1 << 22)))
    assert (original.read_bytes(), len(dict(profile.levels.files()))) == (before, 2)
    assert read_level(file.path).setup == file.draft.setup
    assert "go to a copy" in profile.take_notices()[0]


def test_a_file_that_another_program_saved_meanwhile_is_not_written_over(profile):
    file = opened(profile)
    (theirs := file.path).write_text(TEMPLATE + "\n", encoding="utf-8")
    file.save(mirrored(file.draft))
    assert theirs.read_text(encoding="utf-8") == TEMPLATE + "\n"
    assert read_level(file.path).setup == file.draft.setup
    assert "another program" in profile.take_notices()[0]


def test_a_save_that_the_folder_refuses_is_reported_to_the_writer(profile):
    profile.levels.path.write_text("in the way")
    assert saved(profile, RICH) is None
    assert isinstance(profile.writer.refusal, OSError)


def test_the_tileset_of_an_older_release_reads_dew_and_makes_way(profile):
    path, tileset = saved(profile, RICH), profile.levels.path / "bubble-travel.tsx"
    new = tileset.read_text(encoding="utf-8")
    old = new.replace('<tile id="14" type="dew" />', "").replace('<tile id="15" type="gold" />', "")
    tileset.write_text(old, encoding="utf-8")
    assert read_level(path).setup == RICH.setup
    saved(profile, RICH)
    kept = tileset.with_name(tileset.name + ".old")
    assert [each.read_text(encoding="utf-8") for each in (tileset, kept)] == [new, old]


def test_a_players_own_tileset_under_our_name_is_left_alone(profile):
    saved(profile, RICH)
    tileset = profile.levels.path / "bubble-travel.tsx"
    tileset.write_text(theirs := '<tileset name="mine"><tile id="0" type="spikes"/></tileset>')
    assert read_level(saved(profile, RICH)).setup == RICH.setup
    assert tileset.read_text() == theirs


def test_a_tileset_from_which_nothing_is_painted_may_be_missing(profile, tmp_path):
    unused = '<tileset firstgid="17" source=":/automap-tiles.tsx"/><layer'
    path = opened(profile, ("<layer", unused)).path
    assert (
        Profile(tmp_path / "friend").levels.import_file(path).setup
        == read_level(LEVELS / "template.tmx").setup
    )
    with pytest.raises(BadFile, match="is missing"):
        opened(profile, ("<layer", unused), ("2,2,2", "2,17,2"))


def test_a_map_with_many_flaws_opens_with_each_on_its_cells(profile):
    draft = opened(
        profile, ("1,1,1,4,1,1,1,1", "1,0,1,4,1,4,1,1"), ("1,0,0,0,2,2,2,1", "1,0,10,0,2,11,2,1")
    ).draft
    expected = {"TWO_EXITS": "D9 F9", "OPEN_RING": "B9", "FACING_TELEPORTS": "C5 F5"}
    assert {each.flaw.name: each.cells for each in draft.findings} == {
        name: sum(1 << parse_cell(cell) for cell in cells.split()) for name, cells in expected.items()
    }


def test_dew_and_a_dealt_hand_make_another_puzzle_and_a_wrong_hand_is_named(profile):
    drafts = BLANK, replace(BLANK, dew=1 << 22), replace(BLANK, gold=1 << 22), replace(BLANK, dealt=True)
    assert len({puzzle_id(draft.setup) for draft in drafts}) == len(drafts)
    with pytest.raises(BadFile, match="'hand': 'both' is not shared or dealt"):
        opened(profile, ("</properties>", '<property name="hand" value="both"/></properties>'))


def test_a_mistyped_prompt_is_left_for_its_author_to_mend(profile):
    file = opened(profile, ('name="prompts" value=""', 'name="prompts" value="B2 Here"'))
    file.save(mirrored(file.draft))
    assert "B2 Here" in file.path.read_text(encoding="utf-8")


def test_a_level_that_comes_twice_is_kept_once_whatever_is_in_its_name(tmp_path):
    levels, gift = Profile(tmp_path).levels, replace(RICH, name='Rosa\'s & <"co">')
    assert levels.add(gift).path == levels.add(gift).path
