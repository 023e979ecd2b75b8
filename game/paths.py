"""Where the game's own data and the player's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"


def _usual_folder() -> Path:
    return platformdirs.user_data_path("bubble-travel", appauthor=False)


def user_folder() -> Path:
    """Return the folder for saves and settings, which may not exist yet."""
    chosen = os.environ.get("BUBBLE_TRAVEL_HOME")
    return Path(chosen) if chosen else _usual_folder()


def pictures_folder(saves: Path) -> Path:
    """Return where pictures go. Whoever has chosen a folder for saves gets them there too."""
    usual = saves == _usual_folder()
    return platformdirs.user_pictures_path() / "Bubble Travel" if usual else saves / "pictures"
