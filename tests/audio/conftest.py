import pygame
import pytest

from game.audio.sound_files import RATE


@pytest.fixture(autouse=True)
def _no_real_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    if pygame.mixer.get_init():
        pygame.mixer.music.stop()
    pygame.mixer.quit()


@pytest.fixture
def mixer(_no_real_device):
    # A short buffer makes closing quick.
    pygame.mixer.init(RATE, -16, 2, 128, allowedchanges=0)
