"""What a download is called, and where its parts come from."""

import platform
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]

WINDOWS, LINUX = sys.platform == "win32", sys.platform == "linux"
_SYSTEM = "windows" if WINDOWS else "macos" if sys.platform == "darwin" else sys.platform
NAME = f"bubble-travel-{VERSION}-{_SYSTEM}-{platform.machine().lower()}"

# A Windows program either always has a console or never has one, so there are two.
COMMAND = "bubble-travel.exe" if WINDOWS else "bubble-travel"
GAME = "Bubble Travel.exe" if WINDOWS else COMMAND

DATA = "game/_data"  # as in the wheel, so that game/paths.py finds it
DATA_FOLDERS = ("assets", "levels")
ICON = ROOT / "assets" / "pictures" / "menus" / "icon.webp"
