import os
from functools import lru_cache
from unittest.mock import patch

# Before pygame is imported: no window, no sound card, and pads that work without focus.
os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

import pytest

from game.language import use_language
from tests.support.modes import HOOK_MODULES

pytest_plugins = HOOK_MODULES


@pytest.fixture(autouse=True)
def own_folder_in_english(tmp_path, monkeypatch):
    monkeypatch.setenv("BUBBLE_TRAVEL_HOME", str(tmp_path / "home"))
    yield
    use_language("en")


@pytest.fixture(scope="session", autouse=True)
def pictures_loaded_once():
    """Every test opens a new window, and decoding the same scenery for each would take most of the time."""
    from game.ui import canvas

    with patch.object(canvas, "load_picture", lru_cache(maxsize=1500)(canvas.load_picture)):
        yield


@pytest.fixture
def rig(tmp_path):
    from tests.support.rig import Rig

    with Rig(tmp_path / "home") as running:
        yield running
