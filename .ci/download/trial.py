"""Unpacks a download somewhere else, and uses it as a player with no Python would."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from layout import COMMAND, DATA, DATA_FOLDERS, GAME, LINUX, NAME, ROOT, VERSION, WINDOWS

PATIENCE = 240  # seconds for each program
STAYS_UP = 8  # seconds
_WINDOWED, _CONSOLE = 2, 3  # the subsystems of a Windows program


def try_download(archive: str) -> None:
    with tempfile.TemporaryDirectory(prefix="Tomáš's hry ", ignore_cleanup_errors=True) as scratch:
        shutil.unpack_archive(archive, scratch)
        player = Player(Path(scratch))
        check_data(player.folder)
        if WINDOWS:
            check_consoles(player.folder)
        check_commands(player)
        print(player.output(GAME, "--self-test").splitlines()[-1])
        check_plain_start(player)
        if LINUX:
            check_menu_entry(player)


class Player:
    """Runs the programs from another folder, with nothing of the build's in the environment."""

    def __init__(self, home: Path) -> None:
        self.home, self.folder = home, home / NAME
        unwanted = ("PYTHON", "SDL_", "LD_LIBRARY_PATH", "VIRTUAL_ENV")
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith(unwanted)
        }
        self._environment |= {
            "PATH": str(Path(os.environ["SYSTEMROOT"], "System32")) if WINDOWS else os.defpath,
            "BUBBLE_TRAVEL_HOME": str(home / "saves"),
            "XDG_DATA_HOME": str(home / "share"),
        }
        if LINUX and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
            self._environment["SDL_VIDEODRIVER"] = "dummy"

    def start(self, program: str, *words: str, **streams: Any) -> subprocess.Popen[str]:
        command = [self.folder / program, *words]
        return subprocess.Popen(command, cwd=self.home, env=self._environment, **streams)

    def output(self, program: str, *words: str) -> str:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with self.start(program, *words, **pipes, encoding="utf-8", errors="replace") as process:
            try:
                out, err = process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
        assert process.returncode == 0, f"{program} {words} ended with {process.returncode}:\n{out}{err}"
        return out


def check_data(folder: Path) -> None:
    for name in DATA_FOLDERS:
        ours, theirs = (
            {path.relative_to(root) for path in root.rglob("*") if path.is_file()}
            for root in (ROOT / name, folder / "_internal" / DATA / name)
        )
        assert ours and ours == theirs, f"{name} differs in {ours ^ theirs}"


def check_consoles(folder: Path) -> None:
    import pefile  # PyInstaller's, on Windows

    for name, subsystem in ((GAME, _WINDOWED), (COMMAND, _CONSOLE)):
        program = pefile.PE(data=(folder / name).read_bytes(), fast_load=True)
        assert program.OPTIONAL_HEADER.Subsystem == subsystem, name


def check_commands(player: Player) -> None:
    assert player.output(COMMAND, "--version").split() == ["bubble-travel", VERSION]
    (player.home / "řeka.json").write_text(player.output(COMMAND, "deal", "--seed", "picnic"))
    assert json.loads(player.output(COMMAND, "hint", "*.json", "--json"))["action"]
    shutil.copyfile(ROOT / "levels" / "template.tmx", player.home / "řeka.tmx")
    assert player.output(COMMAND, "check", "*.tmx").startswith("řeka.tmx: valid and winnable")


def check_plain_start(player: Player) -> None:
    """As after a double click. A crash may leave it running too, behind a message, but leaves a log."""
    with player.start(GAME, stderr=subprocess.DEVNULL) as process:
        try:
            raise AssertionError(f"the game ended by itself, with {process.wait(STAYS_UP)}")
        except subprocess.TimeoutExpired:
            process.kill()
    logs = [log.read_text(encoding="utf-8") for log in player.home.glob("saves/logs/*")]
    assert not logs, logs[0]


def check_menu_entry(player: Player) -> None:
    player.output("add-to-menu.sh")
    lines = (
        (player.home / "share/applications/bubble-travel.desktop").read_text(encoding="utf-8").splitlines()
    )
    assert f'Exec="{player.folder / GAME}"' in lines, lines
    assert f"Icon={player.folder / 'bubble-travel.png'}" in lines, lines
