"""Which levels are open, what follows what, and what becomes of the first release's progress."""

import json
import random
from dataclasses import replace

from game.paths import LEVELS
from game.storage.levels import campaign_levels, read_level
from game.storage.levels.shipped import first_level, shipped_files
from game.storage.levels.worlds import Journey, SidePath, World, main_journey, team_journey
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.saves.migrations import _FIRST_CAMPAIGN
from tests.support.saves import opened as started

ORDER = _FIRST_CAMPAIGN.split()


def level(name):
    """A capital letter stands for a dew level."""
    plain = first_level()
    return replace(
        plain, id=name, setup=replace(plain.setup, dew=name.isupper() << plain.setup.first_cell + 10)
    )


NEAR = World("near", "", "", tuple(map(level, "abCdE")), (SidePath(1, level("x")),))
FAR = World("far", "", "", tuple(map(level, "fgh")), (SidePath(0, level("y")),))
JOURNEY = Journey("", (NEAR, FAR))


def opened(won):
    return "".join(sorted(JOURNEY.open_levels(Progress(dict.fromkeys(won, 9))), key=str.lower))


def test_a_level_is_open_with_fewer_than_three_unwon_before_it_and_dew_levels_do_not_count():
    assert opened("") == opened("C").replace("x", "") == "abCd"
    assert opened("a") == "abCdEf"
    assert opened(["my:own"]) == "abCd"


def test_a_bonus_level_opens_with_its_stop_or_a_later_one_of_its_world_and_blocks_nothing():
    assert [name for name in "abCdEfgh" if "x" in opened(name)] == list("bCdE")
    assert opened("abd") == opened("abdx") == "abCdEfghx"


def test_the_next_level_is_never_a_bonus_and_a_bonus_has_none():
    assert [getattr(JOURNEY.after(level(name)), "id", None) for name in "bEhx"] == ["C", "f", None, None]


def test_a_world_is_finished_by_its_last_stop_or_by_all_that_have_no_dew():
    assert [NEAR.is_finished(won) for won in ("abCx", "E", "abd")] == [False, True, True]


def test_every_file_is_on_one_journey_once_under_its_own_id():
    placed = [level.id for journey in (main_journey(), team_journey()) for level in journey.all_levels]
    assert sorted(placed) == sorted(shipped_files()) == sorted(level.id for level in campaign_levels())
    assert len(placed) == len(list(LEVELS.glob("*-[0-9][0-9]*.tmx")))
    assert all(level.setup.is_team_level for level in team_journey().all_levels)


def test_the_released_levels_are_still_on_the_trails_of_their_worlds():
    for number, world in enumerate(main_journey().worlds):
        assert {level.id for level in world.levels} >= set(ORDER[10 * number : 10 * number + 10])
    assert [level.id for level in main_journey().trail[:3]] == ORDER[:3]


def test_an_edited_copy_of_any_kind_of_level_loses_its_id(tmp_path):
    for file in {(file.group, file.is_bonus): file for file in shipped_files().values()}.values():
        text = file.path.read_text(encoding="utf-8")
        (tmp_path / "same.tmx").write_text(text, encoding="utf-8")
        (tmp_path / "edited.tmx").write_text(text.replace('"queue" value="', '"queue" value="fan, '), "utf-8")
        assert shipped_files()[read_level(tmp_path / "same.tmx").id] == file
        assert read_level(tmp_path / "edited.tmx").id.startswith("my:")


def win_in_the_release(folder, names):
    """Save as it does, and return what it has open."""
    path = folder / "progress.json"
    document = {"format": 1, "best": dict.fromkeys(names, 9), "unaided": []}
    path.write_text(json.dumps(document))
    return set(ORDER) - set([name for name in ORDER if name not in document["best"]][3:])


def test_whatever_the_release_had_open_stays_open_in_any_order_of_levels(tmp_path):
    backwards = Journey("", (World("all", "", "", tuple(map(level, reversed(ORDER)))),))
    dice = random.Random(1)
    for count in range(3, 48, 4):
        (folder := tmp_path / str(count)).mkdir()
        had = set()
        for reached in (count, count + 3):  # the player goes back to the release once
            had |= win_in_the_release(folder, dice.sample(ORDER[:reached], reached - 2))
            started(folder).level_won(f"new-{reached}", 5, unaided=False)
            for journey in (main_journey(), backwards):
                assert journey.open_levels(Profile(folder).progress) >= had


def test_a_new_player_is_not_given_the_levels_of_the_old_order(tmp_path):
    for name in ORDER[:5]:
        Profile(tmp_path).level_won(name, 9, unaided=False)
    assert Profile(tmp_path).progress.opened == set()
