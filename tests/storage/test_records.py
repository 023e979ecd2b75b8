import codecs
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Refusal, parse_action
from game.storage.errors import BadFile, TooNew
from game.storage.json_documents import MOST_BYTES, MOST_DIGITS, MOST_NESTING, document_bytes
from game.storage.records import (
    KEYS,
    Record,
    ending_of,
    parse_record,
    positions,
    read_record,
    record_json,
)
from tests.support.fuzzing import any_json, quickly, spliced
from tests.support.positions import record_of, room

FULL = room(
    "fan B2 right",
    marks={"C7": "U", "F5": "v", "E8": "o"},
    bag=["fan", "bounce", "turn"],
    players=2,
    shared=True,
    card="####..",
    card_rows=[5, 10],
    open_bag=True,
    bubble="F7",
    air="left",
    Note={"by": ["Šárka", 1.5, None]},
)
TEXT = json.dumps(FULL, indent=2, ensure_ascii=False)


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "hra č.json"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_record(path)

    return read


def having(**keys):
    return json.dumps(FULL | keys)


def with_extra(text):
    return TEXT[:-1] + f', "extra": {text}}}'


def test_every_key_is_read_and_written_back(read):
    record = read(TEXT)
    assert record.extras == {"Note": {"by": ["Šárka", 1.5, None]}}
    assert record_json(record) == FULL


def test_only_the_format_and_the_board_are_needed():
    record = record_of({"format": 1, "board": FULL["board"], "card": None})
    setup = record.setup
    assert (setup.bag, setup.players, setup.shared, setup.card, setup.open_bag) == ((), 1, False, None, False)
    assert (record.actions, record.extras, setup.air.word, setup.bubble) == ((), {}, "up", None)


def test_extras_cannot_overwrite_the_rules_keys():
    record = Record(record_of(room()).setup, extras={"bag": 1, "Board ": 2})
    assert record_of(record_json(record)) == Record(record.setup)


SAVED_OTHERWISE = {
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16 LE": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 without a BOM": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "keys": TEXT.replace('"board"', '"Board"').replace('"actions"', '" ACTIONS "'),
    "words": having(bag=["Fan", " BOUNCE ", "turn"], air="Left ", bubble=" f7", actions=[" FAN  b2 Right"]),
    "marks": having(board=[" ".join(row.swapcase()) for row in FULL["board"]], card=" #### .."),
    "whole numbers": having(format=1.0, players=2.0),
}


@pytest.mark.parametrize("how", SAVED_OTHERWISE)
def test_a_record_as_people_save_it_reads_the_same(read, how):
    assert read(SAVED_OTHERWISE[how]) == read(TEXT)


REFUSED = {
    "the file is empty": b"\0" * 50,
    "not valid JSON (Expecting ',' delimiter: line 1 column 13": '{"format": 1',
    "enclosed in double quotes: line 1 column 2": "{'format': 1}",
    "line 2 column": '{"bag": [\n"fan",]}',
    "Extra data: line 2 column 1": having() + "\n" + having(),
    "invalid start byte); save it as UTF-8": TEXT.encode("cp1250"),
    "expected an object, not a list": "[]",
    "larger than the limit": TEXT + " " * MOST_BYTES,
    "nested deeper than the limit": "[" * 500_000,
    "Unterminated string": '"' + '[\\"' * 200_000,
    "longer than the limit of 100 digits": with_extra("9" * 5000),
    "'NaN' is not a finite number": '{\n"par":NaN}',
    "'-Infinity' is not a finite number": with_extra("-Infinity"),
    "Expecting value: line 1 column 1": "// mine\n" + TEXT,
    "'1e999' is not a finite number": with_extra("1e999"),
    "the key 'x' appears twice": r'{"x": {"x": 1}, "y":2, "\u0078": 2}',
    "'bag' appears twice": having(BAG=[]),
    '"format" is missing': "{}",
    '"board" is missing': '{"format": 1}',
    "format: expected 1, not true": having(format=True),
    "format: expected 1, not the text '1'": having(format="1"),
    "board: expected a list": having(board="#####"),
    "board: item 1 should be text": having(board=[1] * 7),
    "board: a board has 7 to 19 rows": having(board=[]),
    "bag: expected a list, not null": having(bag=None),
    "bag: token 2: 'fun' is not a token": having(bag=["fan", "fun"]),
    "limit of 1,000 tokens": having(bag=["fan"] * 1001),
    "players: expected a whole number from 1 to 4, not true": having(players=True),
    "from 1 to 4, not 2.5": having(players=2.5),
    "shared: expected true or false, not 1": having(shared=1),
    "must be 6 marks": having(card=""),
    "a card needs a bag": having(bag=[]),
    "card_rows: expected a whole number from 0 to 18": having(card_rows=[-1]),
    "cannot survive on its first cell, F5": having(bubble="F5"),
    "never blows down": having(air="down"),
    r"action 2: '\ud800' is not an action": having(actions=["keep", "\ud800"]),
    "action 2 (bounce D5) is illegal: it must touch a wall": having(actions=["keep", "bounce D5"]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_record_is_refused_with_the_file_the_place_and_the_cause(read, cause):
    with pytest.raises(BadFile) as refused:
        read(REFUSED[cause])
    assert cause in str(refused.value) and "hra č.json" in str(refused.value)


def test_a_later_format_is_not_judged_by_this_one(read):
    with pytest.raises(TooNew, match="format 2 needs a newer"):
        read('{"format": 2, "board": 7}')


def test_nesting_is_counted_exactly_and_not_inside_text(read):
    def nested(depth):
        return with_extra("[" * (depth - 1) + '"\\"[[[{"' + "]" * (depth - 1))

    assert "extra" in read(nested(MOST_NESTING)).extras
    with pytest.raises(BadFile, match="nested deeper"):
        read(nested(MOST_NESTING + 1))


@pytest.mark.parametrize("start", ["", "-", "0."])
def test_the_length_of_a_number_is_counted_exactly(read, start):
    number = start + "9" * (MOST_DIGITS - len(start.lstrip("-")))
    assert read(with_extra(number)).extras["extra"] == json.loads(number)
    with pytest.raises(BadFile, match="limit of 100 digits"):
        read(with_extra(number + "9"))


def test_a_lone_surrogate_in_the_extras_is_kept(read):
    record = read(having(name="\\\ud800"))
    assert read(document_bytes(record_json(record))).extras["name"] == "\\\ud800"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "a folder"), ("gone\n.json", "no such file"), ("a\0b", "no file can have"), ("x" * 5000, "")],
    ids=["folder", "missing", "zero byte", "long name"],
)
def test_what_is_no_file_is_refused_in_one_line(tmp_path, name, cause):
    with pytest.raises(BadFile) as refused:
        read_record(tmp_path / name)
    assert cause in str(refused.value) and str(refused.value).isprintable()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_that_nobody_writes_to_does_not_hang(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadFile, match="empty"):
        read_record(tmp_path / "pipe")


def test_positions_begin_with_the_start_and_refuse_an_illegal_action():
    record = record_of(room("drift", "drift"))
    assert [state.moves for state in positions(record)] == [0, 1, 2]
    with pytest.raises(Refusal):
        positions(Record(record.setup, (parse_action("keep"),)))


def test_a_chain_runs_across_choices_of_side_but_not_across_moves():
    record = record_of(room("drift", "steer left", "steer right", "drift", marks={"D2": "o", "C3": "o"}))
    assert ending_of(record).longest_chain == 3


def reads_back_or_is_refused(data):
    try:
        record, _ = parse_record("fuzz.json", data)
    except BadFile as error:
        assert error.cause.isprintable()
    else:
        assert record_json(parse_record("again", document_bytes(record_json(record)))[0]) == record_json(
            record
        )


@quickly
@given(st.sampled_from([*sorted(KEYS), "extra"]), any_json)
def test_any_value_gives_a_record_or_our_error(key, value):
    reads_back_or_is_refused(having(**{key: value}).encode())


@quickly
@given(spliced(having().encode()) | st.binary())
def test_any_bytes_give_a_record_or_our_error(data):
    reads_back_or_is_refused(data)
