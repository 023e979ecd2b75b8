"""The commands as real processes, in the conditions that terminals and pipes put them in."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.paths import LEVELS
from tests.support.positions import room

MAIN = Path(__file__).parents[2] / "main.py"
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


@posix_only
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
