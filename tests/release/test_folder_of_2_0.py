"""A user folder that release 2.0 wrote in play, and its export. Never change those files."""

import json
import shutil

import pytest

from game.storage.errors import TooNew
from game.storage.saves.merge import all_codecs
from game.storage.saves.transfer import export_folder, import_folder
from game.tasks import finish
from tests.support.modes import needs, variant_for
from tests.support.paths import DATA
from tests.support.rig import Rig
from tests.support.saves import documents, listed, opened

pytestmark = needs("workshop", "rush", "party", "expedition")

HOME, EXPORT = (DATA / "releases" / "2.0" / name for name in ("home", "export"))
# Newest first: the mode, the subject, the status, the moves or shafts or stars, and the points.
GAMES = [
    ("rush", "standard:1", "playing", 1, 1800),
    ("rush", "standard:2", "lost", 1, 1600),
    ("party", "", "playing", 0, 0),
    ("versus", "", "playing", 0, 0),
    ("versus", "", "won", 0, 401),
    ("party", "stage:1", "won", 3, 21050),
    ("expedition", "expedition:1", "playing", 1, 1700),
    ("surprise", "level:my:be81d2f210ee", "playing", 1, 0),
    ("surprise", "level:my:7da105758425", "won", 6, 1000),
    ("level", "level:my:c94e997b910a", "won", 5, 1000),
    ("campaign", "level:narrow-escape", "won", 6, 2200),
    ("daily", "daily:2026-12-29", "won", 14, 1000),
]


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(HOME, tmp_path / "home", copy_function=shutil.copyfile)


@pytest.fixture(params=["the folder", "its export"])
def profile(request, home, tmp_path):
    profile = opened(home if request.param == "the folder" else tmp_path / "new")
    if request.param == "its export":
        assert finish(import_folder(profile, EXPORT)) == []
    yield profile
    assert profile.take_notices() == []


def outcomes(games):
    return [(game.mode, game.subject, game.status, game.moves, game.points) for game in games]


def test_every_game_is_listed_and_replays_to_the_same_end(profile):
    games, codecs = listed(profile), {codec.kind: codec for codec in all_codecs(profile)}
    replayed = [codecs[game.kind].check(game.id, "", game.document.encode()) for game in games]
    assert outcomes(games) == outcomes(replayed) == GAMES
    assert [run.initials for run in profile.games.high_scores("standard:2")] == ["BAA -BB"]


def test_a_new_export_has_every_value_of_the_stored_one(profile, tmp_path):
    finish(export_folder(profile, tmp_path / "export"))
    found = documents(tmp_path / "export")
    for name, stored in documents(EXPORT).items():
        for key in stored.keys() - {"format", "window_size"}:  # an import leaves the window as it is
            assert found[name][key] == stored[key], (name, key)


def test_feats_earn_the_same_looks(home):
    with Rig(home) as rig:
        figures = {feat.look_id: feat.figure for feat in rig.context.feats()}
        assert [feat.look_id for feat in rig.context.feats() if feat.done] == ["cogs"]
    expected = {"sun": 1, "balloons": 3, "lightning": 23, "gems": 1, "robot": 2}
    assert {look: figures[look] for look in expected} == expected


def test_a_surprise_and_an_own_level_are_continued_as_what_they_were(home):
    profile = opened(home)
    games = [game for game in listed(profile) if game.subject.startswith("level:my:")]
    found = [variant_for(profile.games.record(game), home) for game in games]
    assert [(each.id, each.level.name, each.level.par) for each in found] == [
        ("surprise", "Surprise 4230", 6),
        ("surprise", "Surprise 9705", 6),
        ("level", "Žofie 753", 5),
    ]
    assert found[0].mix == "bounces"


def test_a_hall_from_the_workshop_is_the_one_that_was_played(home):
    from game.modes.party.maps import read_hall
    from game.modes.party.records import parse_record

    (game,) = opened(home).games.select("name = ?", "Síň")
    assert read_hall(home / "levels" / "síň.tmx") == parse_record("", game.document.encode()).log.setup.hall


def test_an_expeditions_code_deals_the_same_charms_as_its_record():
    from game.modes.expedition.codes import challenge_from_code
    from game.modes.expedition.records import parse_run

    (path,) = (EXPORT / "expeditions").iterdir()
    played = parse_run(path, path.read_bytes()).deal
    coded = challenge_from_code(HOME.with_name("expedition-code.txt").read_text(encoding="utf-8")).deal
    assert coded._replace(rules=played.rules) == played._replace(seed=str(played.number))


def test_every_file_of_a_later_format_is_refused_and_left_as_it_is(tmp_path):
    later = shutil.copytree(EXPORT, tmp_path / "later", copy_function=shutil.copyfile)
    paths = sorted(later.rglob("*.json"))
    for path in paths:
        document = json.loads(path.read_bytes())
        path.write_text(json.dumps(document | {"format": document["format"] + 100}))
    before = [path.read_bytes() for path in paths]
    refused = finish(import_folder(opened(tmp_path / "new"), later))
    assert sorted(error.path for error in refused if isinstance(error, TooNew)) == paths
    profile = opened(later)
    profile.change(dead_zone=30)
    assert listed(profile) == []
    profile.close()
    assert [path.read_bytes() for path in paths] == before
