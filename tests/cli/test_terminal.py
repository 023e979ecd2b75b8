"""The commands as real processes, in the conditions that terminals and pipes put them in."""

import json
import os
import signal
import subprocess
import sys

import pytest

from game.cli import main
from game.paths import LEVELS
from tests.support.paths import ROOT
from tests.support.positions import room

MAIN = ROOT / "main.py"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def start(*words, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, MAIN, *words], env=os.environ | environment, **pipes)


def test_reading_a_level_prints_no_banner(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    out, err = start("deal", "--level", LEVELS / "template.tmx").communicate()
    assert (json.loads(out)["format"], err) == (1, b"")


def test_a_command_does_not_load_pygame():
    out, imports = start("deal", PYTHONPROFILEIMPORTTIME="1").communicate()
    assert json.loads(out)["format"] == 1
    assert b"game.engine" in imports and b"pygame.base" not in imports


def test_a_console_without_czech_letters_gets_escapes(tmp_path):
    path = tmp_path / "žába.json"
    path.write_text(json.dumps(room()))
    process = start("replay", path, tmp_path / "čáp.json", PYTHONIOENCODING="ascii")
    out, err = process.communicate()
    assert (process.returncode, len(err.splitlines())) == (1, 1)
    assert rb"\u017e\xe1ba.json" in out


@posix_only
def test_a_record_can_come_down_a_pipe():
    out, _ = start("replay", "/dev/stdin", "--json").communicate(json.dumps(room("drift")).encode())
    assert json.loads(out)["trail"] == ["D2"]


def test_output_that_is_passed_on_is_utf_8(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    (tmp_path / "řeka.json").write_text(json.dumps(room()))
    out, err = start("replay", tmp_path / "řeka.json", tmp_path / "čáp.json", LC_ALL="C.UTF-8").communicate()
    assert "řeka.json".encode() in out and "čáp.json".encode() in err


@pytest.fixture
def refused_then_solved(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(room()))
    return ["solve", str(tmp_path / "missing.json"), str(tmp_path / "game.json"), "--json"]


def first_keys(out):
    return [next(iter(json.loads(line))) for line in out.splitlines()]


def with_closed(closings, *arguments):
    command = ["sh", "-c", f'exec "$@" {closings}', "sh", sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, cwd=MAIN.parent)


@posix_only
def test_with_standard_error_closed_the_output_is_whole_and_clean(refused_then_solved):
    done = with_closed("2>&-", MAIN, *refused_then_solved)
    assert (done.returncode, first_keys(done.stdout)) == (1, ["error", "result"])


@posix_only
def test_no_file_takes_the_place_of_a_closed_stream():
    script = "import os; from game.cli import main; main(['deal']); os._exit(os.open('main.py', os.O_RDONLY))"
    assert with_closed("<&- >&- 2>&-", "-c", script).returncode > 2


@pytest.fixture
def unread_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def test_standard_error_that_nobody_reads_stops_nothing(refused_then_solved, unread_pipe):
    command = [sys.executable, MAIN, *refused_then_solved]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=unread_pipe)
    assert (done.returncode, first_keys(done.stdout)) == (1, ["error", "result"])


@pytest.mark.parametrize("word", ["--help", "--version"])
def test_a_few_words_into_a_closed_pipe_end_quietly(word, unread_pipe, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    done = subprocess.run([sys.executable, MAIN, word], stdout=unread_pipe, stderr=subprocess.PIPE)
    assert (done.stderr, done.returncode) == (b"", 141)


def test_a_program_with_no_console_still_gives_its_status(refused_then_solved, monkeypatch):
    solve, missing, game, _ = refused_then_solved
    for words, status in (([solve, game], 0), ([solve, missing], 1), (["--help"], 0), (["wrong"], 2)):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            assert main(words) == status


def test_a_closed_pipe_ends_it_quietly():
    with start("deal", "--count", "1000000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_ctrl_c_ends_it_quietly():
    # A test run in the background would hand down an ignored Ctrl+C.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = start("deal", "--count", "1000000")
    signal.signal(signal.SIGINT, inherited)
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)
