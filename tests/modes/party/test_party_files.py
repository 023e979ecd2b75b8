import json
import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.engine.party.clock import start_game
from game.engine.party.log import Replay
from game.modes.party.bots import Bot
from game.modes.party.bots.playing import play_out
from game.modes.party.cup import TEAMS, new_cup
from game.modes.party.maps import read_hall
from game.modes.party.records import KEYS, GameRecord, parse_checked_record, record_json
from game.modes.party.stages import stage, stage_setup
from game.storage.errors import BadFile
from game.storage.json_documents import document_bytes
from tests.support.fuzzing import any_json, quickly, spliced
from tests.support.paths import DATA

SAMPLES = DATA / "formats" / "party-1"
STAGE, ROUND, MAP = SAMPLES / "party" / "stage.json", SAMPLES / "versus" / "round.json", SAMPLES / "hall.tmx"
CUP = new_cup("cup", TEAMS, (2, 0))._replace(wins=(1, 1), played=2)


@pytest.fixture
def command(capsys):
    def run(*words):
        status = main([*map(str, words), "--json"])
        return status, json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("cup", [None, CUP])
def test_a_game_is_stored_whole_and_replays_exactly_at_any_frame_rate(cup):
    game = start_game(cup.next_round() if cup else stage_setup(stage(24), "exact", 3, slow=True))
    events = []
    game, log = play_out(game, [Bot(game, player) for player in game.crew], events)
    record = GameRecord(log, 0 if cup else 24, cup, (1, 2), 2 if cup else 1)
    assert parse_checked_record("", document_bytes(record_json(record))) == (record, game)
    for ticks in (1, 7):
        replay, again = Replay(log), []
        while not replay.done:
            replay.step(again, ticks)
        assert (replay.game, again) == (game, events)


def test_the_samples_of_format_1_read_as_they_did(command):
    assert command("replay", STAGE) == (0, {"status": "won", "ticks": 7200, "score": 43350, "stars": 3})
    assert command("replay", ROUND) == (0, {"status": "won", "ticks": 5400, "scores": [421, 398]})
    assert read_hall(MAP) == parse_checked_record("", STAGE.read_bytes())[0].log.setup.hall


def test_an_export_carries_stages_and_rounds(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "in")
    assert main(["import", str(tmp_path / "in")]) == main(["export", str(tmp_path / "out")]) == 0
    for sample in (STAGE, ROUND):
        exported = json.loads((tmp_path / "out" / sample.relative_to(SAMPLES)).read_bytes())
        assert exported.items() >= json.loads(sample.read_bytes()).items()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"kind": "party"}, "kind: expected one of versus"),
        ({"players": 1}, "players: expected"),
        ({"sides": [1, 1, 3, 3]}, "without a gap"),
        ({"rules": {"beat_ticks": 0}}, "rules: beat_ticks"),
        ({"hall": {"rows": ["#"]}}, "hall: a hall is a rectangle"),
        ({"ticks": 10**6}, "ticks: expected"),
        ({"orders": ["5 1 jump"]}, "order 1: 'jump' is no order"),
        ({"orders": ["5 1 left A1"]}, "order 1, 'left A1', is refused"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadFile, match=cause):
        parse_checked_record("", document_bytes(json.loads(ROUND.read_bytes()) | change))


@settings(quickly, max_examples=60)
@given(st.sampled_from([STAGE, ROUND]), st.sampled_from(KEYS), any_json)
def test_no_value_in_a_record_crashes_the_reader(sample, key, value):
    document = json.loads(sample.read_bytes()) | {"ticks": 200, "orders": [], key: value}
    with suppress(BadFile):
        parse_checked_record("", json.dumps(document).encode())


@settings(quickly, max_examples=60)
@given(spliced(MAP.read_bytes()))
def test_no_damage_to_a_map_crashes_check(tmp_path, data):
    (tmp_path / "hall.tmx").write_bytes(data)
    assert main(["check", str(tmp_path / "hall.tmx"), "--seconds", "0.1"]) in (0, 1)


def test_check_needs_no_tileset_beside_the_map_and_warns_of_a_stream_without_a_door(command, tmp_path):
    status, report = command("check", MAP)
    assert (status, report["kind"], report["warnings"]) == (0, "party", [])
    (tmp_path / "lost.tmx").write_text(MAP.read_text().replace('"wands" value="', '"wands" value="plain '))
    assert "cannot be brought home" in command("check", tmp_path / "lost.tmx")[1]["warnings"][0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"wands" value="', '"wands" value="heart, ', "each of the 5 wands"),
        ('"wands" value="', '"wands" value="star ', "'star' is not"),
        ('"stars" value="', '"stars" value="7 ', "three rising scores"),
        ('"dew" value="', '"dew" value="x', "'dew' must be"),
        ('"format" value="1', '"format" value="2', "newer"),
        ("\n1,0,", "\n1,2,", "cannot hold that"),
        ("\n1,0,", "\n1,99,", "unknown tile"),
        ("\n1,0,", "\n1,24,", "need each other"),
    ],
)
def test_check_names_what_is_wrong_with_a_map(command, tmp_path, old, new, cause):
    (tmp_path / "bad.tmx").write_text(MAP.read_text().replace(old, new))
    status, report = command("check", tmp_path / "bad.tmx")
    assert status == 1 and cause in report["error"]
